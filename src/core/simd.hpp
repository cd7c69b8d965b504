#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wildseed {

enum class SimdLevel : std::uint8_t { best, avx2, sse4, portable };

constexpr std::array<std::string_view, 4> kSimdLevelNames{"best", "avx2", "sse4", "portable"};

/// Caps the instructions that the whole process's generators and solvers use. Results never depend on it.
/// Call it while none of them is running.
void set_simd_level(SimdLevel level);

/// The instruction set in use, such as "AVX2".
std::string_view simd_target_name();

}  // namespace wildseed
