#pragma once

#include <cstddef>
#include <cstdint>
#include <glm/vec3.hpp>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/colour.hpp"

namespace wildseed {

constexpr int kMostVoxelTypes = 255;
constexpr int kMostVoxelSide = 2048;
constexpr std::int64_t kMostVoxelCells = std::int64_t{1} << 26U;  ///< In one grid, empty ones included.

enum class VoxelMaterial : std::uint8_t { paint, metal, glass, glow, wood, stone, leaf };

/// The name of each material, in order.
std::span<const std::string_view> voxel_material_names();

struct VoxelType {
    Colour colour;
    VoxelMaterial material = VoxelMaterial::paint;
    float strength = 0.0F;   ///< 0 to 1: how metallic a metal is, how clear a glass, how bright a glow.
    float roughness = 0.8F;  ///< 0 to 1.

    bool operator==(const VoxelType&) const = default;
};

/// A voxel's type is its index here. Entry 0 stands for an empty cell, and at most `kMostVoxelTypes` follow it.
using VoxelPalette = std::vector<VoxelType>;

/// The index of this type, which is added if it is new. A full palette answers with its nearest colour.
std::uint8_t find_or_add_type(VoxelPalette& palette, const VoxelType& type);

struct Voxel {
    glm::ivec3 cell;
    std::uint8_t type;

    bool operator==(const Voxel&) const = default;
};

/// A dense grid of voxel types, +Y up. Cells run from 0 to `size() - 1`, and cell c fills c to c + 1 of the grid.
/// Model space, in voxels, is the grid moved so that `pivot` is the origin.
class VoxelModel {
public:
    VoxelPalette palette{VoxelType{}};
    glm::vec3 pivot{0.0F};

    VoxelModel() = default;

    /// Empty. The size must pass `fits_voxel_grid`.
    explicit VoxelModel(glm::ivec3 size)
        : size_(size), cells_(static_cast<std::size_t>(size.x) * size.y * size.z, std::uint8_t{0}) {}

    [[nodiscard]] glm::ivec3 size() const { return size_; }

    [[nodiscard]] bool contains(glm::ivec3 cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.z >= 0 && cell.x < size_.x && cell.y < size_.y && cell.z < size_.z;
    }

    /// 0 for an empty cell, and outside the grid.
    [[nodiscard]] std::uint8_t at(glm::ivec3 cell) const { return contains(cell) ? cells_[index_of(cell)] : 0; }

    /// Type 0 erases. Cells outside the grid are ignored.
    void set(glm::ivec3 cell, std::uint8_t type) {
        if (contains(cell)) {
            cells_[index_of(cell)] = type;
        }
    }

    /// X runs fastest, then Z, then Y.
    [[nodiscard]] std::span<const std::uint8_t> cells() const { return cells_; }
    [[nodiscard]] std::size_t index_of(glm::ivec3 cell) const {
        return (static_cast<std::size_t>(cell.y) * size_.z + cell.z) * size_.x + cell.x;
    }

    /// In model space.
    [[nodiscard]] glm::vec3 centre_of(glm::ivec3 cell) const { return glm::vec3(cell) + 0.5F - pivot; }

    /// The cell that holds a point of model space; it may lie outside the grid.
    [[nodiscard]] glm::ivec3 cell_at(glm::vec3 point) const;

    /// Counts them afresh.
    [[nodiscard]] std::size_t voxel_count() const;

    /// In the order of `cells()`.
    [[nodiscard]] std::vector<Voxel> voxels() const;

    bool operator==(const VoxelModel&) const = default;

private:
    glm::ivec3 size_{0};
    std::vector<std::uint8_t> cells_;
};

/// Whether a grid of this size is within `kMostVoxelSide` and `kMostVoxelCells`.
bool fits_voxel_grid(glm::ivec3 size);

/// The smallest grid that holds these voxels of `whole`, with its palette. They keep their places in model space.
VoxelModel model_of_voxels(const VoxelModel& whole, std::span<const Voxel> voxels);

/// Without its empty margins; model space is unchanged.
VoxelModel cropped(const VoxelModel& model);

/// For far views: each block of `factor` cells a side becomes one voxel, of the type that shows most on it. Draw the
/// result `factor` times as large.
VoxelModel coarsened(const VoxelModel& model, int factor);

struct VoxelHit {
    glm::ivec3 cell;
    glm::ivec3 normal;  ///< Of the face that was struck; zero if the ray starts inside the voxel.
    float distance;     ///< In lengths of the ray's direction.
};

/// The first voxel on a ray in model space.
std::optional<VoxelHit> first_voxel_hit(const VoxelModel& model, glm::vec3 from, glm::vec3 direction);

/// Voxels of one model, joined through their faces.
struct VoxelPiece {
    std::vector<Voxel> voxels;       ///< Cells and types are those of the model that it came from.
    glm::vec3 centre_of_mass{0.0F};  ///< In that model's space. Every voxel weighs the same.
};

/// The piece as a model of its own, whose origin is its centre of mass.
VoxelModel model_of_piece(const VoxelModel& whole, const VoxelPiece& piece);

}  // namespace wildseed
