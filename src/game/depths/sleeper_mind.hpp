#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

/// One tick of its sensing, choosing and moving.
void think(Realm& realm, Sleeper& sleeper);

/// If both keep on as they are. Empty unless it is attacking.
std::optional<int> ticks_until_blow(const Realm& realm, const Sleeper& sleeper);

/// Metres a second.
float chasing_speed(const SleeperKind& kind, const Sleeper& sleeper);

}  // namespace wildseed
