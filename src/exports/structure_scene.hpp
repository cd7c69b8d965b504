#pragma once

#include <string>

#include "exports/bake/baked_prop.hpp"
#include "gen/town/structure.hpp"

namespace wildseed {

/// Adds a mesh of them that draws nothing, and returns its index. There must be some.
std::size_t add_collision_mesh(GltfScene& scene, const std::string& name, const std::vector<town::Solid>& solids);

/// A glTF scene of buildings and the other things of a settlement, which share their materials.
class StructureScene {
public:
    /// `level` is 0 for fine meshes, 1 for coarse ones, and 2 for silhouettes.
    StructureScene(std::string name, int level) : scene{std::move(name)}, level_(level) {}

    /// Adds a node of that name, and returns its index. Its children are the outside, the inside, each moving part,
    /// the collision shape, and an empty node for each spot and light.
    std::size_t add(const std::string& name, const town::StructureModel& model, const town::Blueprint& blueprint,
                    glm::dvec3 position = glm::dvec3(0.0), float yaw = 0.0F);

    /// For any other mesh, such as paving. It must not be empty.
    std::size_t add_mesh(const std::string& name, const PropMesh& mesh);

    GltfScene scene;

private:
    int level_;
    bake::PropMaterials materials_;
};

}  // namespace wildseed
