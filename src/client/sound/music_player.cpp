#include "client/sound/music_player.hpp"

namespace wildseed {

void MusicPlayer::start(const MusicProfile& profile, Seed seed) {
    auto stream = std::make_unique<MusicStream>(profile, seed);
    const std::scoped_lock lock(mutex_);
    orders_ = {.replacement = std::move(stream)};
}

void MusicPlayer::stop() {
    const std::scoped_lock lock(mutex_);
    orders_ = {.replacement = nullptr};
}

void MusicPlayer::move_to(const MusicProfile& profile) {
    const std::scoped_lock lock(mutex_);
    orders_.profile = profile;
}

void MusicPlayer::set_mood(const music::Mood& mood) {
    const std::scoped_lock lock(mutex_);
    orders_.mood = mood;
}

void MusicPlayer::render(std::span<float> samples) {
    Orders orders;
    {
        const std::scoped_lock lock(mutex_);
        std::swap(orders, orders_);
    }
    std::vector<float> fading;
    if (orders.replacement) {
        if (stream_) {
            fading.resize(samples.size());
            stream_->render(fading);
        }
        stream_ = std::move(*orders.replacement);
        frames_ = 0;
    }
    std::ranges::fill(samples, 0.0F);
    if (stream_) {
        if (orders.profile) {
            stream_->move_to(*orders.profile);
        }
        if (orders.mood) {
            stream_->set_mood(*orders.mood);
        }
        stream_->render(samples);
        frames_ += samples.size() / 2;
    }
    for (std::size_t index = 0; index < fading.size(); ++index) {
        samples[index] += fading[index] * ramp(static_cast<float>(fading.size()), 0.0F, static_cast<float>(index));
    }
}

}  // namespace wildseed
