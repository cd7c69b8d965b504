#include "gen/sound/track.hpp"

#include <array>

#include "gen/sound/reverb.hpp"

namespace wildseed::synth {
namespace {

constexpr std::size_t kRetuneFrames = 16;
constexpr float kHighestHz = 16000.0F;

struct Resonance {
    float ratio;
    float gain;
    float fall;
};

constexpr std::array<std::array<Resonance, 4>, 4> kResonances{{
    {{{1.0F, 1.0F, 1.0F}, {1.73F, 0.7F, 0.7F}, {2.81F, 0.5F, 0.5F}, {4.37F, 0.3F, 0.3F}}},
    {{{1.0F, 0.7F, 0.8F}, {1.47F, 0.8F, 1.0F}, {2.09F, 0.6F, 0.6F}, {3.23F, 0.4F, 0.5F}}},
    {{{1.0F, 0.8F, 1.0F}, {1.58F, 0.5F, 0.9F}, {2.76F, 0.6F, 0.7F}, {5.4F, 0.25F, 0.4F}}},
    {{{1.0F, 1.0F, 1.0F}, {2.0F, 0.2F, 0.6F}, {3.01F, 0.08F, 0.4F}, {5.93F, 0.04F, 0.12F}}},
}};

/// Starts and ends at exactly 0.
float strike_envelope(float time, float rise, float fall) {
    if (time < rise) {
        return ramp(0.0F, rise, time);
    }
    const float spent = (time - rise) / fall;
    return exponential(-kSixtyDecibels * spent) * ramp(1.0F, 0.8F, spent);
}

float glide(float from, float to, float share) {
    return to > 0.0F ? from * power(to / from, share) : from;
}

/// Smooth, and from 0 to 1.
float wander(Seed course, float time) {
    const std::int64_t cell = floor_to_int(time);
    return mix(Rng(course.at(cell)).unit(), Rng(course.at(cell + 1)).unit(),
               ramp(0.0F, 1.0F, time - static_cast<float>(cell)));
}

/// The harmonics of a voice, shaped by two resonances of the mouth.
float throat(float phase, float hz, float formant) {
    if (formant <= 0.0F) {
        return sine(kTau * phase) + 0.06F * sine(2.0F * kTau * phase);
    }
    float sum = 0.0F;
    for (int harmonic = 1; harmonic <= 20; ++harmonic) {
        const auto order = static_cast<float>(harmonic);
        const float place = order * hz / formant;
        const float mouth =
            1.0F / (1.0F + square(3.0F * (place - 1.0F))) + 0.4F / (1.0F + square(3.0F * (place - 2.3F)));
        sum += sine(kTau * phase * order) * (mouth + 0.4F / square(order)) * ramp(9000.0F, 5000.0F, order * hz);
    }
    return 0.6F * sum;
}

}  // namespace

std::size_t Track::reserve(float at, std::size_t frames) {
    const std::size_t first = frames_in(at);
    samples.resize(std::max(samples.size(), first + frames));
    return first;
}

void Track::hiss(const Hiss& hiss) {
    const float length = hiss.rise + hiss.fall;
    const std::size_t frames = frames_in(length);
    const std::size_t first = reserve(hiss.at, frames);
    NoiseBand band;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        const float time = seconds_in(frame);
        if (frame == 0 || (hiss.to_hz > 0.0F && frame % kRetuneFrames == 0)) {
            band.tune(tuning_ * glide(hiss.hz, hiss.to_hz, time / length), hiss.q);
        }
        samples[first + frame] += 0.7F * hiss.gain * strike_envelope(time, hiss.rise, hiss.fall) * band.pass(noise());
    }
}

void Track::ring(const Ring& ring) {
    if (tuning_ * std::max(ring.hz, ring.to_hz) > kHighestHz) {
        return;
    }
    const float length = ring.rise + ring.fall;
    const std::size_t frames = frames_in(length);
    const std::size_t first = reserve(ring.at, frames);
    float phase = 0.0F;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        const float time = seconds_in(frame);
        samples[first + frame] += ring.gain * strike_envelope(time, ring.rise, ring.fall) * sine(kTau * phase);
        phase = advance_phase(phase, tuning_ * glide(ring.hz, ring.to_hz, time / length));
    }
}

void Track::knock(const Knock& knock) {
    const bool tuned = knock.stuff == Stuff::chime;
    for (const Resonance& mode : kResonances[static_cast<std::size_t>(knock.stuff)]) {
        // No two blows land on the same spot.
        ring({.at = knock.at,
              .gain = knock.gain * mode.gain * rng.range(0.7F, 1.0F),
              .hz = knock.hz * mode.ratio * (tuned ? 1.0F : rng.range(0.95F, 1.05F)),
              .rise = tuned ? 0.004F : 0.001F,
              .fall = knock.fall * mode.fall});
    }
    if (!tuned) {
        hiss({.at = knock.at, .gain = 0.8F * knock.gain, .hz = 2.5F * knock.hz, .rise = 0.001F, .fall = 0.04F});
    }
}

template <class Lay>
void Track::scatter(const Shower& shower, const Lay& lay) {
    for (int event = 0; event < shower.count; ++event) {
        const float draw = rng.unit();
        const float when = shower.steady ? draw : draw * std::sqrt(draw);
        const float size = mix(0.15F, 1.0F, square(square(rng.unit())));
        const float hz = glide(shower.low_hz, shower.high_hz, rng.unit());
        lay(shower.at + when * shower.length, shower.gain * size * (shower.steady ? 1.0F : 1.0F - 0.85F * when), hz);
    }
}

