#include "editor/panels/land/land_map.hpp"

#include <array>

#include "client/scenery/map_colours.hpp"
#include "core/parallel.hpp"
#include "editor/workers.hpp"
#include "gen/world/atlas.hpp"

namespace wildseed::editor {
namespace {

constexpr int kLargestBlock = 64;         // Pixels.
constexpr double kWidestBlock = 4000.0;   // Metres that the terrain plans at once.
constexpr double kTreeSpacing = 3.2;      // Metres a pixel, below which each tree is drawn.
constexpr float kHighestShown = 1400.0F;  // Metres at the top of the relief's colours.

constexpr glm::vec3 rgb(std::uint32_t hex) {
    return Colour{hex}.encoded();
}

glm::vec3 relief_colour(float height) {
    constexpr std::array<std::uint32_t, 6> kRamp{0x7fae7a, 0xb9c98a, 0xe3d59b, 0xc49a6c, 0x9c8578, 0xf4f1ee};
    const float place = std::sqrt(saturate(height / kHighestShown)) * (kRamp.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(place), kRamp.size() - 2);
    return glm::mix(rgb(kRamp[below]), rgb(kRamp[below + 1]), place - static_cast<float>(below));
}

void put(Image& image, glm::ivec2 at, glm::vec3 colour) {
    std::ranges::copy(std::array{to_byte(colour.r), to_byte(colour.g), to_byte(colour.b)}, image.at(at.x, at.y));
}

void paint_block(const Terrain& terrain, MapStyle style, glm::ivec2 first, glm::ivec2 size, Plan& plan) {
    const PlanRegion& region = plan.region;
    const std::size_t stride = size.x + 2;  // Slopes need a sample to either side.
    const Samples samples =
        Samples::grid(region.places(0, first.x - 1, size.x + 2), region.places(1, first.y - 1, size.y + 2));
    const std::vector<float> heights = terrain.heights(samples);
    const std::vector<Cover> covers = terrain.cover(samples, heights);
    const auto spacing = static_cast<float>(region.spacing);
    for (int pixel = 0; pixel < size.x * size.y; ++pixel) {
        const glm::ivec2 at(pixel % size.x, pixel / size.x);
        const std::size_t i = (at.y + 1) * stride + at.x + 1;
        const glm::vec2 rise =
            glm::vec2(heights[i + 1] - heights[i - 1], heights[i + stride] - heights[i - stride]) / 2.0F;
        const std::size_t biome = terrain.biome(covers[i].climate);
        glm::vec3 colour = biome_key_colour(biome).encoded();
        if (style == MapStyle::natural) {
            colour = natural_colour(terrain, covers[i], glm::length(rise) / spacing, region.spacing > kTreeSpacing);
        } else if (style == MapStyle::relief) {
            colour = relief_colour(heights[i]) * (1.0F - 0.28F * contour(heights[i], glm::length(rise), spacing));
        }
        put(plan.image, first + at,
            shade_map(colour, heights[i], rise, spacing, style == MapStyle::biomes ? 0.35F : 0.6F));
        const std::size_t out = plan.image.offset(first.x + at.x, first.y + at.y) / 3;
        plan.values[out] = heights[i];
        plan.classes[out] = static_cast<std::uint8_t>(biome);
    }
}

void paint_trees(const World& world, Plan& plan, const std::stop_token& stop) {
    constexpr double kPatch = 256.0;
    const PlanRegion& region = plan.region;
    const Area shown{region.corner(), 2.0 * region.centre - region.corner()};
    shown.grown(kCrownRadius).for_each_cell(kPatch, [&](Cell cell) {
        if (stop.stop_requested()) {
            return;
        }
        paint_crowns(plan.image, shown.low, region.spacing, world, Area::of(cell, kPatch));
    });
}

}  // namespace

Colour biome_key_colour(std::size_t biome) {
    constexpr std::array<std::uint32_t, 14> kKey{0xb5d47c, 0x4f9a5c, 0xd9b65c, 0xefa8c4, 0xdd7f4e, 0x36706c, 0x8c9c68,
                                                 0xf2e2b0, 0xf0f4f8, 0x54d6c4, 0x9c86dc, 0xb85c6c, 0x8c6c50, 0xa8b4c0};
    return {kKey[biome % kKey.size()]};
}

Result<Plan> paint_land(const World& world, MapStyle style, const PlanRegion& region, const std::stop_token& stop) {
    Plan plan{region, Image::blank(region.size.x, region.size.y, 3)};
    plan.values.resize(plan.image.pixels.size() / 3);
    plan.classes.resize(plan.values.size());
    const int side = static_cast<int>(std::clamp<double>(kWidestBlock / region.spacing, 8.0, kLargestBlock));
    // From far up, plots and streets would only cost time.
    const Terrain& terrain = region.spacing <= kTreeSpacing ? world.terrain() : world.atlas().graded_land();
    const glm::ivec2 blocks = (region.size + side - 1) / side;
    parallel_for(static_cast<std::size_t>(blocks.x) * blocks.y, [&](std::size_t index) {
        const glm::ivec2 first = glm::ivec2(index % blocks.x, index / blocks.x) * side;
        if (!stop.stop_requested()) {
            paint_block(terrain, style, first, glm::min(region.size - first, side), plan);
        }
    });
    if (style == MapStyle::natural && region.spacing <= kTreeSpacing) {
        paint_trees(world, plan, stop);
    }
    if (stop.stop_requested()) {
        return cancelled();
    }
    return plan;
}

}  // namespace wildseed::editor
