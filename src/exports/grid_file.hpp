#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "exports/export.hpp"

namespace wildseed {

/// Whether the format holds whole numbers, and so needs a range.
bool is_quantised(std::string_view format);

/// Rows of `width` values as .r32, .exr, .r16 or 16-bit .png. The last two store `range` as 0 to 65535, and clamp.
[[nodiscard]] Result<std::vector<std::byte>> encode_grid(std::span<const float> values, int width,
                                                         std::string_view format, ValueRange range);

}  // namespace wildseed
