#pragma once

#include "core/figure/transform.hpp"
#include "sim/combat/melee.hpp"

// Where a weapon is seen during a swing, in view space. Its axes are those of `right_grip`.
namespace wildseed {

/// A swing, between two ticks.
struct SwingMoment {
    Arc arc = Arc::jab;
    float tick = 0.0F;
    std::optional<float> stopped_at;  ///< It rebounds from there.
    bool frozen = false;
};

/// The turn that takes +Y to `along`, and +Z as near to `facing` as it can.
glm::quat grip_turn(glm::vec3 along, glm::vec3 facing);

Transform blended(const Transform& from, const Transform& to, float amount);

/// Whether it goes out along the line of sight, rather than across it.
constexpr bool is_straight(Arc arc) {
    return arc == Arc::jab || arc == Arc::thrust;
}

/// From `rest` and back to it. While the swing is active, the point `length` metres along the weapon lies on the ray
/// that the rules are firing; only the ends of a wide arc are drawn in, so that they stay in the picture.
Transform swung(const Transform& rest, const SwingMoment& swing, float length);

}  // namespace wildseed
