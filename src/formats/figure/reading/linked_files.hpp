#pragma once

#include <deque>
#include <filesystem>
#include <string>

#include "core/result.hpp"
#include "formats/figure/reading/json_place.hpp"

namespace wildseed::reading {

/// As `read_file`, but refuses pipes and devices, which could keep it waiting for ever.
[[nodiscard]] Result<std::string> read_regular_file(const std::filesystem::path& path, std::size_t most_bytes);

/// The contents of the files that a model names: its buffers and then its images, in order. Only relative paths are
/// followed, from `folder`.
std::deque<std::string> read_linked_files(const JsonPlace& root, const std::filesystem::path& folder);

}  // namespace wildseed::reading
