#pragma once

#include <vector>

#include "core/seed.hpp"
#include "render/scene.hpp"

namespace wildseed {

constexpr int kCumulusSprites = 6;  ///< Tallest first.

/// The sun, the moon and the palette at an hour of the day (0 to 24).
Atmosphere atmosphere_at(float hour);

/// The heaped clouds round the horizon, which drift, grow and dissolve.
std::vector<Cumulus> cumuli_at(Seed seed, double seconds);

}  // namespace wildseed
