#pragma once

#include <span>
#include <string>

#include "core/figure/figure.hpp"
#include "gen/character/body/physique.hpp"

namespace wildseed::person {

/// Joints that only keep a limb's volume as it bends and twists, or carry a skirt or a cape.
enum class Helper : std::uint8_t { elbow, forearm, knee, skirt, cape };

/// What a swinging chain is kept out of.
enum class Obstacles : std::uint8_t { none, upper_body, back_and_legs, leg_front, leg_side, leg_back };

/// How a chain swings; see `SpringLink`.
struct Swing {
    float stiffness;
    float drag;
    float gravity;
    float radius;
    Obstacles obstacles;
};

/// How far the clothes stand off the body, which whatever swings over them has to clear.
struct Bulk {
    float leg_ease;
    float seat;  ///< From the axis of the legs back to the cloth, at the hips, the knees and the calves.
    float knees;
    float calves;
};

constexpr float kCalf = 0.25F;

/// A person's skeleton in the making. Each joint is also the binding of the same number.
class Armature {
public:
    explicit Armature(const Physique& physique);

    [[nodiscard]] int joint(Bone bone, Side side = Side::left) const { return rig_.human[on_side(bone, side)]; }
    [[nodiscard]] int finger(Side side, int finger, int link) const {
        return rig_.human[finger_bone(side, finger, link)];
    }
    [[nodiscard]] int helper(Helper helper, Side side) const {
        return helpers_[static_cast<int>(side)][static_cast<int>(helper)];
    }

    /// The nearest joint to that bone, up the skeleton, that this one has.
    [[nodiscard]] int nearest_joint(int bone) const;

    /// Where a joint is, and how it is turned from the rest pose, in the pose that the mesh is made in.
    [[nodiscard]] Transform frame_of(int joint) const { return {places_[joint], turns_[joint]}; }

    /// Adds a swinging joint at each of `places`, and returns the first; the others follow in order.
    int add_chain(const std::string& name, int parent, std::span<const glm::vec3> places, const Swing& swing);

    /// Fills in the rig, the bindings and the guards, at the person's own size.
    void finish(Figure& figure, const Bulk& bulk) const;

private:
    int add(std::string name, int parent, glm::vec3 place);
    void add_human(int bone, glm::vec3 place);
    void add_limbs(Side side);
    void add_helpers(Side side);
    void add_colliders(Figure& figure, const Bulk& bulk) const;
    void add_guards(Figure& figure, float leg_ease) const;

    const Physique& physique_;
    Rig rig_;
    std::vector<glm::vec3> places_;
    std::vector<glm::quat> turns_;  ///< From the T of the rest pose to the pose that the mesh is made in.
    std::array<std::array<int, 5>, 2> helpers_{};
};

}  // namespace wildseed::person
