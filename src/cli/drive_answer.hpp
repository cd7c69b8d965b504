#pragma once

#include "cli/json_output.hpp"
#include "client/avatar/avatar.hpp"

namespace wildseed::cli {

/// All that a program needs to play. `events` are those since the last answer.
OrderedJson describe_game(const Wilds& wilds, const Avatar& avatar, std::span<const Event> events);

}  // namespace wildseed::cli
