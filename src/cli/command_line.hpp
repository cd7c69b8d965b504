#pragma once

namespace wildseed::cli {

/// Returns the exit status: 0 done, 1 bad input or failure, 2 wrong usage.
int run_command_line(int argc, const char* const* argv);

}  // namespace wildseed::cli
