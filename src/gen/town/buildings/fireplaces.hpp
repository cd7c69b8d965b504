#pragma once

#include "gen/town/buildings/shell.hpp"

// Each is modelled in its own frame, to the size that pieces.cpp gives it.
namespace wildseed::town::buildings {

void model_hearth(Kit& kit, const Design& design);
void model_forge(Kit& kit, const Design& design);
void model_oven(Kit& kit, const Design& design);

}  // namespace wildseed::town::buildings
