#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

/// On whatever is under `place`. The reference holds until the next change to the drops.
Drop& lay_down(Realm& realm, glm::dvec3 place, std::vector<Stack> stacks);

/// Each stack by itself, round `place`.
void strew(Realm& realm, glm::dvec3 place, std::vector<Stack> stacks);

/// After something has been built or taken down there: what lay in its place comes up, and what lay on it falls.
void settle_drops(Realm& realm, glm::dvec3 place, double reach);

/// Takes what fits. Clothes from a lost pack go straight back on.
void pick_up(Realm& realm, EntityId id);

/// Gathers what the player walks over, and clears away what has lain for an hour of play.
void tend_drops(Realm& realm);

}  // namespace wildseed
