#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace wildseed {

/// What a generated surface is, and what its `uv` holds. Mirrored in figure_paint.glsl.
enum class Paint : std::uint8_t {
    skin,
    face,      ///< xyz: the place in head space; w: stubble.
    hair,      ///< x: across the clump, -1 to 1; y: along it, 0 to 1; z: its own random number.
    cloth,     ///< x: metres round the garment; y: metres along it; z, w: metres to the hem and to the opening.
    leather,   ///< As cloth.
    metal,     ///< As cloth.
    imported,  ///< As cloth, but xy is a place on the material's texture.
    eye,       ///< xy: the iris is the unit circle; z: metres under the upper lid.
    ink,
    brow,
    mouth,  ///< x: across, -1 to 1; y: from the upper lip, 0, to the lower, 1.
};

/// What is woven into cloth.
enum class Weave : std::uint8_t { plain, twill, check, stripes, ribs, waves, dots };

/// What runs along a hem.
enum class Border : std::uint8_t { band, diamonds, pleats, stitches };

/// Which of the figure's guards loose cloth is kept out of.
enum class Guarded : std::uint8_t { no, legs, arms };

/// Only the first six members matter unless the material is `painted`.
struct FigureVertex {
    glm::vec3 position{0.0F};
    glm::vec3 normal{0.0F};
    glm::vec4 colour{1.0F};  ///< Linear; but sRGB if painted.
    glm::vec4 uv{0.0F, 0.0F, 1.0F, 1.0F};
    std::array<std::uint16_t, 4> bindings{};
    glm::vec4 weights{1.0F, 0.0F, 0.0F, 0.0F};  ///< They add up to 1.

    glm::vec3 hull{0.0F};                ///< The true normal, which the outline follows; `normal` is for shading.
    glm::vec3 strand{0.0F, 1.0F, 0.0F};  ///< The way that hair runs.
    glm::vec3 trim{0.0F};                ///< Cloth's second colour. On a face: blush, weariness and freckles.
    float outline = 1.0F;                ///< Scales its width.
    float shade = 0.0F;                  ///< Biases the ramp towards shadow.
    float thinness = 0.0F;               ///< How much sunlight comes through skin.
    float clearance = 0.0F;              ///< Metres that it keeps from the guards.
    Paint paint = Paint::skin;
    Weave weave = Weave::plain;
    Border border = Border::band;
    Guarded guarded = Guarded::no;
};

}  // namespace wildseed
