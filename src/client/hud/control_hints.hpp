#pragma once

#include "client/hud/canvas.hpp"

namespace wildseed::hud {

/// A strip along the bottom, with the keys for walking or for flying.
void draw_control_strip(const Canvas& canvas, bool flying);

/// Dims the picture and lists every control.
void draw_pause_screen(const Canvas& canvas);

}  // namespace wildseed::hud
