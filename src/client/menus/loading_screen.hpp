#pragma once

#include "client/ui/canvas.hpp"

namespace wildseed::hud {

/// `progress` is from 0 to 1; `tip` picks a line of advice.
void draw_loading(const Canvas& canvas, std::string_view stage, std::string_view name, float progress, std::size_t tip);

}  // namespace wildseed::hud
