#pragma once

#include <algorithm>

#include "core/profile.hpp"
#include "gen/character/character.hpp"
#include "gen/character/wardrobe/catalogue.hpp"

namespace wildseed {

inline CharacterProfile race(std::string_view name, const std::vector<std::string>& overrides = {}) {
    return load_profile<CharacterProfile>(name, overrides).value();
}

inline std::ptrdiff_t count_of(const Figure& figure, Paint paint) {
    return std::ranges::count(figure.vertices, paint, &FigureVertex::paint);
}

}  // namespace wildseed
