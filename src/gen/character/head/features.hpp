#pragma once

#include "gen/character/workbench.hpp"

namespace wildseed::person {

/// Ears of whichever kind, and any horns and tail.
void add_features(Workbench& bench);

}  // namespace wildseed::person
