#include "exports/building_export.hpp"

#include "exports/scene_file.hpp"
#include "exports/structure_scene.hpp"
#include "gen/town/buildings/building.hpp"

namespace wildseed {

Result<ExportedFiles> export_building(const BuildingProfile& profile, const ExportJob& job) {
    const town::Commission commission = town::usual_commission(profile, job.seed);
    StructureScene structures("building", job.request.extent.level.value_or(0));
    structures.add(std::string(town::kPurposeNames[static_cast<std::size_t>(commission.purpose)]),
                   town::model_building(profile, job.seed, commission),
                   town::plan_building(profile, job.seed, commission));
    return scene_file(std::move(structures.scene), job);
}

}  // namespace wildseed
