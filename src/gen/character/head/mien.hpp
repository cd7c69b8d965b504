#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wildseed::person {

/// The ways in which a face moves. Each becomes a morph.
enum class Look : std::uint8_t {
    blink_left,
    blink_right,
    happy_left,
    happy_right,
    smile,
    angry,
    sad,
    surprised,
    aa,
    ih,
    ou,
    ee,
    oh,
};

constexpr std::array<std::string_view, 13> kLookNames{"blinkLeft", "blinkRight", "happyLeft", "happyRight", "smile",
                                                      "angry",     "sad",        "surprised", "aa",         "ih",
                                                      "ou",        "ee",         "oh"};

/// How much of each look a face wears.
struct Mien {
    std::array<float, kLookNames.size()> weights{};

    [[nodiscard]] float operator[](Look look) const { return weights[static_cast<std::size_t>(look)]; }
};

}  // namespace wildseed::person
