#pragma once

#include "client/world_view.hpp"
#include "sim/animation/animator.hpp"
#include "sim/animation/sleepless_motions.hpp"

namespace wildseed {

/// One of the Sleepless, ready to be posed: a person who has been pulled out of shape, with what they carry.
struct SleeperFigure {
    Manner manner = Manner::shambler;
    std::shared_ptr<const Puppet> puppet;
    glm::vec3 eye_glow{0.0F};
    std::shared_ptr<const Prop> bolster;  ///< These may be null.
    std::shared_ptr<const Prop> lamp;
    std::shared_ptr<const Prop> headdress;
};

/// `look` is a character profile. One whose name ends in a manner's moves in that manner, and any other shambles. One
/// that cannot be loaded is stood in for by a shambler. It takes tens of milliseconds, on any thread.
SleeperFigure make_sleeper_figure(std::string_view look, Seed seed);

/// Where a posed figure is in the world.
struct Standing {
    glm::dvec3 feet{0.0};
    float yaw = 180.0F;
    Transform whirl;  ///< Moves the whole pose, in the figure's space.

    [[nodiscard]] glm::dvec3 place_of(glm::vec3 in_figure) const;
    [[nodiscard]] glm::quat turn_of(glm::quat in_figure) const;
};

/// Between the eyes, in the figure's space.
glm::vec3 eyes_of(const Animator& animator);

/// Adds the body to `moment.actors`, and what it carries, with its light, to the rest. Returns the body.
Actor& add_sleeper_body(Moment& moment, const SleeperFigure& figure, const Animator& animator, const Standing& standing,
                        float dissolved = 0.0F);

}  // namespace wildseed
