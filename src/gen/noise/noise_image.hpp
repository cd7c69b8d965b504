#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "core/result.hpp"
#include "core/seed.hpp"
#include "gen/noise/noise_profile.hpp"

namespace wildseed {

constexpr int kMaxNoiseImageSamples = 16384;

/// `samples` by `samples` values of the profile's output on the ground plane, x fastest, made on all threads.
/// They start at `origin` and lie a metre apart, or span exactly one period if the profile tiles.
[[nodiscard]] Result<std::vector<float>> sample_noise_image(const NoiseProfile& profile, Seed seed, int samples,
                                                            glm::dvec2 origin = {0.0, 0.0});

}  // namespace wildseed
