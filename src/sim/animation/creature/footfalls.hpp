#pragma once

#include "sim/animation/creature/build.hpp"
#include "sim/animation/creature/creature_situation.hpp"

namespace wildseed::beast {

constexpr float kEarthGravity = 9.81F;

/// A rhythm of the legs, which changes smoothly with speed.
struct Gait {
    float cadence = 1.0F;               ///< Strides a second.
    float duty = 0.6F;                  ///< The share of a stride that a foot is down for.
    std::array<float, kLegs> delays{};  ///< When in the stride each foot lands.
    float moving = 0.0F;                ///< From standing to walking,
    float trotting = 0.0F;              ///< from that to a trot,
    float leaping = 0.0F;               ///< and from that to a gallop, a bound or a hop.
    float haste = 0.0F;                 ///< 1 at a full run.

    static Gait of(const Build& build, float speed);
};

struct Foot {
    glm::vec3 place{0.0F};  ///< Of its joint, in the figure's space.
    float swing = 0.0F;     ///< How far through its step it is; 0 while it is down.
    float lift = 0.0F;      ///< How high it steps, from 0 for a shuffle to 1.
};

/// Decides when and where each foot lands. A foot that is down is fixed to the world.
class Footfalls {
public:
    void update(float seconds, const Build& build, const CreatureSituation& situation, bool grounded);

    [[nodiscard]] const Gait& gait() const { return gait_; }
    [[nodiscard]] float phase() const { return phase_; }
    [[nodiscard]] const Foot& foot(int leg) const { return steps_[leg].foot; }

private:
    struct Step {
        Foot foot;
        bool down = true;
        glm::dvec3 anchor{0.0};  ///< Where it is down.
        glm::vec3 from{0.0F};    ///< Where it left the ground, in the figure's space,
        float left_at = 0.0F;    ///< and when in its own cycle.
        float cycle = 0.0F;      ///< 0 as it lands.
    };

    void move(int leg, const Build& build, const CreatureSituation& situation, bool afresh);

    Gait gait_;
    std::array<Step, kLegs> steps_{};
    std::optional<glm::dvec3> last_place_;
    glm::vec3 velocity_{0.0F};  ///< In the figure's space, and eased, so that a sudden stop jerks no foot in the air.
    float phase_ = 0.0F;
};

/// The height of the ground under a place, both in the figure's space. It is never more than `most` either way.
float ground_under(const CreatureSituation& situation, glm::vec3 place, float most);

}  // namespace wildseed::beast
