#pragma once

#include <cmath>
#include <cstdint>
#include <glm/vec3.hpp>

namespace wildseed {

/// An sRGB colour, as 0xRRGGBB.
struct Colour {
    std::uint32_t hex = 0;

    /// Each channel from 0 to 1, still encoded.
    [[nodiscard]] constexpr glm::vec3 encoded() const {
        return glm::vec3(hex >> 16U, (hex >> 8U) & 255U, hex & 255U) / 255.0F;
    }

    /// For lighting only: it uses libm, so it is not repeatable to the bit.
    [[nodiscard]] glm::vec3 linear() const {
        const glm::vec3 c = encoded();
        return {std::pow(c.r, 2.2F), std::pow(c.g, 2.2F), std::pow(c.b, 2.2F)};
    }

    bool operator==(const Colour&) const = default;
};

}  // namespace wildseed
