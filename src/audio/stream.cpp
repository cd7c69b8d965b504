#include "audio/stream.hpp"

#include <chrono>

namespace wildseed::audio {
namespace {

constexpr std::chrono::milliseconds kRefillInterval{30};

}  // namespace

Stream::Stream(const Device& device, ALuint source, Producer producer)
    : device_(device), source_(source), producer_(std::move(producer)), samples_(2 * kBufferFrames) {
    const Device::Use use(device_);
    alGenBuffers(kBuffers, buffers_.data());
    if (device_.output == Output::speakers) {
        thread_ = std::jthread([this](const std::stop_token& stop) {
            while (!stop.stop_requested() && device_.is_connected()) {
                refill();
                std::this_thread::sleep_for(kRefillInterval);
            }
        });
    }
}

Stream::~Stream() {
    thread_ = {};
    const Device::Use use(device_);
    alSourceStop(source_);
    alSourcei(source_, AL_BUFFER, 0);
    alDeleteBuffers(kBuffers, buffers_.data());
}

void Stream::refill() {
    const Device::Use use(device_);
    // The state comes first: a source that stopped after the count would be restarted on buffers already heard.
    ALint state = 0;
    ALint heard = 0;
    ALint queued = 0;
    alGetSourcei(source_, AL_SOURCE_STATE, &state);
    alGetSourcei(source_, AL_BUFFERS_PROCESSED, &heard);
    std::array<ALuint, kBuffers> spent{};
    alSourceUnqueueBuffers(source_, heard, spent.data());
    alGetSourcei(source_, AL_BUFFERS_QUEUED, &queued);
    for (auto count = static_cast<std::size_t>(queued); count < kBuffers; ++count) {
        const ALuint buffer = buffers_[filled_++ % kBuffers];
        producer_(samples_);
        alBufferData(buffer, AL_FORMAT_STEREO_FLOAT32, samples_.data(),
                     static_cast<ALsizei>(samples_.size() * sizeof(float)), device_.rate);
        alSourceQueueBuffers(source_, 1, &buffer);
    }
    if (state != AL_PLAYING) {
        alSourcePlay(source_);
    }
}

}  // namespace wildseed::audio
