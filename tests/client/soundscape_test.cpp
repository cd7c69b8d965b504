#include "client/sound/soundscape.hpp"

#include <gmock/gmock.h>

#include <limits>
#include <thread>

#include "client/sound/ambience_mix.hpp"
#include "client/sound/chorus.hpp"
#include "client/sound/place_follower.hpp"
#include "listening.hpp"
#include "no_speakers.hpp"
#include "scratch_folder.hpp"

namespace wildseed {
namespace {

constexpr glm::dvec3 kFarOut{9e8, 20.0, -9e8};
constexpr glm::dvec3 kToTheRight{3.0, 0.0, 0.0};
constexpr Volumes kOnlyAmbience{1.0F, 0.0F, 0.0F, 1.0F};
constexpr float kFrameSeconds = 0.02F;

/// A game that runs at 50 frames a second.
class Ear {
public:
    explicit Ear(const Volumes& volumes) : scape((use_no_speakers(), Seed{1}), audio::Output::loopback) {
        scape.set_volumes(volumes);
    }

    std::vector<float> hear(int frames, const Hearing& hearing) {
        constexpr std::size_t kSamples = 2 * kSoundRate / 50;
        std::vector<float> samples(kSamples * frames);
        for (std::size_t first = 0; first < samples.size(); first += kSamples) {
            scape.update(kFrameSeconds, hearing);
            scape.render(std::span(samples).subspan(first, kSamples));
        }
        return samples;
    }

    /// Once the fades are over.
    std::vector<float> settled(const Hearing& hearing) {
        hear(150, hearing);
        return hear(100, hearing);
    }

