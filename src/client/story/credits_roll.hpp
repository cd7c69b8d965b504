#pragma once

#include <span>

#include "client/ui/ui.hpp"
#include "game/story/journal.hpp"

namespace wildseed::hud {

/// The credits, so many seconds after they began. Returns true once they have passed, or the player has had enough.
bool draw_credits(Ui& ui, std::span<const CreditBlock> blocks, float seconds);

}  // namespace wildseed::hud
