#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

bool is_about(const Beast& beast, const DayClock& clock);

/// Creatures live only round the player: they appear out of the way, and go when left behind.
void tend_population(Realm& realm);

/// The first few, near enough to be seen.
void stock_wildlife(Realm& realm);

}  // namespace wildseed