void Track::grains(const Shower& shower) {
    scatter(shower, [&](float at, float gain, float hz) {
        hiss({.at = at, .gain = gain, .hz = hz, .rise = 0.06F * shower.fall, .fall = shower.fall, .q = 1.6F});
    });
}

void Track::bubbles(const Shower& shower) {
    // A bubble's note climbs as it nears the surface, and small ones are over sooner.
    scatter(shower, [&](float at, float gain, float hz) {
        ring({.at = at,
              .gain = gain,
              .hz = hz,
              .to_hz = 1.7F * hz,
              .fall = shower.fall * std::sqrt(shower.low_hz / hz)});
    });
}

void Track::creak(const Creak& creak) {
    const Seed course{rng.bits()};
    float time = 0.0F;
    while (time < creak.length) {
        const float share = time / creak.length;
        const float strain = wander(course, 5.0F * share);
        const float gain = creak.gain * ramp(-0.05F, 0.25F, share) * ramp(1.05F, 0.7F, share) * mix(0.5F, 1.0F, strain);
        for (const Resonance& mode : kResonances[static_cast<std::size_t>(Stuff::wood)]) {
            ring({.at = creak.at + time,
                  .gain = gain * mode.gain,
                  .hz = creak.hz * mode.ratio * mix(0.95F, 1.05F, share),
                  .rise = 0.0005F,
                  .fall = 0.04F * mode.fall});
        }
        time += rng.range(0.96F, 1.04F) / (glide(creak.rate, creak.to_rate, share) * mix(0.8F, 1.2F, strain));
    }
}

void Track::cry(const Cry& cry) {
    const std::size_t frames = frames_in(cry.length);
    const std::size_t first = reserve(cry.at, frames);
    const Seed course{rng.bits()};
    NoiseBand air;
    air.tune(tuning_ * std::max(cry.formant, cry.hz.y), 1.5F);
    float phase = 0.0F;
    float flutter_phase = 0.0F;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        const float time = seconds_in(frame);
        const float share = time / cry.length;
        const float unsteadiness = wander(course, 14.0F * time) - 0.5F;
        const float flutter = sine(kTau * flutter_phase);
        const float centre = mix(cry.hz.y, share < 0.5F ? cry.hz.x : cry.hz.z, square(2.0F * share - 1.0F));
        const float hz = tuning_ * centre * (1.0F + cry.vibrato * flutter + 0.015F * unsteadiness);
        const float open = ramp(0.0F, 0.2F, share) * ramp(1.0F, 0.55F, share);
        const float voice = throat(phase, hz, tuning_ * cry.formant * mix(0.75F, 1.0F, open));
        samples[first + frame] +=
            cry.gain * open * (1.0F - cry.rasp * (0.5F + 0.5F * flutter)) * (voice + cry.breath * air.pass(noise()));
        phase = advance_phase(phase, hz);
        flutter_phase = advance_phase(flutter_phase, cry.flutter_hz * (1.0F + 0.3F * unsteadiness));
    }
}

void Track::wash(const Wash& wash) {
    const std::size_t frames = frames_in(wash.length);
    reserve(0.0F, frames);
    NoiseBand band;
    float gain = 0.0F;
    float slope = 0.0F;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        if (frame % kRetuneFrames == 0) {
            const float time = seconds_in(frame) * wash.pace;
            const float force = 0.7F * wander(wash.course, time) + 0.3F * wander(wash.course, 100.0F + 2.7F * time);
            band.tune(tuning_ * wash.hz * power(2.0F, wash.sway * (2.0F * force - 1.0F)), wash.q);
            slope = (wash.gain * mix(1.0F, 2.5F * square(force), wash.swell) - gain) / float{kRetuneFrames};
        }
        gain += slope;
        samples[frame] += gain * band.pass(noise());
    }
}

void Track::echo(float seconds, float amount) {
    Reverb reverb(seconds);
    samples.resize(samples.size() + frames_in(seconds));
    for (float& sample : samples) {
        sample += amount * reverb.pass(glm::vec2(sample)).x;
    }
}

Sound Track::finished(float decibels) const {
    constexpr std::size_t kWindow = frames_in(0.05F);
    constexpr std::size_t kFade = frames_in(0.01F);
    constexpr float kInaudible = 1e-3F;
    Sound sound{1, samples};
    std::vector<float>& out = sound.samples;
    LowPass offset(20.0F);
    float peak = 0.0F;
    double energy = 0.0;
    double most_energy = 0.0;
    for (std::size_t frame = 0; frame < out.size(); ++frame) {
        out[frame] -= offset.pass(out[frame] + 1e-15F);
        peak = std::max(peak, std::abs(out[frame]));
        energy += square(out[frame]) - (frame >= kWindow ? square(out[frame - kWindow]) : 0.0F);
        most_energy = std::max(most_energy, energy);
    }
    while (out.size() > kWindow && std::abs(out.back()) < kInaudible * peak) {
        out.pop_back();
    }
    const float loudest = std::sqrt(static_cast<float>(most_energy) / float{kWindow});
    const float gain = std::min(from_decibels(decibels) / loudest, kHighestPeak / peak);
    for (std::size_t frame = 0; frame < out.size(); ++frame) {
        out[frame] *= gain * ramp(0.0F, float{kFade}, static_cast<float>(out.size() - 1 - frame));
    }
    return sound;
}

}  // namespace wildseed::synth
