#include <cstring>

#include "cli/program.hpp"
#include "listening.hpp"

namespace wildseed {
namespace {

using MusicExport = Program;

std::vector<float> wav_samples(const std::string& file) {
    std::vector<std::int16_t> steps((file.size() - 44) / 2);
    std::memcpy(steps.data(), &file[44], 2 * steps.size());
    std::vector<float> samples(steps.size());
    std::ranges::transform(steps, samples.begin(),
                           [](std::int16_t step) { return static_cast<float>(step) / 32768.0F; });
    return samples;
}

TEST_F(MusicExport, IsAsLongAsAskedAndRunsFromSilenceToSilence) {
    succeed("export music --profile snow --seconds 12.5 --out a.wav");
    ASSERT_EQ(read("a.wav").size(), 44U + 551250U * 4U);
    const std::vector<float> samples = wav_samples(read("a.wav"));
    EXPECT_GT(rms_level(samples), -34.0);
    EXPECT_LT(click_level(samples), -70.0);
    EXPECT_LT(peak_level(std::span(samples).first(32)), -90.0);
    EXPECT_LT(peak_level(std::span(samples).last(32)), -90.0);
}

TEST_F(MusicExport, FollowsItsSeedAndSettingsAlone) {
    succeed("export music --seconds 3 --seed 4 --count 2 --out {}.wav");
    succeed("export music --seconds 3 --seed 5 --threads 1 --simd portable --out again.wav");
    succeed("export music --seconds 3 --seed 5 --set scene.danger=1 --out chase.wav");
    EXPECT_TRUE(read("5.wav") == read("again.wav"));
    EXPECT_FALSE(read("5.wav") == read("4.wav"));
    EXPECT_FALSE(read("5.wav") == read("chase.wav"));
}

TEST_F(MusicExport, RefusesWhatItCannotDo) {
    expect_refusal("export music --seconds 3601 --out a.wav", 2, "3600");
    expect_refusal("export music --seconds 0 --out a.wav", 2, "--seconds");
    expect_refusal("export music --out a.ogg", 1, ".wav");
    expect_refusal("export rock --seconds 3 --out a.glb", 1, "--seconds does not apply");
}

}  // namespace
}  // namespace wildseed
