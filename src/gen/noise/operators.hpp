#pragma once

#include <array>
#include <span>

#include "gen/noise/noise_profile.hpp"

namespace wildseed {

/// No node's output lies further from zero, so no product or quotient of two can overflow.
constexpr float kLargestNoise = 1e12F;

/// Computes any operator but a warp. `inputs` follow `input_fields`, and each is as long as `out`.
void apply_operator(const NoiseNode& node, const std::array<const float*, 3>& inputs, std::span<float> out);

}  // namespace wildseed
