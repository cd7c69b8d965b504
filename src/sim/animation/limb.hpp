#pragma once

#include "core/figure/transform.hpp"

namespace wildseed {

/// Two bones and a hinge, bent to reach a place.
struct BentLimb {
    glm::vec3 upper;  ///< Unit vectors, away from the root.
    glm::vec3 lower;
    glm::vec3 hinge;
};

/// `target` is from the root. The middle joint sticks out towards `pole`.
inline BentLimb bend_limb(float upper, float lower, glm::vec3 target, glm::vec3 pole) {
    constexpr float kNeverStraight = 0.0003F;
    const float length = std::max(glm::length(target), 1e-6F);
    const glm::vec3 along = target / length;
    const glm::vec3 out = glm::normalize(pole - along * glm::dot(pole, along) + glm::vec3(1e-6F));
    const float reach =
        std::max(std::min(length, upper + lower - kNeverStraight), std::abs(upper - lower) + kNeverStraight);
    const float foot = (reach * reach + upper * upper - lower * lower) / (2.0F * reach);
    const glm::vec3 middle = along * foot + out * std::sqrt(std::max(upper * upper - foot * foot, 0.0F));
    return {glm::normalize(middle), glm::normalize(along * reach - middle), glm::cross(along, out)};
}

}  // namespace wildseed
