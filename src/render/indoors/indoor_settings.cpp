#include "render/indoors/indoor_settings.hpp"

#include <fmt/core.h>

#include "core/interior.hpp"

namespace wildseed {
namespace {

constexpr float kLampNearPlane = 0.1F;
constexpr float kFaceMargin = 2.5F;  // Texels round each face, so that no tap strays into the next.

constexpr std::array<IndoorSettings, 3> kIndoorQualities{{
    {.supersampling = 1.0F,
     .face_size = 128,
     .lamp_taps = 1,
     .occlusion_taps = 4,
     .glows = 4,
     .shafts = 2,
     .glow_steps = 1,
     .mirror_steps = 7,
     .fine_reach = 7.0F,
     .trifle_reach = 18.0F},
    {.supersampling = 1.0F,
     .face_size = 256,
     .lamp_taps = 2,
     .occlusion_taps = 8,
     .glows = 8,
     .shafts = 3,
     .glow_steps = 1,
     .mirror_steps = 14,
     .fine_reach = 16.0F,
     .trifle_reach = 30.0F},
    {.supersampling = 1.5F,
     .face_size = 320,
     .lamp_taps = 3,
     .occlusion_taps = 10,
     .glows = kMostGlows,
     .shafts = 4,
     .glow_steps = 2,
     .mirror_steps = 22,
     .fine_reach = 28.0F,
     .trifle_reach = kIndoorSight},
}};

}  // namespace

IndoorSettings IndoorSettings::of(Quality quality) {
    IndoorSettings settings = kIndoorQualities[static_cast<std::size_t>(quality)];
    settings.shared = Settings::of(quality);
    settings.shared.raindrops = 0;
    settings.shared.samples = 1;
    return settings;
}

std::string IndoorSettings::shader_preamble() const {
    std::string text = shared.shader_preamble() + "#define INDOORS\n";
    const auto whole = [&](std::string_view name, int value) { text += fmt::format("#define {} {}\n", name, value); };
    const auto real = [&](std::string_view name, double value) {
        text += fmt::format("#define {} {:.6f}\n", name, value);
    };
    whole("LAMP_TAPS", lamp_taps);
    whole("OCCLUSION_TAPS", occlusion_taps);
    whole("GLOW_STEPS", glow_steps);
    whole("MIRROR_STEPS", mirror_steps);
    whole("ATLAS_COLUMNS", kLampAtlasColumns);
    whole("MASK_TILES", kLampMaskTiles);
    whole("MOST_GLOWS", kMostGlows);
    whole("MOST_FIGURE_SHADOWS", kMostFigureShadows);
    real("FACE_SIZE", face_size);
    real("FACE_SHARE", 1.0 - 2.0 * kFaceMargin / face_size);
    real("LAMP_NEAR", kLampNearPlane);
    real("INDOOR_NEAR", kIndoorNearPlane);
    real("INDOOR_SIGHT", kIndoorSight);
    real("PANE_HALF_WIDTH", MoonPane::kHalfWidth);
    real("PANE_SILL", MoonPane::kSill);
    real("PANE_TRANSOM", MoonPane::kTransom);
    real("PANE_SPRING", MoonPane::kSpring);
    real("PANE_STAND_OFF", MoonPane::kLampStandOff);
    return text;
}

}  // namespace wildseed
