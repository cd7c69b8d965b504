#include "exports/bake/baked_model.hpp"
#include "exports/exporters.hpp"
#include "exports/scene_file.hpp"

namespace wildseed {
namespace {

constexpr float kRadiiBetweenLevels = 2.2F;

/// Importers load every node of a file, whichever scene it is in. So the coarser levels stand in a row beside the
/// model, where Blender shows them, under names that make Godot leave them out.
void add_coarser_levels(GltfScene& scene, bake::BakedModel& model) {
    for (int level = 1; level < kDetailLevels && !model.levels[level].empty(); ++level) {
        const std::string name = fmt::format("{}_LOD{}", scene.name, level);
        const std::size_t mesh = bake::add_level(scene, model, level, scene.name, name);
        scene.nodes.push_back({.name = name + "-noimp",
                               .mesh = mesh,
                               .position = {model.radius * kRadiiBetweenLevels * static_cast<float>(level), 0.0, 0.0},
                               .spare = true});
    }
}

}  // namespace

Result<ExportedFiles> export_model(const FloraProfile& profile, const ExportJob& job) {
    const auto noise = bake::ShadingNoise::create(job.seed);
    if (!noise) {
        return fail(noise);
    }
    bake::BakedModel model = bake::bake_model(profile, job.seed, *noise);
    GltfScene scene{job.request.kind};
    const std::optional<int> only_level = job.request.extent.level;
    const std::string name = fmt::format("{}_LOD{}", scene.name, only_level.value_or(0));
    scene.nodes.push_back({name, bake::add_level(scene, model, only_level.value_or(0), scene.name, name)});
    if (!only_level) {
        add_coarser_levels(scene, model);
    }
    if (const auto shape = bake::add_collision(scene, model, scene.name)) {
        scene.nodes.push_back({scene.name + "_body-colonly", shape});
    }
    return scene_file(std::move(scene), job);
}

}  // namespace wildseed
