#pragma once

#include "client/hud/game_sight.hpp"

// Maps of where the player has been, on their floor of the Depths.
namespace wildseed::hud {

/// In a corner, with the room's name and what to do next.
void draw_minimap(const Canvas& canvas, const GameSight& sight);

void draw_floor_map(const Canvas& canvas, Rect area, const GameSight& sight);

/// Such as "Find the key".
std::string goal_below(const Realm& realm);

}  // namespace wildseed::hud
