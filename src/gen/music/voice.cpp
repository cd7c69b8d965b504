#include "gen/music/voice.hpp"

namespace wildseed::music {
namespace {

constexpr float kHighestPartial = 14000.0F;
constexpr float kFaintestPartial = 2e-4F;

constexpr Block kShareOfBlock = [] {
    Block shares{};
    for (std::size_t frame = 0; frame < kBlockFrames; ++frame) {
        shares[frame] = static_cast<float>(frame) / float{kBlockFrames};
    }
    return shares;
}();

glm::vec2 spiral_at(const Partial& partial, float time) {
    const float radius = partial.fall > 0.0F ? exponential(-synth::kSixtyDecibels * time / partial.fall) : 1.0F;
    const float angle = kTau * partial.hz * time;
    return radius * glm::vec2(cosine(angle), sine(angle));
}

glm::vec2 panned(float pan) {
    const float angle = (std::clamp(pan, -1.0F, 1.0F) + 1.0F) * kPi / 4.0F;
    return {cosine(angle), sine(angle)};
}

}  // namespace

Voice::Voice(const Note& note, float gain, Seed seed)
    : timbre_(timbre_of(note)),
      seconds_(note.seconds),
      gains_(panned(note.pan) * gain * power(note.force, 1.3F)),
      rng_(seed),
      vibrato_hz_(rng_.range(4.6F, 5.4F)) {
    air_.tune(timbre_.air.hz, timbre_.air.q);
    for (const Partial& partial : timbre_.partials) {
        if (timbre_.vibrato > 0.0F || partial.hz > kHighestPartial) {
            continue;
        }
        // What is struck starts from rest; the strings of a pad are never in step.
        const float angle = partial.fall > 0.0F ? 0.0F : rng_.range(0.0F, kTau);
        Spiral spiral{partial.gain * glm::vec2(cosine(angle), sine(angle)), spiral_at(partial, kBlockSeconds), {}, {}};
        for (std::size_t frame = 0; frame < kBlockFrames; ++frame) {
            const glm::vec2 point = spiral_at(partial, synth::seconds_in(frame));
            spiral.cosines[frame] = point.x;
            spiral.sines[frame] = point.y;
        }
        spirals_.push_back(spiral);
    }
}

float Voice::envelope(float time) const {
    const float released = std::max(time - seconds_, 0.0F) / timbre_.release;
    // A wind player leans into a note and lets it taper.
    const float breath = timbre_.vibrato > 0.0F ? 0.8F + 0.25F * sine(kPi * 1.25F * saturate(time / seconds_)) : 1.0F;
    return breath * exponential(-4.0F * released) * ramp(1.0F, 0.0F, released);
}

void Voice::add_spirals(Block& block) {
    for (Spiral& spiral : spirals_) {
        const glm::vec2 point = spiral.point;
        for (std::size_t frame = 0; frame < kBlockFrames; ++frame) {
            block[frame] += point.x * spiral.sines[frame] + point.y * spiral.cosines[frame];
        }
        spiral.point = {point.x * spiral.turn.x - point.y * spiral.turn.y,
                        point.x * spiral.turn.y + point.y * spiral.turn.x};
    }
    if (blocks_ % 32 == 0) {
        std::erase_if(spirals_, [](const Spiral& spiral) { return glm::length(spiral.point) < kFaintestPartial; });
    }
}

void Voice::add_harmonics(Block& block) {
    // It comes up to pitch from just below, and only a held note starts to tremble.
    const float tremble = ramp(0.2F, 0.8F, time_) * sine(kTau * vibrato_hz_ * time_);
    const float bend = timbre_.vibrato * (tremble - 1.5F * ramp(0.08F, 0.0F, time_));
    const float turns = timbre_.partials.front().hz * (1.0F + bend) * kBlockSeconds;
    float order = 0.0F;
    for (const Partial& partial : timbre_.partials) {
        order += 1.0F;
        const float gain = partial.gain * (1.0F + 0.05F * order * tremble);
        for (std::size_t frame = 0; frame < kBlockFrames; ++frame) {
            block[frame] += gain * sine(kTau * order * (phase_ + turns * kShareOfBlock[frame]));
        }
    }
    phase_ += turns;
    phase_ -= static_cast<float>(floor_to_int(phase_));
}

void Voice::add_air(Block& block) {
    const Air& air = timbre_.air;
    const auto gain_at = [&](float time) {
        return air.gain * mix(exponential(-synth::kSixtyDecibels * time / air.fall), 1.0F, air.kept);
    };
    const float from = gain_at(time_);
    if (from < 0.1F * kFaintestPartial) {
        return;
    }
    const float to = gain_at(time_ + kBlockSeconds);
    for (std::size_t frame = 0; frame < kBlockFrames; ++frame) {
        block[frame] += mix(from, to, kShareOfBlock[frame]) * air_.pass(rng_.range(-1.0F, 1.0F));
    }
}

void Voice::add_to(StereoBlock& out) {
    Block block{};
    if (timbre_.vibrato > 0.0F) {
        add_harmonics(block);
    } else {
        add_spirals(block);
    }
    add_air(block);
    // An attack is too quick to be drawn in straight lines: their corners would tick.
    if (time_ < timbre_.attack) {
        for (std::size_t frame = 0; frame < kBlockFrames; ++frame) {
            block[frame] *= ramp(0.0F, timbre_.attack, time_ + kBlockSeconds * kShareOfBlock[frame]);
        }
    }
    const float from = envelope(time_);
    time_ = static_cast<float>(++blocks_) * kBlockSeconds;
    const float to = envelope(time_);
    for (std::size_t frame = 0; frame < kBlockFrames; ++frame) {
        const float sample = block[frame] * mix(from, to, kShareOfBlock[frame]);
        out.left[frame] += gains_.x * sample;
        out.right[frame] += gains_.y * sample;
    }
}

}  // namespace wildseed::music
