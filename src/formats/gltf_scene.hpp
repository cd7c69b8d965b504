#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/image.hpp"

// Ordinary geometry and textures, which need none of the game's shaders. Metres, +Y up.
namespace wildseed {

struct GltfMaterial {
    enum class Alpha : std::uint8_t {
        opaque,
        cut_out,  ///< Where the texture's alpha is under `cut_off`.
        blended,
        invisible
    };

    std::string name;
    Image colour;  ///< sRGB, with alpha if it has four channels; empty is white.
    bool repeats = false;
    Alpha alpha = Alpha::opaque;
    float cut_off = 0.4F;
    bool two_sided = false;
    float roughness = 1.0F;
    glm::vec3 glow{0.0F};  ///< Linear.
    float metallic = 0.0F;
};

/// Triangles, anticlockwise from outside. Each list of attributes is empty or as long as `positions`.
struct GltfPrimitive {
    std::size_t material = 0;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;  ///< Of unit length.
    std::vector<glm::vec2> uvs;      ///< TEXCOORD_0.
    std::vector<glm::vec2> winds;    ///< TEXCOORD_1.
    std::vector<glm::vec3> tints;    ///< COLOR_0: linear, 0 to 1.
    std::vector<std::uint32_t> indices;
};

struct GltfMesh {
    std::string name;
    std::vector<GltfPrimitive> primitives;
};

struct GltfNode {
    std::string name;
    std::optional<std::size_t> mesh;
    std::optional<std::size_t> parent;  ///< An earlier node.
    glm::dvec3 position{0.0};
    float yaw = 0.0F;  ///< Degrees about +Y.
    float scale = 1.0F;
    bool spare = false;  ///< For a node with no parent: it is kept out of the default scene, in a second one.
    std::map<std::string, double> extras;
    std::optional<glm::vec4> rotation;  ///< A unit quaternion, as x, y, z, w, in place of `yaw`.
};

struct GltfScene {
    std::string name;
    std::vector<GltfMaterial> materials;
    std::vector<GltfMesh> meshes;
    std::vector<GltfNode> nodes;
};

/// Adds to the end of a list, and returns the index there.
template <class T>
std::size_t append(std::vector<T>& list, T element) {
    list.push_back(std::move(element));
    return list.size() - 1;
}

}  // namespace wildseed
