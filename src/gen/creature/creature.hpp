#pragma once

#include "core/figure/figure.hpp"
#include "core/seed.hpp"
#include "gen/creature/creature_profile.hpp"

namespace wildseed {

/// One individual, with three levels of detail and the joints of core/figure/creature_rig.hpp.
Figure make_creature(const CreatureProfile& profile, Seed seed);

}  // namespace wildseed
