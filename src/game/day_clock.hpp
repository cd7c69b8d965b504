#pragma once

#include <fmt/core.h>

#include <string>

#include "core/math.hpp"

namespace wildseed {

/// The day and its time. It gains a second every tick, so a day lasts 24 minutes.
class DayClock {
public:
    static constexpr int kSecondsPerDay = 24 * 3600;

    constexpr DayClock(int hour, int minute) { advance(hour * 3600 + minute * 60); }

    /// May be negative. Going back past the start comes round to the end of the first day.
    constexpr void advance(int by) {
        seconds = seconds + by >= 0 ? seconds + by : wrap_index(seconds + by, kSecondsPerDay);
    }

    /// From 0 up to 24.
    [[nodiscard]] constexpr float hour() const { return static_cast<float>(seconds % kSecondsPerDay) / 3600.0F; }

    /// From 1.
    [[nodiscard]] constexpr std::int64_t day() const { return seconds / kSecondsPerDay + 1; }

    [[nodiscard]] constexpr bool is_night() const { return hour() >= 20.0F || hour() < 4.5F; }

    /// What `seconds` will be so many hours from now.
    [[nodiscard]] constexpr std::int64_t after(float hours) const {
        return seconds + static_cast<std::int64_t>(hours * 3600.0F);
    }

    /// Negative for a moment that has passed.
    [[nodiscard]] constexpr float hours_until(std::int64_t moment) const {
        return static_cast<float>(moment - seconds) / 3600.0F;
    }

    /// HH:MM.
    [[nodiscard]] std::string text() const {
        return fmt::format("{:02}:{:02}", seconds / 3600 % 24, seconds / 60 % 60);
    }

    std::int64_t seconds = 0;  ///< Since the first midnight.
};

}  // namespace wildseed
