#pragma once

#include <glm/vec3.hpp>

namespace wildseed {

struct Camera {
    glm::dvec3 position{0.0};
    float yaw = 0.0F;             ///< Degrees, as for `heading`.
    float pitch = 0.0F;           ///< Degrees above the horizon.
    float field_of_view = 55.0F;  ///< Degrees, top to bottom.
};

}  // namespace wildseed
