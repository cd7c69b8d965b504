#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

/// Whether the player has done what it asks.
bool is_heeded(const Realm& realm, const Hint& hint);

/// The first that fits the moment and is not yet heeded; null if there is none.
const Hint* current_hint(const Realm& realm);

}  // namespace wildseed
