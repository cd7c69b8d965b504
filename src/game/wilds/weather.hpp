#pragma once

#include <array>
#include <string_view>

#include "core/seed.hpp"
#include "game/day_clock.hpp"
#include "gen/terrain/biome.hpp"

namespace wildseed {

/// Weather that is held, in place of what the seed brings.
enum class Sky : std::uint8_t { changing, clear, rain, snow, fog };
constexpr std::array<std::string_view, 5> kSkyNames{"changing", "clear", "rain", "snow", "fog"};

/// All but the air are from 0 to 1.
struct Weather {
    float cloud = 0.0F;
    float rain = 0.0F;
    float snow = 0.0F;
    float fog = 0.0F;
    float wind = 0.2F;
    float air = 15.0F;  ///< Degrees Celsius.

    /// "clear", "cloudy", "rain", "snow" or "fog".
    [[nodiscard]] std::string_view name() const;
};

/// Spells come and go over the whole world, and the climate decides what they bring. The first day and night are fair.
Weather weather_at(Seed seed, const DayClock& clock, const Climate& climate, Sky sky = Sky::changing);

}  // namespace wildseed
