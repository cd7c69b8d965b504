#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace wildseed {

/// One particle, as it is drawn: a small picture that faces the viewer.
struct Sprite {
    /// Mirrored in particles.glsl. Those before the flame are lit, and the rest shine.
    enum class Shape : std::uint8_t {
        puff,
        chip,
        leaf,
        feather,
        flame,
        spark,
        star,
        confetti,
        moth,
        zed,
        glow,
        ring,
        burst,   ///< The jagged flash of a blow.
        streak,  ///< A line of light that is brightest at the end of its `stretch`.
        smear,   ///< One spoke of a fan; those that lie a radius apart add up to an even sheet.
    };

    glm::dvec3 position{0.0};
    glm::vec4 colour{1.0F};  ///< Linear, with opacity.
    float radius = 0.1F;
    float turn = 0.0F;  ///< Radians.
    Shape shape = Shape::puff;
    float variety = 0.0F;     ///< From 0 to 1; picks its own outline.
    glm::vec3 stretch{0.0F};  ///< Of a streak or a smear: from its middle to one end. `radius` is half its width.
};

}  // namespace wildseed
