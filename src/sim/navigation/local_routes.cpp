#include "sim/navigation/local_routes.hpp"

#include "core/math.hpp"
#include "sim/character_collision.hpp"

namespace wildseed {
namespace {

constexpr std::uint8_t kSwimmingCost = 4;

glm::dvec2 middle_of(glm::dvec2 corner, glm::ivec2 cell) {
    return corner + (glm::dvec2(cell) + 0.5) * LocalRoutes::kCellMetres;
}

CostGrid survey(Surroundings& surroundings, glm::dvec2 corner, const CharacterTuning& walker) {
    constexpr int kCells = LocalRoutes::kCells;
    CostGrid grid{glm::ivec2(kCells), std::vector<std::uint8_t>(std::size_t{kCells} * kCells)};
    std::vector<double> heights(grid.costs.size());
    for (int i = 0; i < kCells * kCells; ++i) {
        heights[i] = surroundings.ground_height(middle_of(corner, {i % kCells, i / kCells}));
    }
    for (int i = 0; i < kCells * kCells; ++i) {
        const glm::ivec2 cell(i % kCells, i / kCells);
        const glm::dvec2 place = middle_of(corner, cell);
        const glm::dvec2 rise(heights[cell.x > 0 ? i - 1 : i] - heights[i],
                              heights[cell.y > 0 ? i - kCells : i] - heights[i]);
        const glm::dvec3 stepped(place.x, heights[i] + walker.step_height, place.y);
        if (glm::length(rise) <= walker.max_slope * LocalRoutes::kCellMetres &&
            deepest_overlap(surroundings.obstacles_near(place), stepped, walker) <= 0.0) {
            grid.costs[i] = heights[i] < surroundings.water_level() - walker.float_depth ? kSwimmingCost : 1;
        }
    }
    return grid;
}

}  // namespace

LocalRoutes::LocalRoutes(Surroundings& surroundings, glm::dvec2 goal, const CharacterTuning& walker)
    : corner_(glm::floor(goal / kCellMetres) * kCellMetres - kReach),
      field_(survey(surroundings, corner_, walker), cell_of(goal)) {}

glm::ivec2 LocalRoutes::cell_of(glm::dvec2 place) const {
    return glm::floor(glm::clamp((place - corner_) / kCellMetres, -2.0, kCells + 2.0));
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
        return std::nullopt;
    }
    for (int steps = static_cast<int>(ahead / kCellMetres); steps > 0 && in_line(start, field_.next(cell)); --steps) {
        cell = field_.next(cell);
    }
    return middle_of(corner_, cell);
}

}  // namespace wildseed
