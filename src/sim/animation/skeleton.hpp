#pragma once

#include <span>

#include "core/figure/pose.hpp"
#include "sim/animation/lanes.hpp"

namespace wildseed {

/// A joint of a posed skeleton, in the figure's space.
struct JointState {
    glm::quat turn = kNoTurn;  ///< From how it lies at rest.
    glm::vec3 place{0.0F};
};

/// The turn within a matrix that may also scale.
glm::quat rotation_of(const glm::mat4& matrix);

/// A humanoid's rig, laid out for posing. Everything is about the figure's own axes, so that it no longer matters how a
/// file's author turned each joint.
struct Skeleton {
    static constexpr int kNone = -1;

    struct Node {
        int parent = kNoJoint;
        int bone = kNone;
        int follower = kNone;
        glm::vec3 place{0.0F};   ///< At rest.
        glm::vec4 offset{0.0F};  ///< From the parent.
    };

    struct Following {
        Follower follower;
        glm::quat between;  ///< From the source's own axes to the follower's.
        glm::vec3 axis;
    };

    struct Link {
        SpringLink spring;
        glm::vec3 direction;  ///< To the next link, at rest.
        float length;
        int first_collider;
        int colliders;
        int centre;
    };

    struct Binding {
        int index;  ///< Among the figure's.
        int joint;
        SkinMatrix to_rest;  ///< From the vertices' space to the figure's, with the joint at the origin.
    };

    explicit Skeleton(const Figure& figure);

    /// Where a joint is, and how it is turned, if it does nothing of its own.
    [[nodiscard]] JointState carried(int joint, std::span<const JointState> states) const {
        const Node& node = joints[joint];
        if (node.parent == kNoJoint) {
            return {kNoTurn, node.place};
        }
        const JointState& parent = states[node.parent];
        return {parent.turn,
                parent.place + lanes::vector(lanes::rotated(lanes::of(parent.turn), lanes::of(node.offset)))};
    }

    [[nodiscard]] glm::vec3 rest_place(int bone) const { return joints[human[bone]].place; }

    std::vector<Node> joints;
    std::vector<glm::quat> rest_turns;
    std::array<int, kHumanBones> human;
    std::array<int, kHumanBones> bone_parents{};
    std::vector<Following> followings;
    std::vector<int> steady;    ///< The joints that no spring moves, parents first.
    std::vector<int> swinging;  ///< And the rest, less the bare tips of chains, which nothing follows.
    std::vector<int> link_of;   ///< For each of those, or `kNone`.
    std::vector<Link> links;
    std::vector<int> link_colliders;
    std::vector<Collider> colliders;  ///< Those that some link meets. Their ends are from their joints, at rest.
    std::vector<Binding> bindings;    ///< Those that some vertex follows.
    std::array<int, kFaceKeyNames.size()> expressions{};  ///< The figure's, for each `FaceKey`, or `kNone`.
    bool has_legs = false;
    float stride_scale = 1.0F;  ///< Its legs against the standard ones.
};

}  // namespace wildseed
