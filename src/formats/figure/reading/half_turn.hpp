#pragma once

#include "core/figure/figure.hpp"

namespace wildseed::reading {

/// Turns a figure half way round +Y. Each joint's space turns with it, so a joint that had no rotation still has none.
void give_half_turn(Figure& figure);

}  // namespace wildseed::reading
