#include "client/scenery/daylight.hpp"

#include <array>
#include <bit>

#include "core/fields.hpp"
#include "core/random.hpp"

namespace wildseed {
namespace {

glm::vec3 shade(std::uint32_t hex, float strength = 1.0F) {
    return Colour{hex}.linear() * strength;
}

struct Palette {
    float sun_elevation;
    Atmosphere atmosphere;
};

// clang-format off
Atmosphere noon() {
    return {.fog = 1.0F / 3900.0F,
            .light = shade(0xfff2d6, 1.02F),     .mist = 0.00015F,
            .ambient = shade(0x8fb4e6, 0.8F),    .exposure = 1.0F,
            .bounce = shade(0x9db87e, 0.5F),     .bloom = 0.07F,
            .zenith = shade(0x2a6fd4),           .rays = 0.0F,
            .mid_sky = shade(0x62b0f0),          .cloud_shadow = 0.8F,
            .horizon = shade(0xcdeaf6),          .contrast = 0.25F,
            .glow = shade(0xfff4dc, 0.3F),       .greens_pull = 0.04F,
            .greens_tint = glm::vec3(1.0F),      .day = 1.0F,
            .haze = shade(0x86b6e8),
            .cloud_lit = shade(0xfffbf0, 1.25F),
            .cloud_shade = shade(0xa3bde4),
            .deep = shade(0x1685b0),
            .shallow = shade(0x58d6c4)};
}

Atmosphere golden_hour() {
    return {.fog = 1.0F / 4200.0F,
            .light = shade(0xffbc70, 1.9F),      .mist = 0.00015F,
            .ambient = shade(0x8c9cd0, 0.56F),   .exposure = 1.0F,
            .bounce = shade(0xb08c70, 0.45F),    .bloom = 0.1F,
            .zenith = shade(0x30589c),           .rays = 0.25F,
            .mid_sky = shade(0x7ca0c8),          .cloud_shadow = 0.0F,
            .horizon = shade(0xffb884),          .contrast = 0.4F,
            .glow = shade(0xffa838, 1.35F),      .greens_pull = 0.42F,
            .greens_tint = {0.7F, 0.6F, 0.42F},
            .haze = shade(0x7c7cb4),             .dusk = 1.0F,
            .cloud_lit = shade(0xffc088, 1.35F),
            .cloud_shade = shade(0x9880a8),
            .deep = shade(0x1c4870),
            .shallow = shade(0x448c88)};
}

Atmosphere sunset() {
    return {.fog = 1.0F / 4200.0F,
            .light = shade(0xff8c58, 1.5F),      .mist = 0.0003F,
            .ambient = shade(0x9c90d0, 0.56F),   .exposure = 1.1F,
            .bounce = shade(0xa87878, 0.42F),    .bloom = 0.12F,
            .zenith = shade(0x283c84),           .rays = 0.2F,
            .mid_sky = shade(0x7c78b8),          .cloud_shadow = 0.0F,
            .horizon = shade(0xff9470),          .contrast = 0.38F,
            .glow = shade(0xff8430, 1.15F),      .greens_pull = 0.48F,
            .greens_tint = {0.7F, 0.62F, 0.55F},
            .haze = shade(0x6c60a4),             .dusk = 1.0F,
            .cloud_lit = shade(0xff9c80, 1.15F),
            .cloud_shade = shade(0x7c649c),
            .deep = shade(0x1c3c68),
            .shallow = shade(0x407884)};
}

/// Neither sun nor moon lights the ground, so shadows can change sides unseen.
Atmosphere twilight() {
    return {.fog = 1.0F / 4400.0F,
            .light = glm::vec3(0.0F),            .mist = 0.0005F,
            .ambient = shade(0x8484d8, 0.52F),   .exposure = 1.25F,
            .bounce = shade(0x68609c, 0.4F),     .bloom = 0.16F,
            .zenith = shade(0x141c58),           .rays = 0.0F,
            .mid_sky = shade(0x404890),          .cloud_shadow = 0.0F,
            .horizon = shade(0xc87c98),          .contrast = 0.35F,
            .glow = glm::vec3(0.0F),             .greens_pull = 0.6F,
            .greens_tint = {0.5F, 0.7F, 0.75F},
            .haze = shade(0x44448c),             .dusk = 0.5F,
            .cloud_lit = shade(0xc888b0),        .night = 0.5F,
            .cloud_shade = shade(0x4c4888),
            .deep = shade(0x143464),
            .shallow = shade(0x348094)};
}

Atmosphere night() {
    return {.fog = 1.0F / 4600.0F,
            .light = shade(0x8cb4ff, 0.5F),      .mist = 0.0007F,
            .ambient = shade(0x4a6cc8, 0.27F),   .exposure = 1.25F,
            .bounce = shade(0x2c5a88, 0.3F),     .bloom = 0.2F,
            .zenith = shade(0x080c30),           .rays = 0.15F,
            .mid_sky = shade(0x142460),          .cloud_shadow = 0.0F,
            .horizon = shade(0x4474b0),          .contrast = 0.35F,
            .glow = shade(0x7ea4e8, 0.17F),      .greens_pull = 0.7F,
            .greens_tint = {0.3F, 0.7F, 0.9F},
            .haze = shade(0x243c7c),
            .cloud_lit = shade(0x7c98d0),        .night = 1.0F,
            .cloud_shade = shade(0x2c4080),
            .deep = shade(0x103060),             .aurora = 1.0F,
            .shallow = shade(0x2c8ca0)};
}
// clang-format on

constexpr float kTwilightElevation = -6.0F;
constexpr float kLowestLight = 3.0F;  // Degrees; any lower and shadows would stretch without end.

Atmosphere blend(const Atmosphere& from, const Atmosphere& to, float amount) {
    using Numbers = std::array<float, sizeof(Atmosphere) / sizeof(float)>;
    auto numbers = std::bit_cast<Numbers>(from);
    const auto targets = std::bit_cast<Numbers>(to);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        numbers[i] = mix(numbers[i], targets[i], amount);
    }
    return std::bit_cast<Atmosphere>(numbers);
}

Atmosphere palette_at(float sun_elevation) {
    static const std::array<Palette, 6> kPalettes{{{-14.0F, night()},
                                                   {kTwilightElevation, twilight()},
                                                   {0.5F, sunset()},
                                                   {7.0F, golden_hour()},
                                                   {10.0F, golden_hour()},
                                                   {27.0F, noon()}}};
    Atmosphere atmosphere = kPalettes.front().atmosphere;
    for (std::size_t i = 1; i < kPalettes.size(); ++i) {
        atmosphere = blend(atmosphere, kPalettes[i].atmosphere,
                           ramp(kPalettes[i - 1].sun_elevation, kPalettes[i].sun_elevation, sun_elevation));
    }
    return atmosphere;
}

}  // namespace

