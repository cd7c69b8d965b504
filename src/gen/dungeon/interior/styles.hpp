#pragma once

#include <glm/vec3.hpp>

#include "core/colour.hpp"
#include "gen/dungeon/dungeon.hpp"

namespace wildseed::decor {

constexpr int kStylesPerTheme = 3;

/// One way of doing out a theme.
struct Style {
    RoomTheme theme;
    int scheme;  ///< Within its theme; it also picks the wall's covering.
    Colour floor;
    Colour low;  ///< The wall's bands, from the floor up.
    Colour middle;
    Colour frieze;
    Colour ceiling;
    Colour beams;
    Colour trim;
    Colour pillar;
    Colour cloth;  ///< Of drapes, rugs and banners, and their second colour.
    Colour cloth_trim;
    Colour enamel;      ///< Of lampshades.
    Colour main_light;  ///< Hangs from the ceiling,
    Colour side_light;  ///< and is answered from the walls.
    glm::vec3 ambient;  ///< Linear, as is the haze.
    glm::vec3 haze;
};

constexpr int style_number(RoomTheme theme, int scheme) {
    return static_cast<int>(theme) * kStylesPerTheme + scheme;
}

const Style& style_of(int number);

/// As `Colour::linear`, but the same on every machine.
glm::vec3 light_colour(Colour colour);

}  // namespace wildseed::decor
