#include "formats/gltf_check.hpp"

#include <algorithm>
#include <cmath>

namespace wildseed {
namespace {

template <int Size>
bool fits(const std::vector<glm::vec<Size, float>>& values, std::size_t vertices) {
    const auto finite = [](const glm::vec<Size, float>& value) {
        return std::isfinite(value[0]) && std::isfinite(value[1]) && std::isfinite(value[Size - 1]);
    };
    return (values.empty() || values.size() == vertices) && std::ranges::all_of(values, finite);
}

Result<> check_primitive(const GltfScene& scene, const std::string& name, const GltfPrimitive& part) {
    if (part.indices.empty() || part.indices.size() % 3 != 0) {
        return fail(ErrorCode::bad_value, "{}: {} indices do not make triangles", name, part.indices.size());
    }
    const std::size_t vertices = part.positions.size();
    if (const std::uint32_t last = std::ranges::max(part.indices); last >= vertices) {
        return fail(ErrorCode::out_of_range, "{}: a triangle uses vertex {} of {}", name, last, vertices);
    }
    if (!fits(part.positions, vertices) || !fits(part.normals, vertices) || !fits(part.uvs, vertices) ||
        !fits(part.winds, vertices) || !fits(part.tints, vertices)) {
        return fail(ErrorCode::bad_value, "{}: an attribute is not finite, or not one for each vertex", name);
    }
    if (part.material >= scene.materials.size()) {
        return fail(ErrorCode::out_of_range, "{}: it uses material {} of {}", name, part.material,
                    scene.materials.size());
    }
    if (part.uvs.empty() && (!part.winds.empty() || !scene.materials[part.material].colour.pixels.empty())) {
        return fail(ErrorCode::bad_value, "{}: it needs texture coordinates", name);
    }
    return {};
}

}  // namespace

Result<> check_scene(const GltfScene& scene) {
    if (scene.meshes.empty() || scene.nodes.empty() || scene.nodes.front().spare) {
        return fail(ErrorCode::bad_value, "{}: there is nothing to show", scene.name);
    }
    for (const GltfMesh& mesh : scene.meshes) {
        if (mesh.primitives.empty()) {
            return fail(ErrorCode::bad_value, "{}: the model has no triangles", mesh.name);
        }
        for (const GltfPrimitive& primitive : mesh.primitives) {
            if (auto sound = check_primitive(scene, mesh.name, primitive); !sound) {
                return sound;
            }
        }
    }
    for (std::size_t i = 0; i < scene.nodes.size(); ++i) {
        const GltfNode& node = scene.nodes[i];
        if (node.mesh.value_or(0) >= scene.meshes.size() || (node.parent && *node.parent >= i)) {
            return fail(ErrorCode::out_of_range, "{}: its mesh or its parent is missing", node.name);
        }
    }
    return {};
}

}  // namespace wildseed
