#pragma once

#include <filesystem>

namespace wildseed {

/// $HOME, or else the working folder.
std::filesystem::path home_folder();

/// For what Wildseed remembers between runs: wildseed/ in $XDG_STATE_HOME, by default ~/.local/state. It may not exist.
std::filesystem::path state_folder();

/// For worlds, screenshots and exported trees: likewise in $XDG_DATA_HOME, by default ~/.local/share.
std::filesystem::path data_folder();

/// For settings: likewise in $XDG_CONFIG_HOME, by default ~/.config.
std::filesystem::path config_folder();

}  // namespace wildseed
