#include "audio/device.hpp"

#include <dlfcn.h>

#include <cstdlib>
#include <vector>

namespace wildseed::audio {
namespace {

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

}  // namespace

void hush_drivers() {
    if (std::getenv("ALSOFT_LOGLEVEL") != nullptr) {
        return;
    }
    setenv("ALSOFT_LOGLEVEL", "0", 0);
    // ALSA has no such variable. It stays loaded, so that the handler lasts.
    if (void* alsa = dlopen("libasound.so.2", RTLD_LAZY)) {
        using SetHandler = int (*)(decltype(&ignore_alsa_error));
        if (auto* set_handler = reinterpret_cast<SetHandler>(dlsym(alsa, "snd_lib_error_set_handler"))) {
            set_handler(ignore_alsa_error);
        }
    }
}

Device::Device(Output chosen, int sample_rate)
    : output(chosen),
      rate(sample_rate),
      device_(output == Output::loopback ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr)) {
    if (device_ != nullptr) {
        // Left to itself, OpenAL limits only whole-number output.
        std::vector<ALCint> wishes{ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE};
        if (output == Output::loopback) {
            wishes.insert(wishes.end(), {ALC_FREQUENCY, rate, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
                                         ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT});
        }
        wishes.push_back(0);
        context_ = alcCreateContext(device_, wishes.data());
    }
}

Device::~Device() {
    if (context_ != nullptr) {
        alcDestroyContext(context_);
    }
    if (device_ != nullptr) {
        alcCloseDevice(device_);
    }
}

bool Device::is_connected() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device_, ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

void Device::render(std::span<float> samples) const {
    alcRenderSamplesSOFT(device_, samples.data(), static_cast<ALCsizei>(samples.size() / 2));
}

}  // namespace wildseed::audio
