#pragma once

#include <vector>

#include "core/model.hpp"
#include "core/seed.hpp"
#include "gen/flora/rock_profile.hpp"
#include "gen/flora/tree_profile.hpp"

namespace wildseed::flora {

/// A few capsules along each trunk, from under the ground to its last branch.
std::vector<Capsule> solids_of(const TreeProfile& profile, Seed seed);

/// Three capsules fitted to a stone, or a raft of them under an isle's lawn.
std::vector<Capsule> solids_of(const RockProfile& profile, Seed seed);

}  // namespace wildseed::flora
