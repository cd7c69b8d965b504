#pragma once

#include <span>

#include "core/seed.hpp"
#include "gen/character/character_profile.hpp"

namespace wildseed {

/// What may be worn in a slot. The first is "any".
std::span<const std::string_view> garment_names(Slot slot);

/// Picks a garment of the outfit's family for every slot that says "any".
void fill_slots(CharacterProfile& person, Seed seed);

namespace person {

class Dresser;

/// Puts on those slots of the outfit of a person who has been cast.
void dress(Dresser& dresser, Slot first, Slot last);

}  // namespace person
}  // namespace wildseed
