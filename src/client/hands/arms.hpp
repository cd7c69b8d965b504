#pragma once

#include "render/actor.hpp"
#include "render/camera.hpp"
#include "sim/animation/animator.hpp"
#include "sim/animation/clips/stance.hpp"

// View space is the eye's own: +X to the right, +Y up and -Z ahead, in metres.
namespace wildseed {

struct HandPose {
    Transform grip;  ///< In view space, with the axes of `right_grip`.
    clips::Curls curls = clips::kGrip;
};

/// Takes view space to the world, shrunk towards the eye. Nothing in the picture moves, but it all comes nearer.
struct ViewSpace {
    ViewSpace(const Camera& camera, float shrunk_to);

    [[nodiscard]] glm::dvec3 place_of(glm::vec3 point) const { return eye + glm::dvec3(facing * point * scale); }

    glm::dvec3 eye;
    glm::quat facing;
    float scale;
};

/// The way that a forearm would lie, from elbow to wrist, if its hand let it.
glm::vec3 easy_forearm(Side side, glm::vec3 hand);

/// A person's two arms, in their own sleeves, as that person sees them.
class Arms {
public:
    /// A body whose hands cannot close, for want of finger bones or of a mesh on them, borrows a pair in shirt sleeves.
    explicit Arms(const Figure& body);
    Arms(const Arms&) = delete;
    Arms& operator=(const Arms&) = delete;

    /// Left, then right.
    [[nodiscard]] Actor posed(const std::array<HandPose, 2>& hands, const ViewSpace& space);

    [[nodiscard]] bool are_borrowed() const { return borrowed_; }

private:
    void aim(HumanPose& pose, Side side, const Transform& grip) const;

    bool borrowed_ = false;
    Animator animator_;
    Motion still_;
    std::array<glm::quat, 2> grips_at_rest_{};
    std::vector<Side> sides_;  ///< Of each binding.
    glm::vec3 middle_{0.0F};
};

}  // namespace wildseed
