#include "gen/flora/leaf_outline.hpp"

#include <algorithm>

#include "gen/flora/geometry.hpp"

namespace wildseed::flora {

// De Casteljau's construction.
glm::vec2 leaf_edge(std::span<const glm::vec2> controls, float t) {
    std::array<glm::vec2, 8> points{};
    std::ranges::copy(controls, points.begin() + 1);
    points[controls.size() + 1] = {0.0F, 1.0F};
    for (std::size_t count = controls.size() + 1; count > 0; --count) {
        for (std::size_t i = 0; i < count; ++i) {
            points[i] += (points[i + 1] - points[i]) * t;
        }
    }
    return points[0];
}

LeafOutline tessellate_leaf(std::span<const glm::vec2> controls, int segments) {
    LeafOutline outline{segments};
    for (int i = 0; i < segments; ++i) {
        outline.edge[i] = leaf_edge(controls, ratio(i + 1, segments + 1));
    }
    outline.edge[segments] = {0.0F, 1.0F};
    return outline;
}

}  // namespace wildseed::flora
