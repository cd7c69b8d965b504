#pragma once

#include "game/wilds/wilds.hpp"
#include "render/actor.hpp"
#include "sim/animation/animator.hpp"

namespace wildseed {

/// People who stroll, run, dance and talk on the ground ahead of the player. Every one of them is animated in full each
/// frame, near or far, seen or not: layers, face, gaze, planted feet and springs.
class Crowd {
public:
    static constexpr int kPeople = 200;
    static constexpr int kLooks = 24;

    explicit Crowd(const Wilds& wilds);

    void animate(float seconds);
    void show(std::vector<Actor>& actors) const;

private:
    struct Member {
        Animator animator;
        Situation situation;
        glm::dvec2 home;
        float angle;  ///< Round home, in degrees.
        const Motion* gesture;
    };

    WorldSurroundings ground_;
    std::vector<Member> members_;
};

}  // namespace wildseed
