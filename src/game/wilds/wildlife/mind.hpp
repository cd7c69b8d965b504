#pragma once

#include "game/wilds/realm.hpp"
#include "sim/navigation/local_routes.hpp"

namespace wildseed {

/// One tick of choosing a mood and a goal, and of biting. `routes` lead to the player; the first to need them finds
/// them.
void think(Realm& realm, Creature& creature, const Beast& beast, std::optional<LocalRoutes>& routes);

/// So near to biting that a blow no longer stops it.
[[nodiscard]] bool is_lunging(const Creature& creature);

}  // namespace wildseed
