#pragma once

#include "gen/creature/clay.hpp"

namespace wildseed::beast {

/// The left half of a closed surface. It is open along its seam, where x is exactly 0.
struct Shell {
    std::vector<glm::vec3> points;
    std::vector<std::array<int, 3>> triangles;
};

/// The surface of the clay, by Gibson's surface nets, on a grid of cubes with that side.
Shell cast_shell(const Clay& clay, float cell);

/// One shell for each of the falling numbers of triangles, by Garland and Heckbert's quadric error metrics. `detail`
/// says for each point how much an error there counts.
std::vector<Shell> thin_shell(const Shell& shell, const std::vector<float>& detail, const std::vector<int>& budgets);

}  // namespace wildseed::beast