    Soundscape scape;
};

/// At noon in the desert hardly anything calls.
Hearing still_air() {
    return {.position = kFarOut, .place = "desert"};
}

int calls_heard(WildCall call, const Hearing& hearing) {
    Chorus chorus(Seed{1});
    std::ptrdiff_t count = 0;
    for (int step = 0; step < 6000; ++step) {
        count += std::ranges::count(chorus.update(0.1F, hearing), call, &Chorus::Caller::call);
    }
    return static_cast<int>(count);
}

TEST(Soundscape, EffectsArePlacedAndFollowTheirVolume) {
    Ear ear({1.0F, 0.0F, 1.0F, 0.0F});
    EXPECT_LT(peak_level(ear.hear(5, still_air())), -150.0);
    ear.scape.play(Effect::chop, kFarOut + kToTheRight);
    EXPECT_GT(balance_of(ear.hear(60, still_air())), 10.0);
    const auto level = [&](const Volumes& volumes) {
        ear.scape.set_volumes(volumes);
        ear.scape.play(Effect::ui_accept);
        return rms_level(ear.hear(25, still_air()));
    };
    const double full = level({1.0F, 0.0F, 1.0F, 0.0F});
    EXPECT_NEAR(level({0.5F, 0.0F, 1.0F, 0.0F}), full - 6.0, 0.2);
    EXPECT_NEAR(level({1.0F, 0.0F, 0.25F, 0.0F}), full - 12.0, 0.2);
    EXPECT_LT(level({0.0F, 1.0F, 1.0F, 1.0F}), -150.0);
}

TEST(Soundscape, MusicPlaysInAnyPlaceWithoutClicksAndDangerBringsDrums) {
    Ear calm({1.0F, 1.0F, 0.0F, 0.0F});
    Ear hunted({1.0F, 1.0F, 0.0F, 0.0F});
    Hearing hearing{.place = "nowhere"};
    const std::vector<float> music = calm.hear(200, hearing);
    EXPECT_GT(rms_level(music), -38.0);
    EXPECT_LT(click_level(music), -70.0);
    hunted.hear(200, hearing);
    const double safe = rms_level(calm.hear(200, hearing));
    hearing.danger = 1.0F;
    EXPECT_GT(rms_level(hunted.hear(200, hearing)), safe + 2.0);
}

TEST(Soundscape, EveryWeatherIsHeard) {
    Ear ear(kOnlyAmbience);
    const double still = rms_level(ear.settled(still_air()));
    for (float Hearing::* weather : {&Hearing::wind, &Hearing::rain, &Hearing::snow, &Hearing::fog}) {
        Hearing hearing = still_air();
        hearing.*weather = 1.0F;
        EXPECT_GT(rms_level(ear.settled(hearing)), still + 8.0);
    }
}

TEST(Soundscape, ARoofOrWaterMufflesTheRain) {
    Ear ear(kOnlyAmbience);
    Hearing hearing = still_air();
    hearing.rain = 1.0F;
    const auto treble = [](const std::vector<float>& samples) {
        return rms_level(treble_of(channel_of(samples, 0), 2));
    };
    const std::vector<float> outside = ear.settled(hearing);
    hearing.shelter = 1.0F;
    const std::vector<float> inside = ear.settled(hearing);
    EXPECT_LT(treble(inside), treble(outside) - 15.0);
    EXPECT_NEAR(rms_level(inside), rms_level(outside), 5.0);
    hearing.shelter = 0.0F;
    hearing.under_water = true;
    EXPECT_LT(treble(ear.settled(hearing)), treble(outside) - 30.0);
}

TEST(Soundscape, FireAndWaterComeFromWhereTheyAreAndStopWhenTheyGo) {
    Ear ear(kOnlyAmbience);
    const std::array fires{kFarOut + kToTheRight};
    Hearing hearing = still_air();
    hearing.fires = fires;
    EXPECT_GT(balance_of(ear.settled(hearing)), 6.0);
    hearing = still_air();
    hearing.water = kFarOut - kToTheRight;
    EXPECT_LT(balance_of(ear.settled(hearing)), -6.0);
    EXPECT_LT(rms_level(ear.settled(still_air())), -44.0);
}

TEST(Soundscape, NonsenseLeavesNoMark) {
    constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
    Ear ear({});
    ear.scape.update(kNan, {.hour = kNan, .danger = kNan, .wind = 1e9F, .rain = -3.0F, .snow = -1.0F, .fog = kNan});
    ear.scape.play(Effect::hit, {}, kNan);
    ear.scape.play(Effect::hit, glm::dvec3(kNan));
    const double level = rms_level(ear.settled(still_air()));
    EXPECT_TRUE(level > -45.0 && level < -15.0) << level;
}

/// Plays a little where the only sound card is one that does not exist.
void play_with_no_device() {
    const ScratchFolder folder;
    folder.write("alsa.conf", "pcm.default { type hw card wildseed-has-no-such-card }\n");
    setenv("ALSA_CONFIG_PATH", (folder / "alsa.conf").c_str(), 1);
    setenv("ALSOFT_DRIVERS", "alsa", 1);
    unsetenv("ALSOFT_LOGLEVEL");
    Soundscape scape(Seed{1});
    if (audio::Mixer::open(audio::Output::speakers, kSoundRate)) {
        std::abort();
    }
    scape.update(kFrameSeconds, {.rain = 1.0F});
    scape.play(Effect::thunder);
}

TEST(SoundscapeDeathTest, WithNoDeviceItRunsAndSaysNothing) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");  // A new process, in which OpenAL has not chosen its driver.
    EXPECT_EXIT((play_with_no_device(), std::exit(0)), testing::ExitedWithCode(0), testing::Eq(""));
}

TEST(Soundscape, ItCanBeUsedAndDroppedWhileItsSoundsAreBeingMade) {
    use_no_speakers();
    Soundscape scape(Seed{1});
    std::array<float, 2> samples{1.0F, 1.0F};
    for (std::size_t effect = 0; effect < kEffectCount; ++effect) {
        scape.update(kFrameSeconds, {.wind = 1.0F});
        scape.play(static_cast<Effect>(effect));
        std::this_thread::sleep_for(std::chrono::milliseconds(3));
    }
    scape.render(samples);
    EXPECT_EQ(samples, (std::array{0.0F, 0.0F}));
}

TEST(Chorus, CreaturesKeepTheirHoursPlacesAndWeathers) {
    const Hearing noon{.place = "broadleaf", .woods = 1.0F};
    const Hearing night{.place = "broadleaf", .hour = 1.0F, .woods = 1.0F};
    const int songs = calls_heard(WildCall::songbird, noon);
    EXPECT_GT(songs, 100);
    EXPECT_GT(calls_heard(WildCall::songbird, {.place = "broadleaf", .hour = 6.2F, .woods = 1.0F}), songs * 3 / 2);
    EXPECT_LT(calls_heard(WildCall::songbird, {.place = "desert"}), songs / 10);
    EXPECT_EQ(calls_heard(WildCall::songbird, night), 0);
    EXPECT_EQ(calls_heard(WildCall::songbird, {.place = "broadleaf", .rain = 1.0F}), 0);
    EXPECT_EQ(calls_heard(WildCall::songbird, {.place = "broadleaf", .paused = true}), 0);
    EXPECT_EQ(calls_heard(WildCall::owl, noon), 0);
    EXPECT_GT(calls_heard(WildCall::owl, night), 5);
    EXPECT_EQ(calls_heard(WildCall::frog, night), 0);
    EXPECT_GT(calls_heard(WildCall::frog, {.place = "marsh", .hour = 1.0F, .water = kToTheRight}), 100);
    EXPECT_GT(loudness_of(Ambience::crickets, night), 0.5F);
    EXPECT_EQ(loudness_of(Ambience::crickets, noon), 0.0F);
}

TEST(AmbienceMix, FiresKeepTheirLoopsWhenTheirOrderChanges) {
    AmbienceMix mix(Seed{1});
    std::array fires{kToTheRight, -kToTheRight};
    const auto burning = [&] {
        std::vector<glm::dvec3> places;
        for (const auto& [ambience, playing] : mix.loops()) {
            if (ambience == Ambience::fire && playing.gain > 0.0F) {
                places.push_back(playing.place.value_or(kFarOut));
            }
        }
        return places;
    };
    mix.update(0.1F, {.fires = fires});
    std::swap(fires[0], fires[1]);
    mix.update(0.1F, {.fires = fires});
    EXPECT_EQ(burning(), (std::vector{kToTheRight, -kToTheRight}));
}

TEST(PlaceFollower, ABorderDoesNotUnsettleTheMusic) {
    PlaceFollower follower;
    EXPECT_TRUE(follower.update(0.0F, "title"));
    EXPECT_TRUE(follower.update(0.0F, "meadow"));
    for (int step = 0; step < 100; ++step) {
        ASSERT_FALSE(follower.update(2.0F, step % 2 == 0 ? "desert" : "meadow"));
    }
    EXPECT_EQ(follower.update(PlaceFollower::kSettlingSeconds, "desert").value_or(MusicProfile{}).mode,
              music::Mode::phrygian);
    EXPECT_FALSE(follower.update(PlaceFollower::kSettlingSeconds, "snow"));
    EXPECT_TRUE(follower.update(PlaceFollower::kLeastStaySeconds, "snow"));
}

}  // namespace
}  // namespace wildseed
