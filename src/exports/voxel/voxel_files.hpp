#pragma once

#include <filesystem>

#include "exports/job.hpp"
#include "exports/voxel/voxel_gltf.hpp"
#include "gen/voxel/voxel_profile.hpp"

namespace wildseed {

[[nodiscard]] Result<ExportedFiles> export_voxel(const VoxelProfile& profile, const ExportJob& job);

/// Writes the scene as .vox or .glb, by the extension of `out`. The file appears whole or not at all.
[[nodiscard]] Result<> convert_vox(const VoxScene& scene, const std::filesystem::path& out,
                                   float metres = kUsualVoxelMetres);

/// Fractures all that shows in the scene from so many seeds, and writes the pieces as .glb, .vox or .json.
[[nodiscard]] Result<> shatter_vox(const VoxScene& scene, int seeds, Seed seed, const std::filesystem::path& out,
                                   float metres = kUsualVoxelMetres);

}  // namespace wildseed
