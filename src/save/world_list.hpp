#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "game/rules/difficulty.hpp"

namespace wildseed {

struct WorldSummary {
    std::filesystem::path path;
    std::string name;  ///< The file's, if it cannot be read.
    std::string seed_text;
    Difficulty difficulty = Difficulty::normal;
    std::int64_t day = 1;
    std::uint64_t ticks = 0;
    std::string biome;
    std::chrono::system_clock::time_point played;
    std::string problem;  ///< Why it cannot be read; else empty.
};

/// Each *.world, the last played first. A damaged one that its previous copy can stand in for is described by that.
/// Changes nothing and locks nothing.
std::vector<WorldSummary> list_worlds(const std::filesystem::path& folder);

/// An unused NAME.world in the folder, whatever the name holds.
std::filesystem::path free_world_path(const std::filesystem::path& folder, std::string_view name);

/// Moves it and its previous copy into the folder `deleted` beside it. Refuses one that is open.
[[nodiscard]] Result<> discard_world(const std::filesystem::path& path);

}  // namespace wildseed
