#pragma once

#include "core/result.hpp"
#include "gen/dungeon/dungeon.hpp"
#include "gen/dungeon/dungeon_profile.hpp"

// Both fail only for a profile that cannot be satisfied, and name the field at fault.
namespace wildseed {

/// Tiles, rooms, links, doorways, portals and the lock; no furnishings or spawns.
[[nodiscard]] Result<Dungeon> lay_out_dungeon(const DungeonProfile& profile, Seed seed);

/// The same floor, furnished and peopled. A disc of the agent's radius reaches every room, spawn and portal.
[[nodiscard]] Result<Dungeon> make_dungeon(const DungeonProfile& profile, Seed seed);

}  // namespace wildseed
