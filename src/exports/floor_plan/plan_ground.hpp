#pragma once

#include <glm/vec3.hpp>

#include "gen/dungeon/dungeon.hpp"

// The colours of a plan's surfaces at a place, for pixels `spacing` metres across. Each repeats from tile to tile.
namespace wildseed {

glm::vec3 plan_floor_colour(RoomTheme theme, bool hall, glm::vec2 place, float spacing);
glm::vec3 plan_masonry_colour(glm::vec2 place, float spacing);
glm::vec3 plan_rock_colour(glm::vec2 place, float spacing);

/// Floors in the shade of their walls, the walls, and the rock beyond.
glm::vec3 plan_ground_colour(const Dungeon& dungeon, glm::vec2 place, float spacing);

}  // namespace wildseed
