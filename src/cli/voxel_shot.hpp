#pragma once

#include "cli/commands.hpp"
#include "core/image.hpp"
#include "gen/voxel/voxel_profile.hpp"

namespace wildseed::cli {

[[nodiscard]] Result<Image> shoot_toys(const VoxelProfile& profile, const ShotOptions& options);
[[nodiscard]] Result<Image> shoot_vox_file(const std::string& file, const ShotOptions& options);

}  // namespace wildseed::cli
