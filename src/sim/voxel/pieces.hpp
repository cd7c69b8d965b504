#pragma once

#include <vector>

#include "core/voxel/padded_cells.hpp"
#include "core/voxel/voxel_model.hpp"

namespace wildseed {

/// Sets the piece's centre of mass from its voxels.
void weigh_piece(const VoxelModel& model, VoxelPiece& piece);

/// Empties `cells` into `pieces`: a piece for each group of its voxels that is joined through faces.
void take_connected_parts(const VoxelModel& model, PaddedCells& cells, std::vector<VoxelPiece>& pieces);

}  // namespace wildseed
