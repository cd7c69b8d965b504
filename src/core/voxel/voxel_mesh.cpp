#include "core/voxel/voxel_mesh.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/image.hpp"
#include "core/math.hpp"
#include "core/voxel/padded_cells.hpp"

namespace wildseed {
namespace {

constexpr int kFarthestProbe = 2;
constexpr float kLossPerTouchingVoxel = 0.19F;
constexpr float kLossPerFarProbe = 0.04F;

constexpr unsigned kLowU = 1;
constexpr unsigned kHighU = 2;
constexpr unsigned kLowV = 4;
constexpr unsigned kHighV = 8;

/// One voxel's face. Type 0 is none, or one that a quad has covered.
struct FaceLook {
    std::uint8_t type = 0;
    std::uint8_t edges = 0;
    std::array<std::uint8_t, 4> occlusion{255, 255, 255, 255};

    [[nodiscard]] bool matches(const FaceLook& other, unsigned sides) const {
        return type == other.type && occlusion == other.occlusion && ((edges ^ other.edges) & sides) == 0;
    }
};

/// Meshes the faces that look one way, a slice at a time.
class FaceSweep {
public:
    FaceSweep(const VoxelModel& model, const PaddedCells& cells, std::uint8_t face, VoxelMerging merging)
        : model_(model),
          cells_(cells),
          face_(face),
          merging_(merging),
          axis_(face / 2),
          u_axis_(axis_ == 0 ? 2 : 0),
          v_axis_(axis_ == 1 ? 2 : 1),
          row_(model.size()[u_axis_] + 1),
          looks_(static_cast<std::size_t>(row_) * (model.size()[v_axis_] + 1)) {}

    /// `voxels` are in the grid's order, so each slice meets its faces row by row.
    void run(std::span<const Voxel> voxels, std::vector<VoxelQuad>& quads) {
        std::vector<std::vector<Voxel>> slices(model_.size()[axis_]);
        const int out = cells_.offset_of(kVoxelFaceNormals[face_]);
        for (const Voxel& voxel : voxels) {
            const std::uint8_t cover = cells_.types[cells_.place_of(voxel.cell) + out];
            if (cover == 0 || (merging_ == VoxelMerging::full && is_clear(cover) && !is_clear(voxel.type))) {
                slices[voxel.cell[axis_]].push_back(voxel);
            }
        }
        for (const std::vector<Voxel>& slice : slices) {
            for (const Voxel& voxel : slice) {
                looks_[slot_of(voxel.cell)] = merging_ == VoxelMerging::full ? FaceLook{voxel.type} : shaded(voxel);
            }
            for (const Voxel& voxel : slice) {
                if (looks_[slot_of(voxel.cell)].type != 0) {
                    quads.push_back(placed(take_quad(slot_of(voxel.cell)), voxel.cell));
                }
            }
        }
    }

private:
    [[nodiscard]] int slot_of(glm::ivec3 cell) const { return cell[v_axis_] * row_ + cell[u_axis_]; }
    [[nodiscard]] static glm::ivec3 along(int axis) { return kVoxelFaceNormals[static_cast<std::size_t>(axis) * 2]; }

    [[nodiscard]] bool is_clear(std::uint8_t type) const {
        return type < model_.palette.size() && opacity_of(model_.palette[type]) < 1.0F;
    }

    [[nodiscard]] FaceLook shaded(const Voxel& voxel) const {
        const int place = cells_.place_of(voxel.cell);
        const auto solid = [&](int offset) { return cells_.types[place + offset] != 0 ? 1 : 0; };
        const int n = cells_.offset_of(kVoxelFaceNormals[face_]);
        const int u = cells_.offset_of(along(u_axis_));
        const int v = cells_.offset_of(along(v_axis_));
        FaceLook look{voxel.type,
                      static_cast<std::uint8_t>(15 - solid(-u) - 2 * solid(u) - 4 * solid(-v) - 8 * solid(v))};
        const std::array<std::pair<int, int>, 4> corners{{{-u, -v}, {u, -v}, {u, v}, {-u, v}}};
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const auto [a, b] = corners[i];
            const int sides = solid(n + a) + solid(n + b);
            const int touching = sides == 2 ? 3 : sides + solid(n + a + b);
            // The probes ring the corner and not the face, so that all four faces that meet there agree.
            const int farther =
                solid(2 * n - a - b) + solid(2 * (n + a) - b) + solid(2 * (n + b) - a) + solid(2 * (n + a + b));
            look.occlusion[i] = to_byte((1.0F - static_cast<float>(touching) * kLossPerTouchingVoxel) *
                                        (1.0F - static_cast<float>(farther) * kLossPerFarProbe));
        }
        return look;
    }

