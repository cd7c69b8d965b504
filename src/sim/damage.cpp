#include "sim/damage.hpp"

#include "core/math.hpp"

namespace wildseed {

void Health::heal(float amount) {
    points = dead() ? points : std::min(points + amount, most);
}

float strike(Health& health, Character& body, const Blow& blow, float armour) {
    const bool sudden = blow.cause == Cause::blow || blow.cause == Cause::burn;
    if (health.dead() || (sudden && health.grace > 0)) {
        return 0.0F;
    }
    const float lost = std::min(blow.amount * (blow.cause == Cause::blow ? 1.0F - armour : 1.0F), health.points);
    health.points -= lost;
    health.grace = std::max(health.grace, blow.grace);
    body.velocity += blow.push;
    body.on_ground = body.on_ground && blow.push.y <= 0.0;
    return lost;
}

glm::dvec3 knock_back(glm::dvec3 from, glm::dvec3 to, double speed) {
    constexpr double kHop = 0.55;
    const glm::dvec2 away = flat(to - from) / std::max(glm::length(flat(to - from)), 0.01);
    return glm::dvec3(away.x, kHop, away.y) * speed;
}

float fall_damage(double speed, const FallTuning& tuning) {
    return static_cast<float>(std::max(speed - tuning.safe_speed, 0.0) * tuning.points_per_speed);
}

}  // namespace wildseed
