#include "game/wilds/weather.hpp"

#include "core/random.hpp"

namespace wildseed {
namespace {

struct WeatherTuning {
    std::int64_t spell_seconds = std::int64_t{3} * 3600;
    std::int64_t fair_spells = 10;
    float change = 0.3F;  ///< The share of a spell over which it takes over from the last.

    float mean_air = 15.0F;
    float air_per_climate = 46.0F;
    float daily_swing = 7.5F;  ///< To either side; more where it is dry.
    float warmest_hour = 14.5F;

    float rains_above = 0.76F;
    float wetter_per_moisture = 0.35F;
    float fog_chance = 0.4F;  ///< Of a spell, should it fall in the early morning.
};
constexpr WeatherTuning kWeather;

/// Storminess and fogginess.
glm::vec2 spell(Seed seed, std::int64_t index) {
    Rng rng(seed.derive("weather").at(index));
    return index < kWeather.fair_spells ? glm::vec2(0.3F, 0.0F) : glm::vec2{rng.unit(), rng.unit()};
}

}  // namespace

std::string_view Weather::name() const {
    if (std::max(rain, snow) > 0.15F) {
        return rain > snow ? "rain" : "snow";
    }
    if (fog > 0.3F) {
        return "fog";
    }
    return cloud > 0.4F ? "cloudy" : "clear";
}

Weather weather_at(Seed seed, const DayClock& clock, const Climate& climate, Sky sky) {
    const std::int64_t index = clock.seconds / kWeather.spell_seconds;
    const float age =
        static_cast<float>(clock.seconds % kWeather.spell_seconds) / static_cast<float>(kWeather.spell_seconds);
    const glm::vec2 now = glm::mix(spell(seed, index - 1), spell(seed, index), ramp(0.0F, kWeather.change, age));
    const float threshold = kWeather.rains_above - kWeather.wetter_per_moisture * climate.moisture +
                            0.2F * ramp(0.15F, 0.3F, climate.temperature) -
                            0.2F * ramp(-0.25F, -0.4F, climate.temperature);
    float falling = ramp(threshold, threshold + 0.12F, now.x);
    Weather weather{.cloud = ramp(threshold - 0.16F, threshold + 0.03F, now.x), .wind = 0.1F + 0.7F * square(now.x)};
    const float morning = ramp(3.0F, 5.0F, clock.hour()) * ramp(10.0F, 8.0F, clock.hour());
    weather.fog = ramp(0.0F, 0.15F, now.y - (1.0F - kWeather.fog_chance) + 0.3F * std::min(climate.moisture, 0.0F)) *
                  std::max(morning, ramp(0.25F, 0.4F, climate.moisture)) * (1.0F - falling);
    if (sky != Sky::changing) {
        falling = sky == Sky::rain || sky == Sky::snow ? 1.0F : 0.0F;
        weather = {.cloud = falling, .fog = sky == Sky::fog ? 1.0F : 0.0F, .wind = 0.2F + 0.4F * falling};
    }
    const float swing = kWeather.daily_swing * (1.0F - climate.moisture) * (1.0F - 0.4F * weather.cloud);
    weather.air = kWeather.mean_air + kWeather.air_per_climate * climate.temperature - 3.0F * falling -
                  2.0F * weather.fog + swing * cosine((clock.hour() - kWeather.warmest_hour) / 24.0F * kTau);
    if (sky == Sky::snow) {
        weather.air = std::min(weather.air, -1.0F);
    }
    const float frozen = sky == Sky::rain ? 0.0F : ramp(3.0F, 0.0F, weather.air);
    weather.rain = falling * (1.0F - frozen);
    weather.snow = falling * frozen;
    return weather;
}

}  // namespace wildseed
