#include "gen/sound/reverb.hpp"

namespace wildseed::synth {
namespace {

// Primes, so that no two echoes keep step.
constexpr std::array<std::size_t, 16> kLineFrames{1123, 1289, 1451, 1613, 1801, 1987, 2179, 2381,
                                                  2609, 2837, 3079, 3329, 3607, 3889, 4201, 4547};
constexpr std::array<std::array<std::size_t, 3>, 2> kDiffuserFrames{{{149, 383, 631}, {167, 353, 683}}};
constexpr float kMeanLineSeconds = 0.06F;
constexpr float kDiffusion = 0.6F;
constexpr float kTrebleKept = 0.62F;
constexpr float kRumbleShare = kTau * 160.0F / kRate;  // Bass stays dry, or it would turn to mud.
constexpr float kAboveDenormals = 1e-15F;

}  // namespace

Reverb::Reverb(float seconds) {
    for (std::size_t line = 0; line < kLines; ++line) {
        lines_[line].samples.resize(kLineFrames[line]);
    }
    for (std::size_t side = 0; side < 2; ++side) {
        for (std::size_t stage = 0; stage < diffusers_[side].size(); ++stage) {
            diffusers_[side][stage].samples.resize(kDiffuserFrames[side][stage]);
        }
    }
    set_seconds(seconds);
}

void Reverb::set_seconds(float seconds) {
    for (std::size_t line = 0; line < kLines; ++line) {
        // A quarter undoes the matrix's gain.
        feedback_[line] = 0.25F * exponential(-kSixtyDecibels * seconds_in(kLineFrames[line]) / seconds);
    }
    input_gain_ = 0.35F * std::sqrt(1.0F - exponential(-2.0F * kSixtyDecibels * kMeanLineSeconds / seconds));
}

glm::vec2 Reverb::pass(glm::vec2 input) {
    rumble_ += kRumbleShare * (input + kAboveDenormals - rumble_);
    glm::vec2 spread = (input - rumble_) * input_gain_ + kAboveDenormals;
    for (int side = 0; side < 2; ++side) {
        for (Delay& diffuser : diffusers_[side]) {
            const float inner = spread[side] + kDiffusion * diffuser.oldest();
            spread[side] = diffuser.oldest() - kDiffusion * inner;
            diffuser.push(inner);
        }
    }
    std::array<float, kLines> mixed{};
    for (std::size_t line = 0; line < kLines; ++line) {
        damped_[line] += kTrebleKept * (lines_[line].oldest() - damped_[line]);
        mixed[line] = damped_[line] * feedback_[line];
    }
    for (int round = 0; round < 4; ++round) {
        const std::array<float, kLines> before = mixed;
        for (std::size_t pair = 0; pair < kLines / 2; ++pair) {
            mixed[pair] = before[2 * pair] + before[2 * pair + 1];
            mixed[pair + kLines / 2] = before[2 * pair] - before[2 * pair + 1];
        }
    }
    glm::vec2 echo{0.0F};
    for (std::size_t line = 0; line < kLines; line += 2) {
        lines_[line].push(mixed[line] + spread.x);
        lines_[line + 1].push(mixed[line + 1] + spread.y);
        echo += glm::vec2(damped_[line], damped_[line + 1]) * (line % 4 == 0 ? 1.0F : -1.0F);
    }
    return echo;
}

}  // namespace wildseed::synth
