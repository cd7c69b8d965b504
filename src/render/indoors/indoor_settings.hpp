#pragma once

#include <string>

#include "render/settings.hpp"

namespace wildseed {

constexpr float kIndoorNearPlane = 0.04F;
constexpr float kIndoorSight = 56.0F;  ///< Metres; the haze has closed by then.
constexpr int kLampSlotCount = 64;     ///< One for each bit of a tile's mask.
constexpr int kLampAtlasColumns = 4;
constexpr int kLampMaskTiles = 64;
constexpr int kMostGlows = 12;
constexpr int kMostFigureShadows = 12;

/// What a quality level means indoors.
struct IndoorSettings {
    float supersampling;  ///< Along each side, while the picture is small enough.
    int face_size;        ///< Texels across each face of a lamp's cube of shadows.
    int lamp_taps;
    int occlusion_taps;
    int glows;   ///< How many lamps light the air,
    int shafts;  ///< and how many windows.
    int glow_steps;
    int mirror_steps;
    float fine_reach;    ///< Metres within which fittings have all their details.
    float trifle_reach;  ///< And within which the least of them are drawn.
    Settings shared;     ///< For the passes that also draw outdoors.

    static IndoorSettings of(Quality quality);

    [[nodiscard]] std::string shader_preamble() const;
};

}  // namespace wildseed
