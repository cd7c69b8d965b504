#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

/// As for `heading`.
inline float yaw_towards(glm::dvec2 from, glm::dvec2 to) {
    const glm::vec2 way = to - from;
    return arc_tangent(-way.x, -way.y) / kRadiansPerDegree;
}

/// One tick towards its goal, as its mood has it: on foot, round what is in the way, or on the wing.
void move_creature(Realm& realm, Creature& creature, const Beast& beast);

/// Creatures that overlap each other or the player step aside.
void keep_apart(Realm& realm);

}  // namespace wildseed
