#pragma once

#include <string>

#include "core/seed.hpp"

namespace wildseed {

/// The most bytes in a name, a seed's text or an avatar's path.
constexpr std::size_t kLongestSavedText = 4096;

/// What the player chose when they made a world.
struct WorldCard {
    std::string name;
    std::string seed_text;
    Seed seed;
    std::string character;  ///< The player's `CharacterProfile` as TOML; may be empty.
    std::string avatar;     ///< A race's name or a file's path; may be empty.

    bool operator==(const WorldCard&) const = default;
};

}  // namespace wildseed
