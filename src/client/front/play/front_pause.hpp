#pragma once

#include "client/front/battle_hud.hpp"
#include "client/menus/settings_menu.hpp"

namespace wildseed::front {

class FrontPause {
public:
    enum class Choice : std::uint8_t { resume, give_up, leave, quit };

    /// The labels of the entries; an empty one is left out.
    struct Entries {
        std::string_view give_up;
        std::string_view leave;
        std::string_view quit;
    };

    std::optional<Choice> draw(hud::Ui& ui, const ToyPortraits& portraits, Preferences& preferences,
                               const Entries& entries);

    [[nodiscard]] bool in_settings() const { return settings_.has_value(); }
    [[nodiscard]] bool is_listening() const { return settings_ && settings_->is_listening(); }

private:
    std::optional<hud::SettingsMenu> settings_;
};

}  // namespace wildseed::front
