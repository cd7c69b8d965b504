#include "exports/bake/stone_atlas.hpp"

#include <limits>

#include "core/parallel.hpp"
#include "exports/bake/linear_colour.hpp"
#include "gen/flora/geometry.hpp"
#include "gen/flora/raster.hpp"

namespace wildseed::bake {
namespace {

constexpr glm::ivec2 kAtlasSize{1024, 512};
constexpr std::size_t kDetailedTriangles = 4000;  ///< A rock of more gets twice the texels each way.
constexpr glm::ivec2 kViewGrid{3, 2};
constexpr float kMarginTexels = 4.0F;
constexpr glm::vec3 kUnpainted{-1.0F};

constexpr Colour kMoss{0x648844};
constexpr Colour kLawn{0x7db83e};

/// Mirrors stone_colour in render/shaders/solids.glsl.
glm::vec3 stone_colour(const Material& material, const ShadingNoise& noise, glm::vec3 at, float up) {
    const glm::vec4 coarse = noise.at((flat(at) + at.y * glm::vec2(0.6F, -0.5F)) * 0.25F);
    const float strata = noise.at({at.x * 0.03F, at.y * 0.3F + at.z * 0.04F}).a;
    const float lawn = ramp(0.9F, 1.0F, material.moss);
    const float warmth =
        ramp(0.35F, 0.6F, strata * 0.6F + coarse.b * 0.4F) * 0.5F + ramp(0.2F, 0.7F, up) * 0.4F + lawn * 0.45F;
    const float seams = 1.0F - 0.25F * ramp(0.012F, 0.0F, std::abs(strata - 0.5F));
    const glm::vec3 stone = glm::mix(linear(material.stone_cool), linear(material.stone_warm), warmth) * 0.8F * seams;
    const float moss = ramp(0.7F, 1.0F, up + (coarse.b - 0.5F) * 1.6F + material.moss * 0.6F - 0.52F + lawn * 0.54F) *
                       ramp(0.0F, 0.1F, material.moss);
    return glm::mix(stone, glm::mix(linear(kMoss), linear(kLawn), lawn), moss) * (0.75F + 0.5F * coarse.a);
}

/// Gives each unpainted texel of a line the colour of the last painted one, going one way and then back.
void smear(std::vector<glm::vec3>& texels, int first, int step, int count) {
    const auto fill = [&](int to, int from) {
        glm::vec3& texel = texels[first + to * step];
        texel = texel == kUnpainted ? texels[first + from * step] : texel;
    };
    for (int i = 1; i < count; ++i) {
        fill(i, i - 1);
    }
    for (int i = count - 1; i > 0; --i) {
        fill(i - 1, i);
    }
}

}  // namespace

StoneAtlas::StoneAtlas(const Model& model)
    : size_(kAtlasSize * (model.levels[0].triangle_count() > kDetailedTriangles ? 2 : 1)),
      view_size_(size_ / kViewGrid) {
    for (const Mesh& mesh : model.levels) {
        for (const Vertex& vertex : mesh.vertices) {
            low_ = glm::min(low_, vertex.position);
            high_ = glm::max(high_, vertex.position);
        }
    }
    high_ = glm::max(high_, low_ + 1e-4F);
}

int StoneAtlas::view_facing(glm::vec3 normal) {
    const glm::vec3 size = glm::abs(normal);
    int axis = size.x >= size.z ? 0 : 2;
    axis = size.y >= size[axis] ? 1 : axis;
    return normal[axis] >= 0.0F ? axis : axis + 3;
}

glm::vec2 StoneAtlas::in_view(glm::vec3 position, int view) const {
    const glm::vec3 share = (position - low_) / (high_ - low_);
    const glm::vec2 across{share[view % 3 == 0 ? 2 : 0], 1.0F - share[view % 3 == 1 ? 2 : 1]};
    return kMarginTexels + across * (glm::vec2(view_size_) - 2.0F * kMarginTexels);
}

glm::ivec2 StoneAtlas::corner_of(int view) const {
    return glm::ivec2(view % kViewGrid.x, view / kViewGrid.x) * view_size_;
}

glm::vec2 StoneAtlas::uv(glm::vec3 position, int view) const {
    return (glm::vec2(corner_of(view)) + in_view(position, view)) / glm::vec2(size_);
}

std::vector<glm::vec3> StoneAtlas::draw_view(const Model& model, const ShadingNoise& noise, int view) const {
    const Mesh& mesh = model.levels[0];
    const int width = view_size_.x;
    const float towards = view < 3 ? 1.0F : -1.0F;
    std::vector<glm::vec3> colours(static_cast<std::size_t>(width) * view_size_.y, kUnpainted);
    std::vector<float> nearness(colours.size(), std::numeric_limits<float>::lowest());
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        const Vertex& a = mesh.vertices[mesh.indices[i]];
        const Vertex& b = mesh.vertices[mesh.indices[i + 1]];
        const Vertex& c = mesh.vertices[mesh.indices[i + 2]];
        if (glm::cross(b.position - a.position, c.position - a.position)[view % 3] * towards <= 0.0F) {
            continue;
        }
        const auto plot = [&](int x, int y, glm::vec3 weights) {
            const glm::vec3 position = a.position * weights.x + b.position * weights.y + c.position * weights.z;
            const int texel = y * width + x;
            if (position[view % 3] * towards > nearness[texel]) {
                nearness[texel] = position[view % 3] * towards;
                const float up = glm::dot(weights, glm::vec3(a.normal[1], b.normal[1], c.normal[1])) / 127.0F;
                const float open = glm::dot(weights, glm::vec3(a.occlusion, b.occlusion, c.occlusion)) / 255.0F;
                colours[texel] = stone_colour(model.material, noise, position, up) * mix(0.7F, 1.0F, open);
            }
        };
        flora::fill_triangle(in_view(a.position, view), in_view(b.position, view), in_view(c.position, view), width,
                             plot);
    }
    // Filtering and coarser levels reach a little past the outline.
    for (int y = 0; y < view_size_.y; ++y) {
        smear(colours, y * width, 1, width);
    }
    for (int x = 0; x < width; ++x) {
        smear(colours, x, width, view_size_.y);
    }
    return colours;
}

Image StoneAtlas::paint(const Model& model, const ShadingNoise& noise) const {
    Image atlas = Image::blank(size_.x, size_.y, 3);
    parallel_for(kViews, [&](std::size_t index) {
        const int view = static_cast<int>(index);
        const std::vector<glm::vec3> colours = draw_view(model, noise, view);
        const glm::ivec2 corner = corner_of(view);
        // The last column of views also takes the texels that the grid leaves over.
        const int width = view % kViewGrid.x == kViewGrid.x - 1 ? size_.x - corner.x : view_size_.x;
        for (int y = 0; y < view_size_.y; ++y) {
            for (int x = 0; x < width; ++x) {
                store_srgb(colours[y * view_size_.x + std::min(x, view_size_.x - 1)],
                           atlas.at(corner.x + x, corner.y + y));
            }
        }
    });
    return atlas;
}

}  // namespace wildseed::bake
