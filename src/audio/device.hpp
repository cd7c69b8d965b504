#pragma once

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

#include "audio/mixer.hpp"

namespace wildseed::audio {

/// An OpenAL device with its context.
class Device {
public:
    /// While it lives, this thread's OpenAL calls go to the device. So the editor and the game can each have one.
    class Use {
    public:
        explicit Use(const Device& device) { alcSetThreadContext(device.context_); }
        Use(const Use&) = delete;
        Use& operator=(const Use&) = delete;
        ~Use() { alcSetThreadContext(nullptr); }
    };

    Device(Output chosen, int sample_rate);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    [[nodiscard]] bool is_open() const { return context_ != nullptr; }

    /// False once it is unplugged.
    [[nodiscard]] bool is_connected() const;

    void render(std::span<float> samples) const;

    const Output output;
    const int rate;

private:
    ALCdevice* device_ = nullptr;
    ALCcontext* context_ = nullptr;
};

}  // namespace wildseed::audio
