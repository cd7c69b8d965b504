#pragma once

#include <optional>

#include "core/voxel/voxel_model.hpp"
#include "gen/voxel/voxel_profile.hpp"

namespace wildseed::front {

/// A model that is shown in place of every toy of one shape. It faces +X, and is stood on the ground by its middle;
/// one that is far larger or smaller than the toy is scaled to fit.
struct StandIn {
    VoxelShape shape = VoxelShape::tank;
    std::optional<VoxelTeam> team;  ///< With none, for both sides.
    VoxelModel model;
};

}  // namespace wildseed::front
