#pragma once

#include <string>

#include "gen/town/layout.hpp"

namespace wildseed::town {

std::string name_settlement(SettlementKind kind, Seed seed);

}  // namespace wildseed::town
