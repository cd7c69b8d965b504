#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "gen/world/world.hpp"

namespace wildseed {

struct NearbyThing {
    std::string_view reference;  ///< Such as "tree/oak"; it lives as long as the world.
    glm::dvec3 position;
    double distance;
};

/// The solid things rooted within `reach` metres of `point`, nearest first, at most `limit` of them.
std::vector<NearbyThing> things_near(const World& world, glm::dvec3 point, double reach, std::size_t limit);

}  // namespace wildseed
