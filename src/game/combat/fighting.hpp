#pragma once

#include "game/wilds/realm.hpp"

// The player's weapons, in the Wilds and the Depths alike.
namespace wildseed {

/// Starts a swing of what they hold, or fires it.
void wield(Realm& realm, bool pressed);

/// One tick of any swing.
void tend_swing(Realm& realm);

}  // namespace wildseed
