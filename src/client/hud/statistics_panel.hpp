#pragma once

#include <cstddef>
#include <deque>

#include "client/ui/canvas.hpp"
#include "game/wilds/wilds.hpp"

namespace wildseed::hud {

/// Milliseconds.
struct FrameTime {
    double whole = 0.0;
    double work = 0.0;  ///< CPU time of the main thread, drawing aside.
};

constexpr std::size_t kFramesShown = 120;

/// Frame times with their graph, and where the player is. `frames` is oldest first.
void draw_statistics(const Canvas& canvas, const std::deque<FrameTime>& frames, const Wilds& wilds, int chunks_pending);

}  // namespace wildseed::hud
