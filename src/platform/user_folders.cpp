#include "platform/user_folders.hpp"

#include <cstdlib>

namespace wildseed {
namespace {

std::filesystem::path folder_in(const char* variable, const std::filesystem::path& otherwise) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value == '/' ? value : otherwise;
}

}  // namespace

std::filesystem::path home_folder() {
    return folder_in("HOME", ".");
}

std::filesystem::path data_folder() {
    return folder_in("XDG_DATA_HOME", home_folder() / ".local/share") / "wildseed";
}

std::filesystem::path config_folder() {
    return folder_in("XDG_CONFIG_HOME", home_folder() / ".config") / "wildseed";
}

std::filesystem::path state_folder() {
    return folder_in("XDG_STATE_HOME", home_folder() / ".local/state") / "wildseed";
}

}  // namespace wildseed
