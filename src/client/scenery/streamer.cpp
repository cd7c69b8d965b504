#include "client/scenery/streamer.hpp"

#include "core/parallel.hpp"

namespace wildseed {
namespace {

constexpr int kChunksPerFrame = 8;
constexpr int kMostWorkers = 8;
constexpr double kKeptBeyond = 0.25;  // Of a chunk's size, so that pacing to and fro remakes nothing.

}  // namespace

Streamer::Streamer(std::shared_ptr<const World> world, const Settings& settings, GroundMaps& ground, FarForest& forest)
    : settings_(&settings),
      ground_(&ground),
      forest_(&forest),
      layers_(chunk_layers(settings)),
      workers_(
          std::clamp(thread_count() - (thread_count() > 2 ? 1 : 0), 1, kMostWorkers),
          [world = std::move(world), &settings](const ChunkKey& key) { return make_chunk(*world, key, settings); }) {}

bool Streamer::is_left_behind(const ChunkKey& key, glm::dvec2 eye) const {
    return std::ranges::any_of(layers_, [&](const ChunkLayer& layer) {
        return layer.kind == key.kind && layer.level == key.level &&
               Area::of(key.cell, layer.size).distance_to(eye) > layer.range + layer.size * kKeptBeyond;
    });
}

void Streamer::evict(glm::dvec2 eye) {
    std::erase_if(instances_, [&](const auto& chunk) { return is_left_behind(chunk.first, eye); });
    std::erase_if(far_groups_, [&](const auto& group) {
        const bool gone = is_left_behind(group.first, eye);
        if (gone) {
            forest_->remove(group.second);
        }
        return gone;
    });
}

void Streamer::adopt(ChunkWorkers::Made made, glm::dvec2 eye) {
    if (is_left_behind(made.key, eye)) {
        return;
    }
    if (const auto* tile = std::get_if<GroundTile>(&made.chunk)) {
        ground_->store(*tile, eye);
    } else if (const auto* group = std::get_if<FarGroup>(&made.chunk)) {
        far_groups_.emplace(made.key, forest_->add(*group));
    } else {
        instances_.emplace(made.key, std::move(std::get<std::vector<Instance>>(made.chunk)));
    }
}

void Streamer::request(glm::dvec2 eye) {
    std::vector<std::pair<double, ChunkKey>> missing;
    for (const GroundMaps::TileId& tile : ground_->missing(eye)) {
        const ChunkKey key{ChunkKind::ground, tile.level, tile.cell};
        missing.emplace_back(area_of(key, *settings_).distance_to(eye), key);
    }
    near_reach_ = settings_->near_reach;
    for (const ChunkLayer& layer : layers_) {
        Area::around(eye, layer.range).for_each_cell(layer.size, [&](Cell cell) {
            const ChunkKey key{layer.kind, layer.level, cell};
            const double distance = Area::of(cell, layer.size).distance_to(eye);
            if (distance <= layer.range &&
                !(layer.kind == ChunkKind::far_forest ? far_groups_.contains(key) : instances_.contains(key))) {
                missing.emplace_back(distance, key);
                near_reach_ =
                    layer.kind == ChunkKind::trees ? std::min(near_reach_, static_cast<float>(distance)) : near_reach_;
            }
        });
    }
    std::ranges::sort(missing);
    std::vector<ChunkKey> keys(missing.size());
    std::ranges::transform(missing, keys.begin(), &std::pair<double, ChunkKey>::second);
    workers_.request(keys);
    pending_ = static_cast<int>(keys.size());
}

void Streamer::follow(glm::dvec2 eye) {
    evict(eye);
    for (int taken = 0; taken < kChunksPerFrame; ++taken) {
        auto made = workers_.take();
        if (!made) {
            break;
        }
        adopt(std::move(*made), eye);
    }
    request(eye);
}

void Streamer::settle(glm::dvec2 eye) {
    follow(eye);
    while (auto made = workers_.wait_and_take()) {
        adopt(std::move(*made), eye);
    }
    request(eye);
}

}  // namespace wildseed
