#include "client/scenery/overcast.hpp"

#include <array>

#include "core/colour.hpp"
#include "core/math.hpp"

namespace wildseed {
namespace {

/// The palette of one kind of weather at one time of day.
struct Gloom {
    std::uint32_t ambient;
    float brightness;  ///< Of `ambient`.
    std::uint32_t zenith;
    std::uint32_t horizon;
    std::uint32_t haze;
    std::uint32_t cloud_lit;
    std::uint32_t cloud_shade;
    float light;  ///< The share of the sun or moon that gets through.
    float glow;   ///< And of the glow round it.
};

/// By day, at dusk and by night.
using Glooms = std::array<Gloom, 3>;

// clang-format off
constexpr Glooms kCloudMoods{{{0xc4d2e4, 1.05F, 0x8ca0bc, 0xdce4e4, 0x98b4cc, 0xf0f0ec, 0x7c94b8, 0.26F, 0.8F},
                             {0xb8a8c8, 0.8F,  0x686c94, 0xe8b498, 0x8880a8, 0xd8b0a8, 0x6c6890, 0.16F, 0.5F},
                             {0x5c7cc8, 0.36F, 0x141e44, 0x3c5888, 0x24386c, 0x405888, 0x182448, 0.25F, 0.6F}}};
constexpr Glooms kRainMoods{{ {0xb4ccd8, 0.98F, 0x60788c, 0xb8ccd0, 0x7c9cac, 0xc4d0d4, 0x586c88, 0.2F,  0.4F},
                             {0xa4a4c8, 0.76F, 0x4c5478, 0xc0a098, 0x70749c, 0xa898a4, 0x404870, 0.12F, 0.2F},
                             {0x5880c4, 0.36F, 0x101c3c, 0x385880, 0x203c64, 0x385480, 0x121e3c, 0.22F, 0.4F}}};
constexpr Glooms kSnowMoods{{ {0xccd6f0, 0.95F, 0x98a4c4, 0xd4dae8, 0x9cb0d4, 0xdce0ec, 0x8494b8, 0.22F, 0.7F},
                             {0xacacd8, 0.72F, 0x7474a4, 0xdcbcb4, 0x8488b8, 0xd4b8b8, 0x686c9c, 0.13F, 0.35F},
                             {0x6880cc, 0.33F, 0x1c2450, 0x3c5484, 0x243868, 0x3c5080, 0x18244c, 0.22F, 0.5F}}};
constexpr Glooms kFogMoods{{  {0xc0d4dc, 0.98F, 0xb4ccdc, 0xf0f0e0, 0xa4c8d4, 0xf0f0e8, 0xb8c8d8, 0.42F, 1.6F},
                             {0xc0acc4, 0.75F, 0x9890b4, 0xf0c0a0, 0xb09cb8, 0xf0c8ac, 0xa090b0, 0.3F,  0.8F},
                             {0x5880c8, 0.36F, 0x203468, 0x486ca0, 0x305088, 0x5878ac, 0x2c4478, 0.45F, 2.2F}}};
// clang-format on

constexpr float kCloudMurk = 1.0F / 9000.0F;  // Haze per metre.
constexpr float kRainMurk = 1.0F / 1100.0F;
constexpr float kSnowMurk = 1.0F / 650.0F;
constexpr float kFogMurk = 1.0F / 110.0F;
constexpr float kShowerPall = 0.06F;
constexpr float kFogPall = 2.8F;

/// Draws `air` towards the moods, as they are at the hour of `fair`.
void tint(Atmosphere& air, const Atmosphere& fair, const Glooms& moods, float amount) {
    const auto number = [&](const auto& of) {
        return of(moods[0]) * fair.day + of(moods[1]) * fair.dusk + of(moods[2]) * fair.night;
    };
    const auto colour = [&](std::uint32_t Gloom::* hex) {
        return number([&](const Gloom& mood) { return Colour{mood.*hex}.linear(); });
    };
    const auto pull = [&](glm::vec3& from, glm::vec3 to) { from += (to - from) * amount; };
    const glm::vec3 ambient = number([](const Gloom& mood) { return Colour{mood.ambient}.linear() * mood.brightness; });
    const glm::vec3 haze = colour(&Gloom::haze);
    pull(air.ambient, ambient);
    pull(air.bounce, glm::mix(fair.bounce, ambient * 0.5F, 0.5F));
    pull(air.light, fair.light * number([](const Gloom& mood) { return mood.light; }));
    pull(air.glow, fair.glow * number([](const Gloom& mood) { return mood.glow; }));
    pull(air.zenith, colour(&Gloom::zenith));
    pull(air.mid_sky, glm::mix(colour(&Gloom::zenith), colour(&Gloom::horizon), 0.4F));
    pull(air.horizon, colour(&Gloom::horizon));
    pull(air.haze, haze);
    pull(air.cloud_lit, colour(&Gloom::cloud_lit));
    pull(air.cloud_shade, colour(&Gloom::cloud_shade));
    pull(air.deep, glm::mix(fair.deep * 0.6F, haze * 0.4F, 0.5F));
    pull(air.shallow, glm::mix(fair.shallow * 0.6F, haze * 0.7F, 0.5F));
}

}  // namespace

Atmosphere under_weather(const Atmosphere& fair, const Weather& weather) {
    Atmosphere air = fair;
    air.rain = saturate(weather.rain);
    air.snow = saturate(weather.snow);
    air.overcast = std::max(saturate(weather.cloud), saturate(air.rain + air.snow));
    air.gale = saturate((weather.wind - Weather{}.wind) / (1.0F - Weather{}.wind));
    const float fog = saturate(weather.fog);

    tint(air, fair, kCloudMoods, ramp(0.0F, 1.0F, air.overcast));
    tint(air, fair, kRainMoods, air.rain);
    tint(air, fair, kSnowMoods, air.snow);
    tint(air, fair, kFogMoods, fog * (2.0F - fog) * (1.0F - 0.6F * air.overcast));

    // Sight falls with the inverse of the haze, so fog starts gently.
    air.murk = kCloudMurk * air.overcast + kRainMurk * air.rain + kSnowMurk * air.snow + kFogMurk * fog * square(fog);
    air.pall = kShowerPall * (air.rain + air.snow) + kFogPall * fog * square(fog);
    const float clear = (1.0F - air.overcast) * (1.0F - fog);
    air.cloud_shadow *= clear;
    air.rays *= clear;
    air.aurora *= clear;
    air.bloom += 0.06F * fog;
    air.greens_pull = mix(air.greens_pull, std::max(air.greens_pull, 0.45F), air.snow);
    return air;
}

}  // namespace wildseed
