#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <string>

#include "core/image.hpp"

namespace wildseed {

constexpr int kNoTexture = -1;

struct FigureTexture {
    enum class Wrap : std::uint8_t { repeat, clamp, mirror };

    std::string name;
    Image image;  ///< Four channels; row 0 is v = 0.
    Wrap wrap_u = Wrap::repeat;
    Wrap wrap_v = Wrap::repeat;
    bool nearest = false;
};

/// As KHR_texture_transform.
struct UvTransform {
    glm::vec2 offset{0.0F};
    glm::vec2 scale{1.0F};
    float rotation = 0.0F;
};

/// The fields of VRMC_materials_mtoon, with its defaults.
struct Toon {
    enum class Outline : std::uint8_t { none, world, screen };

    glm::vec3 shade{0.0F};
    int shade_texture = kNoTexture;
    float shift = 0.0F;
    int shift_texture = kNoTexture;  ///< Red, times `shift_scale`, is added to `shift`.
    float shift_scale = 1.0F;
    float toony = 0.9F;
    glm::vec3 matcap{1.0F};
    int matcap_texture = kNoTexture;
    glm::vec3 rim{0.0F};
    float rim_power = 5.0F;
    float rim_lift = 0.0F;
    float rim_lighting = 1.0F;
    Outline outline = Outline::none;
    float outline_width = 0.0F;        ///< Metres, or heights of the screen.
    int outline_texture = kNoTexture;  ///< Green scales the width.
    glm::vec3 outline_colour{0.0F};
    float outline_lighting = 1.0F;
    glm::vec3 uv_motion{0.0F};           ///< Each second: scroll in u and v, and radians of turn.
    int uv_motion_texture = kNoTexture;  ///< Blue scales the motion.
    bool writes_depth = false;           ///< Although blended.
    int queue = 0;                       ///< Blended parts are drawn in this order.
};

/// Colours are linear, and their textures sRGB.
struct FigureMaterial {
    enum class Shading : std::uint8_t {
        lit,
        unlit,
        toon,
        painted,  ///< Generated people: each vertex's `Paint` says how.
    };
    enum class Alpha : std::uint8_t { opaque, cut_out, blended };

    std::string name;
    Shading shading = Shading::lit;
    glm::vec4 colour{1.0F};
    int colour_texture = kNoTexture;
    UvTransform uv;
    Alpha alpha = Alpha::opaque;
    float cut_off = 0.5F;
    bool two_sided = false;
    glm::vec3 glow{0.0F};
    int glow_texture = kNoTexture;
    float metal = 0.0F;
    float roughness = 1.0F;
    int metal_texture = kNoTexture;  ///< Green scales roughness, and blue metal.
    int normal_texture = kNoTexture;
    Toon toon;
};

}  // namespace wildseed
