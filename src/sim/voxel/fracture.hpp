#pragma once

#include <span>
#include <vector>

#include "core/seed.hpp"
#include "core/voxel/voxel_model.hpp"

namespace wildseed {

/// Picks `count` voxels at random, at least one and at most all, and grows a Voronoi group from each through the
/// faces of its neighbours. Every voxel lands in exactly one connected piece. The seeds' pieces come first, each
/// starting with its seed; then comes a piece for each part that no seed could reach.
std::vector<VoxelPiece> fracture(const VoxelModel& model, int count, Seed seed);

/// The same from chosen cells. Those that are empty or repeated are passed over.
std::vector<VoxelPiece> fracture_from(const VoxelModel& model, std::span<const glm::ivec3> seeds);

/// The groups of voxels that are joined through faces.
std::vector<VoxelPiece> connected_parts(const VoxelModel& model);

}  // namespace wildseed
