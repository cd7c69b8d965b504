#pragma once

#include <array>
#include <string_view>

#include "exports/bake/shading_noise.hpp"
#include "gen/terrain/terrain.hpp"

// What render/shaders/terrain.glsl does for each pixel, as it looks by day from the middle distance.
namespace wildseed::bake {

constexpr std::array<std::string_view, 6> kGroundMaterials{"grass", "forest", "sand", "path", "rock", "snow"};

/// How much of each of `kGroundMaterials` shows. They add up to 1.
using GroundShares = std::array<float, kGroundMaterials.size()>;

/// All that decides the look of one place. Each part may be interpolated.
struct Ground {
    glm::vec3 sward{0.0F};  ///< Linear.
    float height = 0.0F;
    float steepness = 0.0F;
    float forest = 0.0F;
    float trail = 0.0F;
    float grass = 0.0F;
    float sand = 0.0F;
    float snow = 0.0F;

    static Ground of(const Terrain& terrain, const Cover& cover, glm::vec2 slope);

    /// Exactly this at 0, and exactly `other` at 1.
    [[nodiscard]] Ground towards(const Ground& other, float amount) const;
};

struct GroundPainter {
    const ShadingNoise& noise;
    double spacing;         ///< Metres between the places painted.
    double survey_spacing;  ///< Metres between those where the land was asked.

    [[nodiscard]] GroundShares shares(const Ground& ground, glm::dvec2 place) const;

    /// Linear.
    [[nodiscard]] glm::vec3 colour(const Ground& ground, glm::dvec2 place) const;
};

/// Linear, and opacity.
glm::vec4 water_colour(float depth);

}  // namespace wildseed::bake