    /// Whether the row at `slot` can lengthen a quad whose first row is at `first`.
    [[nodiscard]] bool continues(int first, int slot, int width) const {
        for (int i = 0; i < width; ++i) {
            if (!looks_[slot + i].matches(looks_[first + i], kLowU | kHighU) ||
                !looks_[slot + i].matches(looks_[slot], kHighV)) {
                return false;
            }
        }
        return true;
    }

    /// The largest quad from this face, widest first. The mask's empty last row and column stop it.
    VoxelQuad take_quad(int slot) {
        const FaceLook look = looks_[slot];
        const std::array<std::uint8_t, 4>& open = look.occlusion;
        int width = 1;
        while (open[0] == open[1] && open[3] == open[2] && looks_[slot + width].matches(look, kLowV | kHighV)) {
            ++width;
        }
        int height = 1;
        while (open[0] == open[3] && open[1] == open[2] && continues(slot, slot + height * row_, width)) {
            ++height;
        }
        const unsigned last_edges = looks_[slot + (height - 1) * row_ + width - 1].edges;
        for (int v = 0; v < height; ++v) {
            std::fill_n(&looks_[slot + v * row_], width, FaceLook{});
        }
        return {.occlusion = open,
                .width = static_cast<std::uint16_t>(width),
                .height = static_cast<std::uint16_t>(height),
                .face = face_,
                .type = look.type,
                .edges = static_cast<std::uint8_t>((look.edges & (kLowU | kLowV)) | (last_edges & (kHighU | kHighV)))};
    }

    [[nodiscard]] VoxelQuad placed(VoxelQuad quad, glm::ivec3 cell) const {
        const glm::ivec3 normal = kVoxelFaceNormals[face_];
        const glm::ivec3 first = cell + glm::max(normal, 0);
        const glm::ivec3 u = along(u_axis_) * int{quad.width};
        const glm::ivec3 v = along(v_axis_) * int{quad.height};
        const auto point = [&](glm::ivec3 corner) { return glm::vec3(corner) - model_.pivot; };
        quad.corners = {point(first), point(first + u), point(first + u + v), point(first + v)};
        if (glm::dot(glm::cross(glm::vec3(u), glm::vec3(v)), glm::vec3(normal)) < 0.0F) {
            std::swap(quad.corners[1], quad.corners[3]);
            std::swap(quad.occlusion[1], quad.occlusion[3]);
            std::swap(quad.width, quad.height);
            quad.edges = static_cast<std::uint8_t>((quad.edges >> 2U) | ((quad.edges & (kLowU | kHighU)) << 2U));
        }
        return quad;
    }

    const VoxelModel& model_;
    const PaddedCells& cells_;
    std::uint8_t face_;
    VoxelMerging merging_;
    int axis_;
    int u_axis_;
    int v_axis_;
    int row_;
    std::vector<FaceLook> looks_;
};

}  // namespace

float opacity_of(const VoxelType& type) {
    constexpr float kLeastGlassOpacity = 0.2F;
    return type.material == VoxelMaterial::glass ? mix(1.0F, kLeastGlassOpacity, saturate(type.strength)) : 1.0F;
}

std::size_t count_exposed_faces(const VoxelModel& model) {
    const PaddedCells cells(model, 1);
    std::size_t faces = 0;
    for (const glm::ivec3 step : {glm::ivec3(1, 0, 0), glm::ivec3(0, 1, 0), glm::ivec3(0, 0, 1)}) {
        const auto offset = static_cast<std::size_t>(cells.offset_of(step));
        for (std::size_t place = offset; place < cells.types.size(); ++place) {
            faces += (cells.types[place] == 0) != (cells.types[place - offset] == 0) ? 1 : 0;
        }
    }
    return faces;
}

std::vector<VoxelQuad> mesh_voxels(const VoxelModel& model, VoxelMerging merging) {
    const PaddedCells cells(model, merging == VoxelMerging::shaded ? kFarthestProbe : 1);
    const std::vector<Voxel> voxels = model.voxels();
    std::vector<VoxelQuad> quads;
    for (std::size_t face = 0; face < kVoxelFaceNormals.size(); ++face) {
        FaceSweep(model, cells, static_cast<std::uint8_t>(face), merging).run(voxels, quads);
    }
    return quads;
}

}  // namespace wildseed
