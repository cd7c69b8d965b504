#pragma once

#include "core/figure/creature_rig.hpp"
#include "core/figure/figure.hpp"

namespace wildseed::beast {

constexpr int kLegs = 4;  ///< Left hind, right hind, left fore, right fore. A bird has the first two.

/// The first of a leg's four joints.
constexpr int leg_root(int leg) {
    return joint_of(leg < 2 ? Limb::thigh : Limb::arm, kSides[leg % 2]);
}

/// What the animation needs to know of a creature, all measured from its rig. Metres and radians.
struct Build {
    explicit Build(const Figure& figure);

    std::array<glm::vec3, kJoints> rest{};  ///< In the figure's space.
    std::array<int, kJoints> parents{};
    bool bird;
    bool hops = false;
    bool kneels = false;  ///< It lies with its forelegs folded under it, and not stretched out.
    float leg = 0.0F;     ///< The height of the hip.
    float trunk = 0.0F;   ///< From hip to shoulder.
    float wing = 0.0F;
    float neck_rise = 0.0F;
    float nose_droop = 0.0F;
    float tail_rise = 0.0F;

    [[nodiscard]] glm::vec3 at(Limb limb) const { return rest[joint_of(limb)]; }
    [[nodiscard]] glm::vec3 foot(int which) const { return rest[leg_root(which) + 3]; }

    /// Where a foot is put to stand: one side a little ahead of the other, as animals do at ease.
    [[nodiscard]] glm::vec3 stand(int which) const {
        constexpr std::array kStagger{0.1F, -0.06F, -0.05F, 0.04F};
        return foot(which) + kUnitZ * (hops ? 0.0F : kStagger[which] * leg);
    }

    [[nodiscard]] int legs() const { return bird ? 2 : kLegs; }
};

}  // namespace wildseed::beast
