#include "client/scenery/streamer.hpp"

#include "core/parallel.hpp"

namespace wildseed {
namespace {

constexpr int kChunksPerFrame = 8;
constexpr double kSpotSize = 1.0 / 64.0;  // As in `spot_of`.
constexpr double kFirstTiles = 3.0;       // How far out each level of the ground is made before play begins.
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

bool Streamer::is_gone(glm::dvec3 root) const {
    return gone_ && gone_->contains(spot_of(root));
}

void Streamer::sift(const ChunkKey& key) {
    std::vector<Instance>& standing = instances_[key] = whole_.at(key);
    std::erase_if(standing, [&](const Instance& instance) { return is_gone(instance.position); });
}

bool Streamer::set_gone(const std::shared_ptr<const std::set<Cell>>& gone) {
    if (gone == gone_) {
        return false;
    }
    const std::set<Cell> none;
    std::vector<Cell> changed;
    std::ranges::set_symmetric_difference(gone ? *gone : none, gone_ ? *gone_ : none, std::back_inserter(changed));
    gone_ = gone;
    std::set<ChunkKey> touched;
    for (const Cell& spot : changed) {
        for (const ChunkLayer& layer : layers_) {
            touched.insert({layer.kind, layer.level, Cell::containing(spot.corner(kSpotSize), layer.size)});
        }
    }
    for (const ChunkKey& key : touched) {
        if (whole_.contains(key)) {
            sift(key);
        } else if (far_groups_.contains(key)) {
            outdated_.insert(key);
        }
    }
    return !changed.empty();
}

bool Streamer::has(const ChunkKey& key) const {
    return key.kind == ChunkKind::far_forest ? far_groups_.contains(key) && !outdated_.contains(key)
                                             : whole_.contains(key);
}

bool Streamer::is_left_behind(const ChunkKey& key, glm::dvec2 eye) const {
    return std::ranges::any_of(layers_, [&](const ChunkLayer& layer) {
        return layer.kind == key.kind && layer.level == key.level &&
               Area::of(key.cell, layer.size).distance_to(eye) > layer.range + layer.size * kKeptBeyond;
    });
}

void Streamer::evict(glm::dvec2 eye) {
    for (auto* chunks : {&instances_, &whole_}) {
        std::erase_if(*chunks, [&](const auto& chunk) { return is_left_behind(chunk.first, eye); });
    }
    std::erase_if(far_groups_, [&](const auto& group) {
        const bool gone = is_left_behind(group.first, eye);
        if (gone) {
            forest_->remove(group.second);
            outdated_.erase(group.first);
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
    } else if (auto* group = std::get_if<FarGroup>(&made.chunk)) {
        // Sifted here rather than by the worker, so that nothing felled meanwhile is missed.
        if (gone_) {
            group->fell([&](glm::dvec3 root) { return is_gone(root); });
        }
        if (const auto old = far_groups_.extract(made.key)) {
            forest_->remove(old.mapped());
        }
        outdated_.erase(made.key);
        far_groups_.emplace(made.key, forest_->add(*group));
    } else {
        whole_.emplace(made.key, std::move(std::get<std::vector<Instance>>(made.chunk)));
        sift(made.key);
    }
}

void Streamer::request(glm::dvec2 eye) {
    std::vector<std::pair<double, ChunkKey>> missing;
    for (const GroundMaps::TileId& tile : ground_->missing(eye)) {
        const ChunkKey key{ChunkKind::ground, tile.level, tile.cell};
        const double distance = area_of(key, *settings_).distance_to(eye);
        const bool has_stand_in = tile.level + 1 < settings_->ground_levels;
        if (!horizon_put_off_ || !has_stand_in || distance < kFirstTiles * GroundTile::size(tile.level)) {
            missing.emplace_back(distance, key);
        }
    }
    near_reach_ = settings_->near_reach;
    for (const ChunkLayer& layer : layers_) {
        if (horizon_put_off_ && layer.kind == ChunkKind::far_forest && layer.level > 0) {
            continue;
        }
        Area::around(eye, layer.range).for_each_cell(layer.size, [&](Cell cell) {
            const ChunkKey key{layer.kind, layer.level, cell};
            const double distance = Area::of(cell, layer.size).distance_to(eye);
            if (distance <= layer.range && !has(key)) {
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
