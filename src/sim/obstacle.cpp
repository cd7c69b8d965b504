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

}  // namespace

Contact contact_with(const Obstacle& obstacle, glm::dvec3 feet, double radius, double height) {
    // Closest points of two segments (Ericson, Real-Time Collision Detection, 5.1.9), one of them upright.
    const glm::dvec3 axis = obstacle.to - obstacle.from;
    const glm::dvec3 base = feet - obstacle.from;
    const auto on_spine = [&](double share) {
        return glm::dvec3(base.x, std::clamp(axis.y * share, base.y + radius, base.y + height - radius), base.z);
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
    const glm::dvec2 axis = flat(obstacle.to - obstacle.from);
    const glm::dvec2 offset = place - flat(obstacle.from);
    return glm::distance(offset, axis * nearest_share(axis, offset)) - obstacle.radius;
}

}  // namespace wildseed
