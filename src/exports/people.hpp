#pragma once

#include "core/result.hpp"
#include "gen/character/character.hpp"

namespace wildseed {

/// Reads the profile's extras. `origin` is the profile's file, which their paths start from.
[[nodiscard]] Result<Troupe> gather_troupe(CharacterProfile profile, std::string_view origin);

/// A built-in race, or a profile's file.
[[nodiscard]] Result<Troupe> load_troupe(std::string_view name_or_path, std::span<const std::string> overrides = {});

}  // namespace wildseed
