#pragma once

#include "exports/job.hpp"
#include "gen/town/buildings/building_profile.hpp"

namespace wildseed {

[[nodiscard]] Result<ExportedFiles> export_building(const BuildingProfile& profile, const ExportJob& job);

}  // namespace wildseed
