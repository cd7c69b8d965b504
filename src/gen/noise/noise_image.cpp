#include "gen/noise/noise_image.hpp"

#include <algorithm>
#include <cmath>

#include "core/area.hpp"
#include "core/parallel.hpp"
#include "gen/noise/noise.hpp"

namespace wildseed {

Result<std::vector<float>> sample_noise_image(const NoiseProfile& profile, Seed seed, int samples, glm::dvec2 origin) {
    if (samples < 1 || samples > kMaxNoiseImageSamples) {
        return fail(ErrorCode::out_of_range, "samples is {}, expected 1 to {}", samples, kMaxNoiseImageSamples);
    }
    const bool inside = std::abs(origin.x) <= kWorldLimit && std::abs(origin.y) <= kWorldLimit;
    if (!inside) {
        return fail(ErrorCode::out_of_range, "the origin is {},{}, expected at most {:g} m along each axis", origin.x,
                    origin.y, kWorldLimit);
    }
    const auto noise = Noise::compile(profile, seed);
    if (!noise) {
        return fail(noise);
    }

    const auto side = static_cast<std::size_t>(samples);
    const double spacing = profile.tile > 0.0 ? profile.tile / samples : 1.0;
    std::vector<double> xs(side);
    std::vector<double> zs(side);
    for (int i = 0; i < samples; ++i) {
        xs[i] = origin.x + i * spacing;
        zs[i] = origin.y + i * spacing;
    }
    constexpr std::size_t kRowsInJob = 128;
    std::vector<float> values(side * side);
    parallel_for((side + kRowsInJob - 1) / kRowsInJob, [&](std::size_t job) {
        const std::size_t top = job * kRowsInJob;
        const std::size_t rows = std::min(kRowsInJob, side - top);
        noise->sample_grid(xs, std::span(zs).subspan(top, rows), std::span(values).subspan(top * side, rows * side));
    });
    return values;
}

}  // namespace wildseed
