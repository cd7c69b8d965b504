#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/area.hpp"

namespace wildseed {

/// A square of ground, ready to draw. Sample (i, j) lies at the tile's corner plus (i, j) times its spacing.
struct GroundTile {
    static constexpr int kSide = 64;
    static constexpr float kShapeRange = 8.0F;

    int level = 0;  ///< Samples are 2^level metres apart.
    Cell cell;
    std::vector<float> heights;
    /// Slope along x and z, forest, and metres to a path; all but forest divided by `kShapeRange`. 32767 is 1.
    std::vector<std::array<std::int16_t, 4>> shapes;
    std::vector<std::array<std::uint8_t, 4>> swards;  ///< sRGB colour, grass height.
    std::vector<std::array<std::uint8_t, 4>> blends;  ///< Sand, snow, flowers, glow.

    static constexpr double spacing(int level) { return 1 << level; }
    static constexpr double size(int level) { return kSide * spacing(level); }
};

}  // namespace wildseed
