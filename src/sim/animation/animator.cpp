#include "sim/animation/animator.hpp"

#include "sim/animation/limb.hpp"

namespace wildseed {
namespace {

constexpr float kPlantingSeconds = 0.15F;
constexpr float kHighestStep = 0.42F;  // Metres that a foot is moved up or down to find the ground, for standard legs.
constexpr float kSoleLength = 0.1F;

glm::quat followed_turn(const Skeleton& skeleton, const Skeleton::Following& following,
                        std::span<const JointState> states, JointState own) {
    const Follower& follower = following.follower;
    const JointState& source = states[follower.source];
    if (follower.copies == Follower::Copies::aim) {
        const glm::vec3 towards = source.place - own.place + glm::vec3(1e-9F);
        return share_of(rotation_between(own.turn * following.axis, glm::normalize(towards)), follower.weight) *
               own.turn;
    }
    const int above = skeleton.joints[follower.source].parent;
    const glm::quat turn = above == kNoJoint ? source.turn : glm::conjugate(states[above].turn) * source.turn;
    if (follower.copies == Follower::Copies::roll) {
        const glm::quat twist(turn.w, following.axis * glm::dot(following.axis, {turn.x, turn.y, turn.z}));
        return own.turn * share_of(glm::normalize(twist), follower.weight);
    }
    return own.turn * share_of(following.between * turn * glm::conjugate(following.between), follower.weight);
}

/// It flutters a whole number of times in each loop.
glm::vec3 airflow_of(const Layer& layer) {
    if (layer.playing() == nullptr) {
        return glm::vec3(0.0F);
    }
    const float turn = layer.time() / layer.playing()->seconds * kTau;
    const glm::vec3 steady = layer.playing()->airflow;
    return steady + glm::vec3(0.25F * sine(3.0F * turn), 0.3F * sine(4.0F * turn), 0.0F) * glm::length(steady);
}

/// What is particular to one figure: arms that clear its skirt, and the stoop of age.
void carry_like(const Rig& rig, HumanPose& pose) {
    for (const Side side : kSides) {
        glm::quat& arm = pose.turns[on_side(Bone::upper_arm, side)];
        const glm::vec3 forearm = arm * pose.turns[on_side(Bone::lower_arm, side)] * kUnitX * sign_of(side);
        arm = rotation_about(kUnitZ, sign_of(side) * rig.arm_spread * ramp(-0.3F, -0.85F, forearm.y)) * arm;
    }
    if (rig.stoop > 0.0F) {
        pose.turns[index_of(Bone::chest)] *= rotation_about(kUnitX, rig.stoop);
        pose.turns[index_of(Bone::head)] *= rotation_about(kUnitX, -rig.stoop);
    }
}

}  // namespace

Animator::Animator(std::shared_ptr<const Puppet> puppet, Seed seed) : face(seed) {
    swap_puppet(std::move(puppet));
}

void Animator::swap_puppet(std::shared_ptr<const Puppet> puppet) {
    puppet_ = std::move(puppet);
    states_.clear();
    for (const Skeleton::Node& joint : puppet_->skeleton.joints) {
        states_.push_back({kNoTurn, joint.place});
    }
    pose_ = rest_pose(*puppet_->figure);
    springs_.reset();
}

glm::vec2 Animator::gaze_towards(const Situation& situation, glm::quat facing) const {
    const int head = puppet_->skeleton.human[index_of(Bone::head)];
    if (!situation.looks_at || head == kNoJoint) {
        return glm::vec2(0.0F);
    }
    const glm::vec3 eyes = states_[head].place + puppet_->skeleton.rest_turns[head] * puppet_->figure->gaze.eyes;
    const glm::vec3 towards = glm::conjugate(facing) * glm::vec3(*situation.looks_at - situation.position) - eyes;
    const glm::vec2 angles =
        glm::vec2(arc_tangent(towards.x, towards.z), arc_tangent(towards.y, glm::length(flat(towards)))) /
        kRadiansPerDegree;
    return angles * ramp(125.0F, 95.0F, std::abs(angles.x));  // What is behind is let go.
}

/// Each ankle goes where the motion puts it, scaled to these legs and raised to the ground, so no figure's feet slide.
void Animator::plant_feet(const HumanPose& pose, const Situation& situation, glm::quat facing, Turns& turns,
                          glm::vec3& hips) const {
    const Skeleton& skeleton = puppet_->skeleton;
    const float scale = skeleton.stride_scale;
    const auto ground_at = [&](glm::vec3 place) {
        const double height =
            situation.ground(flat(situation.position + glm::dvec3(facing * place))) - situation.position.y;
        return std::clamp(static_cast<float>(height), -kHighestStep * scale, kHighestStep * scale) * planted_;
    };
    const auto rest = [&](Bone bone, Side side) { return skeleton.rest_place(on_side(bone, side)); };
    const auto socket = [&](Side side) {
        return hips + turns[0] * (rest(Bone::upper_leg, side) - rest(Bone::hips, side));
    };
    std::array<glm::vec3, 2> targets{};
    float sink = 0.0F;
    for (const Side side : kSides) {
        const glm::vec3 ankle = pose.ankles[static_cast<int>(side)];
        glm::vec3& target = targets[static_cast<int>(side)];
        target = rest(Bone::foot, side) +
                 (ankle - glm::vec3(sign_of(side) * standard_leg::kSocket.x, standard_leg::kAnkleHeight, 0.0F)) * scale;
        const float down = ramp(0.3F, 0.18F, ankle.y) * planted_;
        if (situation.ground && planted_ > 0.0F) {
            const float under = ground_at(target);
            const glm::vec3 normal =
                glm::normalize(glm::vec3(under - ground_at(target + kUnitX * kSoleLength), kSoleLength,
                                         under - ground_at(target + kUnitZ * kSoleLength)));
            const glm::quat tilt = share_of(rotation_between(kUp, normal), down);
            for (const Bone bone : {Bone::foot, Bone::toes}) {
                turns[on_side(bone, side)] = tilt * turns[on_side(bone, side)];
            }
            target.y += under + rest(Bone::foot, side).y * (1.0F / std::max(normal.y, 0.7F) - 1.0F) * down;
        }
        const glm::vec3 reach = target - socket(side);
        const float longest = (standard_leg::kThigh + standard_leg::kShin - 0.002F) * scale;
        sink = std::max(
            sink, (-reach.y - std::sqrt(std::max(square(longest) - square(reach.x) - square(reach.z), 0.0F))) * down);
    }
    hips.y -= sink;
    for (const Side side : kSides) {
        glm::quat& thigh = turns[on_side(Bone::upper_leg, side)];
        glm::quat& shin = turns[on_side(Bone::lower_leg, side)];
        const glm::vec3 upper = rest(Bone::lower_leg, side) - rest(Bone::upper_leg, side);
        const glm::vec3 lower = rest(Bone::foot, side) - rest(Bone::lower_leg, side);
        const glm::vec3 reach = targets[static_cast<int>(side)] - socket(side);
        const BentLimb limb =
            bend_limb(glm::length(upper), glm::length(lower), reach, glm::cross(reach, shin * kUnitX));
        thigh = rotation_between(thigh * glm::normalize(upper), limb.upper) * thigh;
        shin = rotation_between(shin * glm::normalize(lower), limb.lower) * shin;
    }
}

void Animator::place_joints(const Turns& turns, glm::vec3 hips) {
    const Skeleton& skeleton = puppet_->skeleton;
    const auto place = [&](int joint, bool following) {
        const Skeleton::Node& node = skeleton.joints[joint];
        JointState state = skeleton.carried(joint, states_);
        if (node.bone != Skeleton::kNone) {
            state = {turns[node.bone], node.bone == index_of(Bone::hips) ? hips : state.place};
        } else if (following && node.follower != Skeleton::kNone) {
            state.turn = followed_turn(skeleton, skeleton.followings[node.follower], states_, state);
        }
        states_[joint] = state;
    };
    // A follower may come before its source, in which case a first pass finds the sources.
    if (std::ranges::any_of(skeleton.followings,
                            [](const auto& one) { return one.follower.source > one.follower.joint; })) {
        std::ranges::for_each(skeleton.steady, [&](int joint) { place(joint, false); });
    }
    std::ranges::for_each(skeleton.steady, [&](int joint) { place(joint, true); });
}

void Animator::skin() {
    using lanes::Four, lanes::pick;
    for (const Skeleton::Binding& binding : puppet_->skeleton.bindings) {
        const JointState& state = states_[binding.joint];
        // The nine numbers of the turn's matrix: those on its diagonal, and the sums and differences off it.
        const Four turn = lanes::of(state.turn);
        const Four twice = turn + turn;
        const Four squares = turn * twice;
        const Four diagonal = 1.0F - pick<1, 0, 0, 3>(squares) - pick<2, 2, 1, 3>(squares);
        const Four pairs = pick<1, 0, 0, 3>(turn) * pick<2, 2, 1, 3>(twice);
        const Four twists = pick<3, 3, 3, 3>(turn) * twice;
        const Four sums = pairs + twists;
        const Four differences = pairs - twists;
        const Four x = lanes::of(binding.to_rest[0]);
        const Four y = lanes::of(binding.to_rest[1]);
        const Four z = lanes::of(binding.to_rest[2]);
        constexpr Four kLast{0.0F, 0.0F, 0.0F, 1.0F};
        SkinMatrix& matrix = pose_.skin[binding.index];
        matrix[0] =
            std::bit_cast<glm::vec4>(x * diagonal[0] + y * differences[2] + z * sums[1] + kLast * state.place.x);
        matrix[1] =
            std::bit_cast<glm::vec4>(x * sums[2] + y * diagonal[1] + z * differences[0] + kLast * state.place.y);
        matrix[2] =
            std::bit_cast<glm::vec4>(x * differences[1] + y * sums[0] + z * diagonal[2] + kLast * state.place.z);
    }
}

void Animator::update(float seconds, const Situation& situation) {
    const Skeleton& skeleton = puppet_->skeleton;
    const glm::quat facing = rotation_about(kUp, std::remainder(situation.yaw - 180.0F, 360.0F) * kRadiansPerDegree);
    mixer.advance(seconds);
    face.advance(seconds, gaze_towards(situation, facing));
    HumanPose pose = mixer.pose();
    face.apply(pose, puppet_->figure->gaze);
    express(*puppet_->figure, skeleton, pose.face, pose_);

    carry_like(puppet_->figure->rig, pose);
    Turns& turns = pose.turns;
    for (int bone = 1; bone < kHumanBones; ++bone) {
        turns[bone] = lanes::turn(lanes::times(lanes::of(turns[skeleton.bone_parents[bone]]), lanes::of(turns[bone])));
    }
    glm::vec3 hips = skeleton.rest_place(index_of(Bone::hips)) + pose.hips * skeleton.stride_scale;
    const Motion* motion = mixer[Mixer::Use::body].playing();
    planted_ = saturate(planted_ + (motion == nullptr || motion->grounded ? seconds : -seconds) / kPlantingSeconds);
    if (skeleton.has_legs && motion != nullptr) {
        plant_feet(pose, situation, facing, turns, hips);
    }
    place_joints(turns, hips);

    const glm::vec3 shift = glm::conjugate(facing) * glm::vec3(situation.position - position_);
    if (glm::length(shift) > kTeleportDistance) {
        teleport();
    }
    springs_.leave_behind(shift, glm::conjugate(facing_) * facing);
    springs_.swing(skeleton, states_, seconds,
                   glm::conjugate(facing) * situation.wind + airflow_of(mixer[Mixer::Use::body]));
    position_ = situation.position;
    facing_ = facing;
    skin();
}

}  // namespace wildseed
