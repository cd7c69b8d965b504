#pragma once

#include "gen/dungeon/dungeon.hpp"

namespace wildseed {

/// The runs of wall among the 8 neighbours of a floor tile, read in a circle.
int count_wall_arcs(const Dungeon& dungeon, glm::ivec2 tile);

/// Gives `share` of the rooms cut corners, bays or pillars, by turning tiles into wall one at a time. A tile with two
/// or more arcs stays floor, as a wall there could cut the room or close a doorway.
void shape_rooms(Dungeon& dungeon, float share, Seed seed);

}  // namespace wildseed
