#include "client/scenery/assets.hpp"

#include <numeric>

#include "client/scenery/daylight.hpp"
#include "core/math.hpp"
#include "core/parallel.hpp"
#include "core/profile.hpp"
#include "gen/noise/noise.hpp"
#include "gen/props/finishes.hpp"
#include "gen/sky/cumulus.hpp"

namespace wildseed {
namespace {

Result<std::vector<std::array<std::uint16_t, 4>>> make_shading_noise(Seed seed) {
    constexpr std::array<std::string_view, 4> kChannels{"smooth", "smooth-too", "rough", "rough-too"};
    const auto profile = load_profile<NoiseProfile>("shading");
    if (!profile) {
        return fail(profile);
    }
    std::vector<double> steps(SceneAssets::kNoiseSize);
    std::iota(steps.begin(), steps.end(), 0.0);
    std::vector<float> values(steps.size() * steps.size());
    std::vector<std::array<std::uint16_t, 4>> texels(values.size());
    for (std::size_t channel = 0; channel < kChannels.size(); ++channel) {
        const auto noise = Noise::compile(*profile, seed, kChannels[channel]);
        if (!noise) {
            return fail(noise);
        }
        noise->sample_grid(steps, steps, values);
        for (std::size_t i = 0; i < values.size(); ++i) {
            texels[i][channel] = static_cast<std::uint16_t>(saturate(values[i] * 0.5F + 0.5F) * 65535.0F);
        }
    }
    return texels;
}

}  // namespace

Result<SceneAssets> make_scene_assets(std::vector<Model> models, Seed seed, const Settings& settings) {
    auto noise = make_shading_noise(seed.derive("shading"));
    if (!noise) {
        return fail(noise);
    }
    SceneAssets assets{std::move(models), std::move(*noise), std::vector<Image>(kCumulusSprites)};
    parallel_for(kCumulusSprites, [&](std::size_t i) {
        const float tallness = 1.0F - static_cast<float>(i) / (kCumulusSprites - 1);
        assets.cumuli[i] = draw_cumulus(seed.derive("cumulus").at(static_cast<std::int64_t>(i)),
                                        tallness * mix(0.6F, 1.0F, tallness), settings.cumulus_size);
    });
    assets.finishes = make_finishes(settings.detail > 0 ? kFinishSize : kFinishSize / 2);
    return assets;
}

}  // namespace wildseed
