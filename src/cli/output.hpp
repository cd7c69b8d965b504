#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/image.hpp"
#include "core/result.hpp"

namespace wildseed::cli {

/// One line on standard error, whatever `message` holds.
void say(std::string_view message);

/// Writes to standard output at once.
[[nodiscard]] Result<> print(std::string_view text);

/// As `check_output_path`, and the name must end in .png.
[[nodiscard]] Result<> check_picture_path(const std::filesystem::path& path);

[[nodiscard]] Result<> write_picture(const std::filesystem::path& path, const Image& picture);

}  // namespace wildseed::cli
