#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>

#include "core/result.hpp"

namespace wildseed {

/// Refuses a file longer than `max_bytes` without reading the rest.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// The file appears whole or not at all; on failure an older file of that name is untouched.
[[nodiscard]] Result<> write_file(const std::filesystem::path& path, std::span<const std::byte> bytes);

struct FileContent {
    std::filesystem::path path;
    std::span<const std::byte> bytes;
};

/// As `write_file`, but none takes its name until all are safely on the disk.
[[nodiscard]] Result<> write_files(std::span<const FileContent> files);

}  // namespace wildseed
