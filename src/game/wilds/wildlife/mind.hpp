#pragma once

#include "game/wilds/realm.hpp"
#include "sim/navigation/local_routes.hpp"

namespace wildseed {

/// One tick of choosing a mood and a goal, and of biting. `routes` lead to the player; the first to need them finds
/// them.
void think(Realm& realm, Creature& creature, const Beast& beast, std::optional<LocalRoutes>& routes);

/// Empty unless it is about to.
[[nodiscard]] std::optional<int> ticks_until_bite(const Creature& creature);

}  // namespace wildseed
