#pragma once

#include "client/hands/arms.hpp"
#include "client/hands/swing_path.hpp"

namespace wildseed {

enum class Hold : std::uint8_t { fists, palm, haft, paddle, two_hands, shaft, pistol, long_gun };

/// What the hands are doing, and what is shaking them. Shares run from 0 to 1.
struct HandCue {
    Hold hold = Hold::fists;
    float length = 0.0F;  ///< Metres from the grip to a weapon's head.
    std::optional<SwingMoment> swing;
    float since_shot = 1e3F;  ///< Seconds, as are the next four.
    float reload = 0.4F;
    float since_bite = 1e3F;
    float since_reach = 1e3F;
    float since_hurt = 1e3F;
    float lowered = 0.0F;
    float winded = 0.0F;
    float pace = 0.0F;    ///< 1 at a run.
    float stride = 0.0F;  ///< Radians; a turn is two steps.
    float time = 0.0F;
    glm::vec2 lag{0.0F};  ///< Degrees by which they trail the gaze, to the left and upwards.
    float spread = 1.0F;  ///< Moves them out towards the corners of a wide view.
};

/// In view space.
struct HandPoses {
    std::array<HandPose, 2> hands;  ///< Left, then right.
    Transform item;
};

HandPoses pose_hands(const HandCue& cue);

}  // namespace wildseed
