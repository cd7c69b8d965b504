#pragma once

#include "core/figure/pose.hpp"
#include "gen/character/character.hpp"

namespace wildseed::bake {

/// One level of detail of a person, with textures and MToon materials in place of the game's own paint.
Figure bake_person(const Person& person, int level);

/// Other programs know nothing of guards. This widens loose cloth, by a few centimetres at most, until it clears the
/// limbs in these poses.
void let_out_cloth(Figure& figure, std::span<const FigurePose> poses);

}  // namespace wildseed::bake
