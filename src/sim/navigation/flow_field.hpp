#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

namespace wildseed {

/// What it costs to enter each cell of a rectangle, row by row: 1 is open ground and 0 a wall.
struct CostGrid {
    glm::ivec2 size{0};
    std::vector<std::uint8_t> costs;

    [[nodiscard]] bool holds(glm::ivec2 cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < size.x && cell.y < size.y;
    }
    [[nodiscard]] std::size_t index(glm::ivec2 cell) const {
        return static_cast<std::size_t>(cell.y) * size.x + cell.x;
    }
    [[nodiscard]] bool is_open(glm::ivec2 cell) const { return holds(cell) && costs[index(cell)] > 0; }
};

/// The cheapest way to a goal from every cell, for any number of walkers. Moves go eight ways and cut no corner.
/// It is the same on every SIMD level. A way that costs over 30 million counts as none.
/// For walkers wider than a cell, see clearance.hpp.
class FlowField {
public:
    /// The goal itself may be a wall.
    FlowField(CostGrid grid, glm::ivec2 goal);

    /// Leads to whichever goal is cheapest. Goals outside the grid are left out.
    FlowField(CostGrid grid, std::span<const glm::ivec2> goals);

    [[nodiscard]] const CostGrid& grid() const { return grid_; }
    [[nodiscard]] bool reaches(glm::ivec2 cell) const;

    /// In cells of open ground. The cell must reach the goal.
    [[nodiscard]] double cost(glm::ivec2 cell) const;

    /// The neighbour to go to; the cell itself at the goal, or if there is no way. It also leads out of a wall.
    [[nodiscard]] glm::ivec2 next(glm::ivec2 cell) const;

    /// Cell by cell, both ends included. Empty if `from` does not reach a goal.
    [[nodiscard]] std::vector<glm::ivec2> path(glm::ivec2 from) const;

    /// Which way to steer: a unit vector that turns gradually from cell to cell and never leads into a wall.
    /// `place` is in cells, and cell (x, y) covers x to x + 1. From inside a wall, a closed pocket or beyond the edge
    /// it leads to the nearest cell that has a way. Zero in a goal, and if no such cell is within `kRescueCells`.
    [[nodiscard]] glm::vec2 direction(glm::vec2 place) const;

    static constexpr int kRescueCells = 12;

private:
    [[nodiscard]] std::size_t slot(glm::ivec2 cell) const;
    [[nodiscard]] glm::ivec2 step_out_of_wall(glm::ivec2 cell) const;
    [[nodiscard]] glm::vec2 way_back(glm::vec2 place) const;

    CostGrid grid_;
    std::size_t stride_ = 0;
    std::vector<std::uint32_t> steps_;  ///< These two have a border of walls; see `slot`.
    std::vector<std::uint8_t> ways_;    ///< A bit for each move that starts a cheapest way.
};

}  // namespace wildseed
