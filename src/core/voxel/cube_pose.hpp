#pragma once

#include <cstdint>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

namespace wildseed {

/// Ready to be an instance in a vertex buffer.
struct CubePose {
    glm::vec3 position{0.0F};                    ///< Of its middle.
    float size = 1.0F;                           ///< An edge.
    glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F};  ///< In memory: x, y, z, w.
    std::uint32_t colour = 0;                    ///< sRGB as 0xRRGGBB, under a byte of glow.
};
static_assert(sizeof(CubePose) == 36);

}  // namespace wildseed
