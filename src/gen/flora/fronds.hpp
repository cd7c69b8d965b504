#pragma once

#include "core/random.hpp"
#include "gen/flora/skeleton.hpp"

namespace wildseed::flora {

/// Sets a rosette of arching fronds on the end of every twig.
void grow_fronds(const TreeProfile& profile, Rng& rng, Skeleton& skeleton);

}  // namespace wildseed::flora
