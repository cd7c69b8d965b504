// Grows the desktop icon: a cherry tree on a hill, lit from its impostor so that the build needs no OpenGL.
#include <cstdio>

#include "core/files.hpp"
#include "core/math.hpp"
#include "formats/png.hpp"
#include "gen/flora/flora.hpp"

namespace wildseed {
namespace {

constexpr int kSide = 256;
constexpr int kTreeSide = 232;
constexpr glm::ivec2 kTreeCorner{12, 10};
constexpr float kMargin = 8.0F;
constexpr float kCornerRadius = 52.0F;
constexpr glm::vec3 kSun{-0.5F, 0.7F, 0.5F};

constexpr glm::vec3 rgb(std::uint32_t hex) {
    return Colour{hex}.encoded();
}

float tile_coverage(glm::vec2 pixel) {
    const glm::vec2 past = glm::max(glm::abs(pixel - kSide / 2.0F) - (kSide / 2.0F - kMargin - kCornerRadius), 0.0F);
    return saturate(kCornerRadius - glm::length(past) + 0.5F);
}

/// `ground` is the row on which the tree stands.
glm::vec3 backdrop(glm::vec2 pixel, float ground) {
    const float across = pixel.x / kSide - 0.5F;
    const glm::vec3 sky = glm::mix(rgb(0x2f6fc0), rgb(0xbfe4f0), pixel.y / ground);
    const float below = pixel.y - ground - square(across) * 110.0F;
    return glm::mix(sky, glm::mix(rgb(0x8cc450), rgb(0x3c8448), saturate(below / 60.0F)), saturate(below + 0.5F));
}

glm::vec3 over_tree(const Model& tree, glm::ivec2 pixel, glm::vec3 behind) {
    const glm::ivec2 at = pixel - kTreeCorner;
    if (std::min(at.x, at.y) < 0 || std::max(at.x, at.y) >= kTreeSide) {
        return behind;
    }
    const std::uint8_t* bytes = tree.impostor.views.at(at.x, kTreeSide - 1 - at.y);
    const glm::vec3 texel = glm::vec3(bytes[0], bytes[1], bytes[2]) / std::max(static_cast<float>(bytes[3]), 1.0F);
    const glm::vec2 tilt = glm::vec2(texel) * 2.0F - 1.0F;
    const float light = saturate(glm::dot(glm::vec3(tilt, std::sqrt(saturate(1.0F - glm::dot(tilt, tilt)))), kSun));
    const glm::vec3 blossom = glm::mix(rgb(0xc05c94), rgb(0xffe4ec), saturate(light * 0.7F + texel.b * 0.4F - 0.1F));
    const glm::vec3 bark = tree.material.bark.encoded() * (0.6F + 0.6F * light);
    return glm::mix(behind, glm::mix(bark, blossom, ramp(0.02F, 0.1F, texel.b)), static_cast<float>(bytes[3]) / 255.0F);
}

Image paint_icon(const FloraProfile& profile) {
    const Model tree = grow_model(profile, Seed{3}, kTreeSide);
    const float ground = kTreeCorner.y + kTreeSide * (0.5F + 0.5F * tree.centre.y / tree.radius) - 4.0F;
    Image icon = Image::blank(kSide, kSide, 4);
    for (int y = 0; y < kSide; ++y) {
        for (int x = 0; x < kSide; ++x) {
            const glm::vec2 middle = glm::vec2(x, y) + 0.5F;
            const glm::vec4 colour(over_tree(tree, {x, y}, backdrop(middle, ground)), tile_coverage(middle));
            for (int channel = 0; channel < 4; ++channel) {
                icon.at(x, y)[channel] = to_byte(colour[channel]);
            }
        }
    }
    return icon;
}

Result<> write_icon(const char* path) {
    return load_flora("tree/cherry")
        .and_then([](const FloraProfile& cherry) { return encode_png(paint_icon(cherry)); })
        .and_then([&](const std::vector<std::byte>& png) { return write_file(path, png); });
}

}  // namespace
}  // namespace wildseed

int main(int argc, char** argv) {
    const auto written = wildseed::write_icon(argc > 1 ? argv[1] : "wildseed.png");
    if (!written) {
        std::fprintf(stderr, "%s\n", written.error().message.c_str());
    }
    return written ? 0 : 1;
}
