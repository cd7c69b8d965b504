#pragma once

#include "client/portrait.hpp"
#include "core/seed.hpp"
#include "gen/props/prop_profile.hpp"

namespace wildseed {

/// A prop as a stage shows it: clear of the lawn if it hangs from its origin, and lit by its own fires and lanterns.
struct PropDisplay {
    Fixture fixture;
    std::vector<Lamp> lamps;
    glm::vec3 centre;  ///< Of the sphere round all that is above the lawn.
    float radius;
};

PropDisplay display_prop(const PropProfile& profile, Seed seed);

}  // namespace wildseed
