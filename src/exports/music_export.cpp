#include "exports/exporters.hpp"
#include "formats/wav.hpp"
#include "gen/music/music_stream.hpp"

namespace wildseed {

Result<ExportedFiles> export_music(const MusicProfile& profile, const ExportJob& job) {
    constexpr std::size_t kStepFrames = kSoundRate;
    constexpr std::size_t kLongestFadeFrames = 3 * kStepFrames;
    const auto frames =
        static_cast<std::size_t>(std::llround(job.request.extent.seconds.value_or(kUsualMusicSeconds) * kSoundRate));
    const auto fade = static_cast<float>(std::min(frames / 4, kLongestFadeFrames));
    MusicStream stream(profile, job.seed);
    WavWriter wav(kSoundRate, 2, frames);
    std::vector<float> samples;
    for (std::size_t first = 0; first < frames; first += kStepFrames) {
        const std::size_t count = std::min(kStepFrames, frames - first);
        samples.resize(2 * count);
        stream.render(samples);
        for (std::size_t index = 0; index < samples.size(); ++index) {
            const std::size_t frames_left = frames - 1 - first - index / 2;
            samples[index] *= ramp(0.0F, fade, static_cast<float>(frames_left));
        }
        wav.append(samples);
        if (!job.advance(static_cast<double>(count) / static_cast<double>(frames))) {
            return fail(ErrorCode::io, "{}: stopped before it was finished", job.path.string());
        }
    }
    return job.only(std::move(wav).finish());
}

}  // namespace wildseed
