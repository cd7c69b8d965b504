#pragma once

#include <cstdint>
#include <vector>

#include "gen/town/buildings/rect.hpp"
#include "gen/town/structure.hpp"

namespace wildseed::town::buildings {

// clang-format off
enum class PieceKind : std::uint8_t {
    // Each has somewhere to work, between a back that stands against the wall and a front
    bar, counter, forge, oven, reading_desk,
    // Also against a wall
    bed, bed_space, chest_space, hearth, table, armchair, stool, chest, dresser, wardrobe, shelves, weapon_rack,
    workbench, globe, barrel, sacks, crates, firewood, plant, bench, anvil, stall,
    // Out in the room
    round_table, display,
    // On a wall, on the floor and on the ceiling, in nobody's way
    picture, wall_shelf, herbs, rug, chandelier,
};
// clang-format on

/// A way to use a piece, in its own frame. Yaws are turns from the way that it faces.
struct PieceUse {
    Spot::Kind kind = Spot::Kind::stand;
    glm::vec2 feet{0.0F};
    float yaw = 0.0F;
    glm::vec3 thing{0.0F};
    float thing_yaw = 0.0F;
};

/// A piece's own frame has the origin in the middle of its back, on the floor, and +Z into the room.
struct PieceShape {
    struct Bulk {
        Rect rect;
        float height = 0.0F;
    };
    enum class Liking : std::uint8_t { anywhere, corner, middle, fireside, island };

    glm::vec2 size{0.0F};
    std::vector<Bulk> bulks;
    std::vector<PieceUse> uses;
    Liking liking = Liking::anywhere;

    [[nodiscard]] bool has_aisle() const { return bulks.size() > 1; }
    [[nodiscard]] bool is_tall() const { return !bulks.empty() && bulks.front().height > 1.3F; }
};

const PieceShape& shape_of(PieceKind kind);

inline bool has_fire(PieceKind kind) {
    return kind == PieceKind::hearth || kind == PieceKind::forge || kind == PieceKind::oven;
}

struct Piece {
    PieceKind kind = PieceKind::stool;
    glm::vec3 at{0.0F};
    int facing = 0;  ///< A `Side`.

    [[nodiscard]] float yaw() const { return static_cast<float>(facing) * 90.0F; }
    [[nodiscard]] glm::vec2 point(glm::vec2 own) const;
    [[nodiscard]] Rect rect(const Rect& own) const { return Rect::between(point(own.low), point(own.high)); }
    [[nodiscard]] Rect footprint() const;
};

}  // namespace wildseed::town::buildings
