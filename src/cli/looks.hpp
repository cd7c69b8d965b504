#pragma once

#include "cli/commands.hpp"
#include "client/avatar/avatar.hpp"

namespace wildseed::cli {

/// What --avatar names: a race, a character profile, or a VRM.
[[nodiscard]] Result<Looks> load_looks(const GameOptions& options);

}  // namespace wildseed::cli
