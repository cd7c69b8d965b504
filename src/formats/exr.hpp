#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/result.hpp"

namespace wildseed {

/// 32-bit floats in rows of `width`, the top one first, compressed without loss. R, G and B each hold the value, since
/// some readers refuse a lone channel.
[[nodiscard]] Result<std::vector<std::byte>> encode_exr(std::span<const float> values, int width);

}  // namespace wildseed
