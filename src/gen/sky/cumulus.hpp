#pragma once

#include "core/image.hpp"
#include "core/seed.hpp"

namespace wildseed {

/// A heaped cloud seen from the side, twice as wide as high, with its base on row 0. `tallness` is 0 to 1.
/// Channels: the normal's x and y times coverage (128 is none), thickness, and coverage.
Image draw_cumulus(Seed seed, float tallness, int height);

}  // namespace wildseed
