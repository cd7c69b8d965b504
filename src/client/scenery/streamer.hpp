#pragma once

#include <map>
#include <memory>

#include "client/scenery/chunk_workers.hpp"
#include "render/ground_maps.hpp"

namespace wildseed {

/// Keeps the chunks round a camera: the ground and the far forest on the GPU, and the rest as instances.
class Streamer {
public:
    Streamer(std::shared_ptr<const World> world, const Settings& settings, GroundMaps& ground, FarForest& forest);

    /// Drops what is left behind, takes in a few finished chunks, and asks for the missing ones, nearest first.
    void follow(glm::dvec2 eye);

    /// As `follow`, but waits until nothing is missing.
    void settle(glm::dvec2 eye);

    [[nodiscard]] const std::map<ChunkKey, std::vector<Instance>>& instances() const { return instances_; }

    /// Metres within which every tree is among the instances.
    [[nodiscard]] float near_reach() const { return near_reach_; }
    [[nodiscard]] int pending() const { return pending_; }

private:
    void evict(glm::dvec2 eye);
    void adopt(ChunkWorkers::Made made, glm::dvec2 eye);
    void request(glm::dvec2 eye);
    [[nodiscard]] bool is_left_behind(const ChunkKey& key, glm::dvec2 eye) const;

    const Settings* settings_;
    GroundMaps* ground_;
    FarForest* forest_;
    std::vector<ChunkLayer> layers_;
    std::map<ChunkKey, std::vector<Instance>> instances_;
    std::map<ChunkKey, FarForest::Id> far_groups_;
    float near_reach_ = 0.0F;
    int pending_ = 0;
    ChunkWorkers workers_;
};

}  // namespace wildseed
