#pragma once

#include "gen/flora/skeleton.hpp"

namespace wildseed::flora {

/// The trunks and branches of a plant, with its twigs still bare.
Skeleton grow_wood(const TreeProfile& profile, Seed seed);

/// Only the trunks of the same plant, each up to its last branch.
Skeleton grow_trunks(const TreeProfile& profile, Seed seed);

}  // namespace wildseed::flora
