#pragma once

#include "gen/battlefield/battlefield.hpp"

// What the land and the scenery on it must agree about.
namespace wildseed::front {

/// A trench stops so far from the middle of the highway.
constexpr float kTrenchRoadGap = 22.0F;

/// The middle of a team's trench.
float trench_x(const Battlefield& field, Team team, float z);

/// Trenches run from minus this z to plus it.
inline float trench_reach(const Battlefield& field) {
    return field.half.y - 44.0F;
}

}  // namespace wildseed::front
