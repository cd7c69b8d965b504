#pragma once

#include <map>
#include <memory>
#include <set>

#include "client/scenery/chunk_workers.hpp"
#include "render/ground_maps.hpp"

namespace wildseed {

/// Keeps the chunks round a camera: the ground and the far forest on the GPU, and the rest as instances.
class Streamer {
public:
    Streamer(std::shared_ptr<const World> world, const Settings& settings, GroundMaps& ground, FarForest& forest);

    /// Leaves out whatever is rooted at these spots: at once nearby, and from far groups as they are remade.
    /// Returns whether that changes anything.
    bool set_gone(const std::shared_ptr<const std::set<Cell>>& gone);

    /// While they are put off, the outer tiers of the far forest, and fine ground where coarser can stand in, are
    /// neither asked for nor missed.
    void put_off_horizon(bool put_off) { horizon_put_off_ = put_off; }

    /// Drops what is left behind, takes in a few finished chunks, and asks for the missing ones, nearest first.
    void follow(glm::dvec2 eye);

    /// As `follow`, but waits until nothing is missing.
    void settle(glm::dvec2 eye);

    [[nodiscard]] const std::map<ChunkKey, std::vector<Instance>>& instances() const { return instances_; }

    /// Metres within which every tree is among the instances.
    [[nodiscard]] float near_reach() const { return near_reach_; }
    [[nodiscard]] int pending() const { return pending_; }

private:
    [[nodiscard]] bool is_gone(glm::dvec3 root) const;
    void sift(const ChunkKey& key);
    [[nodiscard]] bool has(const ChunkKey& key) const;
    void evict(glm::dvec2 eye);
    void adopt(ChunkWorkers::Made made, glm::dvec2 eye);
    void request(glm::dvec2 eye);
    [[nodiscard]] bool is_left_behind(const ChunkKey& key, glm::dvec2 eye) const;

    const Settings* settings_;
    GroundMaps* ground_;
    FarForest* forest_;
    std::vector<ChunkLayer> layers_;
    std::map<ChunkKey, std::vector<Instance>> instances_;
    std::map<ChunkKey, std::vector<Instance>> whole_;  ///< As `instances_`, with what is gone.
    std::map<ChunkKey, FarForest::Id> far_groups_;
    std::set<ChunkKey> outdated_;  ///< Far groups that are drawn until their replacements come.
    std::shared_ptr<const std::set<Cell>> gone_;
    float near_reach_ = 0.0F;
    int pending_ = 0;
    bool horizon_put_off_ = false;
    ChunkWorkers workers_;
};

}  // namespace wildseed
