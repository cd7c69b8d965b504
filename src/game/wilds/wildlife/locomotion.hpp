#pragma once

#include "core/bearing.hpp"
#include "game/wilds/realm.hpp"

namespace wildseed {

/// One tick towards its goal, as its mood has it: on foot, round what is in the way, or on the wing.
void move_creature(Realm& realm, Creature& creature, const Beast& beast);

/// Creatures that overlap each other or the player step aside.
void keep_apart(Realm& realm);

}  // namespace wildseed
