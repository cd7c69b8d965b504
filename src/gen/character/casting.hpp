#pragma once

#include "core/seed.hpp"
#include "gen/character/character_profile.hpp"

namespace wildseed {

/// One person of the profile's kind: the same profile with nothing left to the seed. Casting that again changes
/// nothing.
CharacterProfile cast_person(CharacterProfile profile, Seed seed);

/// The plain person of average size that garments and hair from files are modelled on.
CharacterProfile mannequin(BodyTraits::Sex sex);

/// Gives `person` the outfit and the dyes of `other`.
void dress_like(CharacterProfile& person, const CharacterProfile& other);

/// The same person in other clothes, of other colours.
CharacterProfile change_clothes(CharacterProfile person, Seed seed);

}  // namespace wildseed
