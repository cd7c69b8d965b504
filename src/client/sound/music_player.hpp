#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>

#include "gen/music/music_stream.hpp"

namespace wildseed {

/// A `MusicStream` that one thread directs while another renders it. Neither waits for the other's work.
class MusicPlayer {
public:
    /// From the beginning, in the mood of the profile's `scene`. What was playing fades out.
    void start(const MusicProfile& profile, Seed seed);
    void stop();

    void move_to(const MusicProfile& profile);
    void set_mood(const music::Mood& mood);

    /// Since the start.
    [[nodiscard]] std::size_t frames_rendered() const { return frames_; }

    void render(std::span<float> samples);

private:
    struct Orders {
        std::optional<std::unique_ptr<MusicStream>> replacement;  ///< Null stops the music.
        std::optional<MusicProfile> profile;
        std::optional<music::Mood> mood;
    };

    std::mutex mutex_;
    Orders orders_;
    std::unique_ptr<MusicStream> stream_;
    std::atomic<std::size_t> frames_ = 0;
};

}  // namespace wildseed
