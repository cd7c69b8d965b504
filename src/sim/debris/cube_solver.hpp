#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "sim/debris/debris_tuning.hpp"

namespace wildseed {

/// Sixteen cubes, one array a field.
struct alignas(64) CubeBlock {
    static constexpr std::size_t kCubes = 16;
    using Field = std::array<float, kCubes>;

    std::array<Field, 3> position;
    std::array<Field, 4> rotation;  ///< x, y, z, w.
    std::array<Field, 3> velocity;
    std::array<Field, 3> spin;
    Field size;
    Field calm_ticks;  ///< How long it has lain flat and still.
};

/// Advances by one tick the cubes that have a bit in their block's `awake`, and clears the bits of those at rest.
void step_cube_blocks(std::span<CubeBlock> blocks, std::span<std::uint16_t> awake, const DebrisTuning& tuning);

}  // namespace wildseed
