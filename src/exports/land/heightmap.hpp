#pragma once

#include "exports/land/survey.hpp"

namespace wildseed::land {

/// The tile's heights in the job's format, a JSON sidecar, and a mask for each ground material.
[[nodiscard]] Result<ExportedFiles> heightmap_files(const Terrain& terrain, const Tile& tile, const ExportJob& job);

}  // namespace wildseed::land
