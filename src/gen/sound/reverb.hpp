#pragma once

#include <array>
#include <vector>

#include "gen/sound/signal.hpp"

namespace wildseed::synth {

/// A stereo hall: all-pass diffusers into sixteen delays that feed one another through a Hadamard matrix.
class Reverb {
public:
    explicit Reverb(float seconds);

    /// How long the tail takes to die away. Treble goes sooner.
    void set_seconds(float seconds);

    /// The echo alone, about as loud as a steady input however long the tail is.
    glm::vec2 pass(glm::vec2 input);

private:
    static constexpr std::size_t kLines = 16;

    struct Delay {
        std::vector<float> samples;
        std::size_t next = 0;

        [[nodiscard]] float oldest() const { return samples[next]; }
        void push(float sample) {
            samples[next] = sample;
            next = next + 1 == samples.size() ? 0 : next + 1;
        }
    };

    std::array<std::array<Delay, 3>, 2> diffusers_;
    std::array<Delay, kLines> lines_;
    std::array<float, kLines> feedback_{};
    std::array<float, kLines> damped_{};
    glm::vec2 rumble_{0.0F};
    float input_gain_ = 0.0F;
};

}  // namespace wildseed::synth
