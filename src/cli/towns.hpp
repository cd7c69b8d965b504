#pragma once

#include "cli/commands.hpp"

namespace wildseed::cli {

constexpr int kMostTownsListed = 200;

struct TownsOptions {
    SeedOption seed;
    std::optional<glm::dvec2> at;
    int count = 20;
    bool json = false;
};

[[nodiscard]] Result<> run_towns(const TownsOptions& options);

/// With `--town`, the same options standing where one arrives in that settlement. From an altitude they stand back.
[[nodiscard]] Result<ShotOptions> placed_in_town(const World& world, ShotOptions options);

}  // namespace wildseed::cli
