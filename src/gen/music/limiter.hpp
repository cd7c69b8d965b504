#pragma once

#include <utility>

#include "gen/music/voice.hpp"

namespace wildseed::music {

/// Holds every sample under a ceiling by looking one block ahead.
class Limiter {
public:
    static constexpr float kCeiling = 0.84F;  ///< -1.5 dBFS.

    /// Returns the block before `next`.
    StereoBlock pass(const StereoBlock& next) {
        float peak = kCeiling;
        for (std::size_t frame = 0; frame < kBlockFrames; ++frame) {
            peak = std::max({peak, std::abs(next.left[frame]), std::abs(next.right[frame])});
        }
        // Both ends of a block's slope are low enough for that block, so all of it is.
        const float room = kCeiling / peak;
        const float to = std::min({room, held_room_, gain_ + kRecovery});
        StereoBlock out = std::exchange(held_, next);
        for (std::size_t frame = 0; frame < kBlockFrames; ++frame) {
            const float gain = mix(gain_, to, static_cast<float>(frame) / float{kBlockFrames});
            out.left[frame] *= gain;
            out.right[frame] *= gain;
        }
        gain_ = to;
        held_room_ = room;
        return out;
    }

private:
    static constexpr float kRecovery = kBlockSeconds / 1.5F;

    StereoBlock held_;
    float held_room_ = 1.0F;
    float gain_ = 1.0F;
};

}  // namespace wildseed::music
