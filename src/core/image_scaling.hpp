#pragma once

#include "core/image.hpp"

namespace wildseed {

/// Each pixel is the mean of four.
Image halved(const Image& large);

/// OpenGL gives the bottom row first.
Image upside_down(Image image);

}  // namespace wildseed
