#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "gen/noise/noise.hpp"

namespace wildseed {

/// The nodes of a terrain profile's noise graph that the land samples.
enum class LandLayer : std::uint8_t {
    coast,
    lakes,
    rivers,
    shoreline,
    swell,
    hummocks,
    pools,
    dunes,
    uplands,
    hills,
    crags,
    plateaus,
    ranges,
    ridges,
    spurs,
    temperature,
    moisture,
    strangeness,
    woods,
    trails,
};

constexpr std::array<std::string_view, 20> kLayerNames{
    "coast", "lakes",    "rivers", "shoreline", "swell", "hummocks",    "pools",    "dunes",       "uplands", "hills",
    "crags", "plateaus", "ranges", "ridges",    "spurs", "temperature", "moisture", "strangeness", "woods",   "trails",
};

struct Layers {
    std::vector<Noise> compiled;  ///< In the order of `LandLayer`.

    const Noise& operator[](LandLayer layer) const { return compiled[static_cast<std::size_t>(layer)]; }
};

}  // namespace wildseed
