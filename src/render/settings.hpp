#pragma once

#include <array>
#include <string>

#include "core/model.hpp"
#include "core/quality.hpp"

namespace wildseed {

/// Shader coordinates that must stay put on the ground wrap at this many metres.
constexpr double kWorldPeriod = 16384.0;
constexpr float kViewDistance = 7000.0F;
constexpr float kLeastViewDistance = 1000.0F;
constexpr float kLandmarkSight = 5900.0F;
constexpr float kNearPlane = 0.04F;
constexpr float kCanopyReach = 192.0F;
constexpr float kFootprintSpan = 128.0F;  ///< Metres across the map of what is built.
constexpr float kGrassRingRatio = 2.3F;
constexpr int kMaxCascades = 4;
constexpr int kWaterRings = 7;
constexpr float kOwnShadowDepth = 6.0F;  ///< Metres that the map of a person's own shadows spans.

/// Which level of detail a model is drawn at. Distances are metres, for a tree of ordinary size.
struct DetailRanges {
    std::array<float, kDetailLevels> mesh_until;  ///< Beyond the last, the impostor.
    float vanish_radii;                           ///< Without an impostor, a thing is dropped this many radii away.
};

struct Cascade {
    float radius;
    int refresh_frames;  ///< It is redrawn this often, or sooner when the camera or the light has moved far.
    DetailRanges casters;
};

/// A slice of the forest's trees, and how far they are seen. Each is thinner, and reaches further, than the one before.
struct ForestTier {
    float share;
    float range;
    double chunk_size;
};

/// What a quality level means.
struct Settings {
    int detail;  ///< 0 picks the cheap branches of shaders.
    int samples;
    int ground_size;  ///< Texels across each level of the ground's maps.
    int ground_levels;
    int patch_segments;
    std::array<float, 8> spacing_reach;  ///< How far ground vertices 1, 2, 4... metres apart are used.
    int shadow_size;
    int shadow_taps;
    int cascade_count;
    std::array<Cascade, kMaxCascades> cascades;
    DetailRanges models;
    DetailRanges reflected_models;
    float near_reach;
    float undergrowth_reach;
    std::array<ForestTier, 3> forest;
    int impostor_size;
    int grass_cells;
    int grass_rings;
    int blade_segments;
    int reflection_divisor;
    float reflected_forest;  ///< Metres within which far trees are reflected.
    int horizon_size;
    int canopy_size;
    int cumulus_size;
    int bloom_levels;
    int motes;
    int own_shadow_size;  ///< Texels across the map of the shadows that the nearest people cast on themselves.
    int raindrops;
    float view_distance = kViewDistance;

    static const Settings& of(Quality quality);

    /// These settings for a world that ends nearer. `metres` is clamped to what can be drawn.
    [[nodiscard]] Settings seeing(float metres) const;

    [[nodiscard]] bool is_short_sighted() const { return view_distance < kViewDistance; }
    [[nodiscard]] float landmark_sight() const { return kLandmarkSight * (view_distance / kViewDistance); }
    [[nodiscard]] float grass_reach(int ring) const;
    [[nodiscard]] int max_blades() const { return grass_cells * grass_cells * 3 / 4; }
    [[nodiscard]] int max_flowers() const { return max_blades() / 6; }

    /// The settings that shaders need, as macros.
    [[nodiscard]] std::string shader_preamble() const;
};

}  // namespace wildseed
