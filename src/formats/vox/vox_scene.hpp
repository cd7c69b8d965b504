#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/result.hpp"
#include "core/voxel/voxel_model.hpp"

// What a MagicaVoxel file holds, in its own axes: Z is up, and its (x, y, z) is our (x, z, -y).
namespace wildseed {

constexpr int kMostVoxSide = 256;  ///< Of one model; larger ones are split.
constexpr std::size_t kMostVoxBytes = std::size_t{256} << 20U;
constexpr std::size_t kMostVoxModels = std::size_t{1} << 18U;
constexpr std::size_t kMostVoxInstances = std::size_t{1} << 18U;
constexpr int kMostVoxDepth = 256;  ///< Nodes on a path through the scene graph.
constexpr int kMostVoxShift = 1 << 20U;

/// One of the 48 rotations and mirrors of a cube. Axis i of the result is `signs[i]` times axis `axes[i]`.
struct VoxTurn {
    std::array<std::int8_t, 3> axes{0, 1, 2};
    std::array<std::int8_t, 3> signs{1, 1, 1};

    /// From the file's packed byte; not every byte is a turn.
    static std::optional<VoxTurn> unpack(int bits);
    [[nodiscard]] int packed() const;

    [[nodiscard]] glm::ivec3 operator()(glm::ivec3 point) const {
        return {signs[0] * point[axes[0]], signs[1] * point[axes[1]], signs[2] * point[axes[2]]};
    }

    /// Where a unit cell goes, which is not where its low corner does.
    [[nodiscard]] glm::ivec3 of_cell(glm::ivec3 cell) const { return ((*this)(cell * 2 + 1) - 1) / 2; }

    [[nodiscard]] VoxTurn after(const VoxTurn& first) const;
    [[nodiscard]] VoxTurn inverse() const;

    bool operator==(const VoxTurn&) const = default;
};

/// A voxel as the file has it.
struct VoxCell {
    std::uint8_t x;
    std::uint8_t y;
    std::uint8_t z;
    std::uint8_t type;

    [[nodiscard]] glm::ivec3 cell() const { return {x, y, z}; }
    bool operator==(const VoxCell&) const = default;
};

struct VoxModel {
    glm::ivec3 size{0};
    std::vector<VoxCell> voxels;

    [[nodiscard]] glm::ivec3 pivot() const { return size / 2; }
    bool operator==(const VoxModel&) const = default;
};

/// A model, turned about its pivot, with the pivot at `shift`.
struct VoxInstance {
    std::size_t model = 0;
    VoxTurn turn;
    glm::ivec3 shift{0};
    std::string name;
    int layer = 0;
    bool hidden = false;  ///< By its node, by one above it, or by such a one's layer. Its own layer may hide it too.

    bool operator==(const VoxInstance&) const = default;
};

using VoxDictionary = std::map<std::string, std::string, std::less<>>;

struct VoxScene {
    std::string origin;  ///< What to call it in messages.
    VoxelPalette palette;
    std::vector<VoxModel> models;
    std::vector<VoxInstance> instances;  ///< One for each path through the scene graph.
    std::map<int, VoxDictionary> layers;
    std::map<int, VoxDictionary> materials;  ///< As read. They are written back in place of the palette's own.

    // Of the file that it was read from.
    int version = 0;
    bool has_palette = false;
    bool has_scene_graph = false;

    [[nodiscard]] bool hides_layer(int layer) const;
    [[nodiscard]] bool shows(const VoxInstance& instance) const;

    /// Adds voxels of `whole`, which uses this palette, as one instance or as several if they are too many a side.
    /// They keep their places in model space, to the nearest cell.
    void add(const std::string& name, const VoxelModel& whole, std::span<const Voxel> voxels);
};

constexpr glm::ivec3 cell_from_vox(glm::ivec3 cell) {
    return {cell.x, cell.z, -1 - cell.y};
}

/// The cell of a .vox scene that a cell of our model lies in.
glm::ivec3 cell_in_vox(const VoxelModel& model, glm::ivec3 cell);

VoxScene vox_scene_of(const VoxelModel& model, const std::string& name);

/// All that shows, on one grid with +Y up; the scene's origin is its pivot. Where instances overlap the later wins.
/// Fails if nothing shows, or if the grid would be too large.
[[nodiscard]] Result<VoxelModel> flatten_vox(const VoxScene& scene);

/// One model alone, with +Y up, turned about its pivot.
VoxelModel turned_vox_model(const VoxScene& scene, std::size_t model, const VoxTurn& turn = {});

/// All that shows, with +Y up and no turns left to make. Unlike one grid, it takes no room between models.
struct VoxLayout {
    struct Placing {
        std::string name;
        std::size_t model;
        glm::vec3 position;
    };

    std::vector<VoxelModel> models;  ///< None is empty.
    std::vector<Placing> placings;
};

/// Fails if nothing shows, or if there is too much to mesh.
[[nodiscard]] Result<VoxLayout> lay_out_vox(const VoxScene& scene);

}  // namespace wildseed
