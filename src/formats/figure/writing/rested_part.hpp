#pragma once

#include <vector>

#include "core/figure/pose.hpp"

namespace wildseed::writing {

/// One level of a part with vertices of its own, skinned into the rest pose, as glTF's attributes want them.
struct RestedPart {
    /// What one morph does; `vertices` rise.
    struct Target {
        std::vector<std::uint32_t> vertices;
        std::vector<glm::vec3> positions;
        std::vector<glm::vec3> normals;
    };

    std::vector<std::uint32_t> indices;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec4> colours;
    std::vector<std::uint16_t> joints;  ///< Four each, all different unless their weight is zero.
    std::vector<glm::vec4> weights;     ///< They add up to exactly 1.
    std::vector<Target> targets;        ///< One for each of the figure's morphs.

    [[nodiscard]] bool morphs() const;

    /// The way that u grows, and in w the sign of the bitangent. The indices must be triangles.
    [[nodiscard]] std::vector<glm::vec4> tangents() const;
};

RestedPart rested_part(const Figure& figure, const FigurePose& rest, const std::vector<std::uint32_t>& indices);

}  // namespace wildseed::writing
