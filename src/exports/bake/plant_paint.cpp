#include "exports/bake/plant_paint.hpp"

#include "core/math.hpp"
#include "exports/bake/linear_colour.hpp"

namespace wildseed::bake {
namespace {

constexpr glm::ivec2 kBarkSize{256, 512};
constexpr float kBarkTileMetres = 5.0F;
constexpr glm::ivec2 kPaletteSize{64, 64};
constexpr glm::ivec2 kCardShades{4, 2};  ///< The atlas holds the card in so many columns and rows of shades.
constexpr int kLightestShade = kCardShades.x * kCardShades.y - 1;

constexpr Colour kBandColour{0x3c3838};
constexpr glm::vec3 kMossTint{0.45F, 1.0F, 0.5F};
constexpr glm::vec3 kLeafShade{0.58F, 0.7F, 0.82F};
constexpr glm::vec3 kLeafLight{1.45F, 1.28F, 1.05F};
constexpr glm::vec3 kPetalShade{0.85F, 0.62F, 0.7F};
constexpr glm::vec3 kPetalLight{1.05F, 1.12F, 1.08F};
constexpr glm::vec3 kPaleFlesh{0.9F, 0.88F, 0.78F};
constexpr float kToneSpread = 0.35F;

float share(std::uint8_t byte) {
    return static_cast<float>(byte) / 255.0F;
}

/// 0 deep in the crown, 1 on its sunny outside.
float lightness(const Vertex& vertex) {
    return share(vertex.occlusion) * 0.75F + share(vertex.tone) * 0.25F;
}

glm::vec3 leaf_colour(const Material& material, float own_tone, float light) {
    const float tone = saturate(own_tone + (light - 0.5F) * kToneSpread);
    const glm::vec3 base = glm::mix(glm::mix(linear(material.leaf[0]), linear(material.leaf[1]), saturate(tone / 0.6F)),
                                    linear(material.leaf[2]), saturate((tone - 0.6F) / 0.4F));
    return base * glm::mix(glm::mix(kLeafShade, kPetalShade, material.petal),
                           glm::mix(kLeafLight, kPetalLight, material.petal), light);
}

template <class Paint>
Image picture(glm::ivec2 size, Paint paint) {
    Image image = Image::blank(size.x, size.y, 3);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            store_srgb(paint((glm::vec2(x, y) + 0.5F) / glm::vec2(size)), image.at(x, y));
        }
    }
    return image;
}

/// The furrows are many times longer than the tile, so each end fades into the other.
glm::vec4 long_grain(const ShadingNoise& noise, glm::vec2 uv) {
    constexpr float kLength = 0.07F * kBarkTileMetres;
    const glm::vec4 here = noise.at({uv.x * 2.0F, uv.y * kLength}, 2.0 / kBarkSize.x) - 0.5F;
    const glm::vec4 before = noise.at({uv.x * 2.0F, (uv.y - 1.0F) * kLength}, 2.0 / kBarkSize.x) - 0.5F;
    return glm::mix(here, before, uv.y) / std::sqrt(square(uv.y) + square(1.0F - uv.y)) + 0.5F;
}

glm::vec3 bark_colour(const Material& material, const ShadingNoise& noise, glm::vec2 uv) {
    const glm::vec4 coarse = long_grain(noise, uv);
    const glm::vec4 fine = noise.at({uv.x, uv.y * 3.0F}, 1.0 / kBarkSize.x);
    const float furrows = ramp(0.38F, 0.6F, coarse.b);
    const float cracks = ramp(0.03F, 0.0F, std::abs(coarse.a - 0.5F + (fine.a - 0.5F) * 0.25F));
    const float relief = mix(0.7F + 0.46F * furrows - 0.22F * cracks, 0.9F + 0.14F * furrows, material.bark_bands);
    const float band = ramp(0.57F, 0.63F, fine.a) * material.bark_bands;
    return glm::mix(linear(material.bark) * relief, linear(kBandColour), band) * (0.88F + 0.24F * fine.b);
}

/// Empty texels take a leaf's colour too, so that filtering leaves no dark fringe.
Image card_atlas(const Model& model, float tone) {
    const Image& card = model.card;
    Image atlas = Image::blank(card.width * kCardShades.x, card.height * kCardShades.y, 4);
    for (int shade = 0; shade <= kLightestShade; ++shade) {
        const glm::vec3 colour = leaf_colour(model.material, tone, static_cast<float>(shade) / kLightestShade);
        const glm::ivec2 corner{shade % kCardShades.x * card.width, shade / kCardShades.x * card.height};
        for (int y = 0; y < card.height; ++y) {
            for (int x = 0; x < card.width; ++x) {
                const std::uint8_t* texel = card.at(x, y);
                const float leaf = texel[1] > 0 ? saturate(share(texel[0]) / share(texel[1])) : 0.5F;
                std::uint8_t* out = atlas.at(corner.x + x, corner.y + y);
                store_srgb(colour * mix(0.74F, 1.2F, leaf), out);
                out[3] = texel[1];
            }
        }
    }
    return atlas;
}

/// Keeps clear of the edge, which an importer that always repeats would blend with the far side.
glm::vec2 in_palette(float u, float v) {
    return glm::mix(glm::vec2(0.05F), glm::vec2(0.95F), glm::vec2(saturate(u), saturate(v)));
}

}  // namespace

Image paint_plant(const Model& model, Surface surface, const ShadingNoise& noise, float tone) {
    const Material& material = model.material;
    if (surface == Surface::bark) {
        return picture(kBarkSize, [&](glm::vec2 uv) { return bark_colour(material, noise, uv); });
    }
    if (surface == Surface::card) {
        return card_atlas(model, tone);
    }
    return picture(kPaletteSize, [&](glm::vec2 uv) {
        const glm::vec3 colour = leaf_colour(material, tone, uv.x);
        if (surface == Surface::leaf) {
            return colour * (1.0F + 0.25F * ramp(0.2F, 0.05F, uv.y));  // A pale midrib.
        }
        return glm::mix(colour, kPaleFlesh * mix(0.6F, 1.0F, uv.x), ramp(0.5F, 0.95F, uv.y)) *
               (0.6F + 0.8F * std::min(uv.y, 0.5F));
    });
}

glm::vec2 plant_uv(const Vertex& vertex) {
    switch (vertex.surface) {
        case Surface::card: {
            const int shade = std::min(static_cast<int>(lightness(vertex) * (kLightestShade + 1)), kLightestShade);
            return (glm::vec2(shade % kCardShades.x, shade / kCardShades.x) + vertex.uv) / glm::vec2(kCardShades);
        }
        case Surface::leaf:
            return in_palette(lightness(vertex) + (share(vertex.leaf_tone) + vertex.uv.y * 0.5F - 0.75F) * 0.25F,
                              vertex.uv.x);
        case Surface::flesh:
            return in_palette(lightness(vertex), share(vertex.leaf_tone));
        default:
            return {vertex.uv.x, vertex.uv.y / kBarkTileMetres};
    }
}

glm::vec3 bark_tint(const Material& material, const Vertex& vertex) {
    const float facing_up = ramp(-0.9F, 0.3F, static_cast<float>(vertex.normal[1]) / 127.0F);
    const float moss = saturate(ramp(1.3F, -0.4F, vertex.position.y) * facing_up * material.moss * 1.4F);
    return glm::min(glm::mix(glm::vec3(1.0F), kMossTint, moss) * mix(0.65F, 1.0F, share(vertex.occlusion)), 1.0F);
}

}  // namespace wildseed::bake
