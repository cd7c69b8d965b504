#pragma once

#include "sim/animation/clips/stance.hpp"

namespace wildseed::clips {

/// At ease, with the weight on the left leg (1), on both (0) or on the right (-1). The feet are the same in all.
Stance standing(float weight = 0.0F);

/// The leg of a foot that rolls onto its ball, or with a negative `pitch` onto its heel, without slipping.
Leg rolled(Leg flat_foot, float pitch);

/// One cycle of a gait.
struct Stride {
    float seconds;
    float speed;
    std::function<Stance(float phase)> at;  ///< The left foot lands at 0, and the right at a half.
};

Stride walking_stride();
Stride running_stride();

std::vector<Motion> gaits();
std::vector<Motion> travel();
std::vector<Motion> actions();
std::vector<Motion> chores();
std::vector<Motion> gestures();
std::vector<Motion> faces();

/// For the game's weapons, and no part of a person's export.
std::vector<Motion> drills();

}  // namespace wildseed::clips
