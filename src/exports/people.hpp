#pragma once

#include "core/result.hpp"
#include "gen/character/character.hpp"

namespace wildseed {

/// A character profile with the models that its extras name.
struct Troupe {
    CharacterProfile profile;
    std::vector<Figure> extras;

    /// `origin` is the profile's file, which the extras' paths start from.
    [[nodiscard]] static Result<Troupe> gather(CharacterProfile profile, std::string_view origin);

    /// A built-in race, or a profile's file.
    [[nodiscard]] static Result<Troupe> load(std::string_view name_or_path,
                                             std::span<const std::string> overrides = {});

    [[nodiscard]] Person person(Seed seed) const { return make_person(profile, seed, extras); }
};

}  // namespace wildseed
