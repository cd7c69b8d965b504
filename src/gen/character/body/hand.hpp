#pragma once

#include "gen/character/body/tailor.hpp"

namespace wildseed::person {

/// Carries an arm on from its last ring into a palm, with five fingers welded to it.
void add_hand(Draft& body, const Ring& wrist, Side side, const Physique& physique, const Armature& armature);

}  // namespace wildseed::person
