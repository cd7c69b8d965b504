#pragma once

#include <string_view>

#include "cli/commands.hpp"
#include "core/image.hpp"

namespace wildseed::cli {

constexpr std::string_view kFeaturePrefix = "feature/";

/// Every shape of those kinds of feature, whose names have commas between them, side by side on a lawn.
[[nodiscard]] Result<Image> shoot_features(std::string_view names, const ShotOptions& options);

}  // namespace wildseed::cli
