#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <span>

namespace wildseed::flora {

/// The right half of a leaf one unit long, as a fan of triangles round its stalk. The left half is its mirror.
struct LeafOutline {
    static constexpr int kMostSegments = 8;

    int segments = 0;                                 ///< Triangles in the fan.
    std::array<glm::vec2, kMostSegments + 1> edge{};  ///< (across, along); `edge[segments]` is the tip, (0, 1).
};

/// The Bezier curve from the stalk (0, 0), at t = 0, through up to six `controls` to the tip.
glm::vec2 leaf_edge(std::span<const glm::vec2> controls, float t);

LeafOutline tessellate_leaf(std::span<const glm::vec2> controls, int segments);

}  // namespace wildseed::flora
