#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "formats/vox/vox_scene.hpp"

namespace wildseed {

constexpr std::size_t kMostVoxNodes = 4 * kMostVoxInstances;

/// A transform, a group or a shape.
struct VoxNode {
    std::vector<int> children;
    std::optional<int> model;  ///< Only a shape has one.
    std::optional<int> layer;  ///< Only a transform has one.
    VoxTurn turn;
    glm::ivec3 shift{0};
    std::string name;
    bool hidden = false;
};

/// Fills the scene's instances by walking from node 0. A graph that loops, or has too many paths, is refused before
/// any is walked.
[[nodiscard]] Result<> place_vox_instances(const std::map<int, VoxNode>& nodes, VoxScene& scene);

/// For a file with no scene graph: its models stand on the ground, in a row.
void line_up_vox_models(VoxScene& scene);

}  // namespace wildseed
