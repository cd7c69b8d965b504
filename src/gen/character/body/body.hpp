#pragma once

#include "gen/character/body/armature.hpp"
#include "gen/character/mesh/draft.hpp"

namespace wildseed::person {

/// The skin from the neck to the fingertips and the soles, weighted. Every body has the same points in the same order.
Draft make_body(const Physique& physique, const Armature& armature, glm::vec3 skin);

}  // namespace wildseed::person
