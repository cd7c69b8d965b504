#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace wildseed {

struct PassReport {
    std::string_view name;
    double milliseconds = 0.0;
    std::uint64_t triangles = 0;  ///< Counted by the driver, after tessellation.
    int draw_calls = 0;           ///< A multi-draw counts once.
};

/// What one frame cost.
struct FrameReport {
    std::vector<PassReport> passes;
    int meshes_in_view = 0;
    int trees_in_view = 0;  ///< Meshes and impostors inside the frustum, hidden or not.
    int blades_in_view = 0;
    int figures_in_view = 0;
    int props_stored = 0;  ///< On the graphics device.
};

}  // namespace wildseed
