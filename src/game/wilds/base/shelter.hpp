#pragma once

#include <span>

#include "game/wilds/state.hpp"

namespace wildseed {

/// 0 in the open, 0.5 under a roof or a floor, and 1 if walls and shut doors also close the room in.
float shelter_at(std::span<const Piece> pieces, glm::dvec3 feet);

/// 1 beside a fire, and 0 from about 7 m away.
float fire_warmth_at(const WildsState& state, glm::dvec3 point);

/// Whether anything built stands between two points.
bool is_walled_off(std::span<const Piece> pieces, glm::dvec3 from, glm::dvec3 to, EntityId ignored = 0);

}  // namespace wildseed
