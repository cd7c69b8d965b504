#pragma once

#include <cstddef>
#include <vector>

#include "core/result.hpp"
#include "formats/gltf_scene.hpp"

namespace wildseed {

/// Binary glTF with no extensions, and with its textures embedded as PNG. Fails if the scene is empty or unsound.
[[nodiscard]] Result<std::vector<std::byte>> encode_glb(const GltfScene& scene);

}  // namespace wildseed
