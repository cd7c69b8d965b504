#pragma once

#include <filesystem>
#include <string>

#include "core/result.hpp"
#include "core/seed.hpp"

namespace wildseed {

constexpr std::string_view kSeedMark = "{}";

/// With the seed in place of each mark.
std::string with_seed(std::string name, Seed seed);

/// With its dot, in lower case.
std::string extension_of(const std::filesystem::path& path);

/// Refuses, before any long work, a path that is a folder or whose folder is missing.
[[nodiscard]] Result<> check_output_path(const std::filesystem::path& path);

}  // namespace wildseed
