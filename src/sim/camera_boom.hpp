#pragma once

#include "sim/surroundings.hpp"

namespace wildseed {

/// How far a ball can go from `from` along a unit `direction` before it meets the ground or an obstacle; at most
/// `length`.
double clear_distance(Surroundings& surroundings, glm::dvec3 from, glm::dvec3 direction, double length, double radius);

}  // namespace wildseed
