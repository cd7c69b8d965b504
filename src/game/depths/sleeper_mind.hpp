#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

void bestir(Sleeper& sleeper, Stir stir, int lasts = 0);

/// It now knows where the player is, and wakes if it was not awake.
void alert(Realm& realm, Sleeper& sleeper);

/// One tick of its sensing, choosing and moving.
void think(Realm& realm, Sleeper& sleeper);

/// If both keep on as they are. Empty unless it is attacking.
std::optional<int> ticks_until_blow(const Realm& realm, const Sleeper& sleeper);

/// Metres a second.
float chasing_speed(const SleeperKind& kind, const Sleeper& sleeper);

}  // namespace wildseed
