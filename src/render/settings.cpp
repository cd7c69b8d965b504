#include "render/settings.hpp"

#include <fmt/core.h>

#include "core/ground_tile.hpp"

namespace wildseed {
namespace {

constexpr float kFirstGrassReach = 11.0F;

constexpr Settings kLow{
    .detail = 0,
    .samples = 1,
    .ground_size = 512,
    .ground_levels = 6,
    .patch_segments = 8,
    .spacing_reach = {14, 32, 72, 160, 360, 900, 5000, 20000},
    .shadow_size = 384,
    .shadow_taps = 1,
    .cascade_count = 2,
    .cascades = {{{20, 1, {{0, 0, 0}, 14}}, {140, 16, {{0, 0, 0}, 0}}}},
    .models = {{0, 11, 35}, 34},
    .reflected_models = {{0, 0, 20}, 14},
    .near_reach = 64,
    .undergrowth_reach = 64,
    .forest = {{{0.67F, 820, 256}, {0.25F, 2250, 512}, {0.08F, 5600, 1024}}},
    .impostor_size = 64,
    .grass_cells = 176,
    .grass_rings = 2,
    .blade_segments = 2,
    .reflection_divisor = 3,
    .reflected_forest = 500,
    .horizon_size = 256,
    .canopy_size = 256,
    .cumulus_size = 192,
    .bloom_levels = 3,
    .motes = 600,
    .own_shadow_size = 1024,
    .raindrops = 3600,
};

constexpr Settings kMedium{
    .detail = 1,
    .samples = 1,
    .ground_size = 512,
    .ground_levels = 6,
    .patch_segments = 16,
    .spacing_reach = {36, 80, 180, 480, 1500, 6000, 20000, 40000},
    .shadow_size = 1536,
    .shadow_taps = 3,
    .cascade_count = 3,
    .cascades = {{{20, 1, {{0, 0, 60}, 30}}, {85, 2, {{0, 0, 0}, 20}}, {600, 15, {{0, 0, 0}, 0}}}},
    .models = {{11, 34, 100}, 70},
    .reflected_models = {{0, 0, 45}, 30},
    .near_reach = 136,
    .undergrowth_reach = 136,
    .forest = {{{0.67F, 1100, 256}, {0.25F, 2700, 512}, {0.08F, 5700, 1024}}},
    .impostor_size = 128,
    .grass_cells = 352,
    .grass_rings = 4,
    .blade_segments = 2,
    .reflection_divisor = 2,
    .reflected_forest = 1000,
    .horizon_size = 512,
    .canopy_size = 512,
    .cumulus_size = 384,
    .bloom_levels = 6,
    .motes = 1600,
    .own_shadow_size = 2048,
    .raindrops = 7000,
};

constexpr Settings kHigh{
    .detail = 1,
    .samples = 4,
    .ground_size = 1024,
    .ground_levels = 5,
    .patch_segments = 16,
    .spacing_reach = {56, 120, 300, 1000, 5600, 20000, 40000, 80000},
    .shadow_size = 2048,
    .shadow_taps = 5,
    .cascade_count = 4,
    .cascades = {{{18, 1, {{0, 24, 90}, 40}},
                  {62, 1, {{0, 0, 110}, 40}},
                  {230, 4, {{0, 0, 0}, 40}},
                  {1000, 15, {{0, 0, 0}, 0}}}},
    .models = {{22, 58, 150}, 110},
    .reflected_models = {{0, 0, 90}, 60},
    .near_reach = 200,
    .undergrowth_reach = 200,
    .forest = {{{0.67F, 1500, 256}, {0.25F, 3200, 512}, {0.08F, 6000, 1024}}},
    .impostor_size = 128,
    .grass_cells = 544,
    .grass_rings = 4,
    .blade_segments = 3,
    .reflection_divisor = 2,
    .reflected_forest = 2000,
    .horizon_size = 512,
    .canopy_size = 512,
    .cumulus_size = 384,
    .bloom_levels = 6,
    .motes = 2000,
    .own_shadow_size = 3072,
    .raindrops = 9000,
};

}  // namespace

const Settings& Settings::of(Quality quality) {
    static constexpr std::array kAll{kLow, kMedium, kHigh};
    return kAll[static_cast<std::size_t>(quality)];
}

Settings Settings::seeing(float metres) const {
    constexpr float kLastTrees = 0.86F;  // Of the view distance; the ground starts to fade just beyond.
    Settings nearer = *this;
    nearer.view_distance = std::clamp(metres, kLeastViewDistance, kViewDistance);
    for (ForestTier& tier : nearer.forest) {
        tier.range = std::min(tier.range, nearer.view_distance * kLastTrees);
    }
    const int tiles_out = ground_size / GroundTile::kSide / 2 - 1;
    while (GroundTile::size(nearer.ground_levels - 2) * tiles_out >= nearer.view_distance) {
        --nearer.ground_levels;
    }
    return nearer;
}

float Settings::grass_reach(int ring) const {
    // With fewer rings the first reaches further, so that grass does not end at the viewer's feet.
    return kFirstGrassReach * std::pow(kGrassRingRatio, static_cast<float>(ring)) * (grass_rings < 4 ? 1.5F : 1.0F);
}

std::string Settings::shader_preamble() const {
    constexpr float kDensestCells =
        640.0F;  // Blades are widened, and flowers made likelier, for fewer cells than this.
    const float sparseness = kDensestCells / static_cast<float>(grass_cells) * grass_reach(0) / kFirstGrassReach;
    std::string text;
    const auto whole = [&](std::string_view name, int value) { text += fmt::format("#define {} {}\n", name, value); };
    const auto real = [&](std::string_view name, double value) {
        text += fmt::format("#define {} {:.6f}\n", name, value);
    };
    whole("DETAIL", detail);
    whole("SAMPLES", samples);
    whole("GROUND_LEVELS", ground_levels);
    whole("CASCADES", cascade_count);
    whole("SHADOW_TAPS", shadow_taps);
    whole("GRASS_RINGS", grass_rings);
    whole("BLADE_SEGMENTS", blade_segments);
    whole("MAX_BLADES", max_blades());
    whole("MAX_FLOWERS", max_flowers());
    whole("WATER_RINGS", kWaterRings);
    whole("IMPOSTOR_COLUMNS", Impostor::kColumns);
    whole("IMPOSTOR_ROWS", Impostor::kRows);
    real("IMPOSTOR_STEP", Impostor::kElevationStep);
    real("WORLD_PERIOD", kWorldPeriod);
    whole("SHORT_SIGHT", is_short_sighted() ? 1 : 0);
    real("VIEW_DISTANCE", view_distance);
    real("FOOTPRINT_SPAN", kFootprintSpan);
    real("NEAR_PLANE", kNearPlane);
    real("CANOPY_REACH", kCanopyReach);
    real("SHAPE_RANGE", GroundTile::kShapeRange);
    real("GROUND_SIZE", ground_size);
    real("SHADOW_SIZE", shadow_size);
    real("OWN_SHADOW_SIZE", own_shadow_size);
    real("OWN_SHADOW_DEPTH", kOwnShadowDepth);
    real("BLOOM_LEVELS", bloom_levels);
    real("THINNING_FROM", forest[0].range * 0.45F);
    real("RING_RATIO", kGrassRingRatio);
    real("GRASS_REACH", grass_reach(grass_rings - 1));
    real("BLADE_WIDTH", std::pow(sparseness, 0.66F));
    real("FLOWER_SHARE", 1.8F * std::pow(sparseness, 1.6F));
    return text;
}

}  // namespace wildseed
