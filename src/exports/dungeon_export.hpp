#pragma once

#include "exports/job.hpp"
#include "gen/dungeon/dungeon_profile.hpp"

namespace wildseed {

[[nodiscard]] Result<ExportedFiles> export_dungeon(const DungeonProfile& profile, const ExportJob& job);

}  // namespace wildseed
