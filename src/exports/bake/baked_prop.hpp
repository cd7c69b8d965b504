#pragma once

#include <vector>

#include "core/prop.hpp"
#include "formats/gltf_scene.hpp"

namespace wildseed::bake {

/// The triangles of a prop that can share a material. glTF has no glow for each vertex, so each strength is a part.
struct PropPart {
    Finish finish;
    GltfPrimitive primitive;  ///< Its `material` is left for the caller.
    glm::vec3 glow{0.0F};
};

[[nodiscard]] std::vector<PropPart> parts_of(const PropMesh& mesh);

/// With its tiling texture.
[[nodiscard]] GltfMaterial material_of(Finish finish);

}  // namespace wildseed::bake
