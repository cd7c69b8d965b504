#pragma once

#include <span>

#include "core/figure/figure.hpp"
#include "core/result.hpp"
#include "sim/animation/human_pose.hpp"

namespace wildseed {

/// Every built-in motion, made when first asked for: those of the body, then those of the face alone.
std::span<const Motion> motions();

/// The name may be in any letter case.
[[nodiscard]] Result<const Motion*> find_motion(std::string_view name);

/// For names in the code, which are known to exist.
const Motion& motion_named(std::string_view name);

/// A humanoid's own clip, such as that of a .vrma file, made to fit any other. Fails if it is longer than ten minutes.
[[nodiscard]] Result<Motion> motion_of(const Figure& figure, const Clip& clip);

}  // namespace wildseed
