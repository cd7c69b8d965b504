#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "formats/vox/vox_scene.hpp"

// MagicaVoxel's .vox, after the specification at github.com/ephtracy/voxel-model. docs/voxels.md states the limits.
namespace wildseed {

/// By its extension, in any letter case.
bool is_vox_file(const std::filesystem::path& path);

/// Groups are multiplied out, and an animation is read at its first keyframe. `origin` names it in messages.
[[nodiscard]] Result<VoxScene> decode_vox(std::string_view bytes, const std::string& origin);
[[nodiscard]] Result<VoxScene> read_vox(const std::filesystem::path& path);

/// Always with a palette and a scene graph. Fails if `decode_vox` would refuse the result.
[[nodiscard]] Result<std::vector<std::byte>> encode_vox(const VoxScene& scene);

}  // namespace wildseed
