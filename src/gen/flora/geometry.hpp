#pragma once

#include <array>
#include <cstdint>

#include "core/math.hpp"

namespace wildseed::flora {

/// Stepping by this fills the unit line evenly however soon one stops.
constexpr float kGoldenFraction = 0.618034F;

constexpr float fraction(float x) {
    return x - static_cast<float>(static_cast<int>(x));
}

/// The bearing in radians of a sunflower's `index`th seed. No two ever line up.
constexpr float golden_turn(int index) {
    return fraction(static_cast<float>(index) * (1.0F - kGoldenFraction)) * kTau;
}

/// `part` over `whole`, without rounding.
template <class A, class B>
constexpr float ratio(A part, B whole) {
    return static_cast<float>(part) / static_cast<float>(whole);
}

/// The unit vector along `v`, or `fallback` where `v` is too short to have a direction.
inline glm::vec3 unit(glm::vec3 v, glm::vec3 fallback = kUp) {
    const float length2 = glm::dot(v, v);
    return length2 > 1e-12F ? v * (1.0F / std::sqrt(length2)) : fallback;
}

/// A unit vector square to the unit vector `direction`; level, unless that is nearly upright.
inline glm::vec3 across(glm::vec3 direction) {
    return unit(glm::cross(direction, std::abs(direction.y) < 0.95F ? kUp : glm::vec3(1.0F, 0.0F, 0.0F)));
}

inline glm::vec3 level_direction(float radians) {
    return {cosine(radians), 0.0F, sine(radians)};
}

/// `direction` turned by `tilt` radians towards the side that `azimuth` picks.
inline glm::vec3 tilted(glm::vec3 direction, float tilt, float azimuth) {
    const glm::vec3 u = across(direction);
    const glm::vec3 side = u * cosine(azimuth) + glm::cross(direction, u) * sine(azimuth);
    return direction * cosine(tilt) + side * sine(tilt);
}

/// A unit vector as `Vertex` stores it.
inline std::array<std::int8_t, 3> pack_direction(glm::vec3 direction) {
    const glm::vec3 scaled = direction * 127.0F;
    return {static_cast<std::int8_t>(scaled.x), static_cast<std::int8_t>(scaled.y), static_cast<std::int8_t>(scaled.z)};
}

inline glm::vec3 unpack_direction(const std::array<std::int8_t, 3>& packed) {
    return glm::vec3(packed[0], packed[1], packed[2]) * (1.0F / 127.0F);
}

}  // namespace wildseed::flora
