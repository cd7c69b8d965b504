#include "audio/mixer.hpp"

#include <gtest/gtest.h>

#include <future>

#include "core/random.hpp"
#include "listening.hpp"
#include "no_speakers.hpp"

namespace wildseed::audio {
namespace {

constexpr int kTestRate = 44100;

class Loopback : public testing::Test {
protected:
    void SetUp() override {
        use_no_speakers();
        mixer = Mixer::open(Output::loopback, kTestRate);
        ASSERT_TRUE(mixer);
        std::vector<float> samples(kTestRate / 10);
        for (std::size_t frame = 0; frame < samples.size(); ++frame) {
            samples[frame] = 0.25F * sine(kTau * static_cast<float>(frame % 210) / 210.0F);
        }
        tone = mixer->load(samples, 1);
    }

    [[nodiscard]] std::vector<float> hear(std::size_t frames = kTestRate / 5) const {
        std::vector<float> samples(2 * frames);
        mixer->render(samples);
        return samples;
    }

    [[nodiscard]] std::vector<float> hear(const Playing& playing) const {
        mixer->play(tone, playing);
        return hear();
    }

    std::unique_ptr<Mixer> mixer;
    Clip tone{};
};

TEST_F(Loopback, SoundsComeFromTheirSideHoweverFarOutInTheWorld) {
    for (const glm::dvec3 listener : {glm::dvec3(0.0), glm::dvec3(1e9, 40.0, -1e9)}) {
        mixer->listen(listener, 0.0F);
        EXPECT_GT(balance_of(hear({.place = listener + glm::dvec3(3.0, 0.0, 0.0)})), 10.0);
        EXPECT_LT(balance_of(hear({.place = listener - glm::dvec3(3.0, 0.0, 0.0)})), -10.0);
        EXPECT_NEAR(balance_of(hear({.place = listener - glm::dvec3(0.0, 0.0, 3.0)})), 0.0, 0.5);
        mixer->listen(listener, 90.0F);  // A turn to the left puts what was ahead on the right.
        EXPECT_GT(balance_of(hear({.place = listener - glm::dvec3(0.0, 0.0, 3.0)})), 10.0);
        EXPECT_NEAR(balance_of(hear(Playing{})), 0.0, 0.5);
    }
}

TEST_F(Loopback, TwiceAsFarIsHalfAsLoudUntilItIsOutOfEarshot) {
    const auto level = [&](double metres) {
        return rms_level(hear({.place = glm::dvec3(0.0, 0.0, -metres), .reach = 4.0F}));
    };
    EXPECT_NEAR(level(3.0), level(4.0), 0.3);
    EXPECT_NEAR(level(8.0) - level(16.0), 6.0, 0.3);
    EXPECT_LT(level(4.0 * kEarshot), -150.0);
}

TEST_F(Loopback, ASoundStaysWhereItIsAsTheListenerWalksPast) {
    mixer->play(tone, {.place = glm::dvec3(3.0, 0.0, 0.0)});
    EXPECT_GT(balance_of(hear(1000)), 10.0);
    mixer->listen({6.0, 0.0, 0.0}, 0.0F);
    std::ignore = hear(1100);
    EXPECT_LT(balance_of(hear(1000)), -10.0);
}

TEST_F(Loopback, MufflingTakesTheTreble) {
    Rng rng(Seed{1});
    std::vector<float> noise(4000);
    std::ranges::generate(noise, [&] { return rng.range(-0.2F, 0.2F); });
    const Clip hiss = mixer->load(noise, 1);
    const auto treble = [&](float muffle) {
        mixer->play(hiss, {.muffle = muffle});
        return rms_level(treble_of(channel_of(hear(), 0), 2));
    };
    EXPECT_GT(treble(0.0F) - treble(1.0F), 25.0);
    EXPECT_NEAR(rms_level(hear({.muffle = 1.0F})), rms_level(hear(Playing{})), 2.0);
}

TEST_F(Loopback, ALoopGoesOnUntilItHasNoGain) {
    mixer->hold(3, tone, {});
    const double level = rms_level(hear());
    EXPECT_GT(level, -25.0);
    EXPECT_NEAR(rms_level(hear()), level, 0.2);
    mixer->hold(3, tone, {.gain = 0.0F});
    std::ignore = hear();
    EXPECT_LT(peak_level(hear()), -150.0);
}

TEST_F(Loopback, ACrowdOfSoundsDoesNotClipOrUseUpTheMixer) {
    const double alone = rms_level(hear(Playing{}));
    for (int sound = 0; sound < 500; ++sound) {
        mixer->play(tone, {});
    }
    EXPECT_LE(peak_level(hear()), 0.01);
    std::ignore = hear(std::size_t{3} * kTestRate);
    EXPECT_NEAR(rms_level(hear(Playing{})), alone, 0.5);
}

TEST_F(Loopback, AStreamArrivesWholeAndInOrder) {
    const auto sample_at = [](std::size_t index) { return static_cast<float>(index % 1001) / 4000.0F; };
    mixer->stream([&, next = std::size_t{0}](std::span<float> samples) mutable {
        std::ranges::generate(samples, [&] { return sample_at(next++); });
    });
    mixer->adjust_stream(1.0F, 0.0F);
    const std::vector<float> heard = hear(4 * kStreamLeadFrames);
    // OpenAL's limiter may delay it a little.
    const auto lag = static_cast<std::size_t>(std::ranges::max_element(std::span(heard).subspan(10010, 1001)) -
                                              std::span(heard).subspan(10010, 1001).begin() + 1);
    for (std::size_t index = 10000; index < heard.size(); ++index) {
        ASSERT_NEAR(heard[index], sample_at(index - lag), 1e-3F) << index;
    }
}

TEST(Speakers, AStreamIsFedWithoutTheCallersHelp) {
    use_no_speakers();
    std::promise<void> fed;
    std::size_t frames = 0;
    const auto mixer = Mixer::open(Output::speakers, kTestRate);
    ASSERT_TRUE(mixer);
    mixer->stream([&](std::span<float> samples) {
        std::ranges::fill(samples, 0.0F);
        const std::size_t before = std::exchange(frames, frames + samples.size() / 2);
        if (before == 2 * kStreamLeadFrames) {
            fed.set_value();
        }
    });
    EXPECT_EQ(fed.get_future().wait_for(std::chrono::minutes(1)), std::future_status::ready);
}

}  // namespace
}  // namespace wildseed::audio
