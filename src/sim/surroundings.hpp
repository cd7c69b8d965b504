#pragma once

#include <glm/vec2.hpp>
#include <span>

#include "sim/obstacle.hpp"

namespace wildseed {

/// What a body moves through. An implementation may cache, but its answers depend only on the place.
class Surroundings {
public:
    static constexpr double kObstacleReach = 1.5;

    virtual ~Surroundings() = default;

    [[nodiscard]] virtual double ground_height(glm::dvec2 place) = 0;
    [[nodiscard]] virtual double water_level() const = 0;

    /// At least every obstacle within `kObstacleReach` of `place`, seen from above. Valid until the next such call.
    [[nodiscard]] virtual std::span<const Obstacle> obstacles_near(glm::dvec2 place) = 0;
};

}  // namespace wildseed
