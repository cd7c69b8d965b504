#pragma once

#include "core/seed.hpp"
#include "gen/character/character_profile.hpp"

namespace wildseed {

/// Gives every black colour one from the palettes, chosen to go with the rest.
void fill_colours(CharacterProfile& person, Seed seed);

}  // namespace wildseed
