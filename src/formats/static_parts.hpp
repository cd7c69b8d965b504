#pragma once

#include <cstdint>
#include <vector>

#include "core/model.hpp"

namespace wildseed {

/// The triangles of one surface as ordinary geometry, which needs none of the game's shaders.
struct StaticPart {
    Surface surface = Surface::bark;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;  ///< Of unit length.
    std::vector<glm::vec3> colours;  ///< Linear.
    std::vector<glm::vec2> uvs;      ///< Into `surface_texture`.
    std::vector<std::uint32_t> indices;
};

/// One part for each surface that `mesh` uses. Cards become fixed quads. The mesh's indices must be valid.
std::vector<StaticPart> static_parts(const Mesh& mesh, const Material& material);

}  // namespace wildseed
