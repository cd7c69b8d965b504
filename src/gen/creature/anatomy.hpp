#pragma once

#include "core/random.hpp"
#include "gen/creature/clay.hpp"
#include "gen/creature/creature_profile.hpp"

// A creature is modelled one unit tall at the shoulder, and only its left half.
namespace wildseed::beast {

/// Where an individual's bones lie.
class Anatomy {
public:
    explicit Anatomy(const CreatureProfile& individual);

    CreatureProfile profile;
    float ribs;          ///< Half the depth of the chest.
    float slim;          ///< Its width over its depth.
    glm::vec3 breast{};  ///< The middle of the chest,
    glm::vec3 croup{};   ///< and of the hindquarters,
    float croup_radius;  ///< which are this large.
    glm::vec3 skull{};

    [[nodiscard]] glm::vec3 at(Limb limb) const { return joints_[joint_of(limb)]; }

    /// From the head's space: radii of the skull from its middle, with +Z along the muzzle.
    [[nodiscard]] glm::vec3 on_head(glm::vec3 place) const { return skull + head_way(place) * profile.head.size; }
    [[nodiscard]] glm::vec3 head_way(glm::vec3 direction) const { return head_turn_ * direction; }

    /// The middle of the muzzle's tip, in the head's space.
    [[nodiscard]] glm::vec3 snout() const { return {0.0F, -0.34F, 1.0F + profile.head.muzzle - profile.head.tip}; }

    /// From the middle of the skull towards the eye, in the head's space.
    [[nodiscard]] glm::vec3 eye_way() const { return heading(180.0F + profile.eyes.aside, 9.0F); }

    // Each runs from 0 at the front or root to 1.
    [[nodiscard]] glm::vec3 along_trunk(float t) const { return glm::mix(breast, croup, t); }
    [[nodiscard]] glm::vec3 along_neck(float t) const;
    [[nodiscard]] glm::vec3 along_tail(float t) const;
    [[nodiscard]] float neck_radius(float t) const;
    [[nodiscard]] float tail_radius(float t) const;

    [[nodiscard]] Rig rig() const;

private:
    glm::vec3& joint(Limb limb) { return joints_[joint_of(limb)]; }
    void place_legs();
    void place_legs_and_wings();

    glm::quat head_turn_;
    std::array<glm::vec3, kLimbs.size()> joints_{};
};

/// Its flesh, and its fleece if it has one.
Clay model_body(const Anatomy& anatomy, Rng rng);

}  // namespace wildseed::beast
