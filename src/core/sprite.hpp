#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace wildseed {

/// One particle, as it is drawn: a small picture that faces the viewer.
struct Sprite {
    /// Mirrored in particles.glsl. Flames and sparks shine; the rest are lit.
    enum class Shape : std::uint8_t { puff, chip, leaf, flame, spark };

    glm::dvec3 position{0.0};
    glm::vec4 colour{1.0F};  ///< Linear, with opacity.
    float radius = 0.1F;
    float turn = 0.0F;  ///< Radians.
    Shape shape = Shape::puff;
    float variety = 0.0F;  ///< From 0 to 1; picks its own outline.
};

}  // namespace wildseed
