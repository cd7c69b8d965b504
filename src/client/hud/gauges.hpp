#pragma once

#include "client/hud/game_sight.hpp"

// The parts of the HUD that are always there.
namespace wildseed::hud {

/// Health, stamina, food, water and warmth. `trail` is the health that was there a moment ago.
void draw_vitals(const Canvas& canvas, const GameSight& sight, float trail, float seconds);

void draw_compass(const Canvas& canvas, const GameSight& sight);

/// The day, the hour, the weather and how warm it feels.
void draw_almanac(const Canvas& canvas, const GameSight& sight);

/// Or while building, the part and its cost.
void draw_hotbar(const Canvas& canvas, const GameSight& sight);

}  // namespace wildseed::hud
