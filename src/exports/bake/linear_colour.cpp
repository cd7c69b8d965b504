#include "exports/bake/linear_colour.hpp"

#include <array>

#include "core/math.hpp"

namespace wildseed::bake {
namespace {

constexpr int kSteps = 4095;

/// The nearest byte, by the square root of the light, which spreads the dark shades out.
std::array<std::uint8_t, kSteps + 1> encodings() {
    std::array<std::uint8_t, kSteps + 1> table{};
    int byte = 0;
    for (int step = 0; step <= kSteps; ++step) {
        const float light = square((static_cast<float>(step) + 0.5F) / kSteps);
        while (byte < 255 && linear(glm::vec3((static_cast<float>(byte) + 0.5F) / 255.0F)).x < light) {
            ++byte;
        }
        table[step] = static_cast<std::uint8_t>(byte);
    }
    return table;
}

}  // namespace

void store_srgb(glm::vec3 colour, std::uint8_t* texel) {
    static const auto kEncodings = encodings();
    for (int channel = 0; channel < 3; ++channel) {
        const float light = colour[channel] > 0.0F ? std::min(colour[channel], 1.0F) : 0.0F;
        texel[channel] = kEncodings[static_cast<int>(std::sqrt(light) * kSteps)];
    }
}

}  // namespace wildseed::bake
