#pragma once

#include "core/math.hpp"

// Yaws in degrees, as for `heading`.
namespace wildseed {

inline float yaw_of(glm::vec2 way) {
    return arc_tangent(-way.x, -way.y) / kRadiansPerDegree;
}

inline float yaw_towards(glm::dvec2 from, glm::dvec2 to) {
    return yaw_of(to - from);
}

/// The shorter turn, from -180 to 180. `std::remainder` is exact, unlike the rest of libm.
inline float turn_between(float from, float to) {
    return std::remainder(to - from, 360.0F);
}

inline float turned_towards(float from, float to, float most) {
    return std::remainder(from + std::clamp(turn_between(from, to), -most, most), 360.0F);
}

}  // namespace wildseed
