#pragma once

#include <compare>
#include <string>

#include "core/prop.hpp"
#include "core/seed.hpp"

namespace wildseed {

/// Names one of the meshes that a floor is put together from. What belongs to a wall has its origin on the floor in
/// the middle of a tile's edge, and faces +Z.
struct InteriorPiece {
    // clang-format off
    enum class Kind : std::uint8_t {
        floor, ceiling, wall, window, archway, pillar, elbow,
        door, locked_door, way_in, daylight,
        ceiling_lamp, wall_lamp, drapes, ornament, centrepiece, hanging, drifter, vines, toadstools, page,
        furniture, open_coffer,
    };
    // clang-format on

    Kind kind = Kind::wall;
    std::uint8_t style = 0;  ///< For `decor::style_of`; of furniture, its `Furniture`.
    std::uint8_t variant = 0;
    bool hall = false;  ///< It is of a hallway's height.

    auto operator<=>(const InteriorPiece&) const = default;
};

[[nodiscard]] Prop make_interior_piece(const InteriorPiece& piece, Seed seed);

/// Such as "parlour_wall" or "bookcase"; variants share one.
[[nodiscard]] std::string name_of(const InteriorPiece& piece);

}  // namespace wildseed
