#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace wildseed {

/// The start of some text from a file, for a message. It keeps a damaged file's bytes from the terminal.
inline std::string printable(std::string_view text) {
    std::string shown(text.substr(0, 40));
    std::ranges::replace_if(shown, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return shown;
}

}  // namespace wildseed
