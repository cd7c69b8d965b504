#include "formats/vox/vox_graph.hpp"

#include <algorithm>

namespace wildseed {
namespace {

constexpr std::size_t kMostVoxVisits = 16 * kMostVoxInstances;

class VoxGraphWalk {
public:
    VoxGraphWalk(const std::map<int, VoxNode>& nodes, VoxScene& scene) : nodes_(nodes), scene_(scene) {}

    /// What walking from a node would take.
    struct Reach {
        std::size_t instances = 0;
        std::size_t visits = 1;
        int depth = 0;  ///< 0 while the node is being measured.
    };

    Result<Reach> measure(int id, int parent, int depth) {
        const auto node = nodes_.find(id);
        if (node == nodes_.end()) {
            return fail(ErrorCode::bad_value, "{}: the scene graph has no node {}, which is {}", scene_.origin, id,
                        depth == 1 ? "its root" : fmt::format("a child of node {}", parent));
        }
        const auto [known, is_new] = reaches_.try_emplace(id);
        if (!is_new && known->second.depth == 0) {
            return fail(ErrorCode::bad_value, "{}: the scene graph loops: node {} leads back to node {}", scene_.origin,
                        parent, id);
        }
        if (depth + std::max(known->second.depth - 1, 0) > kMostVoxDepth) {
            return fail(ErrorCode::too_large, "{}: the scene graph is more than {} nodes deep at node {}",
                        scene_.origin, kMostVoxDepth, id);
        }
        if (!is_new) {
            return known->second;
        }
        return measure_below(id, node->second, depth).map([&](const Reach& reach) { return reaches_[id] = reach; });
    }

    /// `above` holds what the nodes above have made of the instance.
    void place(int id, VoxInstance above) {
        const VoxNode& node = nodes_.at(id);
        above.shift += above.turn(node.shift);
        above.turn = above.turn.after(node.turn);
        above.hidden = above.hidden || node.hidden;
        if (node.layer && *node.layer >= 0) {
            above.hidden = above.hidden || (*node.layer != above.layer && scene_.hides_layer(above.layer));
            above.layer = *node.layer;
        }
        if (!node.name.empty()) {
            above.name = node.name;
        }
        if (node.model) {
            above.model = static_cast<std::size_t>(*node.model);
            scene_.instances.push_back(above);
        }
        for (const int child : node.children) {
            place(child, above);
        }
    }

private:
    Result<Reach> measure_below(int id, const VoxNode& node, int depth) {
        if (node.model && (*node.model < 0 || static_cast<std::size_t>(*node.model) >= scene_.models.size())) {
            return fail(ErrorCode::out_of_range, "{}: node {} shows model {}, but the file has {} models",
                        scene_.origin, id, *node.model, scene_.models.size());
        }
        Reach reach{node.model ? 1U : 0U, 1, 1};
        for (const int child : node.children) {
            auto below = measure(child, id, depth + 1);
            if (!below) {
                return below;
            }
            reach = {reach.instances + below->instances, reach.visits + below->visits,
                     std::max(reach.depth, below->depth + 1)};
            if (reach.instances > kMostVoxInstances || reach.visits > kMostVoxVisits) {
                return fail(ErrorCode::too_large,
                            "{}: the scene graph multiplies out to more than {} instances or {} nodes under node {}",
                            scene_.origin, kMostVoxInstances, kMostVoxVisits, id);
            }
        }
        return reach;
    }

    const std::map<int, VoxNode>& nodes_;
    VoxScene& scene_;
    std::map<int, Reach> reaches_;
};

}  // namespace

Result<> place_vox_instances(const std::map<int, VoxNode>& nodes, VoxScene& scene) {
    VoxGraphWalk walk(nodes, scene);
    return walk.measure(0, 0, 1).map([&](const VoxGraphWalk::Reach& reach) {
        scene.instances.reserve(reach.instances);
        walk.place(0, {.layer = -1});
    });
}

void line_up_vox_models(VoxScene& scene) {
    constexpr int kGap = 2;
    int left = -scene.models.front().pivot().x;
    for (std::size_t i = 0; i < scene.models.size(); ++i) {
        const VoxModel& model = scene.models[i];
        scene.instances.push_back({.model = i, .shift = {left + model.pivot().x, 0, model.pivot().z}});
        left += model.size.x + kGap;
    }
}

}  // namespace wildseed
