#pragma once

#include "core/ground_tile.hpp"
#include "gen/terrain/terrain.hpp"

namespace wildseed {

GroundTile make_ground_tile(const Terrain& terrain, int level, Cell cell);

}  // namespace wildseed
