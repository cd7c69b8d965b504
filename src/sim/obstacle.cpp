#include "sim/obstacle.hpp"

#include "core/math.hpp"

namespace wildseed {
namespace {

constexpr double kTiny = 1e-12;

/// How far along `axis`, from 0 to 1, a segment that starts at the origin comes nearest to `point`.
template <class Vector>
double nearest_share(Vector axis, Vector point) {
    const double length_squared = glm::dot(axis, axis);
    return length_squared > kTiny ? std::clamp(glm::dot(point, axis) / length_squared, 0.0, 1.0) : 0.0;
}

/// How a place lies against a slab, seen from above.
struct SlabPlan {
    glm::dvec2 outwards;  ///< The shortest way out of the outline, or away from it.
    double distance;      ///< Negative inside.
    double top;           ///< At the nearest point of the slab.

    static SlabPlan of(const Obstacle& slab, glm::dvec2 place) {
        const glm::dvec3 axis = slab.to - slab.from;
        const double run = glm::length(flat(axis));
        const glm::dvec2 along = flat(axis) / run;
        const glm::dvec2 across(along.y, -along.x);
        const glm::dvec2 offset = place - flat(slab.from) - flat(axis) / 2.0;
        const glm::dvec2 local(glm::dot(offset, along), glm::dot(offset, across));
        const glm::dvec2 beyond = glm::abs(local) - glm::dvec2(run / 2.0, slab.radius);
        const double top = slab.from.y + axis.y * std::clamp(local.x / run + 0.5, 0.0, 1.0);
        const glm::dvec2 to_end = along * std::copysign(1.0, local.x);
        const glm::dvec2 to_side = across * std::copysign(1.0, local.y);
        if (beyond.x > kTiny && beyond.y > kTiny) {
            const double distance = glm::length(beyond);
            return {(to_end * beyond.x + to_side * beyond.y) / distance, distance, top};
        }
        return {beyond.x > beyond.y ? to_end : to_side, std::max(beyond.x, beyond.y), top};
    }
};

Contact contact_with_slab(const Obstacle& slab, glm::dvec3 feet, double radius, double height) {
    const SlabPlan plan = SlabPlan::of(slab, flat(feet));
    const double over = feet.y + radius - plan.top;
    const double under = plan.top - slab.thickness - (feet.y + height - radius);
    const glm::dvec3 sideways(plan.outwards.x, 0.0, plan.outwards.y);
    const glm::dvec3 upright(0.0, over > under ? 1.0 : -1.0, 0.0);
    const double apart = std::max(over, under);
    if (plan.distance > kTiny && apart > kTiny) {
        const glm::dvec3 gap = sideways * plan.distance + upright * apart;
        return {glm::normalize(gap), radius - glm::length(gap)};
    }
    return {plan.distance > apart ? sideways : upright, radius - std::max(plan.distance, apart)};
}

std::optional<Perch> perch_on_slab(const Obstacle& slab, glm::dvec2 place, double radius) {
    const SlabPlan plan = SlabPlan::of(slab, place);
    const double gap = std::max(plan.distance, 0.0);
    if (gap >= radius) {
        return std::nullopt;
    }
    const double rise = std::sqrt(radius * radius - gap * gap);
    return Perch{plan.top + rise - radius, rise / radius, plan.top};
}

}  // namespace

Contact contact_with(const Obstacle& obstacle, glm::dvec3 feet, double radius, double height) {
    if (obstacle.thickness > 0.0) {
        return contact_with_slab(obstacle, feet, radius, height);
    }
    // Closest points of two segments (Ericson, Real-Time Collision Detection, 5.1.9), one of them upright.
    const glm::dvec3 axis = obstacle.to - obstacle.from;
    const glm::dvec3 base = feet - obstacle.from;
    const auto on_spine = [&](double share) {
        // Rounding can swap the two ends of a ball's spine, which std::clamp forbids.
        const double y = std::min(std::max(axis.y * share, base.y + radius), base.y + height - radius);
        return glm::dvec3(base.x, y, base.z);
    };
    const double share = nearest_share(axis, on_spine(nearest_share(flat(axis), flat(base))));
    const glm::dvec3 gap = on_spine(share) - axis * share;
    const double distance = glm::length(gap);
    const double depth = obstacle.radius + radius - distance;
    if (distance > 1e-6) {
        return {gap / distance, depth};
    }
    const glm::dvec3 across(axis.z, 0.0, -axis.x);
    return {glm::dot(across, across) > kTiny ? glm::normalize(across) : glm::dvec3(1.0, 0.0, 0.0), depth};
}

std::optional<Perch> perch_on(const Obstacle& obstacle, glm::dvec2 place, double radius) {
    if (obstacle.thickness > 0.0) {
        return perch_on_slab(obstacle, place, radius);
    }
    const glm::dvec3 axis = obstacle.to - obstacle.from;
    const glm::dvec2 offset = place - flat(obstacle.from);
    const double reach = obstacle.radius + radius;
    const double run = glm::length(flat(axis));

    // The capsule is a row of spheres. Find the one that holds the ball highest: a little uphill of the nearest.
    double share = axis.y > 0.0 ? 1.0 : 0.0;
    if (run > 1e-6) {
        const double along = glm::dot(offset, flat(axis)) / run;
        const double half_chord = std::sqrt(std::max(0.0, reach * reach - glm::dot(offset, offset) + along * along));
        share = std::clamp((along + half_chord * axis.y / glm::length(axis)) / run, 0.0, 1.0);
    }
    const glm::dvec2 gap = offset - flat(axis) * share;
    const double rise_squared = reach * reach - glm::dot(gap, gap);
    if (rise_squared <= 0.0) {
        return std::nullopt;
    }
    const double rise = std::sqrt(rise_squared);
    const double centre = obstacle.from.y + axis.y * share;
    const bool upright = std::abs(axis.y) > run;
    const double crest = upright ? std::max(obstacle.from.y, obstacle.to.y) : centre;
    return Perch{centre + rise - radius, rise / reach, crest + obstacle.radius};
}

double distance_on_ground(const Obstacle& obstacle, glm::dvec2 place) {
    if (obstacle.thickness > 0.0) {
        return SlabPlan::of(obstacle, place).distance;
    }
    const glm::dvec2 axis = flat(obstacle.to - obstacle.from);
    const glm::dvec2 offset = place - flat(obstacle.from);
    return glm::distance(offset, axis * nearest_share(axis, offset)) - obstacle.radius;
}

}  // namespace wildseed
