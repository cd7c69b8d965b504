#pragma once

#include <vector>

#include "core/spline.hpp"

namespace wildseed::person {

inline float signed_power(float x, float exponent) {
    return exponent == 1.0F ? x : std::copysign(power(std::abs(x), exponent), x);
}

/// 1 until `from`, then curving down to a point at 1.
constexpr float taper(float t, float from) {
    return 1.0F - power(saturate((t - from) / (1.0F - from)), 1.9F);
}

/// `count` + 1 even steps.
inline std::vector<float> steps(float from, float to, int count) {
    std::vector<float> values(count + 1);
    for (int i = 0; i <= count; ++i) {
        values[i] = mix(from, to, static_cast<float>(i) / static_cast<float>(count));
    }
    return values;
}

/// A point on a level ring. `shape` is its half width, front and back; angle 0 is the front. A `roundness` under 1
/// squares it off.
inline glm::vec3 ring_point(glm::vec3 shape, float height, float angle, float ease, float roundness = 1.0F) {
    return {(shape.x + ease) * signed_power(sine(angle), roundness), height,
            (shape.y + shape.z) / 2.0F + ((shape.y - shape.z) / 2.0F + ease) * signed_power(cosine(angle), roundness)};
}

}  // namespace wildseed::person
