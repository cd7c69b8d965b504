#pragma once

#include <algorithm>

#include "core/math.hpp"

namespace wildseed::flora {

/// The pixels from `first` up to `end`, of `size`, whose centres lie between two coordinates.
struct PixelRange {
    int first;
    int end;

    PixelRange(float low, float high, int size) : first(first_after(low, size)), end(first_after(high, size)) {}

private:
    static int first_after(float coordinate, int size) {
        return static_cast<int>(std::clamp(coordinate, 0.0F, static_cast<float>(size)) + 0.4999F);
    }
};

/// Calls `plot(x, y, weights)` for each pixel of a square picture whose centre is in the triangle, which may wind
/// either way. The weights are those of its three corners.
template <class Plot>
void fill_triangle(glm::vec2 a, glm::vec2 b, glm::vec2 c, int size, Plot plot) {
    const glm::vec2 low = glm::min(a, glm::min(b, c));
    const glm::vec2 high = glm::max(a, glm::max(b, c));
    const PixelRange columns(low.x, high.x, size);
    const PixelRange rows(low.y, high.y, size);
    const glm::vec2 ab = b - a;
    const glm::vec2 ac = c - a;
    const float area = ab.x * ac.y - ab.y * ac.x;
    if (columns.first >= columns.end || std::abs(area) < 1e-6F) {
        return;
    }
    const glm::vec2 towards_b = glm::vec2(ac.y, -ac.x) / area;
    const glm::vec2 towards_c = glm::vec2(-ab.y, ab.x) / area;
    // A hair of overlap, so that rounding opens no cracks between neighbours.
    constexpr float kEdge = -1e-4F;
    for (int y = rows.first; y < rows.end; ++y) {
        for (int x = columns.first; x < columns.end; ++x) {
            const glm::vec2 offset = glm::vec2(x, y) + 0.5F - a;
            const float weight_b = glm::dot(offset, towards_b);
            const float weight_c = glm::dot(offset, towards_c);
            const float weight_a = 1.0F - weight_b - weight_c;
            if (std::min({weight_a, weight_b, weight_c}) >= kEdge) {
                plot(x, y, glm::vec3(weight_a, weight_b, weight_c));
            }
        }
    }
}

}  // namespace wildseed::flora
