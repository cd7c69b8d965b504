#pragma once

#include <glm/vec2.hpp>
#include <limits>

namespace wildseed {

/// A rectangle of ground that something is built on.
struct Footprint {
    static constexpr float kNoRoof = std::numeric_limits<float>::lowest();

    glm::dvec2 centre{0.0};
    float half_size = 0.0F;
    float roof = kNoRoof;  ///< Rain, snow, petals and fireflies do not show under this height.
    bool bare = false;     ///< No grass or flowers grow in it.
    float longer = 0.0F;   ///< Added to `half_size` along its own Z.
    float yaw = 0.0F;      ///< Degrees about +Y.

    bool operator==(const Footprint&) const = default;
};

}  // namespace wildseed
