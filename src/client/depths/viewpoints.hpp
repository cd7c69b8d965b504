#pragma once

#include "gen/dungeon/dungeon.hpp"
#include "render/camera.hpp"

namespace wildseed {

constexpr float kVisitorEyeHeight = 1.6F;
constexpr float kVisitorLens = 60.0F;  ///< Degrees, top to bottom.

/// From a corner of a room, across the most of its furniture.
[[nodiscard]] Camera view_of_room(const Dungeon& dungeon, int room);

/// The room that is best to look at: well furnished for its size, and of the hallways' theme if any is.
[[nodiscard]] int showiest_room(const Dungeon& dungeon);

}  // namespace wildseed
