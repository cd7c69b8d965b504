#pragma once

#include "client/play/session.hpp"
#include "core/quality.hpp"
#include "platform/window.hpp"

namespace wildseed {

struct PlaySettings {
    std::optional<SessionPlan> plan;  ///< Without one, the title screen opens.
    std::optional<Quality> quality;   ///< Over the player's settings.
    bool exact_size = false;          ///< Even a software renderer draws every pixel of the window.
    bool from_editor = false;
    std::function<void(std::string_view)> log;  ///< Hears what the player is told on opening a world.
};

struct PlayOutcome {
    bool wants_editor = false;
    std::optional<glm::dvec2> left_at;  ///< Of a game that was not stored.
};

/// Plays until the player quits, or asks for the editor.
[[nodiscard]] Result<PlayOutcome> play_in_window(Window& window, const PlaySettings& settings);

}  // namespace wildseed
