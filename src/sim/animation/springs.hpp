#pragma once

#include "sim/animation/skeleton.hpp"

namespace wildseed {

/// The swinging of hair and cloth, as VRMC_springBone defines it, at a fixed step. It is worked out in the figure's
/// space, so it is as exact far from the origin as near it.
class Springs {
public:
    static constexpr float kStep = 1.0F / 60.0F;

    /// Lets everything hang at rest again, as after a teleport.
    void reset() { tails_.clear(); }

    /// The figure's space has moved by `shift` and then turned, both as seen from where it now is.
    void leave_behind(glm::vec3 shift, glm::quat turn) {
        shift_ = glm::conjugate(turn) * shift_ + shift;
        turn_ = glm::normalize(turn_ * turn);
    }

    /// Poses the swinging joints, given the steady ones. `wind` is metres a second, in the figure's space.
    void swing(const Skeleton& skeleton, std::span<JointState> states, float seconds, glm::vec3 wind);

private:
    struct Tail {
        glm::vec3 place;
        glm::vec3 last;
    };

    struct Capsule {
        glm::vec3 from;
        glm::vec3 along;
        float inverse_length_squared;
        float radius;
    };

    enum class Pass : std::uint8_t { start, step, hold };

    void fall_behind(const Skeleton& skeleton, float share);
    void pose(const Skeleton& skeleton, std::span<JointState> states, Pass pass, glm::vec3 wind);
    [[nodiscard]] glm::vec3 pushed_out(const Skeleton& skeleton, const Skeleton::Link& link, glm::vec3 root,
                                       glm::vec3 tail) const;

    std::vector<Tail> tails_;
    std::vector<Capsule> capsules_;
    glm::vec3 shift_{0.0F};  ///< The travel that no step has felt yet.
    glm::quat turn_ = kNoTurn;
    float owed_ = 0.0F;
};

}  // namespace wildseed
