#pragma once

#include "core/result.hpp"
#include "formats/gltf_scene.hpp"

namespace wildseed {

/// Refuses a scene that would make an invalid file: empty parts, indices out of range, numbers that are not finite.
[[nodiscard]] Result<> check_scene(const GltfScene& scene);

}  // namespace wildseed
