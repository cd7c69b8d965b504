#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

#include "core/math.hpp"

// Rotations made with our own trigonometry. glm's angleAxis, slerp and Euler angles call libm.
namespace wildseed {

constexpr glm::quat kNoTurn{1.0F, 0.0F, 0.0F, 0.0F};
constexpr glm::vec3 kUnitX{1.0F, 0.0F, 0.0F};
constexpr glm::vec3 kUnitZ{0.0F, 0.0F, 1.0F};

/// Scales, then rotates, then moves.
struct Transform {
    glm::vec3 translation{0.0F};
    glm::quat rotation = kNoTurn;
    glm::vec3 scale{1.0F};

    [[nodiscard]] glm::mat4 matrix() const {
        const glm::mat3 turn = glm::mat3_cast(rotation);
        return {glm::vec4(turn[0] * scale.x, 0.0F), glm::vec4(turn[1] * scale.y, 0.0F),
                glm::vec4(turn[2] * scale.z, 0.0F), glm::vec4(translation, 1.0F)};
    }
};

/// `axis` is of unit length.
inline glm::quat rotation_about(glm::vec3 axis, float radians) {
    return glm::normalize(glm::quat(cosine(radians / 2.0F), axis * sine(radians / 2.0F)));
}

/// About that share of a turn, by the shorter way round.
inline glm::quat share_of(glm::quat turn, float share) {
    return glm::normalize(kNoTurn * (1.0F - share) + turn * std::copysign(share, turn.w));
}

/// The shortest turn from one unit vector to another.
inline glm::quat rotation_between(glm::vec3 from, glm::vec3 to) {
    const float w = 1.0F + glm::dot(from, to);
    if (w < 1e-6F) {
        return {0.0F, glm::normalize(glm::cross(from, std::abs(from.x) < 0.9F ? kUnitX : kUp))};
    }
    return glm::normalize(glm::quat(w, glm::cross(from, to)));
}

}  // namespace wildseed
