#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/fields.hpp"

namespace wildseed {

// clang-format off
enum class VoxelShape : std::uint8_t {
    // The armies, which differ by team
    soldier, tank, cannon, plane, headquarters,
    // Buildings
    house, barn, church, windmill, well,
    // What grows
    oak, fruit_tree, poplar, autumn_tree, blossom_tree, pine, stump, bush, tuft, poppy, daisy, buttercup,
    // Lengths that lie along Z, to be laid end to end
    hedge, fence, sandbags, wire,
    // The rest
    hay, sheep, crate, crater,
};
// clang-format on
constexpr int kVoxelShapeCount = static_cast<int>(VoxelShape::crater) + 1;

/// The name of each shape, in order.
std::span<const std::string_view> voxel_shape_names();

constexpr bool belongs_to_team(VoxelShape shape) {
    return shape <= VoxelShape::headquarters;
}

/// Blue is round and red is pointed.
enum class VoxelTeam : std::uint8_t { blue, red };

enum class VoxelStance : std::uint8_t { march, aim, banner };

/// A toy of the Front. A colour that is not given is the team's, or the shape's own.
struct VoxelProfile {
    static constexpr std::string_view kKind = "voxel";

    VoxelShape shape = VoxelShape::tank;
    VoxelTeam team = VoxelTeam::blue;
    VoxelStance stance = VoxelStance::march;  ///< Soldiers only.
    std::optional<Colour> main;
    std::optional<Colour> light;
    std::optional<Colour> dark;
    int length = 0;  ///< In voxels, of houses, barns and what is laid end to end; 0 leaves it to the shape and seed.
    int height = 0;  ///< In voxels, of the walls of houses and barns, and of trees; 0 likewise.
    float size = 1.0F;

    void declare(Fields& fields);
};

}  // namespace wildseed
