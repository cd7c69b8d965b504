#pragma once

#include <array>
#include <cstddef>

#include "gen/voxel/voxel_profile.hpp"

namespace wildseed {

/// The room that a shape takes up as it is drawn, in units of one usual voxel: the most of any team and seed, with
/// its profile's sizes left alone. A soldier's is without his rifle and banner.
struct VoxelExtent {
    float length;  ///< Along X, of what stands on the ground; the origin is in the middle.
    float width;   ///< Along Z.
    float height;
};

constexpr std::array<VoxelExtent, kVoxelShapeCount> kVoxelExtents{{
    {9, 9, 21},    // soldier
    {41, 29, 29},  // tank
    {46, 22, 29},  // cannon
    {46, 52, 24},  // plane
    {47, 59, 69},  // headquarters
    {37, 25, 37},  // house
    {43, 27, 30},  // barn
    {64, 31, 89},  // church
    {27, 27, 68},  // windmill
    {13, 13, 20},  // well
    {23, 23, 26},  // oak
    {23, 23, 26},  // fruit_tree
    {11, 11, 31},  // poplar
    {23, 23, 26},  // autumn_tree
    {23, 23, 26},  // blossom_tree
    {19, 19, 32},  // pine
    {11, 11, 17},  // stump
    {11, 11, 7},   // bush
    {3, 3, 3},     // tuft
    {3, 3, 3},     // poppy
    {3, 3, 3},     // daisy
    {3, 3, 3},     // buttercup
    {9, 20, 8},    // hedge
    {1, 12, 6},    // fence
    {5, 21, 7},    // sandbags
    {7, 19, 8},    // wire
    {7, 7, 7},     // hay
    {11, 5, 7},    // sheep
    {9, 7, 5},     // crate
    {25, 25, 3},   // crater
}};

constexpr VoxelExtent voxel_extent(VoxelShape shape) {
    return kVoxelExtents[static_cast<std::size_t>(shape)];
}

}  // namespace wildseed
