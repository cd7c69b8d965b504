#pragma once

#include "cli/commands.hpp"
#include "core/image.hpp"
#include "save/match_file.hpp"

// The Front on the command line.
namespace wildseed::cli {

/// By `--mode`, or because `--world` names a saved battle.
bool wants_front(const GameOptions& options);

/// The match that the flags of `play` and `drive` ask for.
[[nodiscard]] Result<front::KeptMatch> open_match(const GameOptions& options, const std::string& usual_seed);

[[nodiscard]] Result<> play_at_front(const GameOptions& options);
[[nodiscard]] Result<Image> shoot_front(const ShotOptions& options);

/// Prints the table of counters, and how so many matches of the computer against itself end.
[[nodiscard]] Result<> run_duels(const DuelsOptions& options);

}  // namespace wildseed::cli
