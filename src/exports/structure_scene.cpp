#include "exports/structure_scene.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/math.hpp"
#include "exports/bake/collision.hpp"

namespace wildseed {
namespace {

constexpr std::array<std::string_view, 3> kMotionNames{"spinning", "swaying", "door"};

void add_slab_shape(const town::Solid& slab, GltfPrimitive& shape) {
    // Bits 0, 1 and 2 of a corner's number choose its side, its top and its end.
    constexpr std::array<std::uint32_t, 36> kTriangles{0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                                                       2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};
    const glm::vec3 aside = glm::normalize(glm::cross(kUp, slab.to - slab.from)) * slab.radius;
    const auto first = static_cast<std::uint32_t>(shape.positions.size());
    for (const glm::vec3 end : {slab.from, slab.to}) {
        for (const float drop : {slab.thickness, 0.0F}) {
            shape.positions.insert(shape.positions.end(), {end - kUp * drop - aside, end - kUp * drop + aside});
        }
    }
    for (const std::uint32_t corner : kTriangles) {
        shape.indices.push_back(first + corner);
    }
}

GltfPrimitive shape_of_solids(const std::vector<town::Solid>& solids) {
    std::vector<Capsule> capsules;
    for (const town::Solid& solid : solids) {
        if (solid.thickness == 0.0F) {
            capsules.push_back({solid.from, solid.to, solid.radius});
        }
    }
    GltfPrimitive shape = bake::collision_of(capsules);
    for (const town::Solid& solid : solids) {
        if (solid.thickness > 0.0F) {
            add_slab_shape(solid, shape);
        }
    }
    return shape;
}

std::size_t invisible_material(GltfScene& scene) {
    const auto found = std::ranges::find(scene.materials, GltfMaterial::Alpha::invisible, &GltfMaterial::alpha);
    return found != scene.materials.end()
               ? static_cast<std::size_t>(found - scene.materials.begin())
               : append(scene.materials, {.name = "collision", .alpha = GltfMaterial::Alpha::invisible});
}

}  // namespace

std::size_t add_collision_mesh(GltfScene& scene, const std::string& name, const std::vector<town::Solid>& solids) {
    GltfPrimitive shape = shape_of_solids(solids);
    shape.material = invisible_material(scene);
    return append(scene.meshes, {name, {std::move(shape)}});
}

std::size_t StructureScene::add_mesh(const std::string& name, const PropMesh& mesh) {
    return append(scene.meshes, materials_.mesh_of(scene, name, bake::parts_of(mesh)));
}

std::size_t StructureScene::add(const std::string& name, const town::StructureModel& model,
                                const town::Blueprint& blueprint, glm::dvec3 position, float yaw) {
    const std::size_t root = append(scene.nodes, {.name = name, .position = position, .yaw = yaw});
    std::map<std::string_view, int> counts;
    const auto add_child = [&](std::string child, glm::vec3 at = glm::vec3(0.0F)) -> GltfNode& {
        return scene.nodes.emplace_back(GltfNode{.name = std::move(child), .parent = root, .position = at});
    };
    const auto numbered = [&](std::string_view sort) { return fmt::format("{}_{}_{}", name, sort, counts[sort]++); };
    const auto add_shown = [&](const std::string& child, const PropMesh& mesh, glm::vec3 at = glm::vec3(0.0F)) {
        if (!mesh.indices.empty()) {
            add_child(child, at).mesh = add_mesh(child, mesh);
        }
        return !mesh.indices.empty();
    };
    const auto level_of = level_ == 0 ? &Prop::fine : &Prop::coarse;
    add_shown(name + "_outside", level_ < 2 ? model.outside.*level_of : model.far);
    if (level_ < 2) {
        add_shown(name + "_inside", model.inside.*level_of);
        for (const town::MovingPart& part : model.parts) {
            if (add_shown(numbered(kMotionNames[static_cast<std::size_t>(part.motion)]), part.prop.*level_of,
                          part.pivot)) {
                scene.nodes.back().extras = {{"degrees", part.degrees},
                                             {"axis_x", part.axis.x},
                                             {"axis_y", part.axis.y},
                                             {"axis_z", part.axis.z}};
            }
        }
    }
    if (!blueprint.solids.empty()) {
        add_child(name + "_body-colonly").mesh = add_collision_mesh(scene, name + "_collision", blueprint.solids);
    }
    for (const town::Spot& spot : blueprint.spots) {
        add_child(numbered(town::kSpotNames[static_cast<std::size_t>(spot.kind)]), spot.feet).yaw = spot.yaw;
    }
    for (const town::Light& light : blueprint.lights) {
        add_child(numbered("lamp"), light.at).extras = {
            {"red", light.colour.r}, {"green", light.colour.g}, {"blue", light.colour.b}, {"reach", light.radius}};
    }
    return root;
}

}  // namespace wildseed
