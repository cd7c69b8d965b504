#include "audio/mixer.hpp"

#include <chrono>
#include <map>
#include <mutex>
#include <utility>

#include "audio/stream.hpp"
#include "core/math.hpp"

namespace wildseed::audio {
namespace {

constexpr std::size_t kMostSounds = 48;
constexpr float kSilentGain = 1e-3F;
constexpr float kMuffledTreble = 0.01F;
constexpr float kMetresThatHalveTreble = 90.0F;

/// Long enough for OpenAL to glide to silence, so that closing does not click.
constexpr std::chrono::milliseconds kClosingFade{60};

/// What is nearer than this surrounds the listener, rather than leaping from ear to ear.
constexpr float kSourceRadius = 0.7F;

constexpr float kRoomSeconds = 1.7F;
constexpr float kRoomTreble = 0.55F;

struct Source {
    ALuint name = 0;
    Playing playing;

    static Source make() {
        Source source;
        alGenSources(1, &source.name);
        alSourcei(source.name, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);  // Stereo goes to the speakers as it is.
        alSourcef(source.name, AL_SOURCE_RADIUS, kSourceRadius);
        alSourcef(source.name, AL_GAIN, 0.0F);
        return source;
    }

    [[nodiscard]] bool is_sounding() const {
        ALint state = 0;
        alGetSourcei(name, AL_SOURCE_STATE, &state);
        return state == AL_PLAYING;
    }
};

}  // namespace

struct Mixer::Parts {
    Parts(Output output, int rate) : device(output, rate) {}

    /// OpenAL's listener stays at the origin, since its floats would lose a place far out in the world.
    [[nodiscard]] glm::vec3 offset_of(const Playing& playing) const {
        return playing.place ? glm::vec3(*playing.place - listener) : glm::vec3(0.0F);
    }

    [[nodiscard]] float gain_of(const Playing& playing) const {
        const float reaches = glm::length(offset_of(playing)) / playing.reach;
        return playing.gain / std::max(reaches, 1.0F) * ramp(kEarshot, 0.5F * kEarshot, reaches);
    }

    [[nodiscard]] bool is_audible(const Playing& playing) const { return gain_of(playing) >= kSilentGain; }

    void apply(const Source& source) const {
        const Playing& playing = source.playing;
        const glm::vec3 offset = offset_of(playing);
        const float treble =
            power(kMuffledTreble, playing.muffle) / (1.0F + glm::length(offset) / kMetresThatHalveTreble);
        alFilterf(filter, AL_LOWPASS_GAINHF, saturate(treble));
        alSourcei(source.name, AL_DIRECT_FILTER, static_cast<ALint>(filter));
        alSource3i(source.name, AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(playing.echoes ? room : 0), 0,
                   static_cast<ALint>(filter));
        alSource3f(source.name, AL_POSITION, offset.x, offset.y, offset.z);
        alSourcef(source.name, AL_GAIN, gain_of(playing));
        alSourcef(source.name, AL_PITCH, playing.pitch);
    }

