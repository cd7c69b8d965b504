#pragma once

#include "client/hud/game_sight.hpp"

// What is written across the screen as a floor begins, and as a run ends.
namespace wildseed::hud {

/// It fades by itself.
void draw_floor_title(const Canvas& canvas, const Realm& realm);

/// Rises from 0 to 1 as that fades.
float after_floor_title(const Realm& realm);

void draw_run_ending(const Canvas& canvas, const GameSight& sight);

}  // namespace wildseed::hud
