#pragma once

#include "exports/land/survey.hpp"
#include "formats/gltf_scene.hpp"

// The origin of a scene is the tile's corner, at the height of the water, so a far tile keeps its precision.
namespace wildseed::land {

constexpr int kMostMeshSamples = 2049;

/// A scene of the tile's mesh, with the game's colours baked into one texture, and with `water` a sheet over it if any
/// of it lies under water. Takes so large a share of the job.
[[nodiscard]] Result<GltfScene> ground_scene(const Terrain& terrain, const Tile& tile, bool water,
                                             const bake::ShadingNoise& noise, const ExportJob& job, double share);

}  // namespace wildseed::land
