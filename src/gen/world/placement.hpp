#pragma once

#include <cstdint>
#include <glm/vec3.hpp>

#include "core/area.hpp"

namespace wildseed {

/// A specimen standing somewhere: scaled, turned about +Y, then moved.
struct Placement {
    glm::dvec3 position;
    float scale;
    float yaw;  ///< Degrees.
    float tone;
    std::uint32_t specimen;
};

/// Names whatever is rooted at a position, to a 64th of a metre.
inline Cell spot_of(glm::dvec3 position) {
    return Cell::containing({position.x, position.z}, 1.0 / 64.0);
}

/// Every tree has a rank, spread evenly over 0 to 1, so that a slice of ranks is an even thinning of the forest.
struct Ranks {
    float from = 0.0F;
    float to = 1.0F;
};

}  // namespace wildseed
