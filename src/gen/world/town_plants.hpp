#pragma once

#include <vector>

#include "gen/world/atlas.hpp"
#include "gen/world/scatter.hpp"

// What settlements plant is grown from the world's own specimens, so it is drawn, struck and felled like the rest.
namespace wildseed {

void adopt_town_plants(const Atlas& atlas, Nursery& nursery, int variants);

/// Those rooted in `area`: undergrowth if `low`, or else trees. `wild` supplies what a profile leaves to the climate.
std::vector<Placement> town_plants(const Atlas& atlas, const Area& area, bool low, const Nursery& nursery,
                                   const Scatter& wild);

}  // namespace wildseed
