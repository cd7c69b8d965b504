#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

CharacterTuning tuning_of(const Beast& beast);

/// One tick of every creature's thinking and moving.
void tend_creatures(Realm& realm);

[[nodiscard]] bool can_shed(const Realm& realm, const Creature& creature);
void gather_from(Realm& realm, EntityId id);

/// From 0 to 1, as something closes in on the player.
float danger_of(const Realm& realm);

}  // namespace wildseed
