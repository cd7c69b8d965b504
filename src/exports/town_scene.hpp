#pragma once

#include <optional>
#include <string>

#include "core/area.hpp"
#include "exports/job.hpp"
#include "exports/structure_scene.hpp"

namespace wildseed {

namespace town {
struct Town;
}  // namespace town

/// Where a town goes in a scene.
struct TownSetting {
    std::string name;  ///< Of its node. Those under it begin with `prefix`.
    std::string prefix;
    glm::dvec3 centre{0.0};
    std::optional<Area> within;  ///< In the scene. What stands outside it is left out.
};

/// Adds its lots, of which those that are alike share meshes, and its paving, as so large a share of the job.
[[nodiscard]] Result<> add_town(StructureScene& structures, const town::Town& town, const PropMesh& paving,
                                const TownSetting& setting, const ExportJob& job, double share);

}  // namespace wildseed
