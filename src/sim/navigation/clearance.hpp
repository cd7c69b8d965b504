#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "sim/navigation/flow_field.hpp"

namespace wildseed {

/// The grid as a round walker meets it: a cell is closed if a disc of `radius` cells on its middle would overlap a
/// wall. Up to 0.5 nothing changes. The grid's edge is no wall.
/// With a `squeeze_cost` those cells cost at least that instead, so a walker takes a tight gap if there is no other.
[[nodiscard]] CostGrid with_clearance(const CostGrid& grid, float radius, std::uint8_t squeeze_cost = 0);

}  // namespace wildseed
