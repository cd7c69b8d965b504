#include "exports/exporters.hpp"
#include "exports/land/ground_scene.hpp"
#include "exports/land/heightmap.hpp"
#include "exports/scene_file.hpp"

namespace wildseed {

Result<ExportedFiles> export_terrain(const TerrainProfile& profile, const ExportJob& job) {
    const ExportExtent& extent = job.request.extent;
    const land::Tile tile{extent.at.value_or(glm::dvec2(0.0)), extent.size.value_or(kUsualTerrainMetres),
                          extent.samples.value_or(kUsualTerrainSamples)};
    if (tile.samples < 2) {
        return fail(ErrorCode::out_of_range, "--samples {}: a terrain tile needs at least 2", tile.samples);
    }
    const auto terrain = Terrain::create(profile, job.seed);
    if (!terrain) {
        return fail(terrain);
    }
    if (job.format != ".glb") {
        return land::heightmap_files(*terrain, tile, job);
    }
    return bake::ShadingNoise::create(job.seed)
        .and_then(
            [&](const bake::ShadingNoise& noise) { return land::ground_scene(*terrain, tile, false, noise, job, 0.7); })
        .and_then([&](GltfScene scene) { return scene_file(std::move(scene), job); });
}

}  // namespace wildseed
