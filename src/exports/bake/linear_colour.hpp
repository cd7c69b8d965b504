#pragma once

#include <cstdint>
#include <glm/vec3.hpp>

#include "core/colour.hpp"

// Colours are mixed as linear light, as the game's shaders mix them, but with the same bits on every machine.
namespace wildseed::bake {

/// Decodes sRGB to within 0.002.
inline glm::vec3 linear(glm::vec3 encoded) {
    return encoded * (encoded * (encoded * 0.3053F + 0.6822F) + 0.0125F);
}

inline glm::vec3 linear(Colour colour) {
    return linear(colour.encoded());
}

/// Writes three sRGB bytes, clamping what lies outside 0 to 1.
void store_srgb(glm::vec3 colour, std::uint8_t* texel);

}  // namespace wildseed::bake
