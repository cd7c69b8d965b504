#pragma once

#include <cstdint>
#include <glm/vec2.hpp>

#include "core/math.hpp"

namespace wildseed {

/// Nothing may be asked for further than this from the origin, in metres along an axis.
constexpr double kWorldLimit = 1e10;

/// A square of an endless lattice.
struct Cell {
    std::int64_t x = 0;
    std::int64_t z = 0;

    static Cell containing(glm::dvec2 point, double size) {
        return {floor_to_int(point.x / size), floor_to_int(point.y / size)};
    }

    [[nodiscard]] glm::dvec2 corner(double size) const { return glm::dvec2(x, z) * size; }

    auto operator<=>(const Cell&) const = default;
};

/// A rectangle of the ground plane, in (x, z). It holds `low` but not `high`.
struct Area {
    glm::dvec2 low{0.0};
    glm::dvec2 high{0.0};

    static Area of(Cell cell, double size) { return {cell.corner(size), cell.corner(size) + size}; }
    static Area around(glm::dvec2 centre, double reach) { return {centre - reach, centre + reach}; }

    [[nodiscard]] Area grown(double margin) const { return {low - margin, high + margin}; }

    [[nodiscard]] bool contains(glm::dvec2 point) const {
        return point.x >= low.x && point.y >= low.y && point.x < high.x && point.y < high.y;
    }

    [[nodiscard]] double distance_to(glm::dvec2 point) const {
        return glm::distance(point, glm::clamp(point, low, high));
    }

    /// Visits every cell of the given size that the area touches, row by row.
    template <class Visit>
    void for_each_cell(double size, const Visit& visit) const {
        const Cell first = Cell::containing(low, size);
        const Cell last = Cell::containing(high, size);
        for (std::int64_t z = first.z; z <= last.z; ++z) {
            for (std::int64_t x = first.x; x <= last.x; ++x) {
                visit(Cell{x, z});
            }
        }
    }
};

}  // namespace wildseed
