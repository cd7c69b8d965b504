#pragma once

#include "core/image.hpp"

namespace wildseed {

/// Each pixel is the mean of four.
Image halved(const Image& large);

}  // namespace wildseed
