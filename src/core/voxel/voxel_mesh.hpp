#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/vec3.hpp>
#include <vector>

#include "core/voxel/voxel_model.hpp"

namespace wildseed {

/// The outward normal of each `VoxelQuad::face`.
constexpr std::array<glm::ivec3, 6> kVoxelFaceNormals{
    {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};

/// A rectangle of exposed faces of one type.
struct VoxelQuad {
    /// In model space, anticlockwise from outside. Their (u, v) are (0, 0), (width, 0), (width, height), (0, height).
    std::array<glm::vec3, 4> corners;
    std::array<std::uint8_t, 4> occlusion;  ///< At each corner; 255 is open.
    std::uint16_t width;                    ///< In voxels.
    std::uint16_t height;
    std::uint8_t face;
    std::uint8_t type;
    std::uint8_t
        edges;  ///< Which sides are convex along their whole length: 1 u = 0, 2 u = width, 4 v = 0, 8 v = height.

    /// The corners of its two triangles, which meet along the brighter diagonal.
    [[nodiscard]] constexpr std::array<std::uint32_t, 6> triangles() const {
        if (occlusion[0] + occlusion[2] < occlusion[1] + occlusion[3]) {
            return {1, 2, 3, 1, 3, 0};
        }
        return {0, 1, 2, 0, 2, 3};
    }
};

enum class VoxelMerging : std::uint8_t {
    shaded,  ///< Faces merge only where that changes neither occlusion nor convex edges. For drawing.
    full,    ///< Faces of one type merge, with no occlusion or edges, and those behind clear glass stay. For export.
};

/// Readers of files refuse more than this, which could take a gigabyte to mesh.
constexpr std::size_t kMostMeshedFaces = std::size_t{1} << 23U;

/// 1, except for glass that is at all clear.
float opacity_of(const VoxelType& type);

/// Those that face an empty cell.
std::size_t count_exposed_faces(const VoxelModel& model);

/// Greedy meshing: covers every exposed face exactly once.
std::vector<VoxelQuad> mesh_voxels(const VoxelModel& model, VoxelMerging merging);

}  // namespace wildseed
