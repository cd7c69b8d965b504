#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/figure/humanoid.hpp"
#include "core/figure/transform.hpp"

namespace wildseed {

constexpr int kNoJoint = -1;

struct Joint {
    std::string name;
    int parent = kNoJoint;  ///< An earlier joint.
    Transform rest;         ///< In the parent's space.
};

/// A joint that copies part of another's turn from rest, as in VRMC_node_constraint: twist and corrective bones.
struct Follower {
    enum class Copies : std::uint8_t { rotation, roll, aim };

    int joint = 0;
    int source = 0;
    Copies copies = Copies::rotation;
    glm::vec3 axis = kUnitX;  ///< Of a roll or an aim: one of the joint's own axes.
    float weight = 1.0F;
};

/// A capsule in a joint's space; a sphere if its ends are one.
struct Collider {
    int joint = 0;
    glm::vec3 from{0.0F};
    glm::vec3 to{0.0F};
    float radius = 0.0F;
};

/// As a joint of VRMC_springBone.
struct SpringLink {
    int joint = 0;
    float radius = 0.0F;
    float stiffness = 1.0F;
    float drag = 0.5F;
    float gravity = 0.0F;
    glm::vec3 down{0.0F, -1.0F, 0.0F};
};

/// Each link's joint descends from the one before. The last only marks the tip.
struct SpringChain {
    std::string name;
    std::vector<SpringLink> links;
    std::vector<int> colliders;
    int centre = kNoJoint;  ///< Motion of this joint does not swing the chain.
};

constexpr std::array<int, kHumanBones> no_human_bones() {
    std::array<int, kHumanBones> bones{};
    bones.fill(kNoJoint);
    return bones;
}

/// At rest a humanoid stands at the origin in a T, facing +Z.
struct Rig {
    std::vector<Joint> joints;
    std::array<int, kHumanBones> human = no_human_bones();  ///< The joint that plays each bone.
    std::vector<Follower> followers;
    std::vector<Collider> colliders;
    std::vector<SpringChain> springs;
    float arm_spread = 0.0F;  ///< Radians by which hanging arms are held further out, to clear a wide skirt.
    float stoop = 0.0F;       ///< Radians by which the chest leans forward in every clip.

    [[nodiscard]] bool is_humanoid() const { return human[index_of(Bone::hips)] != kNoJoint; }

    /// Of every joint, to the figure's space.
    [[nodiscard]] std::vector<glm::mat4> rest_matrices() const {
        std::vector<glm::mat4> matrices;
        matrices.reserve(joints.size());
        for (const Joint& joint : joints) {
            const glm::mat4 local = joint.rest.matrix();
            matrices.push_back(joint.parent == kNoJoint ? local : matrices[joint.parent] * local);
        }
        return matrices;
    }
};

}  // namespace wildseed
