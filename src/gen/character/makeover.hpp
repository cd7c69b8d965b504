#pragma once

#include "core/result.hpp"
#include "core/seed.hpp"
#include "gen/character/character_profile.hpp"

// Changes to one person, who has been cast, that keep the rest of them.
namespace wildseed {

enum class Aspect : std::uint8_t { everything, body, face, hair, clothes };
constexpr std::array<std::string_view, 5> kAspectNames{"Everything", "Body", "Face", "Hair", "Clothes"};

/// The profiles that are a whole race, and not one part in the game as "sleepless-matron" is.
std::vector<std::string> race_names();

/// The built-in race that a person is most like.
std::string_view race_of(const CharacterProfile& person);

/// Draws one aspect afresh from the person's race.
[[nodiscard]] Result<CharacterProfile> randomised(CharacterProfile person, Aspect aspect, Seed seed);

/// One of another race, with the same sex, haircut and extras, and the same clothes unless the race has its own.
[[nodiscard]] Result<CharacterProfile> of_race(const CharacterProfile& person, std::string_view race, Seed seed);

}  // namespace wildseed
