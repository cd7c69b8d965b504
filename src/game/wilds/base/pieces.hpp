#pragma once

#include <span>

#include "game/rules/item.hpp"
#include "game/wilds/state.hpp"
#include "gen/props/roof.hpp"
#include "sim/obstacle.hpp"

// The shapes of a base. Decks, roofs and stairs stand at the middle of a bay of one endless grid, and walls and fences
// at the middle of its edges.
namespace wildseed {

constexpr double kBay = 3.0;
constexpr double kStorey = 3.0;
constexpr double kDoorHalfWidth = 0.65;
constexpr double kHalfWall = 0.11;
constexpr double kWidestPiece = 2.5;  ///< No solid is further than this from its piece's position, seen from above.
constexpr double kRoofJoinsWithin = 2.5 * kBay;
constexpr std::array<glm::dvec3, 4> kBaySides{{{0.0, 0.0, 1.0}, {1.0, 0.0, 0.0}, {0.0, 0.0, -1.0}, {-1.0, 0.0, 0.0}}};

glm::dvec3 middle_of_bay(glm::dvec2 place, double level);

/// From a piece's own space to the world's. Quarter turns are exact.
glm::dvec3 point_of(const Piece& piece, glm::dvec3 local);

inline bool same_place(glm::dvec3 a, glm::dvec3 b) {
    constexpr double kHair = 0.02;
    return std::abs(a.x - b.x) < kHair && std::abs(a.z - b.z) < kHair && std::abs(a.y - b.y) < kHair;
}

/// One is straight above the other, or in the same place.
inline bool same_column(glm::dvec3 a, glm::dvec3 b) {
    return same_place({a.x, b.y, a.z}, b);
}

/// The first piece at that position that passes the test; null if there is none.
inline const Piece* piece_at(std::span<const Piece> pieces, glm::dvec3 position, bool (*test)(Part)) {
    const auto found = std::ranges::find_if(
        pieces, [&](const Piece& piece) { return same_place(piece.position, position) && test(piece.part); });
    return found != pieces.end() ? &*found : nullptr;
}

/// Without what chests hold.
std::vector<Piece> pieces_near(std::span<const Piece> pieces, glm::dvec3 point, double reach);

/// A roof joins those beside it.
RoofCell roof_cell(const Piece& roof, std::span<const Piece> pieces);

/// The last of a door's is its leaf.
std::vector<Obstacle> solids_of(const Piece& piece, std::span<const Piece> pieces);

Station station_of(Part part);
bool is_burning(const Piece& piece, const DayClock& clock);

}  // namespace wildseed
