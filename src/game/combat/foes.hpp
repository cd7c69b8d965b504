#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

/// Whatever is shorter is struck as if it were this tall, so that nobody has to aim at their own feet.
constexpr double kLeastHurtbox = 1.9;

struct Hit {
    float damage = 0.0F;
    glm::dvec3 push{0.0};
    bool critical = false;
    bool shot = false;
    int stop = 0;  ///< Ticks of hit-stop.
};

/// What the player fights in one place, and what gets in the way.
class Foes {
public:
    virtual ~Foes() = default;

    [[nodiscard]] virtual std::vector<Hurtbox> hurtboxes() const = 0;

    /// As a `WallProbe`.
    [[nodiscard]] virtual double clear_distance(glm::dvec3 from, glm::dvec3 direction, double length) const = 0;

    /// Whether a weapon that meets the wall there strikes sparks.
    [[nodiscard]] virtual bool rings(glm::dvec3 point) const = 0;

    // The id is that of a hurtbox.
    [[nodiscard]] virtual const Character& body(EntityId id) const = 0;
    [[nodiscard]] virtual std::optional<int> ticks_until_blow(EntityId id) const = 0;
    virtual void parry(EntityId id, glm::dvec3 push, int stop) = 0;

    /// Returns the points that it lost.
    virtual float hit(EntityId id, const Hit& hit) = 0;

    virtual void hear(glm::dvec3 place, double radius) = 0;
};

}  // namespace wildseed
