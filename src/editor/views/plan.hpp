#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "core/image.hpp"

namespace wildseed::editor {

/// A rectangle of the ground plane as pixels: x to the right, z downwards.
struct PlanRegion {
    glm::dvec2 centre{0.0};
    double spacing = 1.0;  ///< Metres across a pixel.
    glm::ivec2 size{1};

    [[nodiscard]] glm::dvec2 corner() const { return centre - glm::dvec2(size) * spacing / 2.0; }

    /// The middles of so many pixels along an axis, from the `first`.
    [[nodiscard]] std::vector<double> places(int axis, int first, int count) const {
        std::vector<double> along(count);
        for (int i = 0; i < count; ++i) {
            along[i] = corner()[axis] + (first + i + 0.5) * spacing;
        }
        return along;
    }
};

/// A picture from above, and the numbers behind each of its pixels.
struct Plan {
    PlanRegion region;
    Image image;
    std::vector<float> values;
    std::vector<std::uint8_t> classes;  ///< Such as biomes; may be empty.
};

}  // namespace wildseed::editor
