#pragma once

#include "gen/dungeon/dungeon.hpp"
#include "gen/dungeon/dungeon_profile.hpp"

namespace wildseed {

/// Gives each room a theme, and a purpose that suits it.
void give_purposes(Dungeon& dungeon, const DungeonProfile& profile, Seed seed);

}  // namespace wildseed
