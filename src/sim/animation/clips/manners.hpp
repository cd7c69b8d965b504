#pragma once

#include "sim/animation/clips/stance.hpp"
#include "sim/animation/sleepless_motions.hpp"

namespace wildseed::clips {

/// The few poses and numbers from which all the clips of one kind of the Sleepless are made.
struct Habits {
    Stance drowsy;
    Stance prowling;
    Stance charging;
    Stance wound;   ///< Drawn back to strike.
    Stance thrown;  ///< In the midst of the lunge.
    Stance spent;   ///< Where the blow ends.

    float limp = 0.0F;    ///< The share of a stride by which one leg lags.
    float roll = 0.0F;    ///< Degrees from side to side at each step.
    float bob = 1.0F;     ///< Times a healthy walker's.
    float swing = 0.0F;   ///< Metres that the wrists go to and fro.
    float twitch = 0.0F;  ///< Degrees by which the head jerks.
    float straddle = 0.0F;

    /// The hand that never lets go of something.
    std::optional<Side> carries;
};

Habits habits_of(Manner manner);

}  // namespace wildseed::clips
