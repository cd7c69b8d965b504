#pragma once

#include <span>
#include <vector>

#include "gen/music/composer.hpp"
#include "gen/music/limiter.hpp"
#include "gen/sound/reverb.hpp"

namespace wildseed {

/// Music without end. The samples depend on the profile, the seed and the frames at which things are changed, but not
/// on how many are asked for at a time.
class MusicStream {
public:
    /// It starts in the mood of the profile's `scene`.
    MusicStream(const MusicProfile& profile, Seed seed);

    void move_to(const MusicProfile& profile) { composer_.move_to(profile); }
    void set_mood(const music::Mood& mood) { mood_ = mood; }

    /// Left and right in turn, at `kSoundRate`.
    void render(std::span<float> samples);

private:
    void start_due_notes();
    void make_block();

    music::Composer composer_;
    music::Mood mood_;
    Rng rng_;
    music::Bar bar_;
    std::size_t next_note_ = 0;
    std::size_t frames_into_bar_ = 0;
    std::vector<music::Voice> voices_;
    synth::Reverb reverb_;
    float reverb_seconds_;
    float reverb_amount_;
    music::Limiter limiter_;
    music::StereoBlock ready_;
    std::size_t frames_taken_ = music::kBlockFrames;
};

}  // namespace wildseed
