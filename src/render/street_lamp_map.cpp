#include "render/street_lamp_map.hpp"

namespace wildseed {
namespace {

constexpr GLuint kStreetLampUnit = 30;  // As in lighting.glsl.
constexpr int kLampTexels = 256;
constexpr double kLampTexel = 2.0 * kFootprintSpan / kLampTexels;
constexpr float kLampRadii = 1.9F;  // Where a lamp's light ends.

}  // namespace

StreetLampMap::StreetLampMap() : map_(gl::make_texture({GL_RGBA32F, glm::ivec2(kLampTexels)})) {
    glClearTexImage(map_.id(), 0, GL_RGBA, GL_FLOAT, nullptr);
}

void StreetLampMap::stamp(const Lamp& lamp) {
    const glm::vec2 centre = (flat(lamp.position) - middle_) / kLampTexel + (kLampTexels - 1.0) / 2.0;
    const float radius = lamp.radius / static_cast<float>(kLampTexel);
    // The outermost texels stand for all that lies beyond.
    const glm::ivec2 first = glm::clamp(glm::ceil(centre - radius * kLampRadii), 1.0F, kLampTexels - 1.0F);
    const glm::ivec2 end = glm::clamp(glm::ceil(centre + radius * kLampRadii), 1.0F, kLampTexels - 1.0F);
    const float sum = lamp.colour.r + lamp.colour.g + lamp.colour.b;
    const glm::vec4 light{lamp.colour, sum * static_cast<float>(lamp.position.y)};
    for (int z = first.y; z < end.y; ++z) {
        for (int x = first.x; x < end.x; ++x) {
            const glm::vec2 offset = (glm::vec2(x, z) - centre) / radius;
            const float far = glm::dot(offset, offset);
            const float pool = square(saturate(1.0F - far / square(kLampRadii))) / (1.0F + 6.0F * far);
            texels_[static_cast<std::size_t>(z) * kLampTexels + x] += light * pool;
        }
    }
}

void StreetLampMap::update(std::span<const Lamp> lamps, glm::dvec2 middle) {
    const auto same = [](const Lamp& a, const Lamp& b) {
        return a.position == b.position && a.radius == b.radius && a.colour == b.colour;
    };
    const bool moved = std::exchange(middle_, middle) != middle;
    if (std::ranges::equal(lamps, drawn_, same) && (!moved || drawn_.empty())) {
        return;
    }
    drawn_.assign(lamps.begin(), lamps.end());
    texels_.assign(std::size_t{kLampTexels} * kLampTexels, glm::vec4(0.0F));
    for (const Lamp& lamp : drawn_) {
        stamp(lamp);
    }
    glTextureSubImage2D(map_.id(), 0, 0, 0, kLampTexels, kLampTexels, GL_RGBA, GL_FLOAT, texels_.data());
}

void StreetLampMap::bind() const {
    glBindTextureUnit(kStreetLampUnit, map_.id());
}

}  // namespace wildseed
