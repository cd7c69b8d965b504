#pragma once

#include <span>
#include <string_view>

namespace wildseed {

/// A text file that the build compiled into the binary.
struct EmbeddedFile {
    std::string_view path;
    std::string_view text;
};

/// Everything under content/, sorted by path.
std::span<const EmbeddedFile> embedded_content();

}  // namespace wildseed
