#pragma once

#include "core/result.hpp"
#include "gen/noise/noise_profile.hpp"

namespace wildseed {

/// Holds a profile that was built in code to the limits and rules that one read from a file obeys.
[[nodiscard]] Result<> check_noise_profile(NoiseProfile profile);

}  // namespace wildseed
