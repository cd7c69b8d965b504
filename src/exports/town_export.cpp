#include "exports/town_export.hpp"

#include <fmt/format.h>

#include "exports/bake/baked_model.hpp"
#include "exports/scene_file.hpp"
#include "exports/town_scene.hpp"
#include "gen/town/lone_town.hpp"
#include "gen/town/names.hpp"

namespace wildseed {
namespace {

Result<> add_town_plants(GltfScene& scene, const town::LoneTown& lone, int level, const ExportJob& job) {
    const auto noise = bake::ShadingNoise::create(job.seed);
    if (!noise || lone.species.empty()) {
        return noise ? Result<>{} : fail(noise);
    }
    std::vector<bake::BakedModel> models(lone.species.size());
    auto baked = job.in_steps(models.size(), 0.25, [&](std::size_t i) {
        models[i] = bake::bake_model(lone.species[i].profile, lone.species[i].seed, *noise);
    });
    if (!baked) {
        return baked;
    }
    const std::size_t group = append(scene.nodes, {"plants"});
    for (std::size_t species = 0; species < models.size(); ++species) {
        const std::string& kind = lone.species[species].name;
        const std::size_t mesh = bake::add_level(scene, models[species], level, kind, kind);
        const std::optional<std::size_t> collision = bake::add_collision(scene, models[species], kind);
        int serial = 0;
        for (std::size_t i = 0; i < lone.species_of.size(); ++i) {
            if (lone.species_of[i] != species) {
                continue;
            }
            const town::Planting& planting = lone.town.plantings[i];
            const std::string name = fmt::format("{}_{}", kind, ++serial);
            const std::size_t node =
                append(scene.nodes, {name, mesh, group, planting.at, town::yaw_of(planting), planting.scale});
            if (collision) {
                scene.nodes.push_back({name + "_body-colonly", collision, node});
            }
        }
    }
    return {};
}

}  // namespace

Result<ExportedFiles> export_town(const TownProfile& profile, const ExportJob& job) {
    return town::make_lone_town(profile, job.seed).and_then([&](const town::LoneTown& lone) {
        const int level = job.request.extent.level.value_or(0);
        const std::string name = town::name_settlement(profile.sort, job.seed);
        StructureScene structures(name, level);
        structures.scene.nodes.push_back({"ground-col", structures.add_mesh("ground", lone.ground.fine)});
        return add_town(structures, lone.town, lone.paving.fine, {name}, job, 0.45)
            .and_then([&] { return add_town_plants(structures.scene, lone, level, job); })
            .and_then([&] { return scene_file(std::move(structures.scene), job); });
    });
}

}  // namespace wildseed
