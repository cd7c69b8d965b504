#pragma once

#include "exports/job.hpp"
#include "gen/town/town_profile.hpp"

namespace wildseed {

/// One settlement on a disc of ground, with its streets and trees.
[[nodiscard]] Result<ExportedFiles> export_town(const TownProfile& profile, const ExportJob& job);

}  // namespace wildseed