    Device device;
    ALuint filter = 0;
    ALuint room = 0;  ///< An effect slot.
    ALuint reverb = 0;
    float echo = 0.0F;
    glm::dvec3 listener{0.0};
    std::vector<Source> sounds;
    std::map<std::size_t, Source> loops;
    Source streamed;
    std::unique_ptr<Stream> stream;
    std::mutex buffers_mutex;
    std::vector<ALuint> buffers;
};

std::unique_ptr<Mixer> Mixer::open(Output output, int rate) {
    auto parts = std::make_unique<Parts>(output, rate);
    return parts->device.is_open() ? std::unique_ptr<Mixer>(new Mixer(std::move(parts))) : nullptr;
}

Mixer::Mixer(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {
    const Device::Use use(parts_->device);
    alDistanceModel(AL_NONE);
    alGenFilters(1, &parts_->filter);
    alFilteri(parts_->filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    alGenAuxiliaryEffectSlots(1, &parts_->room);
    alGenEffects(1, &parts_->reverb);
    alEffecti(parts_->reverb, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alEffectf(parts_->reverb, AL_REVERB_DECAY_TIME, kRoomSeconds);
    alEffectf(parts_->reverb, AL_REVERB_GAINHF, kRoomTreble);
    parts_->streamed = Source::make();
}

Mixer::~Mixer() {
    if (parts_->device.output == Output::speakers) {
        set_gain(0.0F);
        std::this_thread::sleep_for(kClosingFade);
    }
    parts_->stream.reset();
    const Device::Use use(parts_->device);
    alDeleteSources(1, &parts_->streamed.name);
    for (const Source& source : parts_->sounds) {
        alDeleteSources(1, &source.name);
    }
    for (const auto& [number, source] : parts_->loops) {
        alDeleteSources(1, &source.name);
    }
    alDeleteAuxiliaryEffectSlots(1, &parts_->room);
    alDeleteEffects(1, &parts_->reverb);
    alDeleteFilters(1, &parts_->filter);
    alDeleteBuffers(static_cast<ALsizei>(parts_->buffers.size()), parts_->buffers.data());
}

Clip Mixer::load(std::span<const float> samples, int channels) {
    std::vector<std::int16_t> steps(samples.size());
    std::ranges::transform(samples, steps.begin(), [](float sample) {
        return static_cast<std::int16_t>(std::lrint(std::clamp(sample, -1.0F, 1.0F) * 32767.0F));
    });
    const Device::Use use(parts_->device);
    ALuint buffer = 0;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, steps.data(),
                 static_cast<ALsizei>(steps.size() * sizeof(std::int16_t)), parts_->device.rate);
    const std::scoped_lock lock(parts_->buffers_mutex);
    parts_->buffers.push_back(buffer);
    return Clip{buffer};
}

void Mixer::listen(glm::dvec3 position, float yaw) {
    const Device::Use use(parts_->device);
    parts_->listener = position;
    const glm::vec3 ahead = heading(yaw);
    const std::array orientation{ahead.x, ahead.y, ahead.z, kUp.x, kUp.y, kUp.z};
    alListenerfv(AL_ORIENTATION, orientation.data());
    const auto follow = [&](const Source& source) {
        if (source.playing.place && source.is_sounding()) {
            parts_->apply(source);
        }
    };
    std::ranges::for_each(parts_->sounds, follow);
    for (const auto& [number, source] : parts_->loops) {
        follow(source);
    }
}

void Mixer::set_gain(float gain) {
    const Device::Use use(parts_->device);
    alListenerf(AL_GAIN, gain);
}

void Mixer::set_room(float echo) {
    const float before = std::exchange(parts_->echo, echo);
    if (before == echo) {
        return;
    }
    const Device::Use use(parts_->device);
    if ((before > 0.0F) != (echo > 0.0F)) {
        alAuxiliaryEffectSloti(parts_->room, AL_EFFECTSLOT_EFFECT,
                               static_cast<ALint>(echo > 0.0F ? parts_->reverb : AL_EFFECT_NULL));
    }
    alAuxiliaryEffectSlotf(parts_->room, AL_EFFECTSLOT_GAIN, echo);
}

void Mixer::play(Clip clip, const Playing& playing) {
    if (!parts_->is_audible(playing)) {
        return;
    }
    const Device::Use use(parts_->device);
    std::vector<Source>& sounds = parts_->sounds;
    auto source = std::ranges::find_if_not(sounds, &Source::is_sounding);
    if (source == sounds.end()) {
        if (sounds.size() == kMostSounds) {
            return;
        }
        source = sounds.insert(source, Source::make());
    }
    source->playing = playing;
    alSourcei(source->name, AL_BUFFER, static_cast<ALint>(clip));
    parts_->apply(*source);
    alSourcePlay(source->name);
}

void Mixer::hold(std::size_t loop, Clip clip, const Playing& playing) {
    const Device::Use use(parts_->device);
    Source& source = parts_->loops[loop];
    if (source.name == 0) {
        source = Source::make();
        alSourcei(source.name, AL_BUFFER, static_cast<ALint>(clip));
        alSourcei(source.name, AL_LOOPING, AL_TRUE);
    }
    source.playing = playing;
    parts_->apply(source);
    if (!parts_->is_audible(playing)) {
        alSourcePause(source.name);
    } else if (!source.is_sounding()) {
        alSourcePlay(source.name);
    }
}

void Mixer::stream(Producer producer) {
    parts_->stream = std::make_unique<Stream>(parts_->device, parts_->streamed.name, std::move(producer));
}

void Mixer::adjust_stream(float gain, float muffle) {
    const Device::Use use(parts_->device);
    parts_->streamed.playing = {.gain = gain, .muffle = muffle};
    parts_->apply(parts_->streamed);
}

void Mixer::render(std::span<float> samples) {
    if (parts_->device.output != Output::loopback) {
        std::ranges::fill(samples, 0.0F);
        return;
    }
    while (!samples.empty()) {
        if (parts_->stream) {
            parts_->stream->refill();
        }
        const std::size_t count = std::min(samples.size(), 2 * Stream::kBufferFrames);
        parts_->device.render(samples.first(count));
        samples = samples.subspan(count);
    }
}

}  // namespace wildseed::audio
