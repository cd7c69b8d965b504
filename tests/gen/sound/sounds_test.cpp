#include "gen/sound/sounds.hpp"

#include <gtest/gtest.h>

#include "listening.hpp"

namespace wildseed {
namespace {

void expect_whole(const Sound& sound, std::size_t index) {
    ASSERT_EQ(sound.channels, 1) << index;
    ASSERT_GT(sound.samples.size(), synth::frames_in(0.04F)) << index;
    EXPECT_LT(sound.samples.size(), synth::frames_in(9.0F)) << index;
    EXPECT_LT(peak_level(sound.samples), -1.0) << index;
    EXPECT_GT(peak_level(sound.samples), -28.0) << index;
    EXPECT_LT(std::abs(mean_of(sound.samples)), 0.002) << index;
    EXPECT_LT(std::abs(sound.samples.front()), 1e-5F) << index;
    EXPECT_LT(peak_level(std::span(sound.samples).last(8)), -80.0) << index;
}

/// Decibels: higher is brighter.
double brightness_of(const Sound& sound) {
    const std::vector<float> channel = channel_of(sound.samples, 0, sound.channels);
    return rms_level(treble_of(channel, 1)) - rms_level(channel);
}

TEST(Sounds, EveryEffectRunsFromSilenceToSilenceAndDiffersFromTakeToTake) {
    for (std::size_t index = 0; index < kEffectCount; ++index) {
        const Sound first = synthesise(static_cast<Effect>(index), Seed{1});
        const Sound second = synthesise(static_cast<Effect>(index), Seed{2});
        expect_whole(first, index);
        expect_whole(second, index);
        EXPECT_FALSE(first.samples == second.samples) << index;
    }
}

TEST(Sounds, SoDoesEveryWildCall) {
    for (std::size_t index = 0; index < kWildCallCount; ++index) {
        const Sound first = synthesise(static_cast<WildCall>(index), Seed{1});
        expect_whole(first, index);
        EXPECT_NE(first.samples.size(), synthesise(static_cast<WildCall>(index), Seed{2}).samples.size()) << index;
    }
}

TEST(Sounds, SurfacesCanBeToldApart) {
    for (std::uint64_t take = 0; take < 6; ++take) {
        const auto step = [&](Effect effect) { return brightness_of(synthesise(effect, Seed{take})); };
        EXPECT_GT(step(Effect::step_grass), step(Effect::step_wood) + 6.0);
        EXPECT_GT(step(Effect::step_sand), step(Effect::step_earth) + 3.0);
        EXPECT_GT(step(Effect::step_stone), step(Effect::step_wood) + 3.0);
    }
}

TEST(Sounds, LoopsHaveNoSeam) {
    for (std::size_t index = 0; index < kAmbienceCount; ++index) {
        const auto ambience = static_cast<Ambience>(index);
        const Sound loop = synthesise(ambience, Seed{1});
        EXPECT_EQ(loop.channels, ambience >= Ambience::shore ? 1 : 2);
        EXPECT_LT(peak_level(loop.samples), -1.0) << index;
        EXPECT_GT(rms_level(loop.samples), -42.0) << index;
        for (int channel = 0; channel < loop.channels; ++channel) {
            // Turned half way round, it has the seam in the middle, where it must not stand out.
            std::vector<float> samples = channel_of(loop.samples, channel, loop.channels);
            const std::size_t middle = samples.size() / 2;
            std::ranges::rotate(samples, samples.end() - static_cast<std::ptrdiff_t>(middle));
            const std::vector<float> edges = treble_of(samples, 3);
            EXPECT_LE(peak_level(std::span(edges).subspan(middle - 4, 5)),
                      std::max(peak_level(std::span(edges).subspan(middle + 2, 2000)),
                               peak_level(std::span(edges).subspan(middle - 2005, 2000))))
                << index;
            EXPECT_NEAR(rms_level(std::span(samples).subspan(middle, kSoundRate)), rms_level(samples), 7.0) << index;
        }
    }
}

TEST(Sounds, PinnedSamples) {
    Hasher hash;
    for (const Effect effect : {Effect::step_snow, Effect::splash, Effect::chop, Effect::growl, Effect::hint}) {
        hash.add_all(synthesise(effect, Seed{1}).samples);
    }
    hash.add_all(synthesise(WildCall::songbird, Seed{1}).samples).add_all(synthesise(Ambience::fire, Seed{1}).samples);
    EXPECT_EQ(hash.value(), 11296619900465682699ULL);
}

}  // namespace
}  // namespace wildseed
