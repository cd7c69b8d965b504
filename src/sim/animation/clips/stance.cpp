#include "sim/animation/clips/stance.hpp"

#include <bit>

#include "sim/animation/limb.hpp"

namespace wildseed::clips {
namespace {

constexpr float kUpperArm = 0.245F;
constexpr float kForearm = 0.215F;

using Numbers = std::array<float, sizeof(Stance) / sizeof(float)>;

glm::quat turn_of(glm::vec3 degrees) {
    const glm::vec3 radians = degrees * kRadiansPerDegree;
    return rotation_about(kUp, radians.y) * rotation_about(kUnitX, radians.x) * rotation_about(kUnitZ, radians.z);
}

glm::quat mirrored(glm::quat turn, Side side) {
    return {turn.w, turn.x, turn.y * sign_of(side), turn.z * sign_of(side)};
}

void solve_fingers(HumanPose& pose, const Arm& arm, Side side) {
    for (int finger = 1; finger < kFingers; ++finger) {
        const float curl = arm.curls[finger];
        const float middle = arm.curls[3] > 1.0F ? 1.6F : 2.4F;  // Two fingers alone part evenly.
        const float fan = arm.spread * (middle - static_cast<float>(finger)) * ramp(1.0F, 0.6F, curl);
        for (int link = 0; link < kFingerBones; ++link) {
            const glm::quat bend = rotation_about(kUnitZ, -curl * (link == 1 ? 1.65F : 1.2F));
            pose.turns[finger_bone(side, finger, link)] =
                mirrored(link == 0 ? rotation_about(kUp, -fan) * bend : bend, side);
        }
    }
    const glm::vec3 axis = glm::normalize(glm::cross(glm::vec3(0.75F, -0.3F, 0.6F), glm::vec3(0.0F, -0.75F, -1.0F)));
    for (int link = 0; link < kFingerBones; ++link) {
        constexpr std::array kShares{0.3F, 0.55F, 1.1F};  // It closes over the fingers, and not across the palm.
        const glm::quat bend = rotation_about(axis, arm.curls[0] * kShares[link]);
        pose.turns[finger_bone(side, 0, link)] =
            mirrored(link == 0 ? rotation_about(kUp, 0.42F * arm.thumb) * bend : bend, side);
    }
}

void solve_arm(HumanPose& pose, const Arm& arm, Side side) {
    const glm::quat shoulder =
        rotation_about(kUnitZ, -0.05F + 0.26F * ramp(-0.3F, 0.3F, arm.wrist.y) + 0.3F * arm.shrug) *
        rotation_about(kUp, -0.45F * arm.wrist.z);
    const BentLimb limb = bend_limb(kUpperArm, kForearm, arm.wrist, arm.elbow);
    const auto frame = [&](glm::vec3 along) {
        return glm::quat_cast(glm::mat3(along, limb.hinge, glm::cross(along, limb.hinge)));
    };
    const glm::vec3 hand = arm.hand * kRadiansPerDegree;
    pose.turns[on_side(Bone::shoulder, side)] = mirrored(shoulder, side);
    pose.turns[on_side(Bone::upper_arm, side)] = mirrored(glm::conjugate(shoulder) * frame(limb.upper), side);
    // A third of the twist is the forearm's own, for skeletons that have no bone to spread it.
    pose.turns[on_side(Bone::lower_arm, side)] =
        mirrored(glm::conjugate(frame(limb.upper)) * frame(limb.lower) * rotation_about(kUnitX, hand.x / 3.0F), side);
    pose.turns[on_side(Bone::hand, side)] = mirrored(
        rotation_about(kUnitX, hand.x * 2.0F / 3.0F) * rotation_about(kUnitZ, -hand.y) * rotation_about(kUp, -hand.z),
        side);
    solve_fingers(pose, arm, side);
}

/// From a leg's socket to its ankle, as for the left side.
glm::vec3 reach_of(const Leg& leg, Side side, glm::vec3 hips, glm::quat pelvis) {
    return leg.ankle - hips * glm::vec3(sign_of(side), 1.0F, 1.0F) - kUp * standard_leg::kHipsHeight -
           mirrored(pelvis, side) * standard_leg::kSocket;
}

void solve_leg(HumanPose& pose, const Leg& leg, Side side, glm::quat pelvis) {
    const glm::vec3 reach = reach_of(leg, side, pose.hips, pelvis);
    const glm::vec3 knee = glm::cross(reach, turn_of({0.0F, leg.foot.y * 0.6F, 0.0F}) * kUnitX);
    const BentLimb limb = bend_limb(standard_leg::kThigh, standard_leg::kShin, reach, knee);
    const auto frame = [&](glm::vec3 along) {
        return glm::quat_cast(glm::mat3(-limb.hinge, -along, glm::cross(limb.hinge, along)));
    };
    pose.turns[on_side(Bone::upper_leg, side)] = glm::conjugate(pelvis) * mirrored(frame(limb.upper), side);
    pose.turns[on_side(Bone::lower_leg, side)] = mirrored(glm::conjugate(frame(limb.upper)) * frame(limb.lower), side);
    pose.turns[on_side(Bone::foot, side)] = mirrored(glm::conjugate(frame(limb.lower)) * turn_of(leg.foot), side);
    pose.turns[on_side(Bone::toes, side)] = turn_of({-leg.toes, 0.0F, 0.0F});
}

/// How far the hips must sink for a foot that is on the ground to stay there.
float sinking(const Stance& stance, glm::quat pelvis) {
    constexpr float kLongest = standard_leg::kThigh + standard_leg::kShin - 0.003F;
    float sink = 0.0F;
    for (const Side side : kSides) {
        const Leg& leg = stance.legs[static_cast<int>(side)];
        const glm::vec3 reach = reach_of(leg, side, stance.hips, pelvis);
        const float tallest = std::sqrt(std::max(square(kLongest) - square(reach.x) - square(reach.z), 0.0F));
        sink = std::max(sink, (-reach.y - tallest) * ramp(0.26F, 0.19F, leg.ankle.y));
    }
    return sink;
}

/// A mass on a spring, drawn along by a moving value.
struct Trailer {
    float stiffness;  ///< Radians a second.
    float damping;
    glm::vec3 place;
    glm::vec3 velocity{0.0F};

