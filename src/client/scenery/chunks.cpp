#include "client/scenery/chunks.hpp"

#include "gen/terrain/ground_tiles.hpp"
#include "gen/world/atlas.hpp"

namespace wildseed {
namespace {

constexpr double kNearChunkSize = 64.0;
constexpr double kLandmarkChunkSize = 1024.0;
constexpr int kFirstLevelWithoutPlots = 3;  // Samples so far apart could not show them.

std::vector<Instance> instances_of(const std::vector<Placement>& placements, bool landmarks = false) {
    std::vector<Instance> instances;
    instances.reserve(placements.size());
    for (const Placement& placement : placements) {
        instances.push_back(
            {placement.position, placement.scale, placement.yaw, placement.tone, placement.specimen, landmarks});
    }
    return instances;
}

/// The tier that reaches furthest takes the lowest ranks.
Ranks ranks_of(int tier, const Settings& settings) {
    Ranks ranks{0.0F, 0.0F};
    for (int i = static_cast<int>(settings.forest.size()) - 1; i >= tier; --i) {
        ranks = {ranks.to, i == 0 ? 1.0F : ranks.to + settings.forest[i].share};
    }
    return ranks;
}

}  // namespace

std::vector<ChunkLayer> chunk_layers(const Settings& settings) {
    // Near chunks are asked for a little early, so that they are there when they come into reach.
    constexpr double kLead = 24.0;
    std::vector<ChunkLayer> layers{{ChunkKind::trees, 0, kNearChunkSize, settings.near_reach + kLead},
                                   {ChunkKind::undergrowth, 0, kNearChunkSize, settings.undergrowth_reach + kLead},
                                   {ChunkKind::landmarks, 0, kLandmarkChunkSize, settings.landmark_sight() + kLead}};
    for (int tier = 0; tier < std::ssize(settings.forest); ++tier) {
        layers.push_back({ChunkKind::far_forest, tier, settings.forest[tier].chunk_size, settings.forest[tier].range});
    }
    return layers;
}

Area area_of(const ChunkKey& key, const Settings& settings) {
    switch (key.kind) {
        case ChunkKind::ground:
            return Area::of(key.cell, GroundTile::size(key.level));
        case ChunkKind::far_forest:
            return Area::of(key.cell, settings.forest[key.level].chunk_size);
        case ChunkKind::landmarks:
            return Area::of(key.cell, kLandmarkChunkSize);
        default:
            return Area::of(key.cell, kNearChunkSize);
    }
}

Chunk make_chunk(const World& world, const ChunkKey& key, const Settings& settings) {
    const Area area = area_of(key, settings);
    switch (key.kind) {
        case ChunkKind::ground:
            return make_ground_tile(key.level < kFirstLevelWithoutPlots ? world.terrain() : world.atlas().graded_land(),
                                    key.level, key.cell);
        case ChunkKind::trees:
            return instances_of(world.trees(area));
        case ChunkKind::undergrowth:
            return instances_of(world.undergrowth(area));
        case ChunkKind::landmarks:
            return instances_of(world.landmarks(area), true);
        default:
            return FarGroup::pack(instances_of(world.trees(area, ranks_of(key.level, settings))), area,
                                  settings.forest[key.level].range);
    }
}

}  // namespace wildseed
