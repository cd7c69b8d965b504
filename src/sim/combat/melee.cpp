#include "sim/combat/melee.hpp"

#include <utility>

#include "core/math.hpp"

namespace wildseed {
namespace {

struct RayTuning {
    int per_tick = 4;
    double girth = 0.12;          ///< Metres; a weapon is no thread.
    float square_within = 16.0F;  ///< Degrees from the line of sight. Further out it scrapes along a hallway's wall.
    double square_reach = 0.8;    ///< Of the reach. The very tip only scrapes.
};
constexpr RayTuning kRays;

}  // namespace

glm::dvec3 Wielder::direction(glm::vec2 angles) const {
    const glm::vec3 local = heading(angles.x, angles.y);
    const glm::vec3 right = heading(yaw - 90.0F);
    return glm::normalize(
        glm::dvec3(right * local.x + heading(yaw, pitch + 90.0F) * local.y - heading(yaw, pitch) * local.z));
}

std::optional<double> ray_into(const Hurtbox& box, glm::dvec3 from, glm::dvec3 direction, double length) {
    constexpr double kTiny = 1e-9;
    const glm::dvec3 start = from - box.feet;
    const double level = std::max(glm::dot(flat(direction), flat(direction)), kTiny);
    const double nearest = -glm::dot(flat(start), flat(direction)) / level;
    const glm::dvec2 miss = flat(start) + flat(direction) * nearest;
    const double spare = box.radius * box.radius - glm::dot(miss, miss);
    if (spare < 0.0) {
        return std::nullopt;
    }
    const double half_chord = std::sqrt(spare / level);
    const double climb = std::abs(direction.y) > kTiny ? direction.y : kTiny;
    const double to_floor = -start.y / climb;
    const double to_top = (box.height - start.y) / climb;
    const double enters = std::max({nearest - half_chord, std::min(to_floor, to_top), 0.0});
    const double leaves = std::min({nearest + half_chord, std::max(to_floor, to_top), length});
    return enters <= leaves ? std::optional(enters) : std::nullopt;
}

std::vector<RayHit> advance_swing(MeleeSwing& swing, const Wielder& wielder, double reach,
                                  std::span<const Hurtbox> bodies, const WallProbe& walls) {
    if (swing.frozen > 0) {
        --swing.frozen;
        return {};
    }
    const ArcShape shape = shape_of(swing.arc);
    const int step = swing.tick++ - shape.wind_up;
    std::vector<RayHit> hits;
    for (int ray = 0; ray < kRays.per_tick && step >= 0 && step < shape.active && !swing.stopped; ++ray) {
        const float share =
            static_cast<float>(step * kRays.per_tick + ray) / static_cast<float>(shape.active * kRays.per_tick - 1);
        const glm::vec2 angles = glm::mix(shape.from, shape.to, share);
        const glm::dvec3 direction = wielder.direction(angles);
        const double length = reach * mix(shape.first_reach, 1.0F, saturate(1.5F * share));
        const double clear = walls(wielder.eye, direction, length);
        for (Hurtbox body : bodies) {
            body.radius += kRays.girth;
            const auto distance = ray_into(body, wielder.eye, direction, clear);
            if (distance && std::ranges::find(swing.struck, body.id) == swing.struck.end()) {
                swing.struck.push_back(body.id);
                hits.push_back({body.id, wielder.eye + direction * *distance, direction});
            }
        }
        if (clear < length) {
            swing.stopped = glm::length(angles) < kRays.square_within && clear < reach * kRays.square_reach;
            swing.stopped_at = swing.tick;
            if (!std::exchange(swing.scraped, true) || swing.stopped) {
                hits.push_back({0, wielder.eye + direction * clear, direction});
            }
        }
    }
    return hits;
}

std::optional<RayHit> shoot_ray(glm::dvec3 from, glm::dvec3 direction, double range, std::span<const Hurtbox> bodies,
                                const WallProbe& walls) {
    double nearest = walls(from, direction, range);
    std::optional<RayHit> hit;
    if (nearest < range) {
        hit = {0, from + direction * nearest, direction};
    }
    for (const Hurtbox& body : bodies) {
        if (const auto distance = ray_into(body, from, direction, nearest)) {
            nearest = *distance;
            hit = {body.id, from + direction * nearest, direction};
        }
    }
    return hit;
}

double closing_speed(const Character& one, const Character& other) {
    const glm::dvec2 gap = flat(other.feet - one.feet);
    return glm::dot(flat(one.velocity - other.velocity), gap) / std::max(glm::length(gap), 0.01);
}

Impact impact_of(float damage, double closing_speed) {
    const auto speed = static_cast<float>(closing_speed);
    const bool critical = speed >= kMelee.critical_speed;
    return {damage * std::max(1.0F + kMelee.gain * speed, kMelee.least) * (critical ? kMelee.critical : 1.0F),
            critical};
}

}  // namespace wildseed
