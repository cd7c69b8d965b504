#include "exports/exporters.hpp"
#include "exports/grid_file.hpp"
#include "gen/noise/noise_image.hpp"

namespace wildseed {

Result<ExportedFiles> export_noise(const NoiseProfile& profile, const ExportJob& job) {
    const ExportExtent& extent = job.request.extent;
    const int samples = extent.samples.value_or(kUsualNoiseSamples);
    return sample_noise_image(profile, job.seed, samples, extent.at.value_or(glm::dvec2(0.0)))
        .and_then([&](const std::vector<float>& values) {
            return job.only(encode_grid(values, samples, job.format, extent.range.value_or(kUsualNoiseRange)));
        });
}

}  // namespace wildseed
