#pragma once

#include "core/random.hpp"
#include "gen/flora/skeleton.hpp"

namespace wildseed::flora {

/// Dresses the twigs with sprigs (clumps and their strands, sprays or moss), and the sprigs with loose leaves.
void grow_foliage(const TreeProfile& profile, Rng& rng, Skeleton& skeleton);

}  // namespace wildseed::flora
