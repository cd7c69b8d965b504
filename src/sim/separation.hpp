#pragma once

#include <glm/vec3.hpp>
#include <span>

namespace wildseed {

/// An upright cylinder that others may not stand in.
struct Body {
    glm::dvec3 feet{0.0};
    double radius = 0.4;
    double height = 1.8;
    double mass = 1.0;  ///< Above 0. The lighter of two bodies gives way more.
};

/// One tick of overlapping bodies stepping apart, sideways. No body moves faster than `max_speed`, however deep the
/// overlap, and bodies at the very same point leave in directions chosen by their indices. Tests every pair.
void separate_bodies(std::span<Body> bodies, double max_speed = 2.0);

}  // namespace wildseed
