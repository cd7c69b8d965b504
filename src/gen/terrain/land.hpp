#pragma once

#include <span>
#include <vector>

#include "gen/terrain/layers.hpp"
#include "gen/terrain/samples.hpp"
#include "gen/terrain/terrain_profile.hpp"
#include "gen/terrain/vale.hpp"

// The stages that Terrain is made of.
namespace wildseed {

struct Land {
    TerrainProfile profile;
    Seed seed;
    Layers layers;
};

struct Highland {
    float range;   ///< 0 in the lowlands, 1 in the heart of a range.
    float height;  ///< Metres, gullies included.
};

/// The climate at sea level.
std::vector<Climate> sample_climate(const Land& land, const Samples& samples, std::span<const Vale> vales);

std::vector<Highland> sample_highlands(const Land& land, const Samples& samples, std::span<const Vale> vales);

/// Heights before any site levels them.
std::vector<float> sample_relief(const Land& land, const Samples& samples);

}  // namespace wildseed
