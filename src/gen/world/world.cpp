#include "gen/world/world.hpp"

#include "core/profile.hpp"
#include "gen/world/town_plants.hpp"

namespace wildseed {
namespace {

constexpr int kUndergrowthVariants = 3;
constexpr float kSpawnPitch = -1.5F;
constexpr double kSpawnClearance = 8.0;
constexpr float kTownTreeRank = 0.99F;  // They are among the first to be left out of a thinned forest.

Result<Terrain> make_terrain(const WorldProfile& profile, Seed seed, std::span<const SitePlanner> planners) {
    auto terrain = load_profile<TerrainProfile>(profile.terrain).and_then([&](const TerrainProfile& shape) {
        return Terrain::create(shape, seed);
    });
    for (const SitePlanner& planner : planners) {
        terrain = terrain.map([&](const Terrain& land) { return land.with_sites(planner); });
    }
    return terrain;
}

bool is_as_kept(const Terrain& land, const KeptGround& kept) {
    return std::ranges::all_of(
        kept, [&](const auto& chunk) { return land.heights(kept_chunk_samples(chunk.first)) == chunk.second; });
}

}  // namespace

World::World(Terrain terrain, Nursery nursery, Scatter trees, Scatter undergrowth, Landmarks landmarks)
    : terrain_(std::move(terrain)),
      nursery_(std::move(nursery)),
      trees_(std::move(trees)),
      undergrowth_(std::move(undergrowth)),
      landmarks_(std::move(landmarks)) {}

Result<std::shared_ptr<const World>> World::create(Seed seed) {
    return load_profile<WorldProfile>(kUsualProfile).and_then([&](const WorldProfile& profile) {
        return create(profile, seed);
    });
}

Result<std::shared_ptr<const World>> World::create(const WorldProfile& profile, Seed seed,
                                                   std::span<const SitePlanner> planners, const KeptGround& kept) {
    const auto atlas = make_terrain(profile, seed, planners).and_then([&](const Terrain& wild) {
        return Atlas::create(profile.settlements, wild);
    });
    if (!atlas) {
        return fail(atlas);
    }
    const Terrain terrain = (*atlas)->built_land().with_kept(kept);
    const Terrain& soil = is_as_kept((*atlas)->built_land(), kept) ? (*atlas)->graded_land() : terrain;
    Nursery nursery(seed.derive("specimens"));
    Scatter trees(soil, {seed.derive("trees"), profile.tree_spacing, profile.stand_size, 2.2F, true});
    Scatter undergrowth(
        soil, {seed.derive("undergrowth"), profile.undergrowth_spacing, profile.stand_size / 4.0, 1.9F, false});

    const std::vector<Biome>& biomes = terrain.profile().biomes;
    std::vector<float> drifting_isles(biomes.size());
    for (const BiomeGrowth& growth : profile.biomes) {
        const auto biome =
            static_cast<std::size_t>(std::ranges::find(biomes, growth.name, &Biome::name) - biomes.begin());
        if (biome == biomes.size()) {
            return fail(ErrorCode::bad_value, "{}: the terrain has no biome named {}", profile.terrain, growth.name);
        }
        for (const Growth& tree : growth.trees) {
            trees.add(biome, tree, nursery.adopt(tree.model, profile.tree_variants));
        }
        for (const Growth& low : growth.undergrowth) {
            undergrowth.add(biome, low, nursery.adopt(low.model, kUndergrowthVariants));
        }
        drifting_isles[biome] = growth.drifting_isles;
    }
    Landmarks landmarks(soil, profile.landmarks, std::move(drifting_isles), nursery);
    adopt_town_plants(**atlas, nursery, profile.tree_variants);
    if (!nursery.status()) {
        return fail(nursery.status());
    }
    World world(terrain, std::move(nursery), std::move(trees), std::move(undergrowth), std::move(landmarks));
    world.atlas_ = *atlas;
    return std::make_shared<const World>(std::move(world));
}

Seed World::seed() const {
    return terrain_.seed();
}

const Terrain& World::terrain() const {
    return terrain_;
}

const std::vector<Specimen>& World::specimens() const {
    return nursery_.specimens();
}

Viewpoint World::spawn() const {
    const Vale home = home_vale(terrain_.profile().vales, seed());
    return {home.overlook, home.yaw, kSpawnPitch};
}

std::vector<Placement> World::trees(const Area& area, Ranks ranks) const {
    std::vector<Placement> placements = trees_.within(area, ranks);
    if (ranks.from <= kTownTreeRank && kTownTreeRank < ranks.to) {
        std::ranges::copy(town_plants(*atlas_, area, false, nursery_, trees_), std::back_inserter(placements));
    }
    return placements;
}

std::vector<Placement> World::undergrowth(const Area& area) const {
    std::vector<Placement> placements = undergrowth_.within(area);
    const glm::dvec2 start = spawn().place;
    std::erase_if(placements,
                  [&](const Placement& low) { return glm::distance(flat(low.position), start) < kSpawnClearance; });
    std::ranges::copy(town_plants(*atlas_, area, true, nursery_, undergrowth_), std::back_inserter(placements));
    return placements;
}

std::vector<Placement> World::landmarks(const Area& area) const {
    return landmarks_.within(area, trees_, undergrowth_);
}

}  // namespace wildseed
