#pragma once

#include "core/figure/material.hpp"
#include "core/math.hpp"
#include "formats/figure/reading/json_place.hpp"

// VRM 0.x keeps the values of its extension as Unity has them.
namespace wildseed::reading {

/// Unity's z runs the other way.
inline glm::vec3 unity_vector(const JsonPlace& place, glm::vec3 fallback = glm::vec3(0.0F)) {
    return place ? glm::vec3(place["x"].number(0.0F), place["y"].number(0.0F), -place["z"].number(0.0F)) : fallback;
}

/// Unity's colours are gamma-encoded.
inline glm::vec4 unity_colour(const JsonPlace& place, glm::vec4 fallback) {
    const glm::vec4 encoded = place.vector(fallback);
    const auto linear = [](float value) { return value == 1.0F ? value : power(value, 2.2F); };
    return {linear(encoded.r), linear(encoded.g), linear(encoded.b), encoded.a};
}

/// Unity's v runs upwards.
inline UvTransform unity_uv(glm::vec2 offset, glm::vec2 scale) {
    return {{offset.x, 1.0F - scale.y - offset.y}, scale};
}

}  // namespace wildseed::reading
