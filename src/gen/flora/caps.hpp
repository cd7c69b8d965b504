#pragma once

#include "core/random.hpp"
#include "gen/flora/skeleton.hpp"

namespace wildseed::flora {

/// Sets a mushroom's cap, with gills and spots, on the end of every twig.
void grow_caps(const TreeProfile& profile, Rng& rng, Skeleton& skeleton);

}  // namespace wildseed::flora
