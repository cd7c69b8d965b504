#pragma once

#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "gen/noise/noise_profile.hpp"
#include "gen/terrain/biome.hpp"

// Lengths are metres. Each field's meaning is given where it is declared, in terrain_profile.cpp.
namespace wildseed {

struct WaterShape {
    float coast_inland = 3000.0F;
    float lake_inland = 330.0F;
    float river_half_width = 17.0F;
    float lake_depth = 9.0F;
    float sea_depth = 30.0F;
    float bank_height = 20.0F;
    float bank_width = 200.0F;
    float valley_width = 950.0F;
    float marsh_moisture = 0.3F;

    void declare(Fields& fields);
};

struct LandShape {
    float swell_height = 11.0F;
    float hill_height = 150.0F;
    float plains_below = -0.12F;
    float cliff_height = 26.0F;
    float cliffs_above = 0.1F;
    float dune_height = 13.0F;
    float dune_temperature = 0.2F;
    float dune_moisture = -0.06F;

    void declare(Fields& fields);
};

struct MountainShape {
    float ranges_above = 0.05F;
    float ridge_height = 300.0F;
    float spur_height = 480.0F;
    float gully_depth = 85.0F;
    float gully_wavelength = 680.0F;
    float gully_gain = 0.46F;
    int gully_octaves = 5;

    void declare(Fields& fields);
};

struct ValeShape {
    float spacing = 9000.0F;
    float chance = 0.8F;
    float lake_width = 400.0F;
    float lake_length = 290.0F;
    float overlook_height = 33.0F;
    float peak_height = 1120.0F;
    float peak_distance = 4200.0F;
    float sunset_yaw = 62.0F;

    void declare(Fields& fields);
};

struct CoverShape {
    float cooling = 0.45F;
    float tree_line = 470.0F;
    float steepest_woods = 0.95F;
    float glade_spacing = 330.0F;
    float glade_radius = 30.0F;
    Climate blend{0.035F, 0.035F, 0.025F, 1.5F};

    void declare(Fields& fields);
};

struct TerrainProfile {
    static constexpr std::string_view kKind = "terrain";

    WaterShape water;
    LandShape land;
    MountainShape mountains;
    ValeShape vales;
    CoverShape cover;
    NoiseProfile noise;
    std::vector<Biome> biomes;

    void declare(Fields& fields);
};

}  // namespace wildseed
