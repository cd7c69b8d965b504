#pragma once

#include <filesystem>

namespace wildseed {

/// $HOME, or else the working folder.
std::filesystem::path home_folder();

/// For what Wildseed remembers between runs: wildseed/ in $XDG_STATE_HOME, by default ~/.local/state. It may not exist.
std::filesystem::path state_folder();

}  // namespace wildseed
