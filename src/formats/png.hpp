#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/image.hpp"
#include "core/result.hpp"

// Neither writes a colour space, so that no reader bends the values of a height map or a mask.
namespace wildseed {

/// Grey, grey and alpha, RGB or RGBA, by the image's channels. Fails if it is empty, or its size and pixels disagree.
[[nodiscard]] Result<std::vector<std::byte>> encode_png(const Image& image);

/// Sixteen-bit grey, in rows of `width`, the top one first.
[[nodiscard]] Result<std::vector<std::byte>> encode_png(std::span<const std::uint16_t> greys, int width);

}  // namespace wildseed
