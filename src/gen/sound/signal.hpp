#pragma once

#include <cstddef>
#include <vector>

#include "core/math.hpp"

// What music and effects are both built from.
namespace wildseed {

constexpr int kSoundRate = 44100;

/// Samples at `kSoundRate`, from -1 to 1; left then right if there are two channels.
struct Sound {
    int channels = 1;
    std::vector<float> samples;
};

namespace synth {

constexpr float kRate = kSoundRate;

/// A fall of 60 dB, which is what "dying away" means here, as a natural logarithm.
constexpr float kSixtyDecibels = 6.9078F;

constexpr std::size_t frames_in(float seconds) {
    return static_cast<std::size_t>(seconds * kRate);
}

constexpr float seconds_in(std::size_t frames) {
    return static_cast<float>(frames) / kRate;
}

constexpr float from_decibels(float decibels) {
    return power(10.0F, decibels / 20.0F);
}

/// `pitch` is a MIDI note number: 69 is 440 Hz.
constexpr float hertz(float pitch) {
    return 440.0F * power(2.0F, (pitch - 69.0F) / 12.0F);
}

/// Moves a phase, in turns, on by one sample.
constexpr float advance_phase(float phase, float hz) {
    const float next = phase + hz / kRate;
    return next >= 1.0F ? next - 1.0F : next;
}

class LowPass {
public:
    explicit constexpr LowPass(float hz) : share_(1.0F - exponential(-kTau * hz / kRate)) {}

    constexpr float pass(float input) { return held_ += share_ * (input - held_); }

private:
    float share_;
    float held_ = 0.0F;
};

/// Turns even noise from -1 to 1 into a band of it whose RMS is near 1. It is two state-variable filters in a row,
/// which stay stable while they are swept.
class NoiseBand {
public:
    void tune(float hz, float q) {
        const float centre = std::min(hz, 0.4F * kRate);
        const float angle = kPi * centre / kRate;
        slope_ = sine(angle) / cosine(angle);
        damping_ = 1.0F / q;
        scale_ = 1.0F / (1.0F + slope_ * (slope_ + damping_));
        gain_ = damping_ * damping_ * std::sqrt(2.0F * kRate * q / centre);
    }

    float pass(float noise) { return gain_ * stage(second_, stage(first_, noise)); }

private:
    float stage(glm::vec2& state, float input) const {
        const float band = scale_ * (state.x + slope_ * (input - state.y));
        state = {2.0F * band - state.x, state.y + 2.0F * slope_ * band};
        return band;
    }

    float slope_ = 0.0F;
    float damping_ = 1.0F;
    float scale_ = 1.0F;
    float gain_ = 0.0F;
    glm::vec2 first_{0.0F};
    glm::vec2 second_{0.0F};
};

}  // namespace synth
}  // namespace wildseed
