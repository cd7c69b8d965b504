#pragma once

#include <array>
#include <vector>

#include "gen/music/instruments.hpp"
#include "gen/sound/signal.hpp"

namespace wildseed::music {

/// Music is made so many frames at a time; notes start only between blocks.
constexpr std::size_t kBlockFrames = 32;
constexpr float kBlockSeconds = synth::seconds_in(kBlockFrames);

using Block = std::array<float, kBlockFrames>;

struct StereoBlock {
    Block left{};
    Block right{};
};

/// One sounding note.
class Voice {
public:
    Voice(const Note& note, float gain, Seed seed);

    void add_to(StereoBlock& out);
    [[nodiscard]] bool finished() const { return time_ > seconds_ + timbre_.release; }

private:
    /// A partial as a point that spirals inwards. Its path through a block is tabled, so a sample costs two products.
    struct Spiral {
        glm::vec2 point;
        glm::vec2 turn;  ///< Over a whole block.
        Block cosines;
        Block sines;
    };

    [[nodiscard]] float envelope(float time) const;
    void add_spirals(Block& block);
    void add_harmonics(Block& block);
    void add_air(Block& block);

    Timbre timbre_;
    float seconds_;
    glm::vec2 gains_;
    Rng rng_;
    std::vector<Spiral> spirals_;
    synth::NoiseBand air_;
    float phase_ = 0.0F;
    float vibrato_hz_;
    int blocks_ = 0;
    float time_ = 0.0F;
};

}  // namespace wildseed::music
