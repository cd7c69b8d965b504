#pragma once

#include "client/menus/settings_menu.hpp"
#include "client/play/session.hpp"

namespace wildseed::hud {

class PauseMenu {
public:
    enum class Choice : std::uint8_t { resume, save, leave, quit };

    /// `way_out` names where leaving goes; with none there is only quitting.
    std::optional<Choice> draw(Ui& ui, const Session& session, Preferences& preferences, std::string_view way_out,
                               bool can_quit);

    [[nodiscard]] bool in_settings() const { return settings_.has_value(); }
    [[nodiscard]] bool is_listening() const { return settings_ && settings_->is_listening(); }

private:
    std::optional<SettingsMenu> settings_;
};

}  // namespace wildseed::hud
