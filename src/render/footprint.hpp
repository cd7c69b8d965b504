#pragma once

#include <glm/vec2.hpp>
#include <limits>

namespace wildseed {

/// An axis-aligned square of ground that something is built on.
struct Footprint {
    static constexpr float kNoRoof = std::numeric_limits<float>::lowest();

    glm::dvec2 centre{0.0};
    float half_size = 0.0F;
    float roof = kNoRoof;  ///< Rain, snow, petals and fireflies do not show under this height.
    bool bare = false;     ///< No grass or flowers grow in it.

    bool operator==(const Footprint&) const = default;
};

}  // namespace wildseed
