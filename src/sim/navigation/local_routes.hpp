#pragma once

#include <optional>

#include "sim/character.hpp"
#include "sim/navigation/flow_field.hpp"

namespace wildseed {

/// Whether nothing on the straight line calls for a route. It costs a hundredth of `LocalRoutes`.
[[nodiscard]] bool is_straight_walk(Surroundings& surroundings, glm::dvec2 from, glm::dvec2 to,
                                    const CharacterTuning& walker);

/// The ways on foot to one place from all round it, past trunks, walls, cliffs and deep water.
class LocalRoutes {
public:
    static constexpr double kCellMetres = 0.5;
    static constexpr int kCells = 56;
    static constexpr double kReach = kCellMetres * kCells / 2.0;

    LocalRoutes(Surroundings& surroundings, glm::dvec2 goal, const CharacterTuning& walker);

    /// Over ground that is surveyed already. `corner` is that of its first cell.
    LocalRoutes(CostGrid grid, glm::dvec2 corner, double cell_metres, glm::dvec2 goal);

    /// The furthest point of the route, within `ahead` metres, that can be walked to in a straight line. Empty if there
    /// is no route from there, or it is out of reach.
    [[nodiscard]] std::optional<glm::dvec2> waypoint(glm::dvec2 from, double ahead) const;

    /// What the route from there costs, in metres of open ground. Empty as for `waypoint`.
    [[nodiscard]] std::optional<double> cost(glm::dvec2 from) const;

private:
    [[nodiscard]] glm::ivec2 cell_of(glm::dvec2 place) const;
    [[nodiscard]] bool in_line(glm::ivec2 from, glm::ivec2 to) const;

    glm::dvec2 corner_;
    double cell_metres_ = kCellMetres;
    FlowField field_;
};

}  // namespace wildseed
