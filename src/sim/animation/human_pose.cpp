#include "sim/animation/human_pose.hpp"

#include "sim/animation/lanes.hpp"

namespace wildseed {
namespace {

bool descends_from(int bone, int ancestor) {
    while (bone > ancestor) {
        bone = human_bone_parent(bone);
    }
    return bone == ancestor;
}

float weight_in(Mask mask, int bone) {
    const bool right_arm = descends_from(bone, on_side(Bone::shoulder, Side::right));
    switch (mask) {
        case Mask::whole_body:
            return 1.0F;
        case Mask::upper_body:
            return descends_from(bone, index_of(Bone::spine)) ? 1.0F : 0.0F;
        case Mask::arms:
            return right_arm || descends_from(bone, on_side(Bone::shoulder, Side::left)) ? 1.0F : 0.0F;
        case Mask::right_arm:
            return right_arm ? 1.0F : 0.0F;
        case Mask::head:
            return descends_from(bone, index_of(Bone::neck)) ? 1.0F : 0.0F;
        case Mask::face:
            break;
    }
    return 0.0F;
}

/// The frame before a time, and how far on it is to the next.
std::pair<std::size_t, float> frame_at(const Motion& motion, float time) {
    const float share = time / motion.seconds;
    const float place =
        (motion.loops ? share - std::floor(share) : saturate(share)) * static_cast<float>(motion.frames.size() - 1);
    const std::size_t before = std::min(static_cast<std::size_t>(place), motion.frames.size() - 2);
    return {before, place - static_cast<float>(before)};
}

}  // namespace

void HumanPose::find_ankles() {
    using namespace standard_leg;
    const glm::quat pelvis = turns[index_of(Bone::hips)];
    for (const Side side : kSides) {
        const glm::quat thigh = pelvis * turns[on_side(Bone::upper_leg, side)];
        const glm::quat shin = thigh * turns[on_side(Bone::lower_leg, side)];
        ankles[static_cast<int>(side)] = hips + kUp * kHipsHeight +
                                         pelvis * (kSocket * glm::vec3(sign_of(side), 1.0F, 1.0F)) -
                                         thigh * kUp * kThigh - shin * kUp * kShin;
    }
}

const BoneWeights& weights_of(Mask mask) {
    static const auto kMasks = [] {
        std::array<BoneWeights, kMaskNames.size()> masks{};
        for (std::size_t i = 0; i < masks.size(); ++i) {
            for (int bone = 0; bone < kHumanBones; ++bone) {
                masks[i][bone] = weight_in(static_cast<Mask>(i), bone);
            }
        }
        return masks;
    }();
    return kMasks[static_cast<std::size_t>(mask)];
}

void blend_bones(HumanPose& pose, const HumanPose& other, float amount, const BoneWeights& mask) {
    for (int bone = 0; bone < kHumanBones; ++bone) {
        const float share = amount * mask[bone];
        const lanes::Four from = lanes::of(pose.turns[bone]);
        const lanes::Four to = lanes::of(other.turns[bone]);
        pose.turns[bone] = lanes::turn(from + ((lanes::dot(from, to) < 0.0F ? -to : to) - from) * share);
    }
    const float legs = amount * mask[index_of(Bone::hips)];
    pose.hips = glm::mix(pose.hips, other.hips, legs);
    for (std::size_t side = 0; side < pose.ankles.size(); ++side) {
        pose.ankles[side] = glm::mix(pose.ankles[side], other.ankles[side], legs);
    }
}

HumanPose Motion::at(float time) const {
    const auto [before, amount] = frame_at(*this, time);
    HumanPose pose = frames[before];
    blend_bones(pose, frames[before + 1], amount, weights_of(Mask::whole_body));
    pose.face = face_at(time);
    return pose;
}

FaceWeights Motion::face_at(float time) const {
    const auto [before, amount] = frame_at(*this, time);
    FaceWeights face;
    for (std::size_t key = 0; key < face.values.size(); ++key) {
        face.values[key] = mix(frames[before].face.values[key], frames[before + 1].face.values[key], amount);
    }
    return face;
}

}  // namespace wildseed
