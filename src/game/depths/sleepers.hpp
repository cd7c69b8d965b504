#pragma once

#include "game/combat/foes.hpp"

namespace wildseed {

/// Dozing. The reference holds until the next change to the sleepers.
Sleeper& add_sleeper(Realm& realm, const SleeperKind& kind, glm::dvec2 place);

/// One tick of them all.
void tend_sleepers(Realm& realm);

/// What the player cannot walk through.
std::vector<Obstacle> bodies_of_sleepers(const Realm& realm);

std::unique_ptr<Foes> sleepers_as_foes(Realm& realm);

/// From 0 to 1, as they close in.
float danger_below(const Realm& realm);

}  // namespace wildseed
