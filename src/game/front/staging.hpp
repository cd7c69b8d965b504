#pragma once

#include "game/front/battle.hpp"

// Battles set up for a purpose: pictures, benchmarks and the table of counters.
namespace wildseed::front {

/// Two marshals have fought for so many ticks on this seed's field.
Battle battle_after(Seed seed, int ticks);

/// So many units of all kinds, half on each side and already in range, on a field large enough to hold them.
Battle grand_battle(Seed seed, int units);

/// Makes a grand battle's losses good from the rear. Call it before each tick.
void reinforce(Battle& battle, int units);

}  // namespace wildseed::front
