#pragma once

#include <vector>

#include "core/voxel/voxel_model.hpp"

namespace wildseed {

/// Removes the voxels whose centres lie in a ball of model space, and returns them. `model_of_voxels` makes them a
/// model, to fracture.
std::vector<Voxel> carve_ball(VoxelModel& model, glm::vec3 centre, float radius);

/// Removes and returns all that no longer stands on the lowest layer of the grid. Voxels hold each other up through
/// faces, edges and corners, so a slanted pole stands.
std::vector<VoxelPiece> take_unsupported(VoxelModel& model);

}  // namespace wildseed
