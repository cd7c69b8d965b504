#pragma once

#include <string>

#include "cli/commands.hpp"

namespace wildseed::cli {

struct TalkOptions {
    SeedOption seed;
    std::string file;
    std::string start = "Start";
    bool json = false;
};

[[nodiscard]] Result<> run_talk(const TalkOptions& options);

}  // namespace wildseed::cli
