#pragma once

#include "core/math.hpp"
#include "gen/world/world.hpp"

// The land seen from above, for the editor's maps and the player's. Colours are sRGB.
namespace wildseed {

/// Without `with_woods`, forests are left pale, for trees to be drawn on, and footpaths show.
inline glm::vec3 natural_colour(const Terrain& terrain, const Cover& cover, float steepness, bool with_woods) {
    glm::vec3 colour = glm::mix(cover.sward.colour, Colour{0xe0cc96}.encoded(), cover.sward.sand);
    const float woods = cover.forest * terrain.footing(steepness) * (with_woods ? 0.85F : 0.35F);
    colour = glm::mix(colour, cover.sward.colour * glm::vec3(0.42F, 0.6F, 0.62F), woods);
    colour = glm::mix(colour, Colour{0xd2b682}.encoded(), with_woods ? 0.0F : ramp(2.0F, 0.6F, cover.trail));
    colour = glm::mix(colour, Colour{0x8f8a86}.encoded(), ramp(0.7F, 1.2F, steepness));
    return glm::mix(colour, Colour{0xf2f5f8}.encoded(),
                    cover.sward.snow * ramp(1.5F, 0.9F, steepness) * (1.0F - 0.5F * woods));
}

/// Lights a pixel from the north-west, and floods it if it is under water. `rise` is metres a pixel, along x and z.
inline glm::vec3 shade_map(glm::vec3 colour, float height, glm::vec2 rise, float spacing, float relief = 0.6F) {
    constexpr glm::vec3 kLight{-0.55F, 0.63F, -0.55F};
    const float exaggeration =
        std::clamp(std::sqrt(spacing / 4.0F), 1.2F, 3.0F);  // Far apart, samples miss the steeps.
    const glm::vec3 normal = glm::normalize(glm::vec3(-rise.x, spacing / exaggeration, -rise.y));
    colour *= 0.96F + (glm::dot(normal, kLight) - kLight.y) * relief * glm::vec3(1.0F, 0.95F, 0.75F);
    const glm::vec3 water =
        glm::mix(Colour{0x6cb6c4}.encoded(), Colour{0x2c5c8c}.encoded(), std::sqrt(saturate(-height / 36.0F)));
    return glm::mix(colour, water, saturate(0.5F + (kWaterLevel - height) / std::max(glm::length(rise), 1e-3F)));
}

constexpr float kCrownRadius = 4.2F;  ///< Metres.

/// Paints the trees that are rooted in `area` over a map whose first pixel's corner is at `corner`.
void paint_crowns(Image& map, glm::dvec2 corner, double spacing, const World& world, const Area& area);

/// 1 on a contour line, and 0 a pixel away from it.
inline float contour(float height, float rise_per_pixel, double spacing) {
    const float interval = spacing > 12.0 ? 100.0F : 20.0F;
    const float pixels_away = std::abs(std::remainder(height, interval)) / std::max(rise_per_pixel, 1e-4F);
    return saturate(1.0F - pixels_away) * ramp(0.5F * interval, 0.2F * interval, rise_per_pixel);
}

}  // namespace wildseed
