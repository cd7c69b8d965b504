#pragma once

#include <string>

#include "gen/dungeon/dungeon.hpp"
#include "gen/dungeon/dungeon_profile.hpp"

namespace wildseed {

/// The first broken promise of a finished floor, or nothing. It shares no logic with the generator: it measures boxes,
/// and floods a grid of 0.25 m on which walls, pillars, jambs and props are solid.
std::string fault_of(const Dungeon& dungeon, const DungeonProfile& profile);

}  // namespace wildseed
