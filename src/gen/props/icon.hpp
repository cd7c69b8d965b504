#pragma once

#include "core/image.hpp"
#include "core/prop.hpp"

namespace wildseed {

/// The prop in its icon's pose, toon-lit and outlined, filling a square of `pixels`. sRGB, with straight alpha.
Image draw_icon(const Prop& prop, int pixels);

}  // namespace wildseed
