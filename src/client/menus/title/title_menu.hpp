#pragma once

#include "client/menus/settings_menu.hpp"
#include "client/menus/title/character_maker.hpp"
#include "client/menus/title/file_picker.hpp"
#include "client/play/session.hpp"
#include "save/world_list.hpp"

namespace wildseed::hud {

/// What the player asked for at the title screen.
struct TitleChoice {
    enum class Kind : std::uint8_t { play, battle, editor, quit };

    Kind kind = Kind::quit;
    SessionPlan plan;
};

class TitleMenu {
public:
    /// `folder` holds the worlds.
    explicit TitleMenu(std::filesystem::path folder);

    std::optional<TitleChoice> draw(Ui& ui, Preferences& preferences);

    /// Shows a message until it is dismissed.
    void complain(std::string title, std::string text) { complaint_ = {std::move(title), std::move(text)}; }

    [[nodiscard]] const CharacterMaker& maker() const { return maker_; }
    [[nodiscard]] bool shows_character() const { return screen_ == Screen::new_world && tab_ == 1; }
    [[nodiscard]] bool in_settings() const { return screen_ == Screen::settings; }
    [[nodiscard]] bool is_listening() const { return settings_.is_listening(); }

private:
    enum class Screen : std::uint8_t { front, new_world, load, depths, settings };

    std::optional<TitleChoice> draw_front(Ui& ui);
    std::optional<TitleChoice> draw_new_world(Ui& ui);
    std::optional<TitleChoice> draw_load(Ui& ui);
    std::optional<TitleChoice> draw_depths(Ui& ui);
    void draw_world_tab(Ui& ui, Rect body);
    void confirm_discard(Ui& ui, const WorldSummary& world);
    void use_avatar(const std::filesystem::path& file);

    std::filesystem::path folder_;
    std::vector<WorldSummary> worlds_;
    std::vector<WorldSummary> runs_;
    Screen screen_ = Screen::front;
    std::optional<std::pair<std::string, std::string>> complaint_;
    SettingsMenu settings_;

    int tab_ = 0;
    std::string name_;
    std::string seed_;
    std::string fresh_seed_;
    Difficulty difficulty_ = Difficulty::normal;
    CharacterMaker maker_;
    std::optional<FilePicker> picker_;

    int first_world_ = 0;
    std::optional<WorldSummary> doomed_;
};

}  // namespace wildseed::hud
