#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The bones and expressions of VRM 1.0. A figure faces +Z, so +X is its left.
namespace wildseed {

enum class Side : std::uint8_t { left, right };

inline constexpr std::array kSides{Side::left, Side::right};

/// Of x, on that side.
constexpr float sign_of(Side side) {
    return side == Side::left ? 1.0F : -1.0F;
}

/// Parents come first. From `eye` on they are the left ones; see `on_side`.
enum class Bone : std::uint8_t {
    hips,
    spine,
    chest,
    upper_chest,
    neck,
    head,
    jaw,
    eye,
    upper_leg,
    lower_leg,
    foot,
    toes,
    shoulder,
    upper_arm,
    lower_arm,
    hand,
    fingers,  ///< The first of fifteen; see `finger_bone`.
};

constexpr int kFingers = 5;
constexpr int kFingerBones = 3;
constexpr int kMiddleBones = static_cast<int>(Bone::eye);
constexpr int kSideBones = static_cast<int>(Bone::fingers) - kMiddleBones + kFingers * kFingerBones;
constexpr int kHumanBones = kMiddleBones + 2 * kSideBones;

/// A bone's place in lists of `kHumanBones`.
constexpr int index_of(Bone bone) {
    return static_cast<int>(bone);
}

constexpr int on_side(Bone bone, Side side) {
    return index_of(bone) + (side == Side::right && bone >= Bone::eye ? kSideBones : 0);
}

/// Finger 0 is the thumb, and link 0 the nearest to the wrist.
constexpr int finger_bone(Side side, int finger, int link) {
    return on_side(Bone::fingers, side) + finger * kFingerBones + link;
}

/// As VRM 1.0 spells it: "leftUpperArm".
std::string_view human_bone_name(int bone);

/// In a skeleton that has them all; -1 for the hips.
int human_bone_parent(int bone);

/// What a face can be asked to do. All but the winks, which close one eye in a smile, are VRM's presets.
enum class FaceKey : std::uint8_t {
    happy,
    angry,
    sad,
    relaxed,
    surprised,
    aa,
    ih,
    ou,
    ee,
    oh,
    blink,
    blink_left,
    blink_right,
    look_up,
    look_down,
    look_left,
    look_right,
    neutral,
    wink_left,
    wink_right,
};

constexpr std::array<std::string_view, 20> kFaceKeyNames{
    "happy",    "angry",    "sad",       "relaxed", "surprised", "aa",         "ih",
    "ou",       "ee",       "oh",        "blink",   "blinkLeft", "blinkRight", "lookUp",
    "lookDown", "lookLeft", "lookRight", "neutral", "winkLeft",  "winkRight"};

}  // namespace wildseed
