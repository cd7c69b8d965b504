#pragma once

#include "sim/animation/creature/footfalls.hpp"

namespace wildseed::beast {

/// How a creature holds itself, in metres and radians from rest. Carriages are mixed by adding them up.
struct Carriage {
    float sink = 0.0F;
    float surge = 0.0F;  ///< Forwards.
    float pitch = 0.0F;  ///< Nose down, as are `neck` and `head`.
    float roll = 0.0F;   ///< Onto its right side.
    float arch = 0.0F;   ///< Of the back, upwards.
    float bend = 0.0F;   ///< Of the back, to its left, as are `turn` and `wag`.
    float neck = 0.0F;
    float head = 0.0F;  ///< Whatever the neck and body do.
    float turn = 0.0F;
    float tilt = 0.0F;
    float jaw = 0.0F;
    float left_ear = 0.0F;  ///< Back.
    float right_ear = 0.0F;
    float tail = 0.0F;  ///< Up.
    float tail_curl = 0.0F;
    float wag = 0.0F;
    float wag_curl = 0.0F;
    float flap = 0.0F;  ///< Wings up from level.
    float wing_tips = 0.0F;

    // These run from 0 to 1.
    float spread = 0.0F;
    float blink = 0.0F;
    float lying = 0.0F;     ///< Legs folded on the ground.
    float limp = 0.0F;      ///< Legs carried along with the body.
    float trailing = 0.0F;  ///< Legs stretched out behind.
    float pounce = 0.0F;    ///< Forelegs thrown forwards.
    float heedless = 0.0F;  ///< It does not look about.

    void add(const Carriage& other, float weight);
};

/// What a demeanour's carriage may depend on.
struct Instant {
    float since;     ///< Seconds since the demeanour began.
    float wingbeat;  ///< Radians.
    float grazing;   ///< See `grazing_carriage`.
    float climb;     ///< Radians above level that it travels at.
};

Carriage carriage_of(Demeanour demeanour, const Build& build, const Instant& moment);

/// `depth` runs from 0, upright, to 1, as low as it can stoop.
Carriage grazing_carriage(const Build& build, float depth);

/// The bob, rock and flex of a stride.
Carriage striding_carriage(const Build& build, const Gait& gait, float phase);

/// Breath, blinks, glances, and flicks of the ears and tail. `calm` is 1 when it stands still.
Carriage fidgeting_carriage(const Build& build, std::uint64_t temper, double seconds, float calm);

}  // namespace wildseed::beast
