#include "render/footprint_map.hpp"

namespace wildseed {
namespace {

constexpr GLuint kFootprintUnit = 31;  // Past those of figures and props.
constexpr int kFootprintTexels = 512;
constexpr double kFootprintTexel = kFootprintSpan / kFootprintTexels;
constexpr double kFootprintStep = 16.0;  // Metres that the map moves by.
constexpr glm::vec2 kUnbuilt{-1e9F, 0.0F};

}  // namespace

FootprintMap::FootprintMap() : map_(gl::make_texture({GL_RG32F, glm::ivec2(kFootprintTexels)})) {
    glTextureParameteri(map_.id(), GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTextureParameteri(map_.id(), GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glClearTexImage(map_.id(), 0, GL_RG, GL_FLOAT, &kUnbuilt);
}

void FootprintMap::stamp(const Footprint& footprint) {
    // Every texel that it touches, but never the map's outermost, which stand for all that lies beyond.
    const glm::dvec2 centre = (footprint.centre - corner_) / kFootprintTexel;
    const glm::vec2 own_half =
        glm::vec2(footprint.half_size, footprint.half_size + footprint.longer) / static_cast<float>(kFootprintTexel);
    const glm::vec2 across = flat(turned({1.0F, 0.0F, 0.0F}, footprint.yaw));
    const glm::vec2 along{-across.y, across.x};
    const glm::dvec2 half = glm::abs(across) * own_half.x + glm::abs(along) * own_half.y - 1e-3F;
    const glm::vec2 touched = own_half + (std::abs(across.x) + std::abs(across.y)) / 2.0F;
    const glm::ivec2 first = glm::clamp(glm::floor(centre - half), 1.0, kFootprintTexels - 1.0);
    const glm::ivec2 end = glm::clamp(glm::ceil(centre + half), 1.0, kFootprintTexels - 1.0);
    const glm::vec2 built{footprint.roof, footprint.bare ? 1.0F : 0.0F};
    for (int z = first.y; z < end.y; ++z) {
        for (int x = first.x; x < end.x; ++x) {
            const glm::vec2 offset = glm::dvec2(x, z) + 0.5 - centre;
            if (std::abs(glm::dot(offset, across)) <= touched.x && std::abs(glm::dot(offset, along)) <= touched.y) {
                glm::vec2& texel = texels_[static_cast<std::size_t>(z) * kFootprintTexels + x];
                texel = glm::max(texel, built);
            }
        }
    }
}

void FootprintMap::update(const Scene& scene) {
    const Cell middle = Cell::containing(flat(scene.camera.position) + kFootprintStep / 2.0, kFootprintStep);
    const glm::dvec2 corner = middle.corner(kFootprintStep) - kFootprintSpan / 2.0;
    const bool moved = std::exchange(corner_, corner) != corner;
    if (scene.footprints == drawn_ && (!moved || drawn_.empty())) {
        return;
    }
    drawn_ = scene.footprints;
    texels_.assign(std::size_t{kFootprintTexels} * kFootprintTexels, kUnbuilt);
    for (const Footprint& footprint : drawn_) {
        stamp(footprint);
    }
    glTextureSubImage2D(map_.id(), 0, 0, 0, kFootprintTexels, kFootprintTexels, GL_RG, GL_FLOAT, texels_.data());
}

void FootprintMap::apply(const Camera& camera, FrameBlock& frame) const {
    frame.footprint_corner = corner_ - flat(camera.position);
    glBindTextureUnit(kFootprintUnit, map_.id());
}

}  // namespace wildseed
