#pragma once

#include "core/figure/figure.hpp"
#include "exports/cloth/triangle_grid.hpp"

namespace wildseed {

/// What shows through: a leg or its wear, a skirt through another, a hand or a forearm, or anything on the trunk.
enum class Poker : std::uint8_t { leg, skirt, hand, trunk };
constexpr std::array kPokerNames{"leg", "skirt", "hand", "trunk"};

/// Square centimetres, for each `Poker`.
using PokeAreas = std::array<float, kPokerNames.size()>;

/// Measures visible poke-through on a generated person. A triangle pokes through if it is in plain view, and just
/// beneath it lies the outside of a piece that covered it as it was made. A leg or a hand also does if any loose cloth
/// passes through it there. So a knee that comes out of an open coat does not count, and nor does what is hidden.
class PokeGauge {
public:
    struct Poke {
        int triangle;
        int through;
        Poker poker;
        float area;
    };

    explicit PokeGauge(const Figure& person);

    /// `positions` are those of all the vertices, in some pose.
    [[nodiscard]] std::vector<Poke> pokes(std::span<const glm::vec3> positions) const;
    [[nodiscard]] PokeAreas areas(std::span<const glm::vec3> positions) const;

    [[nodiscard]] std::array<std::uint32_t, 3> corners(int triangle) const { return faces_[triangle].corners; }

private:
    struct Face {
        std::array<std::uint32_t, 3> corners;
        int piece;
        Poker poker;
        bool loose;
        float depth = 0.0F;       ///< How far beneath it to look.
        std::vector<int> covers;  ///< Pieces.
    };

    [[nodiscard]] std::vector<Triangle> triangles_at(std::span<const glm::vec3> positions) const;
    void find_covers(const Figure& person);

    std::vector<Face> faces_;
};

}  // namespace wildseed
