#include "gen/music/music_stream.hpp"

namespace wildseed {
namespace {

constexpr float kMusicGain = 0.4F;

/// The share of the way to another room that is gone in a block: about two seconds for all of it.
constexpr float kRoomChange = music::kBlockSeconds / 2.0F;

}  // namespace

MusicStream::MusicStream(const MusicProfile& profile, Seed seed)
    : composer_(profile, seed),
      mood_(profile.scene),
      rng_(seed.derive("voices")),
      reverb_(profile.reverb_seconds),
      reverb_seconds_(profile.reverb_seconds),
      reverb_amount_(profile.reverb) {}

void MusicStream::start_due_notes() {
    const std::size_t bar_frames = synth::frames_in(bar_.seconds);
    if (frames_into_bar_ >= bar_frames) {
        frames_into_bar_ -= bar_frames;
        bar_ = composer_.next_bar(mood_);
        next_note_ = 0;
    }
    frames_into_bar_ += music::kBlockFrames;
    for (; next_note_ < bar_.notes.size() && synth::frames_in(bar_.notes[next_note_].start) < frames_into_bar_;
         ++next_note_) {
        const music::Note& note = bar_.notes[next_note_];
        if (const float gain = note.gain_in(mood_); gain > 0.0F) {
            voices_.emplace_back(note, kMusicGain * gain, Seed{rng_.bits()});
        }
    }
}

void MusicStream::make_block() {
    start_due_notes();
    music::StereoBlock block;
    for (music::Voice& voice : voices_) {
        voice.add_to(block);
    }
    std::erase_if(voices_, [](const music::Voice& voice) { return voice.finished(); });

    const MusicProfile& profile = composer_.profile();
    reverb_amount_ += std::clamp(profile.reverb - reverb_amount_, -kRoomChange, kRoomChange);
    if (reverb_seconds_ != profile.reverb_seconds) {
        reverb_seconds_ +=
            std::clamp(profile.reverb_seconds - reverb_seconds_, -4.0F * kRoomChange, 4.0F * kRoomChange);
        reverb_.set_seconds(reverb_seconds_);
    }
    const float dry = std::sqrt(1.0F - 0.6F * square(reverb_amount_));
    for (std::size_t frame = 0; frame < music::kBlockFrames; ++frame) {
        const glm::vec2 played{block.left[frame], block.right[frame]};
        const glm::vec2 heard = dry * played + reverb_amount_ * reverb_.pass(played);
        block.left[frame] = heard.x;
        block.right[frame] = heard.y;
    }
    ready_ = limiter_.pass(block);
}

void MusicStream::render(std::span<float> samples) {
    for (std::size_t index = 0; index + 1 < samples.size(); index += 2) {
        if (frames_taken_ == music::kBlockFrames) {
            make_block();
            frames_taken_ = 0;
        }
        samples[index] = ready_.left[frames_taken_];
        samples[index + 1] = ready_.right[frames_taken_];
        ++frames_taken_;
    }
}

}  // namespace wildseed
