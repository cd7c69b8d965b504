#pragma once

#include <optional>
#include <string>

#include "cli/commands.hpp"

namespace wildseed::cli {

constexpr int kMostShatterSeeds = 2'000'000'000;
constexpr double kLeastVoxelMetres = 1e-4;
constexpr double kMostVoxelMetres = 1e3;

struct ConvertOptions {
    std::string in;
    std::string out;
    std::optional<double> voxel_size;
};

struct ShatterOptions {
    ConvertOptions files;
    SeedOption seed;
    int pieces = 1;
};

[[nodiscard]] Result<> run_convert(const ConvertOptions& options);
[[nodiscard]] Result<> run_shatter(const ShatterOptions& options);

}  // namespace wildseed::cli
