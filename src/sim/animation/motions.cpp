#include "sim/animation/motions.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "sim/animation/clip_player.hpp"
#include "sim/animation/clips/repertoire.hpp"
#include "sim/animation/skeleton.hpp"
#include "sim/animation/sleepless_motions.hpp"

namespace wildseed {
namespace {

constexpr float kLongestMotion = 600.0F;

HumanPose human_pose(const Figure& figure, const Skeleton& skeleton, const Clip& clip, float time) {
    const ClipSample sample = sample_clip(figure, clip, time);
    HumanPose pose;
    std::array<glm::quat, kHumanBones> whole{};
    for (int bone = 0; bone < kHumanBones; ++bone) {
        const int joint = figure.rig.human[bone];
        const int parent = human_bone_parent(bone);
        const glm::quat above = parent < 0 ? kNoTurn : whole[parent];
        whole[bone] =
            joint == kNoJoint ? above : rotation_of(sample.joints[joint]) * glm::conjugate(skeleton.rest_turns[joint]);
        pose.turns[bone] = glm::conjugate(above) * whole[bone];
    }
    const int hips = figure.rig.human[index_of(Bone::hips)];
    pose.hips = (glm::vec3(sample.joints[hips][3]) - skeleton.joints[hips].place) / skeleton.stride_scale;
    pose.find_ankles();
    for (std::size_t key = 0; key < kFaceKeyNames.size(); ++key) {
        const int expression = skeleton.expressions[key];
        pose.face.values[key] = expression < 0 ? 0.0F : sample.expressions[expression];
    }
    return pose;
}

std::span<const Motion> drill_motions() {
    static const std::vector<Motion> kDrills = clips::drills();
    return kDrills;
}

}  // namespace

std::span<const Motion> motions() {
    static const std::vector<Motion> kMotions = [] {
        std::vector<Motion> all;
        for (const auto make :
             {clips::gaits, clips::travel, clips::actions, clips::chores, clips::gestures, clips::faces}) {
            std::ranges::move(make(), std::back_inserter(all));
        }
        return all;
    }();
    return kMotions;
}

Result<const Motion*> find_motion(std::string_view name) {
    const std::string wanted = lower_case(trim(name));
    for (const auto repertoire : {motions, drill_motions, sleepless_motions}) {
        const std::span<const Motion> all = repertoire();
        if (const auto found = std::ranges::find(all, wanted, &Motion::name); found != all.end()) {
            return &*found;
        }
    }
    std::vector<std::string_view> names(motions().size());
    std::ranges::transform(motions(), names.begin(), &Motion::name);
    return fail(ErrorCode::not_found, "{:.60}: no such clip; the built-in ones are {}", name, fmt::join(names, ", "));
}

const Motion& motion_named(std::string_view name) {
    return *find_motion(name).value();
}

Result<Motion> motion_of(const Figure& figure, const Clip& clip) {
    if (!figure.rig.is_humanoid()) {
        return fail(ErrorCode::unsupported, "{}: it names no humanoid bones, so its clips fit no other figure",
                    figure.name);
    }
    if (clip.seconds > kLongestMotion) {
        return fail(ErrorCode::out_of_range, "{}: its clip lasts {} seconds; the limit is {}", figure.name,
                    clip.seconds, kLongestMotion);
    }
    const Skeleton skeleton(figure);
    Motion motion{.name = clip.name, .seconds = std::max(clip.seconds, 1.0F / Motion::kFramesPerSecond)};
    const auto count = static_cast<int>(std::ceil(motion.seconds * Motion::kFramesPerSecond));
    for (int frame = 0; frame <= count; ++frame) {
        motion.frames.push_back(
            human_pose(figure, skeleton, clip, motion.seconds * static_cast<float>(frame) / static_cast<float>(count)));
    }
    return motion;
}

}  // namespace wildseed
