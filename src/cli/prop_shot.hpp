#pragma once

#include "cli/commands.hpp"
#include "core/image.hpp"
#include "gen/props/prop_profile.hpp"

namespace wildseed::cli {

/// Framed whole on a lawn; or, with `--at` or `--altitude`, seen from that place, which may be inside it.
[[nodiscard]] Result<Image> shoot_prop(const PropProfile& profile, const ShotOptions& options);

}  // namespace wildseed::cli
