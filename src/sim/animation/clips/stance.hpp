#pragma once

#include <functional>
#include <span>

#include "sim/animation/human_pose.hpp"

// Poses as an animator thinks of them: where the hands and feet are, not how each joint is turned. Turns are pitch, yaw
// and roll in degrees: nose down, to the figure's left, and top to its right.
namespace wildseed::clips {

using Curls = std::array<float, kFingers>;  ///< Thumb first; 1 is a fist.
constexpr Curls kRelaxed{0.18F, 0.2F, 0.3F, 0.39F, 0.48F};
constexpr Curls kOpen{-0.15F, 0.0F, 0.0F, 0.03F, 0.05F};
constexpr Curls kFist{0.7F, 1.0F, 1.05F, 1.1F, 1.1F};
constexpr Curls kGrip{0.62F, 0.72F, 0.76F, 0.76F, 0.72F};  ///< Round a handle.

/// Given as for the left side, so +X is outwards.
struct Arm {
    glm::vec3 wrist{0.095F, -0.433F, 0.05F};  ///< From the shoulder, turning with the chest.
    glm::vec3 elbow{0.25F, 0.0F, -1.0F};      ///< The way that it points.
    glm::vec3 hand{22.0F, 4.0F, 0.0F};        ///< Degrees: palm down, bent towards the palm, and towards the thumb.
    Curls curls = kRelaxed;
    float spread = 0.0F;
    float thumb = 0.85F;  ///< 0 is spread, and 1 alongside the index finger.
    float shrug = 0.0F;
};

/// Given as for the left side.
struct Leg {
    glm::vec3 ankle{0.082F, standard_leg::kAnkleHeight, 0.0F};
    glm::vec3 foot{0.0F, 10.0F, 0.0F};
    float toes = 0.0F;  ///< Degrees that they bend up.
};

/// Nothing but floats, so that stances can be blended number by number.
struct Stance {
    glm::vec3 hips{0.0F, -0.008F, 0.0F};
    glm::vec3 hip_turn{0.0F};
    glm::vec3 chest_turn{-2.0F, 0.0F, 0.0F};  ///< Like the head's, it is not on top of the hips' turn.
    glm::vec3 head_turn{2.0F, 0.0F, 0.0F};
    glm::vec3 tumble{0.0F};  ///< Turns the whole body about its hips, with the feet; then `flight` moves it.
    glm::vec3 flight{0.0F};
    std::array<Leg, 2> legs{};
    std::array<Arm, 2> arms{};
    FaceWeights face;

    Arm& left() { return arms[0]; }
    Arm& right() { return arms[1]; }
    Stance& wear(std::initializer_list<std::pair<FaceKey, float>> keys) {
        for (const auto& [key, weight] : keys) {
            face[key] = weight;
        }
        return *this;
    }
};

HumanPose solve(const Stance& stance);

struct Key {
    float time;
    Stance stance;
};

/// Fills in a motion's frames from a stance for each moment. The arms, hands and head then trail and overshoot a
/// little, as things with weight do.
Motion perform(Motion motion, const std::function<Stance(float)>& stance_at);

/// The same, from keys; the last gives the length. Whatever two keys share stays exactly still between them.
Motion perform(Motion motion, const std::vector<Key>& keys);

}  // namespace wildseed::clips
