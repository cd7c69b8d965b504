#pragma once

#include "cli/commands.hpp"
#include "core/image.hpp"
#include "gen/dungeon/dungeon_profile.hpp"

namespace wildseed::cli {

[[nodiscard]] Result<Image> shoot_dungeon(const DungeonProfile& profile, const ShotOptions& options);

}  // namespace wildseed::cli
