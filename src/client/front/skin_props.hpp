#pragma once

#include <map>
#include <optional>

#include "core/prop.hpp"
#include "render/voxel/voxel_scene.hpp"

namespace wildseed::front {

/// Voxel skins as props, in voxels, for the renderer of the Wilds.
class SkinProps {
public:
    /// A prop's fine mesh is this level of its skin, and its coarse mesh the coarsest.
    explicit SkinProps(int fine_level) : fine_level_(fine_level) {}

    /// In its own paint, or all in one colour. Each colour is a prop of its own, so use few.
    const std::shared_ptr<const Prop>& of(const VoxelSkin& skin, std::optional<Colour> colour = {}, float glow = 0.0F);

    void drop_abandoned();

private:
    struct Kept {
        std::weak_ptr<const VoxelSkin> owner;
        std::shared_ptr<const Prop> prop;
    };

    int fine_level_;
    std::map<std::pair<const VoxelSkin*, std::uint32_t>, Kept> kept_;
};

/// Adds a rectangle in one colour. Its corners run anticlockwise from outside.
void add_plain_quad(PropMesh& mesh, const std::array<glm::vec3, 4>& corners, std::array<std::uint8_t, 3> colour);

}  // namespace wildseed::front
