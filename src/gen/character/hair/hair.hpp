#pragma once

#include "gen/character/hair/salon.hpp"

namespace wildseed::person {

void add_hair(Workbench& bench, const HairRoom& room);

}  // namespace wildseed::person
