#pragma once

#include <array>
#include <thread>
#include <vector>

#include "audio/device.hpp"

namespace wildseed::audio {

/// Keeps a source's queue of stereo buffers full: from a thread of its own, unless the device is a loopback.
class Stream {
public:
    static constexpr std::size_t kBuffers = 6;
    static constexpr std::size_t kBufferFrames = kStreamLeadFrames / kBuffers;

    Stream(const Device& device, ALuint source, Producer producer);
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream();

    void refill();

private:
    const Device& device_;
    ALuint source_;
    Producer producer_;
    std::array<ALuint, kBuffers> buffers_{};
    std::size_t filled_ = 0;
    std::vector<float> samples_;
    std::jthread thread_;
};

}  // namespace wildseed::audio
