#pragma once

#include "client/front/toy_chest.hpp"

// What covers the field's ground. All of it follows from `Battlefield::soil_at`, as the hedges and the going do.
namespace wildseed::front {

/// Crops, roads, mud and trenches over `half` to either side of the origin, with the craters from before the battle.
/// A texel is `texel` voxels across, or more if the picture would be too large.
VoxelLand paint_land(const Battlefield& field, glm::vec2 half, int texel = 1);

/// Ears of wheat, cabbages, flowers and clods, in order of z. They bear on nothing.
std::vector<VoxelInstance> sow_trimmings(const Battlefield& field, ToyChest& chest);

}  // namespace wildseed::front
