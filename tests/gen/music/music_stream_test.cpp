#include "gen/music/music_stream.hpp"

#include <gtest/gtest.h>

#include "core/profile.hpp"
#include "listening.hpp"

namespace wildseed::music {
namespace {

std::vector<float> hear(MusicStream& stream, float seconds) {
    std::vector<float> samples(2 * synth::frames_in(seconds));
    stream.render(samples);
    return samples;
}

std::vector<float> hear(std::string_view name, Seed seed, float seconds, const std::vector<std::string>& changes = {}) {
    MusicStream stream(load_profile<MusicProfile>(name, changes).value(), seed);
    return hear(stream, seconds);
}

void expect_clean(std::span<const float> samples, std::string_view name) {
    EXPECT_LT(peak_level(samples), -1.4) << name;
    EXPECT_GT(rms_level(samples), -31.0) << name;
    EXPECT_LT(rms_level(samples), -17.0) << name;
    EXPECT_LT(std::abs(mean_of(samples)), 0.002) << name;
    EXPECT_LT(std::abs(balance_of(samples)), 3.0) << name;
    EXPECT_LT(click_level(samples), -70.0) << name;
}

TEST(MusicStream, PinnedSamples) {
    MusicStream stream(load_profile<MusicProfile>("meadow").value(), Seed{1});
    Hasher hash;
    hash.add_all(hear(stream, 10.0F));
    stream.set_mood({.hour = 22.0F, .danger = 1.0F});
    hash.add_all(hear(stream, 5.0F));
    EXPECT_EQ(hash.value(), 11480748939914433797ULL);
}

TEST(MusicStream, TheSizeOfTheRequestsChangesNothingButTheSeedDoes) {
    const std::vector<float> whole = hear("title", Seed{4}, 3.0F);
    MusicStream stream(load_profile<MusicProfile>("title").value(), Seed{4});
    std::vector<float> pieces(whole.size());
    for (std::size_t first = 0, size = 2; first < pieces.size(); first += size, size += 14) {
        stream.render(std::span(pieces).subspan(first, std::min(size, pieces.size() - first)));
    }
    EXPECT_TRUE(whole == pieces);
    EXPECT_FALSE(whole == hear("title", Seed{5}, 3.0F));
}

TEST(MusicStream, EveryPlaceIsClean) {
    for (const std::string& name : profile_names("music")) {
        expect_clean(hear(name, Seed{2}, 20.0F), name);
    }
}

TEST(MusicStream, TheMeasureOfClicksHearsASmallOne) {
    std::vector<float> samples = hear("meadow", Seed{2}, 2.0F);
    for (float& sample : std::span(samples).subspan(50000)) {
        sample += 0.004F;
    }
    EXPECT_GT(click_level(samples), -70.0);
}

TEST(MusicStream, AChangeOfPlaceAndRoomIsClean) {
    MusicStream stream(load_profile<MusicProfile>("savanna").value(), Seed{6});
    hear(stream, 8.0F);
    stream.move_to(load_profile<MusicProfile>("drift").value());
    expect_clean(hear(stream, 25.0F), "the change");
}

TEST(MusicStream, TheFullestProfileStaysUnderTheCeiling) {
    const std::vector<float> samples = hear("blossom", Seed{1}, 25.0F,
                                            {"tempo=130", "busyness=1", "band.pad=1", "band.bass=1",
                                             "reverb.seconds=10", "reverb.amount=1", "scene.danger=1"});
    EXPECT_LT(peak_level(samples), -1.5);
    EXPECT_GT(rms_level(samples), -22.0);
}

TEST(Limiter, HoldsASuddenPeakAndRecovers) {
    Limiter limiter;
    std::vector<float> out;
    for (int index = 0; index < 3000; ++index) {
        StereoBlock block;
        block.left.fill(0.5F);
        block.right[0] = index == 10 ? -5.0F : 0.0F;
        const StereoBlock limited = limiter.pass(block);
        ASSERT_GE(limited.right[0], -Limiter::kCeiling - 1e-6F);
        out.insert(out.end(), limited.left.begin(), limited.left.end());
    }
    EXPECT_FLOAT_EQ(out[5 * kBlockFrames], 0.5F);
    EXPECT_LT(out[11 * kBlockFrames], 0.1F);
    EXPECT_FLOAT_EQ(out.back(), 0.5F);
}

TEST(Voice, EveryPitchedInstrumentIsInTuneAndEndsInSilence) {
    for (int index = 0; index <= static_cast<int>(Instrument::bass); ++index) {
        Voice voice({.instrument = static_cast<Instrument>(index), .pitch = 69, .seconds = 1.0F}, 1.0F, Seed{1});
        std::vector<float> samples;
        while (!voice.finished()) {
            StereoBlock block;
            voice.add_to(block);
            samples.insert(samples.end(), block.left.begin(), block.left.end());
        }
        const auto start = std::span(samples).first(synth::frames_in(0.5F));
        const double on_pitch = strength_at(start, 440.0 / kSoundRate);
        EXPECT_GT(on_pitch, 4.0 * strength_at(start, 434.0 / kSoundRate)) << index;
        EXPECT_GT(on_pitch, 4.0 * strength_at(start, 446.0 / kSoundRate)) << index;
        EXPECT_LT(peak_level(std::span(samples).last(8)), -100.0) << index;
    }
}

TEST(Reverb, DiesAwayInTheTimeAsked) {
    synth::Reverb reverb(2.0F);
    std::vector<float> tail;
    for (std::size_t frame = 0; frame < synth::frames_in(1.8F); ++frame) {
        const float time = synth::seconds_in(frame);
        tail.push_back(reverb.pass(glm::vec2(time < 0.01F ? sine(kTau * 400.0F * time) : 0.0F)).x);
    }
    const auto level_at = [&](float time) { return rms_level(std::span(tail).subspan(synth::frames_in(time), 12000)); };
    EXPECT_NEAR(level_at(0.4F) - level_at(1.4F), 30.0, 4.0);
}

TEST(SlowMusic, AnHourIsCleanThroughout) {
    MusicStream stream(load_profile<MusicProfile>("title").value(), Seed{1});
    const std::vector<std::string> places = profile_names("music");
    for (std::size_t stay = 0; stay < 12; ++stay) {
        stream.move_to(load_profile<MusicProfile>(places[stay % places.size()]).value());
        stream.set_mood({.hour = 2.0F * static_cast<float>(stay)});
        expect_clean(hear(stream, 300.0F), places[stay % places.size()]);
    }
}

}  // namespace
}  // namespace wildseed::music
