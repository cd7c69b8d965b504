#include "sim/navigation/clearance.hpp"

#include <algorithm>

#include "core/math.hpp"

namespace wildseed {
namespace {

/// From the middle of a cell to the near side of one so many cells away.
float gap_across(int cells) {
    return std::max(static_cast<float>(cells) - 0.5F, 0.0F);
}

/// For each cell, how many cells away the nearest wall of its row is, up to `most`.
std::vector<int> walls_along_rows(const CostGrid& grid, int most) {
    std::vector<int> away(grid.costs.size());
    for (int y = 0; y < grid.size.y; ++y) {
        const std::size_t row = grid.index({0, y});
        for (int x = 0, run = most; x < grid.size.x; ++x) {
            run = grid.costs[row + x] == 0 ? 0 : std::min(run + 1, most);
            away[row + x] = run;
        }
        for (int x = grid.size.x - 2; x >= 0; --x) {
            away[row + x] = std::min(away[row + x], away[row + x + 1] + 1);
        }
    }
    return away;
}

}  // namespace

CostGrid with_clearance(const CostGrid& grid, float radius, std::uint8_t squeeze_cost) {
    CostGrid narrowed = grid;
    if (!(radius > 0.5F)) {
        return narrowed;
    }
    radius = std::min(radius, static_cast<float>(grid.size.x + grid.size.y));
    const int reach = static_cast<int>(radius) + 1;
    const std::vector<int> away = walls_along_rows(grid, reach + 1);
    for (int rows = -reach; rows <= reach; ++rows) {
        int too_near = 0;
        while (square(gap_across(too_near)) + square(gap_across(std::abs(rows))) < square(radius)) {
            ++too_near;
        }
        for (int y = std::max(0, -rows); y < std::min(grid.size.y, grid.size.y - rows); ++y) {
            const int* walls = away.data() + grid.index({0, y + rows});
            std::uint8_t* costs = narrowed.costs.data() + grid.index({0, y});
            for (int x = 0; x < grid.size.x; ++x) {
                const std::uint8_t tight = squeeze_cost == 0 || costs[x] == 0 ? 0 : std::max(costs[x], squeeze_cost);
                costs[x] = walls[x] < too_near ? tight : costs[x];
            }
        }
    }
    return narrowed;
}

}  // namespace wildseed
