#pragma once

#include <cmath>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>

namespace wildseed {

/// A capsule in world space, round the segment from `from` to `to`. With both ends equal it is a sphere.
/// With some `thickness` it is a slab instead, such as a wall, a deck or a ramp: the segment, which must not be
/// upright, is the middle line of its top, and it reaches `radius` to either side.
struct Obstacle {
    glm::dvec3 from;
    glm::dvec3 to;
    double radius;
    double thickness = 0.0;  ///< Straight down from the top.
};

/// A quick test to make before the exact ones: false only if, seen from above, it is further than `reach` from `place`.
inline bool may_be_within(const Obstacle& obstacle, glm::dvec2 place, double reach) {
    const double span = 2.0 * (obstacle.radius + reach);
    return std::abs(obstacle.from.x + obstacle.to.x - 2.0 * place.x) <=
               std::abs(obstacle.to.x - obstacle.from.x) + span &&
           std::abs(obstacle.from.z + obstacle.to.z - 2.0 * place.y) <=
               std::abs(obstacle.to.z - obstacle.from.z) + span;
}

struct Contact {
    glm::dvec3 normal;  ///< Unit length, the way out of the obstacle.
    double depth;       ///< Metres of overlap; negative when apart.
};

/// How an upright capsule with its lowest point at `feet` meets the obstacle. Defined even where their axes cross.
Contact contact_with(const Obstacle& obstacle, glm::dvec3 feet, double radius, double height);

/// Where a ball comes to rest on an obstacle.
struct Perch {
    double height;    ///< Of the ball's lowest point.
    double flatness;  ///< The upward part of the surface's normal: 1 is level.
    double top;       ///< The height that a body must clear to cross the obstacle here.
};

/// Lowers a ball onto the obstacle from above `place`. Empty if it misses.
std::optional<Perch> perch_on(const Obstacle& obstacle, glm::dvec2 place, double radius);

/// From `place` to the obstacle's outline as seen from above; negative inside it.
double distance_on_ground(const Obstacle& obstacle, glm::dvec2 place);

}  // namespace wildseed
