#pragma once

#include "game/wilds/realm.hpp"

// The lone doors, from the side of the Wilds.
namespace wildseed {

Obstacle solid_of(const LoneDoor& door);

/// Puts on the map any that the player has come near.
void notice_doors(Realm& realm);

/// The nearest, which the player stands at.
void enter_door(Realm& realm);

}  // namespace wildseed
