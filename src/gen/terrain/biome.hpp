#pragma once

#include <span>
#include <string>

#include "core/fields.hpp"

namespace wildseed {

/// What decides the biome. All but the height are about -0.6 to 0.6.
struct Climate {
    float temperature = 0.0F;
    float moisture = 0.0F;
    float strangeness = 0.0F;
    float height = 0.0F;
};

/// The part of the ground's character that blends from one biome to the next.
struct Sward {
    glm::vec3 colour{0.0F};  ///< sRGB, 0 to 1.
    float woods = 0.0F;
    float grass = 0.0F;
    float flowers = 0.0F;
    float sand = 0.0F;
    float snow = 0.0F;
    float glow = 0.0F;
};

/// Biomes are painted in order, each over those before it, wherever the climate lies within its limits.
struct Biome {
    std::string name;
    Climate from{-10.0F, -10.0F, -10.0F, -10000.0F};
    Climate to{10.0F, 10.0F, 10.0F, 10000.0F};
    Colour colour{0x7db83e};
    Sward sward{.grass = 0.5F, .flowers = 0.5F};

    void declare(Fields& fields);

    /// How strongly it paints, 0 to 1, fading over `blend` to either side of each limit.
    [[nodiscard]] float strength(const Climate& climate, const Climate& blend) const;
};

Sward blend_swards(std::span<const Biome> biomes, const Climate& climate, const Climate& blend);

/// With `dice` spread evenly over 0..1, each biome comes up as often as it shows in the blend.
std::size_t pick_biome(std::span<const Biome> biomes, const Climate& climate, const Climate& blend, float dice);

}  // namespace wildseed