Atmosphere atmosphere_at(float hour) {
    // A long summer's day: the sun stands at 50 degrees in the south (+Z) at noon, and sets north of west at 19:05.
    const float turn = (hour - 12.0F) / 24.0F * kTau;
    const float sun_elevation = 11.0F + 39.0F * cosine(turn);
    const float sun_yaw = 180.0F - turn / kRadiansPerDegree - 23.0F * sine(turn);
    // The dream's moon never sets. It wanders round a loop in the west, where the first vale looks.
    const float moon_elevation = 19.0F + 2.5F * sine(turn);
    const float moon_yaw = 58.0F + 30.0F * sine(turn + 0.2F);

    Atmosphere atmosphere = palette_at(sun_elevation);
    atmosphere.sun_direction = heading(sun_yaw, sun_elevation);
    atmosphere.moon_direction = heading(moon_yaw, moon_elevation);
    atmosphere.light_direction = sun_elevation > kTwilightElevation
                                     ? heading(sun_yaw, std::max(sun_elevation, kLowestLight))
                                     : atmosphere.moon_direction;
    atmosphere.light *= sun_elevation > kTwilightElevation ? ramp(-3.0F, 0.5F, sun_elevation) : 1.0F;
    atmosphere.star_turn = turn;
    return atmosphere;
}

std::vector<Cumulus> cumuli_at(Seed seed, double seconds) {
    struct Band {
        int count;
        Limits<float> elevation;
        Limits<float> half_width;
        Limits<int> sprites;
        float drift;  ///< Degrees a second.
    };
    constexpr std::array kBands{Band{11, {1.5F, 4.0F}, {11.0F, 16.0F}, {2, 4}, 0.02F},
                                Band{5, {1.5F, 3.0F}, {16.0F, 22.0F}, {0, 1}, 0.03F},
                                Band{11, {10.0F, 21.0F}, {4.0F, 8.0F}, {2, 5}, 0.07F}};
    constexpr double kLifetime = 720.0;
    constexpr float kDissolving = 0.07F;  // Of a lifetime, at each end.

    std::vector<Cumulus> cumuli;
    for (const Band& band : kBands) {
        for (int i = 0; i < band.count; ++i) {
            // No cloud starts the game half formed.
            const Seed slot = seed.derive("cumuli").at(std::ssize(cumuli));
            const double lives = seconds / kLifetime + Rng(slot).range(kDissolving, 1.0F - kDissolving);
            const auto age = static_cast<float>(lives - std::floor(lives));
            Rng rng(slot.at(floor_to_int(lives)));
            const float home =
                360.0F * (static_cast<float>(i) + rng.range(-0.4F, 0.4F)) / static_cast<float>(band.count);
            const float width = rng.range(band.half_width.min, band.half_width.max) * mix(0.9F, 1.1F, age);
            cumuli.push_back({home + band.drift * static_cast<float>(kLifetime) * (age - 0.5F),
                              rng.range(band.elevation.min, band.elevation.max), width * rng.sign(),
                              band.sprites.min + rng.below(band.sprites.max - band.sprites.min + 1),
                              ramp(kDissolving, 0.0F, std::min(age, 1.0F - age))});
        }
    }
    return cumuli;
}

}  // namespace wildseed
