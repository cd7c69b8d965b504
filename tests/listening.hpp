#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <vector>

// Measures of sound, which share no code with what makes it.
namespace wildseed {

inline double to_decibels(double amplitude) {
    return 20.0 * std::log10(amplitude + 1e-10);
}

inline double rms_level(std::span<const float> samples) {
    double energy = 0.0;
    for (const float sample : samples) {
        energy += double{sample} * sample;
    }
    return to_decibels(std::sqrt(energy / static_cast<double>(samples.size())));
}

inline double peak_level(std::span<const float> samples) {
    const auto [least, most] = std::ranges::minmax(samples);
    return to_decibels(std::max(-least, most));
}

inline double mean_of(std::span<const float> samples) {
    double sum = 0.0;
    for (const float sample : samples) {
        sum += sample;
    }
    return sum / static_cast<double>(samples.size());
}

inline std::vector<float> channel_of(std::span<const float> samples, std::size_t channel, std::size_t channels = 2) {
    std::vector<float> taken;
    for (std::size_t index = channel; index < samples.size(); index += channels) {
        taken.push_back(samples[index]);
    }
    return taken;
}

/// Decibels by which the right channel is the louder.
inline double balance_of(std::span<const float> stereo) {
    return rms_level(channel_of(stereo, 1)) - rms_level(channel_of(stereo, 0));
}

/// The differences of one channel, halved, so many times over: each takes 6 dB an octave from the bass.
inline std::vector<float> treble_of(std::vector<float> samples, int order) {
    for (; order > 0; --order) {
        for (std::size_t index = 0; index + 1 < samples.size(); ++index) {
            samples[index] = 0.5F * (samples[index + 1] - samples[index]);
        }
        samples.pop_back();
    }
    return samples;
}

/// The peak of what lies at the very top of the spectrum, where music has nothing. A step of 1% shows as -57 dB.
inline double click_level(std::span<const float> stereo) {
    return std::max(peak_level(treble_of(channel_of(stereo, 0), 8)), peak_level(treble_of(channel_of(stereo, 1), 8)));
}

/// The amplitude at one frequency, through a Hann window.
inline double strength_at(std::span<const float> samples, double cycles_a_sample) {
    constexpr double kTurn = 2.0 * std::numbers::pi;
    const auto count = static_cast<double>(samples.size());
    double real = 0.0;
    double imaginary = 0.0;
    for (double time = 0.0; const float sample : samples) {
        const double weighted = sample * (1.0 - std::cos(kTurn * time / count));
        real += weighted * std::cos(kTurn * cycles_a_sample * time);
        imaginary += weighted * std::sin(kTurn * cycles_a_sample * time);
        time += 1.0;
    }
    return 2.0 * std::hypot(real, imaginary) / count;
}

}  // namespace wildseed
