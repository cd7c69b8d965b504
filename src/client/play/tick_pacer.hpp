#pragma once

#include <algorithm>

#include "sim/tick.hpp"

namespace wildseed {

/// Shares real time out into fixed ticks.
class TickPacer {
public:
    /// The game keeps real time down to four frames a second. Longer stalls are dropped, not caught up on.
    static constexpr int kMostTicksPerFrame = 15;

    /// How many ticks are due after `seconds` more.
    [[nodiscard]] int advance(double seconds) {
        owed_ += std::min<double>(seconds * kTicksPerSecond, kMostTicksPerFrame);
        const int ticks = static_cast<int>(owed_);
        owed_ -= ticks;
        return ticks;
    }

    /// The share of a tick that is left over, for drawing between the last two.
    [[nodiscard]] double blend() const { return owed_; }

private:
    double owed_ = 0.0;
};

}  // namespace wildseed
