#pragma once

#include "client/play/session.hpp"
#include "client/play/shell.hpp"

namespace wildseed {

/// Where a game can be left for.
enum class WayOut : std::uint8_t { quit, title, editor };

/// Plays until the player leaves, saving as it goes and at the end. Returns the way that they took.
[[nodiscard]] Result<WayOut> run_game_screen(Shell& shell, Session& session, WayOut came_from);

}  // namespace wildseed
