#include "formats/surface_paint.hpp"

#include "core/math.hpp"
#include "core/seed.hpp"

namespace wildseed {
namespace {

constexpr int kTileSize = 256;
constexpr Colour kMoss{0x648844};
constexpr Colour kLawn{0x7db83e};

/// Value noise from 0 to 1 that tiles the unit square with so many `cells` each way.
float tile_noise(glm::vec2 point, glm::ivec2 cells) {
    const glm::vec2 scaled = point * glm::vec2(cells);
    const glm::ivec2 cell(scaled);
    const auto corner = [&](int x, int y) {
        const Seed seed = Seed{}.at(cells.x, cells.y).at((cell.x + x) % cells.x, (cell.y + y) % cells.y);
        return static_cast<float>(seed.value & 255U) / 255.0F;
    };
    const float x = ramp(0.0F, 1.0F, scaled.x - static_cast<float>(cell.x));
    const float y = ramp(0.0F, 1.0F, scaled.y - static_cast<float>(cell.y));
    return mix(mix(corner(0, 0), corner(1, 0), x), mix(corner(0, 1), corner(1, 1), x), y);
}

template <class Shade>
Image grey_picture(int size, Shade shade) {
    Image image = Image::blank(size, size, 3);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            std::fill_n(image.at(x, y), 3, to_byte(shade((glm::vec2(x, y) + 0.5F) / static_cast<float>(size))));
        }
    }
    return image;
}

float bark_shade(glm::vec2 uv, float bands) {
    const float grain = tile_noise(uv, {24, 3}) * 0.65F + tile_noise(uv, {64, 10}) * 0.35F;
    const float mark = ramp(0.66F, 0.74F, tile_noise(uv, {4, 40}) * 0.75F + tile_noise(uv, {12, 9}) * 0.25F);
    return mix(mix(0.76F, 0.93F, bands), 1.0F, ramp(0.35F, 0.6F, grain)) * (1.0F - 0.72F * bands * mark);
}

float stone_shade(glm::vec2 uv) {
    return 0.78F + 0.1F * tile_noise(uv, {5, 5}) + 0.07F * tile_noise(uv, {17, 17}) + 0.05F * tile_noise(uv, {64, 64});
}

/// Empty texels take a leaf's shade too, so that filtering leaves no dark fringe.
Image card_picture(const Image& card) {
    Image image = Image::blank(card.width, card.height, 4);
    for (int y = 0; y < card.height; ++y) {
        for (int x = 0; x < card.width; ++x) {
            const std::uint8_t* texel = card.at(x, y);
            const float tone = texel[1] > 0 ? static_cast<float>(texel[0]) / static_cast<float>(texel[1]) : 0.5F;
            std::fill_n(image.at(x, y), 3, to_byte(mix(0.8F, 1.0F, tone)));
            image.at(x, y)[3] = texel[1];
        }
    }
    return image;
}

glm::vec3 leaf_colour(const Material& material, float vertex_tone) {
    const float tone = 0.6F + (vertex_tone - 0.5F) * 0.6F;
    const glm::vec3 middle = repeatable_linear(material.leaf[1]);
    return tone < 0.6F ? glm::mix(repeatable_linear(material.leaf[0]), middle, tone / 0.6F)
                       : glm::mix(middle, repeatable_linear(material.leaf[2]), (tone - 0.6F) / 0.4F);
}

glm::vec3 stone_colour(const Material& material, const Vertex& vertex, float up) {
    const glm::vec3 p = vertex.position;
    const float layer = sine(p.y * 9.0F + p.x) * 0.15F;
    const glm::vec3 stone = glm::mix(repeatable_linear(material.stone_cool), repeatable_linear(material.stone_warm),
                                     0.3F + layer + ramp(0.2F, 0.7F, up) * 0.5F);
    const float lawn = ramp(0.8F, 1.0F, material.moss);
    const float patches = sine(p.x * 5.0F + p.z * 2.0F) * sine(p.z * 4.0F + 1.0F) * 0.25F * (1.0F - lawn);
    const float moss = ramp(0.75F, 1.0F, up + patches + material.moss * 1.1F - 0.7F) * ramp(0.0F, 0.1F, material.moss);
    return glm::mix(stone, glm::mix(repeatable_linear(kMoss), repeatable_linear(kLawn), lawn), moss);
}

}  // namespace

glm::vec3 repeatable_linear(Colour colour) {
    const glm::vec3 c = colour.encoded();
    return c * (c * (c * 0.3053F + 0.6822F) + 0.0125F);
}

glm::vec3 vertex_colour(const Material& material, const Vertex& vertex) {
    const float open = static_cast<float>(vertex.occlusion) / 255.0F;
    const float own_tone = static_cast<float>(vertex.leaf_tone) / 255.0F;
    const glm::vec3 leaf = leaf_colour(material, static_cast<float>(vertex.tone) / 255.0F);
    switch (vertex.surface) {
        case Surface::bark: {
            const float moss = material.moss * 0.8F * ramp(0.9F, -0.2F, vertex.position.y);
            return glm::mix(repeatable_linear(material.bark), repeatable_linear(kMoss) * 0.6F, moss) *
                   mix(0.6F, 1.0F, open);
        }
        case Surface::stone:
            return stone_colour(material, vertex, static_cast<float>(vertex.normal[1]) / 127.0F) *
                   mix(0.6F, 1.0F, open);
        case Surface::flesh:
            return glm::mix(leaf, glm::vec3(0.9F), square(square(own_tone)) * 0.85F) * mix(0.6F, 1.0F, open);
        case Surface::card:
        case Surface::leaf:
            break;
    }
    return leaf * mix(mix(0.5F, 0.8F, material.petal), 1.0F, open) * mix(0.9F, 1.0F, own_tone);
}

Image surface_texture(const Model& model, Surface surface) {
    switch (surface) {
        case Surface::bark:
            return grey_picture(kTileSize, [&](glm::vec2 uv) { return bark_shade(uv, model.material.bark_bands); });
        case Surface::stone:
            return grey_picture(kTileSize, stone_shade);
        case Surface::card:
            return card_picture(model.card);
        case Surface::leaf:  // A pale midrib, and a blade that lightens towards its tip.
            return grey_picture(32,
                                [](glm::vec2 uv) { return mix(0.86F + 0.08F * uv.y, 1.0F, ramp(0.15F, 0.0F, uv.x)); });
        case Surface::flesh:
            break;
    }
    return {};
}

}  // namespace wildseed