    void follow(glm::vec3& value, float seconds) {
        velocity += ((value - place) * square(stiffness) - velocity * (2.0F * damping * stiffness)) * seconds;
        place += velocity * seconds;
        value = place;
    }
};

/// A slope that never overshoots its keys.
float slope_at(const std::vector<Key>& keys, const std::vector<Numbers>& values, std::size_t key, std::size_t number,
               bool loops) {
    const std::size_t last = keys.size() - 1;
    if (!loops && (key == 0 || key == last)) {
        return 0.0F;
    }
    const auto rate = [&](std::size_t from) {
        return (values[from + 1][number] - values[from][number]) / (keys[from + 1].time - keys[from].time);
    };
    const float before = rate(key == 0 ? last - 1 : key - 1);
    const float after = rate(key == last ? 0 : key);
    return before * after > 0.0F ? 2.0F * before * after / (before + after) : 0.0F;
}

}  // namespace

HumanPose solve(const Stance& stance) {
    HumanPose pose;
    const glm::quat pelvis = turn_of(stance.hip_turn);
    const std::array spine{std::pair{Bone::spine, turn_of(glm::mix(stance.hip_turn, stance.chest_turn, 0.6F))},
                           std::pair{Bone::chest, turn_of(stance.chest_turn)},
                           std::pair{Bone::neck, turn_of(glm::mix(stance.chest_turn, stance.head_turn, 0.45F))},
                           std::pair{Bone::head, turn_of(stance.head_turn)}};
    glm::quat below = pelvis;
    for (const auto& [bone, turn] : spine) {
        pose.turns[index_of(bone)] = glm::conjugate(below) * turn;
        below = turn;
    }
    pose.hips = stance.hips - kUp * sinking(stance, pelvis);
    for (const Side side : kSides) {
        solve_arm(pose, stance.arms[static_cast<int>(side)], side);
        solve_leg(pose, stance.legs[static_cast<int>(side)], side, pelvis);
    }
    pose.turns[index_of(Bone::hips)] = turn_of(stance.tumble) * pelvis;
    pose.hips += stance.flight;
    pose.find_ankles();
    pose.face = stance.face;
    return pose;
}

Motion perform(Motion motion, const std::function<Stance(float)>& stance_at) {
    const int count = std::max(1, static_cast<int>(std::round(motion.seconds * Motion::kFramesPerSecond)));
    const float step = motion.seconds / static_cast<float>(count);
    Stance first = stance_at(0.0F);
    Trailer head{22.0F, 0.6F, first.head_turn};
    std::array<Trailer, 2> wrists{{{34.0F, 0.55F, first.left().wrist}, {34.0F, 0.55F, first.right().wrist}}};
    std::array<Trailer, 2> hands{{{21.0F, 0.42F, first.left().hand}, {21.0F, 0.42F, first.right().hand}}};
    // A loop is run in once, so that it starts as it ends.
    for (int frame = motion.loops ? -count : 0; frame <= count; ++frame) {
        Stance stance = stance_at(static_cast<float>(frame < 0 ? frame + count : frame) * step);
        head.follow(stance.head_turn, step);
        for (std::size_t side = 0; side < stance.arms.size(); ++side) {
            wrists[side].follow(stance.arms[side].wrist, step);
            hands[side].follow(stance.arms[side].hand, step);
        }
        if (frame >= 0) {
            motion.frames.push_back(solve(stance));
        }
    }
    if (motion.loops) {
        motion.frames.back() = motion.frames.front();
    }
    return motion;
}

Motion perform(Motion motion, const std::vector<Key>& keys) {
    std::vector<Numbers> values(keys.size());
    std::ranges::transform(keys, values.begin(), [](const Key& key) { return std::bit_cast<Numbers>(key.stance); });
    motion.seconds = keys.back().time;
    return perform(motion, [&](float time) {
        std::size_t key = 0;
        while (key + 2 < keys.size() && time > keys[key + 1].time) {
            ++key;
        }
        const float span = keys[key + 1].time - keys[key].time;
        const float t = saturate((time - keys[key].time) / span);
        Numbers numbers = values[key];
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            const float lean = slope_at(keys, values, key, i, motion.loops) * (1.0F - t) -
                               slope_at(keys, values, key + 1, i, motion.loops) * t;
            numbers[i] += (values[key + 1][i] - values[key][i]) * ramp(0.0F, 1.0F, t) + lean * span * t * (1.0F - t);
        }
        return std::bit_cast<Stance>(numbers);
    });
}

}  // namespace wildseed::clips
