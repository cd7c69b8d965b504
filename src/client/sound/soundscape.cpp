#include "client/sound/soundscape.hpp"

#include <thread>

#include "client/sound/ambience_mix.hpp"
#include "client/sound/chorus.hpp"
#include "client/sound/music_player.hpp"
#include "client/sound/place_follower.hpp"
#include "client/sound/sound_bank.hpp"
#include "platform/usage.hpp"

namespace wildseed {
namespace {

constexpr float kLongestFrameSeconds = 0.25F;
constexpr float kDiveSeconds = 0.2F;
constexpr float kPitchSpread = 0.04F;
constexpr float kFogMuffle = 0.3F;
constexpr float kIndoorEcho = 0.8F;

/// 0 for what is not a number.
float as_share(float amount) {
    return amount > 0.0F ? std::min(amount, 1.0F) : 0.0F;
}

Hearing within_limits(Hearing hearing) {
    for (float* amount : {&hearing.danger, &hearing.wind, &hearing.rain, &hearing.snow, &hearing.fog, &hearing.woods,
                          &hearing.shelter}) {
        *amount = as_share(*amount);
    }
    hearing.hour = 24.0F * as_share(hearing.hour / 24.0F);
    return hearing;
}

}  // namespace

struct Soundscape::State {
    explicit State(Seed world)
        : seed(world), rng(seed.derive("takes")), ambience(seed.derive("gusts")), chorus(seed.derive("chorus")) {}

    void open(audio::Output output) {
        mixer = audio::Mixer::open(output, kSoundRate);
        if (mixer) {
            bank = std::make_unique<SoundBank>(*mixer, seed, output == audio::Output::loopback);
            mixer->stream([this](std::span<float> samples) { music.render(samples); });
            ready = true;
        }
    }

    void direct_music(float seconds, const Hearing& hearing) {
        const music::Mood mood{hearing.hour, hearing.danger};
        if (std::exchange(indoors, hearing.indoors) != hearing.indoors) {  // A door cuts the music off.
            places = {};
            music_started = false;
            ++doors;
        }
        if (auto profile = places.update(seconds, hearing.place)) {
            profile->scene = mood;
            if (std::exchange(music_started, true)) {
                music.move_to(*profile);
            } else {
                music.start(*profile, doors == 0 ? seed : seed.at(doors));
            }
        }
        music.set_mood(mood);
    }

    void play_surroundings(float seconds, const Hearing& hearing) {
        ambience.update(seconds, hearing);
        for (std::size_t number = 0; number < ambience.loops().size(); ++number) {
            auto [sound, playing] = ambience.loops()[number];
            // One that has never been wanted need not be made.
            if (const auto clip = playing.gain > 0.0F || held[number] ? bank->find(sound) : std::nullopt) {
                playing.gain *= volumes.ambience;
                mixer->hold(number, *clip, playing);
                held[number] = true;
            }
        }
        const float gain = volumes.ambience * (1.0F - 0.5F * hearing.shelter);
        const float muffle = std::max(0.6F * hearing.shelter, kFogMuffle * hearing.fog);
        for (const Chorus::Caller& caller : chorus.update(seconds, hearing)) {
            if (const auto clip = bank->find(caller.call, caller.take)) {
                mixer->play(*clip, {caller.place, gain, caller.pitch, caller.reach, muffle, true});
            }
        }
    }

    Seed seed;
    Rng rng;
    Volumes volumes;
    AmbienceMix ambience;
    std::array<bool, kAmbienceCount + AmbienceMix::kFires> held{};
    Chorus chorus;
    PlaceFollower places;
    MusicPlayer music;
    bool music_started = false;
    bool indoors = false;
    int doors = 0;
    float submerged = 0.0F;
    std::array<int, kEffectCount> last_takes{};

    // Each of these uses what is above it, and so is destroyed first.
    std::unique_ptr<audio::Mixer> mixer;
    std::unique_ptr<SoundBank> bank;
    std::atomic<bool> ready = false;
    std::jthread maker;
};

Soundscape::Soundscape(Seed seed, audio::Output output) : state_(std::make_unique<State>(seed)) {
    audio::hush_drivers();
    if (output == audio::Output::loopback) {
        state_->open(output);
        return;
    }
    state_->maker = std::jthread([&state = *state_, output](const std::stop_token& stop) {
        state.open(output);
        if (state.ready) {
            work_in_the_background();  // Only now, since the mixer's own threads would inherit it.
            state.bank->fill(stop);
        }
    });
}

Soundscape::~Soundscape() = default;

void Soundscape::set_volumes(const Volumes& volumes) {
    state_->volumes = {as_share(volumes.master), as_share(volumes.music), as_share(volumes.effects),
                       as_share(volumes.ambience)};
}

void Soundscape::play(Effect effect, std::optional<glm::dvec3> place, float gain, const Delivery& delivery) {
    State& state = *state_;
    if (!state.ready) {
        return;
    }
    const EffectUse use = use_of(effect);
    int& take = state.last_takes[static_cast<std::size_t>(effect)];
    take = (take + 1 + state.rng.below(use.takes - 1)) % use.takes;  // Never the same twice running.
    audio::Playing playing{.place = place, .gain = as_share(gain * state.volumes.effects), .reach = use.reach};
    playing.pitch = effect == Effect::murmur ? delivery.pitch : playing.pitch;
    if (use.in_world) {
        playing.pitch = delivery.pitch * (1.0F + state.rng.range(-kPitchSpread, kPitchSpread));
        playing.muffle = std::max(state.submerged, as_share(delivery.muffle));
        playing.echoes = true;
    }
    if (const auto clip = state.bank->find(effect, take)) {
        state.mixer->set_gain(state.volumes.master);
        state.mixer->play(*clip, playing);
    }
}

void Soundscape::update(float seconds, const Hearing& hearing) {
    State& state = *state_;
    if (!state.ready) {
        return;
    }
    const float step = kLongestFrameSeconds * as_share(seconds / kLongestFrameSeconds);
    const Hearing heard = within_limits(hearing);
    state.submerged = saturate(state.submerged + (heard.under_water ? step : -step) / kDiveSeconds);
    state.mixer->set_gain(state.volumes.master);
    state.mixer->set_room(heard.indoors ? kIndoorEcho : 0.0F);
    state.mixer->listen(heard.position, heard.yaw);
    state.mixer->adjust_stream(state.volumes.music * (1.0F - 0.4F * state.submerged), state.submerged);
    state.direct_music(step, heard);
    state.play_surroundings(step, heard);
}

void Soundscape::render(std::span<float> samples) {
    if (state_->ready) {
        state_->mixer->render(samples);
    } else {
        std::ranges::fill(samples, 0.0F);
    }
}

}  // namespace wildseed
