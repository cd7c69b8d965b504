#pragma once

#include <glm/vec2.hpp>

#include "gen/world/world.hpp"

namespace wildseed {

/// A straight line over the ground.
struct Route {
    glm::dvec2 start{0.0};
    float yaw = 0.0F;
};

/// The dry, walkable line near the spawn with the most trees along it and ahead of it. Depends only on the world.
Route find_forest_route(const World& world, double length);

}  // namespace wildseed
