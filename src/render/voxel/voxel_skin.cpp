#include "render/voxel/voxel_skin.hpp"

#include <algorithm>

#include "core/image.hpp"
#include "core/math.hpp"
#include "core/voxel/voxel_mesh.hpp"

namespace wildseed {
namespace {

constexpr std::uint8_t kNoRim = 255;
constexpr int kPlaneShuffle = 37;  ///< So that parallel faces are not painted alike.

VoxelVertex skin_vertex(const VoxelModel& model, const VoxelQuad& quad, std::uint32_t corner, float scale,
                        float grain) {
    const VoxelType& type = model.palette[quad.type];
    const int u = corner == 1 || corner == 2 ? quad.width : 0;
    const int v = corner > 1 ? quad.height : 0;
    const auto rim = [&](unsigned side, int distance) {
        return (quad.edges & side) != 0 ? static_cast<std::uint8_t>(std::min<int>(distance, kNoRim)) : kNoRim;
    };
    const glm::ivec3 grid(glm::round(quad.corners[corner] + model.pivot));
    const int axis = quad.face / 2;
    const glm::ivec2 cell = glm::ivec2(grid[(axis + 1) % 3], grid[(axis + 2) % 3]) + kPlaneShuffle * (grid[axis] % 256);
    const glm::vec3 colour = type.colour.encoded();
    return {.position = quad.corners[corner] * scale,
            .colour = {to_byte(colour.r), to_byte(colour.g), to_byte(colour.b)},
            .occlusion = quad.occlusion[corner],
            .rims = {rim(1U, u), rim(2U, quad.width - u), rim(4U, v), rim(8U, quad.height - v)},
            .cell = {static_cast<std::uint16_t>(cell.x), static_cast<std::uint16_t>(cell.y)},
            .face = quad.face,
            .grain = to_byte(grain),
            .glow = to_byte(type.material == VoxelMaterial::glow ? type.strength : 0.0F)};
}

VoxelSkin::Level skin_level(const VoxelModel& model, float scale, float grain) {
    std::vector<VoxelQuad> quads = mesh_voxels(model, VoxelMerging::shaded);
    std::ranges::stable_sort(quads, {}, &VoxelQuad::face);
    VoxelSkin::Level level;
    level.vertices.reserve(4 * quads.size());
    for (const VoxelQuad& quad : quads) {
        const std::uint32_t first = quad.triangles().front();
        for (std::uint32_t corner = first; corner < first + 4; ++corner) {
            level.vertices.push_back(skin_vertex(model, quad, corner % 4, scale, grain));
        }
        ++level.first_quad[quad.face + 1U];
    }
    for (std::size_t face = 1; face < level.first_quad.size(); ++face) {
        level.first_quad[face] += level.first_quad[face - 1];
    }
    return level;
}

}  // namespace

std::shared_ptr<const VoxelSkin> VoxelSkin::of(const VoxelModel& model, float grain, int levels) {
    auto skin = std::make_shared<VoxelSkin>();
    skin->levels.push_back(skin_level(model, 1.0F, grain));
    for (int level = 1; level < std::min(levels, kMostLevels); ++level) {
        const int factor = 1 << level;
        skin->levels.push_back(skin_level(coarsened(model, factor), static_cast<float>(factor), grain));
    }
    const std::vector<VoxelVertex>& vertices = skin->levels.front().vertices;
    if (!vertices.empty()) {
        skin->low = skin->high = vertices.front().position;
    }
    for (const VoxelVertex& vertex : vertices) {
        skin->low = glm::min(skin->low, vertex.position);
        skin->high = glm::max(skin->high, vertex.position);
    }
    return skin;
}

}  // namespace wildseed
