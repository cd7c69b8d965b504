#pragma once

#include "sim/animation/animator.hpp"

namespace wildseed {

/// Metres across the handle that `hold` and the blows close the right hand round.
constexpr float kGripWidth = 0.035F;

/// Where a tool in the right fist is, in the figure's space, as of the last update. The origin is the middle of the
/// grip, +Y runs along the handle and out of the thumb's side, and +Z is the way that the knuckles, and so a blade,
/// face. It suits any humanoid, even one without fingers.
[[nodiscard]] Transform right_grip(const Animator& animator);

/// The same for either fist.
[[nodiscard]] Transform grip_of(const Animator& animator, Side side);

}  // namespace wildseed
