#pragma once

#include "core/seed.hpp"
#include "core/voxel/voxel_toy.hpp"
#include "gen/voxel/voxel_profile.hpp"

namespace wildseed {

/// The armies are the same for every seed; it varies buildings and scenery.
VoxelToy make_voxel_toy(const VoxelProfile& profile, Seed seed);

}  // namespace wildseed
