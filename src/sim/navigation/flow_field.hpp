#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <limits>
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

/// The cheapest way to one goal from every cell, for any number of walkers. Moves go eight ways and cut no corner.
class FlowField {
public:
    /// The goal itself may be a wall.
    FlowField(CostGrid grid, glm::ivec2 goal);

    [[nodiscard]] const CostGrid& grid() const { return grid_; }
    [[nodiscard]] bool reaches(glm::ivec2 cell) const {
        return grid_.holds(cell) && steps_[grid_.index(cell)] != kNever;
    }

    /// In cells of open ground. The cell must reach the goal.
    [[nodiscard]] double cost(glm::ivec2 cell) const;

    /// The neighbour to go to; the cell itself at the goal, or if there is no way. It also leads out of a wall.
    [[nodiscard]] glm::ivec2 next(glm::ivec2 cell) const;

private:
    static constexpr std::uint32_t kNever = std::numeric_limits<std::uint32_t>::max();

    [[nodiscard]] bool cuts_corner(glm::ivec2 from, glm::ivec2 move) const;

    CostGrid grid_;
    std::vector<std::uint32_t> steps_;
};

}  // namespace wildseed
