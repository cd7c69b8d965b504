#include "sim/animation/grip.hpp"

namespace wildseed {
namespace {

// Shares of the way from the wrist to the knuckles.
constexpr float kAlongPalm = 0.9F;
constexpr float kHalfPalmThickness = 0.14F;

constexpr float kPalmPerForearm = 0.34F;

/// From a wrist to the middle of its knuckles, at rest.
glm::vec3 palm_of(const Skeleton& skeleton, Side side) {
    const glm::vec3 wrist = skeleton.rest_place(on_side(Bone::hand, side));
    glm::vec3 sum(0.0F);
    float knuckles = 0.0F;
    for (int finger = 1; finger < kFingers; ++finger) {
        if (const int bone = finger_bone(side, finger, 0); skeleton.human[bone] != kNoJoint) {
            sum += skeleton.rest_place(bone) - wrist;
            knuckles += 1.0F;
        }
    }
    return knuckles > 0.0F ? sum / knuckles
                           : (wrist - skeleton.rest_place(on_side(Bone::lower_arm, side))) * kPalmPerForearm;
}

}  // namespace

Transform grip_of(const Animator& animator, Side side) {
    // In the T, a hand points along X with its palm down and its thumb forwards.
    const glm::quat at_rest = glm::quat_cast(glm::mat3(kUp * sign_of(side), kUnitZ, kUnitX * sign_of(side)));
    const Skeleton& skeleton = animator.puppet().skeleton;
    const JointState& hand = animator.joints()[skeleton.human[on_side(Bone::hand, side)]];
    const glm::vec3 palm = palm_of(skeleton, side);
    const glm::vec3 middle = palm * kAlongPalm - kUp * (glm::length(palm) * kHalfPalmThickness + kGripWidth / 2.0F);
    return {hand.place + hand.turn * middle, glm::normalize(hand.turn * at_rest)};
}

Transform right_grip(const Animator& animator) {
    return grip_of(animator, Side::right);
}

}  // namespace wildseed
