#include "client/stage/orchard_view.hpp"

#include "game/wilds/harvest.hpp"
#include "game/wilds/seeds/strains.hpp"

namespace wildseed {
namespace {

constexpr double kOrchardSight = 250.0;
constexpr double kFruitSight = 45.0;
constexpr std::size_t kFruitShown = 26;
constexpr float kFruitWidth = 0.36F;  // Metres; far over life size, to be seen among the leaves.
constexpr float kSpurtHours = 0.04F;

/// On the underside and the rim of the crown, where it shows.
std::vector<glm::vec3> fruit_spots(const Model& model, Seed seed) {
    const std::vector<Vertex>& vertices = model.levels[1].vertices;
    std::vector<glm::vec3> spots;
    Rng rng(seed);
    for (std::size_t i = 0; i < kFruitShown && !vertices.empty(); ++i) {
        const glm::vec3 outwards = heading(137.5F * static_cast<float>(i), rng.range(-50.0F, 10.0F));
        const auto exposure = [&](const Vertex& vertex) {
            return glm::dot(vertex.position - model.centre, outwards) -
                   (vertex.surface == Surface::bark ? model.radius : 0.0F);
        };
        const Vertex* best = &vertices.front();
        for (int trial = 0; trial < 30; ++trial) {
            const Vertex& vertex = vertices[rng.below(static_cast<int>(vertices.size()))];
            best = trial == 0 || exposure(vertex) > exposure(*best) ? &vertex : best;
        }
        spots.push_back(best->position + (outwards - kUp) * (0.005F * static_cast<float>(best->card_size)));
    }
    return spots;
}

}  // namespace

std::shared_ptr<const OrchardView::Grown> OrchardView::grown(const SceneWork& work, int strain, TreeStage stage,
                                                             int impostor_size) {
    const std::pair key(strain, stage);
    if (auto made = models_.peek(key)) {
        return made;
    }
    return models_.get(key, work.wait, [species = work.realm.state.strains[strain], stage, impostor_size] {
        Model model = grow_model(at_stage(profile_of(species), stage), species.seed, impostor_size);
        std::vector<glm::vec3> fruit = fruit_spots(model, species.seed);
        return Grown{std::move(model), std::move(fruit)};
    });
}

void OrchardView::show_planting(const SceneWork& work, const Planting& planting, int impostor_size) {
    const WildsState& state = work.realm.state;
    const TreeStage stage = stage_of(planting, state.clock);
    const auto index = static_cast<std::size_t>(stage);
    if (stage <= TreeStage::sapling) {
        work.moment.fixtures.push_back({.prop = work.shelf.prop({.shape = PropShape::mound}),
                                        .position = planting.position,
                                        .highlight = work.target.id == planting.id ? 0.4F : 0.0F});
        work.moment.footprints.push_back({flat(planting.position), 0.6F, Footprint::kNoRoof, true});
    }
    if (stage != TreeStage::grown) {  // So that the next is ready when its time comes.
        grown(work, planting.strain, static_cast<TreeStage>(index + 1), impostor_size);
    }
    const auto tree = stage != TreeStage::sprout ? grown(work, planting.strain, stage, impostor_size) : nullptr;
    if (!tree) {
        return;
    }
    const float spurt = ramp(0.0F, kSpurtHours, -state.clock.hours_until(planting.planted) - kStageHours[index]);
    const float scale = mix(stage_scale(static_cast<TreeStage>(index - 1)), stage_scale(stage), std::max(spurt, 0.02F));
    work.moment.guests.push_back(
        {{tree, &tree->model}, {.position = planting.position, .scale = scale, .yaw = planting.yaw}});
    const std::vector<Stack>& bears = state.strains[planting.strain].bears;
    if (!is_ripe(planting, state.clock) || bears.empty() || work.distance_to(planting.position) > kFruitSight) {
        return;
    }
    for (std::size_t i = 0; i < tree->fruit.size(); ++i) {
        const auto& prop = work.shelf.prop(bears[i % bears.size()], work.realm);
        const glm::vec3 size = prop->high - prop->low;
        work.moment.fixtures.push_back(
            {.prop = prop,
             .position =
                 planting.position + glm::dvec3(turned(tree->fruit[i] * scale, planting.yaw) - kUp * kFruitWidth),
             .rotation = yaw_turn(70.0F * static_cast<float>(i)),
             .scale = spurt * kFruitWidth / std::max({size.x, size.y, size.z}),
             .highlight = 0.25F});
    }
}

void OrchardView::show(const SceneWork& work, int impostor_size) {
    const WildsState& state = work.realm.state;
    for (const Planting& planting : state.plantings) {
        if (work.distance_to(planting.position) < kOrchardSight) {
            show_planting(work, planting, impostor_size);
        }
    }
    for (const Topple& topple : state.topples) {
        const Placement& tree = topple.tree;
        const float ticks =
            std::max(static_cast<float>(static_cast<double>(state.ticks - topple.tick) + work.blend) - 1.0F, 0.0F);
        const Instance instance{.position = tree.position,
                                .scale = tree.scale,
                                .yaw = tree.yaw,
                                .tone = tree.tone,
                                .model = tree.specimen,
                                .tilt = std::max(topple_angle(work.realm, topple, ticks), 0.01F),
                                .tilt_yaw = topple.towards};
        if (topple.strain == kNoStrain) {
            work.moment.instances.push_back(instance);
        } else if (const auto planted = grown(work, topple.strain, TreeStage::grown, impostor_size)) {
            work.moment.guests.push_back({{planted, &planted->model}, instance});
        }
    }
}

}  // namespace wildseed
