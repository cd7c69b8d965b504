#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

void bestir(Sleeper& sleeper, Stir stir, int lasts = 0);

/// It now knows where the player is, and wakes if it was not awake.
void alert(Realm& realm, Sleeper& sleeper);

/// Those within so many metres, or half as many through a wall, come after the player.
void make_noise(Realm& realm, glm::dvec2 place, double radius);

}  // namespace wildseed
