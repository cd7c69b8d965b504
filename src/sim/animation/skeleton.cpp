#include "sim/animation/skeleton.hpp"

#include "sim/animation/human_pose.hpp"

namespace wildseed {
namespace {

constexpr float kShortestBone = 1e-4F;

/// Keeps each of the rig's colliders that is met, once.
void add_colliders(Skeleton& skeleton, const Rig& rig, const std::vector<glm::mat4>& rest) {
    std::vector<int> kept(rig.colliders.size(), Skeleton::kNone);
    for (int& index : skeleton.link_colliders) {
        if (kept[index] == Skeleton::kNone) {
            const Collider& collider = rig.colliders[index];
            const glm::mat3 axes(rest[collider.joint]);
            kept[index] = static_cast<int>(skeleton.colliders.size());
            skeleton.colliders.push_back({collider.joint, axes * collider.from, axes * collider.to, collider.radius});
        }
        index = kept[index];
    }
}

/// Whether anything depends on where each joint is.
std::vector<bool> followed_joints(const Skeleton& skeleton, const Rig& rig) {
    std::vector<bool> followed(rig.joints.size());
    for (const Joint& joint : rig.joints) {
        followed[std::max(joint.parent, 0)] = true;
    }
    std::ranges::for_each(skeleton.bindings, [&](const Skeleton::Binding& binding) { followed[binding.joint] = true; });
    std::ranges::for_each(rig.colliders, [&](const Collider& collider) { followed[collider.joint] = true; });
    std::ranges::for_each(rig.followers, [&](const Follower& follower) { followed[follower.source] = true; });
    return followed;
}

void add_springs(Skeleton& skeleton, const Rig& rig) {
    const std::vector<bool> followed = followed_joints(skeleton, rig);
    std::vector<int> links(rig.joints.size(), Skeleton::kNone);
    for (const SpringChain& chain : rig.springs) {
        const auto first_collider = static_cast<int>(skeleton.link_colliders.size());
        skeleton.link_colliders.insert(skeleton.link_colliders.end(), chain.colliders.begin(), chain.colliders.end());
        for (std::size_t i = 0; i + 1 < chain.links.size(); ++i) {
            const Skeleton::Node& node = skeleton.joints[chain.links[i].joint];
            const glm::vec3 reach = skeleton.joints[chain.links[i + 1].joint].place - node.place;
            if (glm::length(reach) > kShortestBone && node.bone == Skeleton::kNone) {
                links[chain.links[i].joint] = static_cast<int>(skeleton.links.size());
                skeleton.links.push_back({chain.links[i], glm::normalize(reach), glm::length(reach), first_collider,
                                          static_cast<int>(chain.colliders.size()), chain.centre});
            }
        }
    }
    std::vector<bool> swings(rig.joints.size());
    for (int joint = 0; joint < std::ssize(rig.joints); ++joint) {
        const int parent = rig.joints[joint].parent;
        swings[joint] = links[joint] != Skeleton::kNone ||
                        (parent != kNoJoint && swings[parent] && skeleton.joints[joint].bone == Skeleton::kNone);
        if (!swings[joint]) {
            skeleton.steady.push_back(joint);
        } else if (followed[joint]) {
            skeleton.swinging.push_back(joint);
            skeleton.link_of.push_back(links[joint]);
        }
    }
}

std::vector<int> used_bindings(const Figure& figure) {
    std::vector<float> pulls(figure.bindings.size());
    for (const FigureVertex& vertex : figure.vertices) {
        for (int k = 0; k < 4; ++k) {
            pulls[vertex.bindings[k]] += vertex.weights[k];
        }
    }
    std::vector<int> used;
    for (int index = 0; index < std::ssize(pulls); ++index) {
        if (pulls[index] > 0.0F || std::ranges::count(figure.guards, index, &Guard::binding) > 0) {
            used.push_back(index);
        }
    }
    return used;
}

void measure_legs(Skeleton& skeleton) {
    const auto length = [&](Bone from, Bone to, Side side) {
        const int upper = skeleton.human[on_side(from, side)];
        const int lower = skeleton.human[on_side(to, side)];
        return upper == kNoJoint || lower == kNoJoint
                   ? 0.0F
                   : glm::distance(skeleton.joints[upper].place, skeleton.joints[lower].place);
    };
    const auto thigh = [&](Side side) { return length(Bone::upper_leg, Bone::lower_leg, side); };
    const auto shin = [&](Side side) { return length(Bone::lower_leg, Bone::foot, side); };
    skeleton.has_legs = std::min({thigh(Side::left), thigh(Side::right), shin(Side::left), shin(Side::right)}) > 0.01F;
    if (skeleton.has_legs) {
        skeleton.stride_scale = (thigh(Side::left) + shin(Side::left)) / (standard_leg::kThigh + standard_leg::kShin);
    }
}

}  // namespace

glm::quat rotation_of(const glm::mat4& matrix) {
    glm::mat3 axes(matrix);
    const float handedness = glm::determinant(axes) < 0.0F ? -1.0F : 1.0F;
    for (int axis = 0; axis < 3; ++axis) {
        axes[axis] *= handedness / std::max(glm::length(axes[axis]), 1e-20F);
    }
    return glm::normalize(glm::quat_cast(axes));
}

Skeleton::Skeleton(const Figure& figure) : human(figure.rig.human) {
    const Rig& rig = figure.rig;
    const std::vector<glm::mat4> rest = rig.rest_matrices();
    for (std::size_t joint = 0; joint < rest.size(); ++joint) {
        const int parent = rig.joints[joint].parent;
        const glm::vec3 place = rest[joint][3];
        joints.push_back({.parent = parent,
                          .place = place,
                          .offset = {parent == kNoJoint ? place : place - joints[parent].place, 0.0F}});
        rest_turns.push_back(rotation_of(rest[joint]));
    }
    for (int bone = 0; bone < kHumanBones; ++bone) {
        bone_parents[bone] = human_bone_parent(bone);
        if (human[bone] != kNoJoint) {
            joints[human[bone]].bone = bone;
        }
    }
    for (const Follower& follower : rig.followers) {
        joints[follower.joint].follower = static_cast<int>(followings.size());
        const glm::quat own = rest_turns[follower.joint];
        followings.push_back({follower, own * glm::conjugate(rest_turns[follower.source]), own * follower.axis});
    }

    for (const int index : used_bindings(figure)) {
        const SkinBinding& binding = figure.bindings[index];
        glm::mat4 to_rest = rest[binding.joint] * binding.to_joint;
        to_rest[3] -= glm::vec4(joints[binding.joint].place, 0.0F);
        bindings.push_back({index, binding.joint, glm::transpose(to_rest)});
    }
    for (std::size_t key = 0; key < expressions.size(); ++key) {
        const auto found = std::ranges::find(figure.expressions, kFaceKeyNames[key], &Expression::name);
        expressions[key] =
            found == figure.expressions.end() ? kNone : static_cast<int>(found - figure.expressions.begin());
    }
    add_springs(*this, rig);
    add_colliders(*this, rig, rest);
    measure_legs(*this);
}

}  // namespace wildseed
