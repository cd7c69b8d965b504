#pragma once

#include "core/result.hpp"
#include "gen/dungeon/dungeon.hpp"
#include "gen/dungeon/dungeon_profile.hpp"

namespace wildseed {

/// Adds the spawns and furnishings of a floor that is laid out.
[[nodiscard]] Result<> fill_dungeon(Dungeon& dungeon, const DungeonProfile& profile, Seed seed);

}  // namespace wildseed
