#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace wildseed {

/// Eight bits a channel, x fastest. Row 0 is the top of a picture, and v = 0 of a texture.
struct Image {
    int width = 0;
    int height = 0;
    int channels = 4;
    std::vector<std::uint8_t> pixels;

    static Image blank(int width, int height, int channels) {
        return {width, height, channels,
                std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height * channels)};
    }

    [[nodiscard]] std::size_t offset(int x, int y) const {
        return (static_cast<std::size_t>(y) * width + x) * channels;
    }
    [[nodiscard]] std::uint8_t* at(int x, int y) { return &pixels[offset(x, y)]; }
    [[nodiscard]] const std::uint8_t* at(int x, int y) const { return &pixels[offset(x, y)]; }
};

/// Rounds 0..1 to a byte, clamping what lies outside.
constexpr std::uint8_t to_byte(float value) {
    const float clamped = value > 0.0F ? value : 0.0F;
    const float halves = (clamped < 1.0F ? clamped : 1.0F) * 510.0F;
    return static_cast<std::uint8_t>((static_cast<int>(halves) + 1) / 2);
}

}  // namespace wildseed
