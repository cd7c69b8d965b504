#pragma once

#include "core/prop.hpp"
#include "gen/town/town.hpp"

// A world draws both of these as part of its land. They are for a town that is shown or exported without one.
namespace wildseed::town {

/// A disc of grass and bare earth, a little wider than the town.
Prop model_ground(const Town& town);

/// The cobbles, just above the ground. It may be empty.
Prop model_paving(const Town& town);

}  // namespace wildseed::town
