#include "sim/navigation/local_routes.hpp"

#include <algorithm>
#include <iterator>
#include <numbers>
#include <utility>

#include "core/math.hpp"
#include "sim/character_collision.hpp"

namespace wildseed {
namespace {

constexpr std::uint8_t kSwimmingCost = 4;

/// A walker slides past what it only brushes. Without this, a doorway that it fits could fall between two cells.
constexpr double kBrush = 0.12;

constexpr double kDeepestNook = 0.75;  // Metres from a place to the open cell that stands in for it.

glm::dvec2 middle_of(glm::dvec2 corner, glm::ivec2 cell, double cell_metres = LocalRoutes::kCellMetres) {
    return corner + (glm::dvec2(cell) + 0.5) * cell_metres;
}

bool is_blocked(std::span<const Obstacle> obstacles, glm::dvec2 place, double ground, const CharacterTuning& walker) {
    const glm::dvec3 stepped(place.x, ground + walker.step_height, place.y);
    return deepest_overlap(obstacles, stepped, walker) > std::min(kBrush, walker.radius / 3.0);
}

/// Sifts the obstacles once for each small block of cells, since a house has hundreds.
void close_blocked_cells(CostGrid& grid, std::span<const double> heights, Surroundings& surroundings, glm::dvec2 corner,
                         const CharacterTuning& walker) {
    const auto reach_of = [&](int side) {
        return (side - 1) * LocalRoutes::kCellMetres / std::numbers::sqrt2 + walker.radius;
    };
    int side = 4;
    while (side > 1 && reach_of(side) > Surroundings::kObstacleReach) {
        side /= 2;
    }
    const int blocks = LocalRoutes::kCells / side;
    std::vector<Obstacle> near;
    for (int block = 0; block < blocks * blocks; ++block) {
        const glm::ivec2 first = glm::ivec2(block % blocks, block / blocks) * side;
        const glm::dvec2 middle = (middle_of(corner, first) + middle_of(corner, first + side - 1)) / 2.0;
        near.clear();
        std::ranges::copy_if(surroundings.obstacles_near(middle), std::back_inserter(near),
                             [&](const Obstacle& obstacle) { return may_be_within(obstacle, middle, reach_of(side)); });
        for (int i = 0; i < side * side && !near.empty(); ++i) {
            const glm::ivec2 cell = first + glm::ivec2(i % side, i / side);
            if (is_blocked(near, middle_of(corner, cell), heights[grid.index(cell)], walker)) {
                grid.costs[grid.index(cell)] = 0;
            }
        }
    }
}

CostGrid survey(Surroundings& surroundings, glm::dvec2 corner, const CharacterTuning& walker) {
    constexpr int kCells = LocalRoutes::kCells;
    CostGrid grid{glm::ivec2(kCells), std::vector<std::uint8_t>(std::size_t{kCells} * kCells)};
    std::vector<double> heights(grid.costs.size());
    for (int i = 0; i < kCells * kCells; ++i) {
        heights[i] = surroundings.ground_height(middle_of(corner, {i % kCells, i / kCells}));
    }
    for (int i = 0; i < kCells * kCells; ++i) {
        const glm::dvec2 rise(heights[i % kCells > 0 ? i - 1 : i] - heights[i],
                              heights[i >= kCells ? i - kCells : i] - heights[i]);
        if (glm::length(rise) <= walker.max_slope * LocalRoutes::kCellMetres) {
            grid.costs[i] = heights[i] < surroundings.water_level() - walker.float_depth ? kSwimmingCost : 1;
        }
    }
    close_blocked_cells(grid, heights, surroundings, corner, walker);
    return grid;
}

/// One may stand closer to something than the middle of their cell can. Without any that `serves`, it is their own.
template <class Serves>
glm::ivec2 nearest_cell(glm::dvec2 corner, double cell_metres, glm::dvec2 place, glm::ivec2 own, Serves serves) {
    const int rings = std::max(static_cast<int>(kDeepestNook / cell_metres), 1);
    const int side = 2 * rings + 1;
    glm::ivec2 best = own;
    double least = kDeepestNook;
    for (int i = 0; i < side * side; ++i) {
        const glm::ivec2 cell = own + glm::ivec2(i % side, i / side) - rings;
        if (const double distance = glm::distance(middle_of(corner, cell, cell_metres), place);
            distance < least && serves(cell)) {
            least = distance;
            best = cell;
        }
    }
    return best;
}

FlowField field_towards(CostGrid grid, glm::dvec2 corner, double cell_metres, glm::dvec2 goal) {
    const glm::ivec2 end = nearest_cell(corner, cell_metres, goal, glm::floor((goal - corner) / cell_metres),
                                        [&](glm::ivec2 cell) { return grid.is_open(cell); });
    return {std::move(grid), end};
}

}  // namespace

bool is_straight_walk(Surroundings& surroundings, glm::dvec2 from, glm::dvec2 to, const CharacterTuning& walker) {
    const double length = glm::distance(from, to);
    const int steps = 1 + static_cast<int>(length / LocalRoutes::kCellMetres);
    double last = surroundings.ground_height(from);
    for (int step = 1; step <= steps; ++step) {
        const glm::dvec2 place = from + (to - from) * (1.0 * step / steps);
        const double height = surroundings.ground_height(place);
        if (std::abs(height - std::exchange(last, height)) > walker.max_slope * length / steps ||
            height < surroundings.water_level() - walker.float_depth ||
            is_blocked(surroundings.obstacles_near(place), place, height, walker)) {
            return false;
        }
    }
    return true;
}

LocalRoutes::LocalRoutes(Surroundings& surroundings, glm::dvec2 goal, const CharacterTuning& walker)
    : corner_(glm::floor(goal / kCellMetres) * kCellMetres - kReach),
      field_(field_towards(survey(surroundings, corner_, walker), corner_, kCellMetres, goal)) {}

LocalRoutes::LocalRoutes(CostGrid grid, glm::dvec2 corner, double cell_metres, glm::dvec2 goal)
    : corner_(corner), cell_metres_(cell_metres), field_(field_towards(std::move(grid), corner, cell_metres, goal)) {}

glm::ivec2 LocalRoutes::cell_of(glm::dvec2 place) const {
    return glm::floor(
        glm::clamp((place - corner_) / cell_metres_, glm::dvec2(-2.0), glm::dvec2(field_.grid().size + 2)));
}

bool LocalRoutes::in_line(glm::ivec2 from, glm::ivec2 to) const {
    const int steps = 3 * std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    for (int step = 1; step < steps; ++step) {
        const glm::ivec2 cell = glm::floor(glm::dvec2(from) + 0.5 + glm::dvec2((to - from) * step) / (1.0 * steps));
        if (cell != from && !field_.grid().is_open(cell)) {
            return false;
        }
    }
    return true;
}

std::optional<glm::dvec2> LocalRoutes::waypoint(glm::dvec2 from, double ahead) const {
    const glm::ivec2 start = cell_of(from);
    glm::ivec2 cell = field_.next(start);
    if (!field_.reaches(cell)) {
        cell = nearest_cell(corner_, cell_metres_, from, start, [&](glm::ivec2 near) { return field_.reaches(near); });
    }
    if (!field_.reaches(cell)) {
        return std::nullopt;
    }
    for (int steps = static_cast<int>(ahead / cell_metres_); steps > 0 && in_line(start, field_.next(cell)); --steps) {
        cell = field_.next(cell);
    }
    return middle_of(corner_, cell, cell_metres_);
}

std::optional<double> LocalRoutes::cost(glm::dvec2 from) const {
    const glm::ivec2 cell = field_.next(cell_of(from));
    return field_.reaches(cell) ? std::optional(field_.cost(cell) * cell_metres_) : std::nullopt;
}

}  // namespace wildseed
