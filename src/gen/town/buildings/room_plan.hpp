#pragma once

#include <vector>

#include "gen/town/buildings/furnishing.hpp"

namespace wildseed::town::buildings {

/// Furnishes one room. Its lanes form a tree, which grows a branch to every spot, and nothing is ever put in a lane.
/// So every spot can be walked to, whatever comes after it.
class RoomPlan {
public:
    /// `way` leads from the building's entrance to the first point of the lanes, and ends with it.
    /// Only the first `attempt`, 0, minds where each piece likes to be.
    RoomPlan(const Design& design, const Block& block, std::vector<glm::vec3> way, int attempt = 0);

    /// Adds a lane from an earlier point, where the caller knows it to be clear, and returns its end.
    int extend(int from, glm::vec2 to);

    /// The corners of the walk from the building's entrance, ending with that point.
    [[nodiscard]] std::vector<glm::vec3> way_to(int point) const;

    /// Stands a piece in the best place that is left, if there is one.
    bool place(PieceKind kind, Furnishing& furnishing);

    /// Hangs a piece on a bare stretch of wall, if there is one.
    void hang(PieceKind kind, Furnishing& furnishing);

    /// Of the floor that the stairs leave.
    [[nodiscard]] glm::vec2 middle() const { return open_.middle(); }

private:
    struct Point {
        glm::vec2 at;
        int parent;
    };
    struct Offer {
        Piece piece;
        float cost;
    };

    [[nodiscard]] std::vector<Offer> offers_along_walls(PieceKind kind) const;
    [[nodiscard]] std::vector<Offer> offers_in_the_open(PieceKind kind) const;
    [[nodiscard]] bool is_clear(glm::vec2 from, glm::vec2 to) const;
    [[nodiscard]] bool is_in_lane(const Rect& footprint) const;

    /// Each returns the lane's new end, or -1.
    int branch_to(glm::vec2 feet);
    int reach(const Piece& piece, glm::vec2 own_feet);

    bool try_piece(const Piece& piece, Furnishing& furnishing);

    const Block* block_;
    Rng rng_;
    bool choosy_;
    Rect open_;
    std::optional<glm::vec2> fire_;
    int stair_side_ = -1;  ///< Low things may stand against the panels under the stairs, on this side.
    std::vector<glm::vec3> way_;
    std::vector<Point> points_;
    std::vector<Rect> taken_;    ///< No piece may overlap these,
    std::vector<Rect> bulks_;    ///< no lane may come near these,
    std::vector<Rect> covered_;  ///< and nothing may hang in these.
};

}  // namespace wildseed::town::buildings
