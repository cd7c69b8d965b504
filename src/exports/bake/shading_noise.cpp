#include "exports/bake/shading_noise.hpp"

#include <array>
#include <numeric>

#include "core/math.hpp"
#include "core/profile.hpp"
#include "gen/noise/noise.hpp"

namespace wildseed::bake {
namespace {

// These mirror SceneAssets in render/scene.hpp, and noise_at in render/shaders/common.glsl.
constexpr std::size_t kSide = 512;
constexpr double kPeriodMetres = 16384.0;
constexpr double kWavesAcross = 8.0;
constexpr std::array<std::string_view, 4> kChannels{"smooth", "smooth-too", "rough", "rough-too"};

std::vector<glm::vec4> halved(const std::vector<glm::vec4>& texels, std::size_t side) {
    std::vector<glm::vec4> smaller;
    smaller.reserve(texels.size() / 4);
    for (std::size_t y = 0; y < side; y += 2) {
        for (std::size_t i = y * side; i < (y + 1) * side; i += 2) {
            smaller.push_back((texels[i] + texels[i + 1] + texels[i + side] + texels[i + side + 1]) * 0.25F);
        }
    }
    return smaller;
}

}  // namespace

Result<ShadingNoise> ShadingNoise::create(Seed seed) {
    const auto profile = load_profile<NoiseProfile>("shading");
    if (!profile) {
        return fail(profile);
    }
    std::vector<double> steps(kSide);
    std::iota(steps.begin(), steps.end(), 0.0);
    std::vector<float> values(kSide * kSide);
    std::vector<glm::vec4> texels(values.size());
    for (int channel = 0; channel < 4; ++channel) {
        const auto noise = Noise::compile(*profile, seed.derive("shading"), kChannels[channel]);
        if (!noise) {
            return fail(noise);
        }
        noise->sample_grid(steps, steps, values);
        for (std::size_t i = 0; i < values.size(); ++i) {
            texels[i][channel] = saturate(values[i] * 0.5F + 0.5F);
        }
    }
    ShadingNoise noise;
    noise.levels_.push_back(std::move(texels));
    for (std::size_t side = kSide; side > 1; side /= 2) {
        noise.levels_.push_back(halved(noise.levels_.back(), side));
    }
    return noise;
}

glm::vec4 ShadingNoise::at(glm::dvec2 uv, double footprint) const {
    const auto covered = static_cast<std::size_t>(std::clamp(footprint * kSide, 1.0, static_cast<double>(kSide)));
    const std::size_t level = std::bit_width(covered) - 1;
    const auto side = static_cast<std::int64_t>(kSide >> level);
    const glm::dvec2 place = uv * static_cast<double>(side) - 0.5;
    const std::int64_t x = floor_to_int(place.x);
    const std::int64_t y = floor_to_int(place.y);
    const glm::vec2 share = place - glm::dvec2(x, y);
    const auto along_row = [&](std::int64_t row) {
        const glm::vec4* texels = &levels_[level][(row & (side - 1)) * side];
        return glm::mix(texels[x & (side - 1)], texels[(x + 1) & (side - 1)], share.x);
    };
    return glm::mix(along_row(y), along_row(y + 1), share.y);
}

glm::vec4 ShadingNoise::on_ground(glm::dvec2 place, double wavelength, double spacing) const {
    const double scale =
        static_cast<double>(floor_to_int(kPeriodMetres / (kWavesAcross * wavelength) + 0.5)) / kPeriodMetres;
    return at(place * scale, spacing * scale);
}

}  // namespace wildseed::bake
