#pragma once

#include <fmt/core.h>

#include <string>

#include "core/math.hpp"

namespace wildseed {

/// The time of day. It gains a second every tick, so a day lasts 24 minutes.
class DayClock {
public:
    static constexpr int kSecondsPerDay = 24 * 3600;

    constexpr DayClock(int hour, int minute) { advance(hour * 3600 + minute * 60); }

    /// May be negative.
    constexpr void advance(int seconds) { second_ = static_cast<int>(wrap_index(second_ + seconds, kSecondsPerDay)); }

    /// From 0 up to 24.
    [[nodiscard]] constexpr float hour() const { return static_cast<float>(second_) / 3600.0F; }

    /// HH:MM.
    [[nodiscard]] std::string text() const { return fmt::format("{:02}:{:02}", second_ / 3600, second_ / 60 % 60); }

private:
    int second_ = 0;
};

}  // namespace wildseed
