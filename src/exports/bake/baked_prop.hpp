#pragma once

#include <array>
#include <map>
#include <string>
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

/// The materials that all the props of one scene share.
class PropMaterials {
public:
    /// Adds to the scene those that it lacks.
    [[nodiscard]] GltfMesh mesh_of(GltfScene& scene, std::string name, std::vector<PropPart> parts);

private:
    std::size_t material_for(GltfScene& scene, const PropPart& part);

    std::map<std::array<int, 4>, std::size_t> by_look_;
};

}  // namespace wildseed::bake
