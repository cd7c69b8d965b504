#pragma once

#include <cstdint>

#include "core/math.hpp"
#include "core/seed.hpp"

namespace wildseed {

/// A SplitMix64 stream. C++ leaves the order of a call's arguments and of an operator's operands open, so draw at
/// most once in an expression, or inside braces.
class Rng {
public:
    explicit constexpr Rng(Seed seed) : state_(scramble(seed.value)) {}

    constexpr std::uint64_t bits() { return scramble(state_ += kGoldenStep); }

    /// In [0, 1).
    constexpr float unit() { return static_cast<float>(static_cast<std::int32_t>(bits() >> 40U)) * 0x1p-24F; }

    constexpr float range(float low, float high) { return low + (high - low) * unit(); }

    /// In [0, count).
    constexpr int below(int count) {
        return static_cast<int>(((bits() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }

    constexpr bool chance(float probability) { return unit() < probability; }

    constexpr float sign() { return chance(0.5F) ? -1.0F : 1.0F; }

    /// Evenly spread over the unit sphere.
    glm::vec3 direction() {
        const float y = range(-1.0F, 1.0F);
        const float angle = range(0.0F, kTau);
        const float radius = std::sqrt(1.0F - y * y);
        return {radius * cosine(angle), y, radius * sine(angle)};
    }

private:
    std::uint64_t state_;
};

}  // namespace wildseed
