#include <array>

#include "gen/sound/sounds.hpp"
#include "gen/sound/track.hpp"

namespace wildseed {
namespace synth {
namespace {

/// What is laid past the end of a loop, to be faded into its start.
constexpr float kOverlapSeconds = 1.0F;

/// One channel of a loop. Both channels share `course`, so that a gust reaches both ears.
struct Bed {
    Track& track;
    float length;
    Seed course;

    void wash(Wash wash, int strand = 0) const {
        wash.length = length;
        wash.course = course.at(strand);
        track.wash(wash);
    }

    /// `shower.count` is for each second.
    [[nodiscard]] Shower throughout(Shower shower) const {
        shower.length = length;
        shower.count = static_cast<int>(static_cast<float>(shower.count) * length);
        shower.steady = true;
        return shower;
    }
    void grains(const Shower& shower) const { track.grains(throughout(shower)); }
    void bubbles(const Shower& shower) const { track.bubbles(throughout(shower)); }
};

void lay_breeze(const Bed& bed) {
    bed.wash({.hz = 190.0F, .q = 0.6F, .pace = 0.35F, .swell = 0.4F});
    bed.wash({.gain = 0.55F, .hz = 560.0F, .q = 0.9F, .pace = 0.35F, .swell = 0.7F, .sway = 0.6F});
}

void lay_gale(const Bed& bed) {
    bed.wash({.hz = 110.0F, .pace = 2.5F, .swell = 0.6F});
    bed.wash({.gain = 0.8F, .hz = 750.0F, .q = 0.6F, .pace = 0.6F, .swell = 0.7F, .sway = 0.7F}, 1);
    bed.wash({.gain = 0.4F, .hz = 520.0F, .q = 12.0F, .pace = 0.6F, .swell = 1.0F, .sway = 0.6F}, 1);
    bed.wash({.gain = 0.22F, .hz = 940.0F, .q = 16.0F, .pace = 0.45F, .swell = 1.0F, .sway = 0.5F}, 2);
}

void lay_leaves(const Bed& bed) {
    // A strong swell would give away the length of the loop.
    bed.wash({.gain = 0.4F, .hz = 2600.0F, .q = 0.6F, .pace = 0.9F, .swell = 0.4F, .sway = 0.15F});
    bed.wash({.gain = 0.15F, .hz = 4500.0F, .pace = 9.0F, .swell = 0.9F}, 1);
    bed.grains({.gain = 0.4F, .count = 110, .low_hz = 1800.0F, .high_hz = 7000.0F, .fall = 0.04F});
}

void lay_rain(const Bed& bed) {
    bed.wash({.gain = 0.17F, .hz = 2800.0F, .q = 0.4F, .swell = 0.15F, .sway = 0.1F});
    bed.wash({.gain = 0.11F, .hz = 500.0F, .q = 0.5F, .swell = 0.2F});
    bed.grains({.gain = 0.6F, .count = 260, .low_hz = 1200.0F, .high_hz = 8000.0F, .fall = 0.012F});
    bed.grains({.gain = 1.5F, .count = 28, .low_hz = 700.0F, .high_hz = 3500.0F});
    bed.bubbles({.gain = 0.4F, .count = 22, .low_hz = 1100.0F, .high_hz = 3800.0F, .fall = 0.05F});
}

void lay_roof_rain(const Bed& bed) {
    bed.wash({.gain = 0.25F, .hz = 330.0F, .q = 0.5F, .swell = 0.2F});
    bed.grains({.count = 130, .low_hz = 220.0F, .high_hz = 1100.0F, .fall = 0.035F});
    bed.bubbles({.gain = 0.35F, .count = 3, .low_hz = 600.0F, .high_hz = 1300.0F, .fall = 0.08F});
}

/// A hush, and the tick of crystals on a hood.
void lay_snow(const Bed& bed) {
    bed.wash({.gain = 0.3F, .hz = 1100.0F, .q = 0.6F, .pace = 0.25F, .swell = 0.6F, .sway = 0.5F});
    bed.wash({.gain = 0.1F, .hz = 6000.0F, .pace = 0.4F, .swell = 0.7F}, 1);
    bed.grains({.gain = 1.3F, .count = 45, .low_hz = 4000.0F, .high_hz = 9500.0F, .fall = 0.008F});
}

/// Hollow air, like the inside of a shell.
void lay_fog(const Bed& bed) {
    bed.wash({.gain = 0.6F, .hz = 130.0F, .pace = 0.2F, .swell = 0.4F});
    int strand = 0;
    for (const float hz : {196.0F, 294.0F, 441.0F, 662.0F}) {
        bed.wash({.gain = 130.0F / hz, .hz = hz, .q = 9.0F, .pace = 0.25F, .swell = 0.9F, .sway = 0.04F}, ++strand);
    }
}

void lay_crickets(const Bed& bed) {
    Rng& rng = bed.track.rng;
    bed.wash({.gain = 0.03F, .hz = 4300.0F, .q = 9.0F, .pace = 1.5F, .sway = 0.02F});
    for (const float gain : {1.0F, 0.55F, 0.35F, 0.25F}) {
        const float hz = rng.range(3300.0F, 4900.0F);
        const float period = rng.range(0.38F, 0.75F);
        const int pulses = 3 + rng.below(2);
        float at = rng.range(0.0F, period);
        while (at < bed.length) {
            const float effort = gain * rng.range(0.6F, 1.0F);
            for (int pulse = 0; pulse < pulses; ++pulse) {
                bed.track.ring({at + 0.03F * static_cast<float>(pulse), effort, hz, 0.96F * hz, 0.008F, 0.045F});
            }
            at += period * (rng.chance(0.12F) ? 3.0F : rng.range(0.96F, 1.04F));
        }
    }
}

void lay_depths(const Bed& bed) {
    bed.wash({.hz = 120.0F, .pace = 0.7F, .sway = 0.5F});
    bed.bubbles({.gain = 0.9F, .count = 7, .low_hz = 170.0F, .high_hz = 650.0F, .fall = 0.18F});
}

/// A boiler far below, a draught under a door, and a clock that limps.
void lay_house(const Bed& bed) {
    constexpr float kPendulumSeconds = 1.7F;  // A whole number of swings fills the loop.
    bed.wash({.hz = 62.0F, .q = 3.0F, .pace = 0.3F, .swell = 0.5F, .sway = 0.05F});
    bed.wash({.gain = 0.4F, .hz = 210.0F, .pace = 0.2F, .swell = 0.5F}, 1);
    bed.wash({.gain = 0.16F, .hz = 466.0F, .q = 14.0F, .pace = 0.22F, .swell = 1.0F, .sway = 0.25F}, 2);
    for (int swing = 0; kPendulumSeconds * static_cast<float>(swing) < bed.length; ++swing) {
        const float at = 0.3F + kPendulumSeconds * static_cast<float>(swing);
        bed.track.knock({.at = at, .gain = 1.4F, .hz = 1150.0F, .fall = 0.05F});
        bed.track.knock({.at = at + 0.55F * kPendulumSeconds, .gain = 1.4F, .hz = 820.0F, .fall = 0.06F});
    }
    bed.track.echo(1.8F, 0.7F);
}

void lay_shore(const Bed& bed) {
    Rng& rng = bed.track.rng;
    bed.wash({.gain = 0.1F, .hz = 520.0F, .q = 0.5F});
    bed.bubbles({.gain = 0.3F, .count = 25, .low_hz = 350.0F, .high_hz = 2200.0F, .fall = 0.08F});
    float at = 0.0F;
    while (at < bed.length) {
        const float size = rng.range(0.5F, 1.0F);
        bed.track.hiss(
            {.at = at, .gain = 0.5F * size, .hz = 380.0F, .to_hz = 2600.0F, .rise = 0.7F, .fall = 2.6F, .q = 0.6F});
        bed.track.bubbles({.at = at + 0.5F,
                           .gain = 0.8F * size,
                           .length = 1.3F,
                           .count = 45,
                           .low_hz = 280.0F,
                           .high_hz = 2400.0F,
                           .fall = 0.11F});
        at += rng.range(1.6F, 2.9F);
    }
}

void lay_fire(const Bed& bed) {
    bed.wash({.gain = 0.3F, .hz = 130.0F, .pace = 5.0F, .swell = 0.6F, .sway = 0.5F});
    bed.wash({.gain = 0.06F, .hz = 2600.0F, .q = 0.5F, .pace = 3.0F, .swell = 0.8F}, 1);
    bed.grains({.gain = 0.9F, .count = 42, .low_hz = 1500.0F, .high_hz = 7000.0F, .fall = 0.008F});
    bed.grains({.gain = 2.0F, .count = 4, .low_hz = 600.0F, .high_hz = 2400.0F, .fall = 0.025F});
}

struct LoopRecipe {
    void (*lay)(const Bed&);
    float seconds;   ///< All differ, so that the whole never repeats.
    float decibels;  ///< RMS.
    int channels = 2;
};

/// In the order of `Ambience`.
constexpr std::array<LoopRecipe, kAmbienceCount> kLoopRecipes{{
    {lay_breeze, 13.1F, -30.0F},
    {lay_gale, 14.9F, -25.0F},
    {lay_leaves, 11.3F, -34.0F},
    {lay_rain, 8.9F, -27.0F},
    {lay_roof_rain, 7.7F, -28.0F},
    {lay_snow, 10.3F, -37.0F},
    {lay_fog, 12.7F, -34.0F},
    {lay_crickets, 13.7F, -39.0F},
    {lay_depths, 7.1F, -25.0F},
    {lay_house, 11.9F, -33.0F},
    {lay_shore, 15.7F, -25.0F, 1},
    {lay_fire, 10.9F, -26.0F, 1},
}};

}  // namespace
}  // namespace synth

Sound synthesise(Ambience ambience, Seed seed) {
    using namespace synth;
    const LoopRecipe& recipe = kLoopRecipes[static_cast<std::size_t>(ambience)];
    const Seed take = seed.derive("ambience").at(static_cast<int>(ambience));
    const std::size_t frames = frames_in(recipe.seconds);
    const std::size_t overlap = frames_in(kOverlapSeconds);
    Sound loop{recipe.channels, std::vector<float>(frames * recipe.channels)};
    double energy = 0.0;
    float peak = 0.0F;
    for (int channel = 0; channel < recipe.channels; ++channel) {
        Track track(take.at(channel), 1.0F);
        recipe.lay({track, recipe.seconds + kOverlapSeconds, take.derive("course")});
        track.samples.resize(frames + overlap);
        for (std::size_t frame = 0; frame < frames; ++frame) {
            float sample = track.samples[frame];
            if (frame < overlap) {
                const float turn = 0.5F * kPi * seconds_in(frame) / kOverlapSeconds;
                sample = sample * sine(turn) + track.samples[frames + frame] * cosine(turn);
            }
            loop.samples[frame * recipe.channels + channel] = sample;
            energy += square(sample);
            peak = std::max(peak, std::abs(sample));
        }
    }
    const auto level = static_cast<float>(std::sqrt(energy / static_cast<double>(loop.samples.size())));
    const float gain = std::min(from_decibels(recipe.decibels) / level, kHighestPeak / peak);
    for (float& sample : loop.samples) {
        sample *= gain;
    }
    return loop;
}

}  // namespace wildseed
