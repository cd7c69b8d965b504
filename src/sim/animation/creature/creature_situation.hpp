#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>

#include "sim/animation/creature/demeanour.hpp"

namespace wildseed {

/// Where a creature is, and what it is doing.
struct CreatureSituation {
    glm::dvec3 position{0.0};
    float yaw = 180.0F;  ///< The way that it faces, as for `heading`; at 180 its axes are the world's.
    glm::vec3 velocity{0.0F};
    Demeanour demeanour{};
    std::optional<glm::dvec3> looks_at;

    /// The height of the ground at a place. Without it, the ground is level with `position`.
    std::function<double(glm::dvec2)> ground;
};

}  // namespace wildseed
