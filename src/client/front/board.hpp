#pragma once

#include "core/prop.hpp"
#include "render/voxel/voxel_scene.hpp"

namespace wildseed::front {

/// A field's ground as props, in voxels: tiles of coloured squares that take scars, in a wooden tray.
class Board {
public:
    Board(VoxelLand land, float depth);

    void stamp(const GroundMark& mark);

    /// Makes anew at most one tile that has been scarred.
    void refresh();

    /// The tiles, and last the tray.
    [[nodiscard]] std::span<const std::shared_ptr<const Prop>> props() const { return props_; }

private:
    [[nodiscard]] PropMesh mesh_of(glm::ivec2 low, glm::ivec2 high, int stride) const;
    void make_tile(int tile);

    VoxelLand land_;
    float texel_;
    glm::ivec2 tiles_;
    std::vector<std::shared_ptr<const Prop>> props_;
    std::vector<int> scarred_;  ///< Oldest first.
};

}  // namespace wildseed::front
