#pragma once

#include "cli/commands.hpp"
#include "core/image.hpp"
#include "gen/town/town_profile.hpp"

namespace wildseed::cli {

/// By itself, from the air; or, with `--at` or `--altitude`, from that place in it.
[[nodiscard]] Result<Image> shoot_lone_town(const TownProfile& profile, const ShotOptions& options);

}  // namespace wildseed::cli
