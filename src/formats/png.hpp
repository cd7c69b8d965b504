#pragma once

#include <cstddef>
#include <vector>

#include "core/image.hpp"
#include "core/result.hpp"

namespace wildseed {

/// Grey, grey and alpha, RGB or RGBA, by the image's channels. Fails if it is empty, or its size and pixels disagree.
[[nodiscard]] Result<std::vector<std::byte>> encode_png(const Image& image);

}  // namespace wildseed
