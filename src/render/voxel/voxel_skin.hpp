#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "core/voxel/voxel_model.hpp"

namespace wildseed {

/// Mirrored in voxel.glsl.
struct VoxelVertex {
    glm::vec3 position;
    std::array<std::uint8_t, 3> colour;  ///< sRGB.
    std::uint8_t occlusion;              ///< 255 is open.
    std::array<std::uint8_t, 4> rims;    ///< Voxels to each side of its quad, or 255 if that side is not convex.
    std::array<std::uint16_t, 2> cell;   ///< Picks each voxel's shade of paint.
    std::uint8_t face;
    std::uint8_t grain;  ///< 255 varies the paint by 100%.
    std::uint8_t glow;
    std::uint8_t unused;
};
static_assert(sizeof(VoxelVertex) == 28);

/// The surface of a voxel model, ready to draw, in that model's space.
struct VoxelSkin : std::enable_shared_from_this<VoxelSkin> {
    static constexpr int kMostLevels = 3;

    /// Quads of four vertices, anticlockwise, to be cut from the first corner to the third. They are sorted by the
    /// way that they face, so that the half that faces away is never sent.
    struct Level {
        std::vector<VoxelVertex> vertices;
        std::array<std::uint32_t, 7> first_quad{};  ///< Of each face, and then the count of all.

        [[nodiscard]] std::uint32_t quads(int face) const { return first_quad[face + 1] - first_quad[face]; }
    };

    /// Each level's voxels are twice as large as the last's. `grain` is as in `VoxelToy`.
    static std::shared_ptr<const VoxelSkin> of(const VoxelModel& model, float grain, int levels = 1);

    std::vector<Level> levels;
    glm::vec3 low{0.0F};  ///< The corners of the box round it.
    glm::vec3 high{0.0F};
};

}  // namespace wildseed
