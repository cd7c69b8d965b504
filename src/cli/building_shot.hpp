#pragma once

#include "cli/commands.hpp"
#include "core/image.hpp"
#include "gen/town/buildings/building_profile.hpp"

namespace wildseed::cli {

/// One building on a lawn, or with `--count` a row of them from consecutive seeds.
[[nodiscard]] Result<Image> shoot_buildings(const BuildingProfile& profile, const ShotOptions& options);

}  // namespace wildseed::cli
