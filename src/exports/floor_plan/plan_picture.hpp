#pragma once

#include "exports/floor_plan/plan_canvas.hpp"
#include "gen/dungeon/dungeon.hpp"

namespace wildseed {

/// What a plan shows besides its floors, walls, doors and portals.
struct PlanLayers {
    bool props = true;
    bool spawns = true;
    bool graph = false;
};

/// The whole grid, with so many pixels along a tile.
PlanFrame frame_of_grid(const Dungeon& dungeon, int tile_pixels);

/// The square that holds the rooms, and a margin.
PlanFrame frame_of_rooms(const Dungeon& dungeon, int side);

Image draw_floor_plan(const Dungeon& dungeon, const PlanFrame& frame, PlanLayers layers = {});

}  // namespace wildseed
