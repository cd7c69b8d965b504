#pragma once

#include <array>
#include <functional>
#include <glm/gtc/type_precision.hpp>
#include <span>
#include <vector>

#include "core/figure/vertex.hpp"

namespace wildseed::person {

/// The parts of the body that a point may lie on, or take its weights from.
using Regions = unsigned;
constexpr Regions kTorso = 1U;
constexpr Regions kArms = 2U;
constexpr Regions kLeftLeg = 4U;
constexpr Regions kRightLeg = 8U;
constexpr Regions kLegs = kLeftLeg | kRightLeg;
constexpr Regions kSkirt = 16U;
constexpr Regions kApart = 32U;  ///< Nothing covers it.

constexpr int kCoarseLevels = 2;
constexpr int kStays = -1;

struct Point : FigureVertex {
    Regions region = kTorso;

    /// The point that it merges into at each coarser level of detail.
    std::array<int, kCoarseLevels> coarser{kStays, kStays};

    void dye(glm::vec3 encoded) { colour = glm::vec4(encoded, 1.0F); }
    void tint(glm::vec3 factor) { colour *= glm::vec4(factor, 1.0F); }
};

/// The pattern for points of one stuff. They start far from any hem or seam.
Point stuff(Paint paint, glm::vec3 colour, glm::vec3 trim = {});

/// A square of the grid that a surface was made on. Each grid, or chart, becomes an island of an exported texture.
struct Square {
    int chart;
    int column;
    int row;
};

struct Facet {
    std::array<int, 3> corners;
    int chart;
    std::array<glm::u8vec2, 3> cells;  ///< Where each corner is on the chart.
};

/// A mesh in the making.
struct Draft {
    std::vector<Point> points;
    std::vector<Facet> facets;
    int charts = 0;

    int add(const Point& point);

    /// The corners run along the square's row, then back along the next.
    void quad(std::array<int, 4> corners, Square square, bool flipped = false);

    /// Joins two closed rings of the same length, as one row of a chart.
    void bridge(std::span<const int> from, std::span<const int> to, int chart, int row, bool flipped);

    /// Outwards, and twice as long as the facet is large.
    [[nodiscard]] glm::vec3 area(const Facet& facet) const;

    /// Sets `hull` to the true normal. A `normal` that is already there is a stand-in, whose length is its share.
    void find_normals();

    /// Gives cloth thickness, by turning every open edge inwards.
    Draft& thicken(float depth);

    /// Makes all of it vanish from this level of detail on.
    Draft& only_nearer_than(int level);

    /// The points round the hole then stay at every level of detail, so that it never widens.
    void drop_facets(const std::function<bool(const Facet&)>& unwanted);

    /// Drops the facets whose corners are all `hidden`, and the points that this leaves unused.
    void drop_hidden(const std::function<bool(const Point&)>& hidden);

    void append(const Draft& other);

    /// A facet's corners at a level of detail. Two are the same if it has vanished.
    [[nodiscard]] std::array<int, 3> corners_at(const Facet& facet, int level) const;
};

}  // namespace wildseed::person
