#include <array>
#include <map>
#include <utility>

#include "exports/bake/baked_model.hpp"
#include "exports/exporters.hpp"
#include "exports/land/ground_scene.hpp"
#include "exports/scene_file.hpp"
#include "exports/town_scene.hpp"
#include "gen/town/ground_model.hpp"
#include "gen/world/atlas.hpp"
#include "gen/world/world.hpp"

namespace wildseed {
namespace {

constexpr double kMostMetres = 1024.0;
constexpr double kMostGroundSteps = 512.0;
constexpr std::size_t kMostThings = 100'000;
constexpr float kToneSpread = 0.6F;

struct Group {
    std::string_view name;
    std::vector<Placement> (*place)(const World&, const Area&);
};

constexpr std::array<Group, 3> kGroups{
    {{"trees", [](const World& world, const Area& area) { return world.trees(area); }},
     {"undergrowth", [](const World& world, const Area& area) { return world.undergrowth(area); }},
     {"landmarks", [](const World& world, const Area& area) { return world.landmarks(area); }}}};

using Placements = std::array<std::vector<Placement>, kGroups.size()>;

/// What every copy of one specimen shares.
struct Prototype {
    std::string name;
    std::size_t mesh = 0;
    std::optional<std::size_t> collision;
};

/// Which of its species' individuals a specimen is, counting from 0, and how many there are.
std::pair<int, int> variant_of(const World& world, std::uint32_t specimen) {
    const std::span all{world.specimens()};
    const std::string& species = all[specimen].reference;
    return {std::ranges::count(all.first(specimen), species, &Specimen::reference),
            std::ranges::count(all, species, &Specimen::reference)};
}

/// The game tints every tree its own way. Here they share materials, so each individual of a species takes one tone.
bake::BakedModel bake_specimen(const World& world, std::uint32_t index, const bake::ShadingNoise& noise) {
    const auto [variant, variants] = variant_of(world, index);
    const float rank = (static_cast<float>(variant) + 0.5F) / static_cast<float>(variants);
    const Specimen& specimen = world.specimens()[index];
    return bake::bake_model(specimen.profile, specimen.seed, noise, bake::kUsualTone + (rank - 0.5F) * kToneSpread);
}

Result<std::map<std::uint32_t, Prototype>> add_prototypes(GltfScene& scene, const World& world,
                                                          const Placements& placements, const bake::ShadingNoise& noise,
                                                          const ExportJob& job) {
    std::map<std::uint32_t, Prototype> prototypes;
    std::vector<std::uint32_t> used;
    for (const std::vector<Placement>& group : placements) {
        for (const Placement& placement : group) {
            if (prototypes.try_emplace(placement.specimen).second) {
                used.push_back(placement.specimen);
            }
        }
    }
    std::vector<bake::BakedModel> models(used.size());
    const auto baked =
        job.in_steps(used.size(), 0.25, [&](std::size_t i) { models[i] = bake_specimen(world, used[i], noise); });
    if (!baked) {
        return fail(baked);
    }
    for (std::size_t i = 0; i < used.size(); ++i) {
        const std::string species = std::filesystem::path(world.specimens()[used[i]].reference).stem();
        const std::string name = fmt::format("{}_{:c}", species, 'a' + variant_of(world, used[i]).first);
        const std::size_t mesh = bake::add_level(scene, models[i], job.request.extent.level.value_or(0), name, name);
        prototypes[used[i]] = {name, mesh, bake::add_collision(scene, models[i], name)};
    }
    return prototypes;
}

/// Each name is unique, since an importer that has to make them so takes quadratic time.
void add_nodes(GltfScene& scene, const Placements& placements, const std::map<std::uint32_t, Prototype>& prototypes,
               glm::dvec2 corner) {
    std::size_t serial = 0;
    for (std::size_t group = 0; group < kGroups.size(); ++group) {
        if (placements[group].empty()) {
            continue;
        }
        const std::size_t parent = append(scene.nodes, {std::string(kGroups[group].name)});
        for (const Placement& placement : placements[group]) {
            const Prototype& prototype = prototypes.at(placement.specimen);
            const std::string name = fmt::format("{}_{}", prototype.name, ++serial);
            const glm::dvec3 position = placement.position - glm::dvec3(corner.x, 0.0, corner.y);
            const std::size_t node =
                append(scene.nodes, {name, prototype.mesh, parent, position, placement.yaw, placement.scale});
            if (prototype.collision) {
                scene.nodes.push_back({name + "_body-colonly", prototype.collision, node});
            }
        }
    }
}

Result<Placements> place_things(const World& world, const land::Tile& tile, const ExportJob& job) {
    const Area area{tile.corner, tile.corner + tile.size};
    Placements placements;
    const auto placed =
        job.in_steps(kGroups.size(), 0.1, [&](std::size_t i) { placements[i] = kGroups[i].place(world, area); });
    if (!placed) {
        return fail(placed);
    }
    std::size_t things = 0;
    for (const std::vector<Placement>& group : placements) {
        things += group.size();
    }
    if (things > kMostThings) {
        return fail(ErrorCode::too_large, "--size {}: {} things stand there, and a region holds at most {}", tile.size,
                    things, kMostThings);
    }
    return placements;
}

Result<GltfScene> with_settlements(GltfScene scene, const World& world, const land::Tile& tile, const ExportJob& job) {
    constexpr double kShare = 0.1;
    std::vector<town::Settlement> settlements = world.atlas().near(tile.corner + tile.size / 2, tile.size);
    std::erase_if(settlements, [&](const town::Settlement& settlement) {
        const glm::dvec2 centre = flat(settlement.centre);
        return glm::distance(centre, glm::clamp(centre, tile.corner, tile.corner + tile.size)) > settlement.radius;
    });
    StructureScene structures({}, job.request.extent.level.value_or(0));
    structures.scene = std::move(scene);
    int serial = 0;
    for (const town::Settlement& settlement : settlements) {
        const std::shared_ptr<const town::Town> town = world.atlas().town(settlement);
        const std::string prefix =
            fmt::format("{}{}_", town::kSettlementKindNames[static_cast<std::size_t>(settlement.kind)], ++serial);
        const TownSetting setting{prefix + settlement.name, prefix,
                                  settlement.centre - glm::dvec3(tile.corner.x, 0.0, tile.corner.y),
                                  Area{{}, glm::dvec2(tile.size)}};
        const auto added = add_town(structures, *town, town::model_paving(*town).fine, setting, job,
                                    kShare / static_cast<double>(settlements.size()));
        if (!added) {
            return fail(added);
        }
    }
    return std::move(structures.scene);
}

Result<GltfScene> region_scene(const World& world, const land::Tile& tile, const ExportJob& job) {
    const auto placements = place_things(world, tile, job);
    const auto noise = bake::ShadingNoise::create(job.seed);
    if (!placements || !noise) {
        return placements ? fail(noise) : fail(placements);
    }
    auto scene = land::ground_scene(world.terrain(), tile, true, *noise, job, 0.25);
    if (!scene) {
        return scene;
    }
    const auto prototypes = add_prototypes(*scene, world, *placements, *noise, job);
    if (!prototypes) {
        return fail(prototypes);
    }
    add_nodes(*scene, *placements, *prototypes, tile.corner);
    return with_settlements(std::move(*scene), world, tile, job);
}

}  // namespace

Result<ExportedFiles> export_region(const WorldProfile& profile, const ExportJob& job) {
    const ExportExtent& extent = job.request.extent;
    const double size = extent.size.value_or(kUsualRegionMetres);
    if (size > kMostMetres) {
        return fail(ErrorCode::too_large, "--size {}: a region is at most {} m across; export several, side by side",
                    size, kMostMetres);
    }
    const land::Tile tile{extent.at.value_or(glm::dvec2(0.0)), size,
                          extent.samples.value_or(static_cast<int>(std::min(std::ceil(size), kMostGroundSteps)) + 1)};
    if (tile.samples < 2) {
        return fail(ErrorCode::out_of_range, "--samples {}: a region's ground needs at least 2", tile.samples);
    }
    return World::create(profile, job.seed)
        .and_then([&](const std::shared_ptr<const World>& world) { return region_scene(*world, tile, job); })
        .and_then([&](GltfScene scene) { return scene_file(std::move(scene), job); });
}

}  // namespace wildseed
