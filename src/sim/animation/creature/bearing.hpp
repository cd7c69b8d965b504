#pragma once

#include "sim/animation/creature/carriage.hpp"

namespace wildseed::beast {

/// Every joint's place and turn, in the figure's space.
struct Bearing {
    std::array<glm::vec3, kJoints> places{};
    std::array<glm::quat, kJoints> turns{};
};

/// The lie of the land under a creature.
struct Footing {
    glm::quat slope = kNoTurn;
    float height = 0.0F;
};

/// All but the legs.
Bearing bear_body(const Build& build, const Carriage& carriage, const Footing& footing);

/// Bends a leg so that it reaches the foot, unless the carriage wants it elsewhere.
void bear_leg(Bearing& bearing, const Build& build, const Carriage& carriage, const Footing& footing, int leg,
              const Foot& foot, float haste);

}  // namespace wildseed::beast
