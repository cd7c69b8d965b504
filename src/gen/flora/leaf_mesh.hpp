#pragma once

#include <algorithm>

#include "gen/flora/leaf_outline.hpp"
#include "gen/flora/mesh_writer.hpp"
#include "gen/flora/skeleton.hpp"

namespace wildseed::flora {

constexpr MeshSize leaf_size(int segments) {
    return {2 + 2 * segments, 2 * segments};
}

/// Writes the stalk, the tip, and then each point of the edge, right and left. The halves fold up from the midrib.
inline void write_leaf(const Leaf& leaf, const LeafOutline& outline, glm::vec3 fold, MeshWriter& writer) {
    const std::uint32_t stalk = writer.next();
    const std::uint32_t tip = stalk + 1;
    const Vertex& model = leaf.stalk;
    const glm::vec3 along = leaf.along;
    const glm::vec3 right = leaf.across + fold;
    const glm::vec3 left = fold - leaf.across;
    writer.add(model);
    Vertex& end = writer.add(model);
    end.position = model.position + along;
    end.uv = {0.0F, 1.0F};
    const int segments = outline.segments;
    for (int i = 0; i < segments; ++i) {
        const glm::vec2 point = outline.edge[i];
        const glm::vec3 midrib = model.position + along * point.y;
        const glm::vec2 uv{1.0F, std::clamp(point.y, 0.0F, 1.0F)};
        const std::uint32_t edge = writer.next();
        const bool last = i + 1 == segments;
        Vertex& first = writer.add(model);
        first.position = midrib + right * point.x;
        first.uv = uv;
        Vertex& second = writer.add(model);
        second.position = midrib + left * point.x;
        second.uv = uv;
        writer.triangle(stalk, edge, last ? tip : edge + 2);
        writer.triangle(stalk, last ? tip : edge + 3, edge + 1);
    }
}

}  // namespace wildseed::flora
