#pragma once

#include <array>
#include <cstddef>

#include "core/quality.hpp"

namespace wildseed::front {

/// How much debris and smoke there may be at once. As each fills up, things break into fewer pieces.
struct EffectBudget {
    std::size_t cubes;
    std::size_t pieces;
    std::size_t particles;
    std::size_t fireballs;
    float fineness;  ///< Scales the number of pieces and cubes that one thing breaks into.
    bool trimmings;

    static constexpr EffectBudget of(Quality quality) {
        constexpr std::array<EffectBudget, 3> kLevels{{{3000, 48, 220, 6, 0.4F, false},
                                                       {20'000, 110, 520, 14, 0.75F, true},
                                                       {100'000, 160, 900, 24, 1.0F, true}}};
        return kLevels[static_cast<std::size_t>(quality)];
    }
};

}  // namespace wildseed::front
