#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

// The two SIMD passes behind FlowField. They work on rows of `stride` slots that are framed by walls, and followed by
// `kSpareSlots` more, so no load needs a bounds check.
namespace wildseed::flow {

// 99 / 70 is within 0.01% of the root of two.
constexpr std::uint32_t kStraight = 70;
constexpr std::uint32_t kDiagonal = 99;

/// Leaves room to add a move without overflow.
constexpr std::uint32_t kNever = 0x7fffffff;

constexpr std::size_t kSpareSlots = 32;

/// Of equal moves, the first is taken.
constexpr std::array<glm::ivec2, 8> kMoves{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

struct Slots {
    std::size_t stride;
    std::size_t rows;  ///< With the two of the frame.
    const std::uint8_t* costs;
};

/// A row's first slot is a wall, and its cells follow. It depends on the SIMD level.
std::size_t stride_for(int width);

/// For each slot, the length of its cheapest way to a goal, or kNever.
std::vector<std::uint32_t> find_steps(const Slots& slots, std::span<const std::size_t> goals);

/// Sets bit i of a slot's way if kMoves[i] starts a cheapest way.
void find_ways(const Slots& slots, const std::uint32_t* steps, std::uint8_t* ways);

}  // namespace wildseed::flow
