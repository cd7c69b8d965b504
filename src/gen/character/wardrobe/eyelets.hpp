#pragma once

#include "gen/character/workbench.hpp"

namespace wildseed::person {

/// Binds the edge of each hole that a horn or an ear makes in the hat, if there is one. `tube` is in head space, and
/// its first points are `rows` rings of `columns`, from the root to the tip.
void add_eyelets(Workbench& bench, const Draft& tube, int columns, int rows);

}  // namespace wildseed::person
