#pragma once

#include "gen/world/world.hpp"

namespace wildseed {

/// Points 4 m apart, over slopes that a body can climb. It keeps out of settlements and water where it can. Empty if
/// there is no such way. It also keeps away from `snags`.
std::vector<glm::dvec3> land_route(const World& world, glm::dvec2 from, glm::dvec2 to,
                                   std::span<const glm::dvec2> snags = {});

/// Likewise, but it goes a long way round to keep dry.
std::vector<glm::dvec3> driest_route(const World& world, glm::dvec2 from, glm::dvec2 to);

}  // namespace wildseed
