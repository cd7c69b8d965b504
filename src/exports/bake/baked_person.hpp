#pragma once

#include "core/figure/pose.hpp"
#include "gen/character/character.hpp"

namespace wildseed::bake {

/// One level of detail of a person, with textures and MToon materials in place of the game's own paint.
Figure bake_person(const Person& person, int level);

}  // namespace wildseed::bake
