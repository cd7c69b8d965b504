#pragma once

#include "core/math.hpp"

// Shapes on the ground, in metres from a settlement's centre.
namespace wildseed::town {

/// A quarter turn: from the way that a thing faces to its own +X.
inline glm::vec2 across_of(glm::vec2 front) {
    return {front.y, -front.x};
}

inline glm::vec2 turned_flat(glm::vec2 point, float yaw) {
    return flat(turned({point.x, 0.0F, point.y}, yaw));
}

struct Stretch {
    glm::vec2 from{0.0F};
    glm::vec2 to{0.0F};

    [[nodiscard]] glm::vec2 nearest(glm::vec2 point) const {
        const glm::vec2 along = to - from;
        return from + along * saturate(glm::dot(point - from, along) / (glm::dot(along, along) + 1e-9F));
    }
    [[nodiscard]] float distance(glm::vec2 point) const { return glm::distance(point, nearest(point)); }
};

/// A turned rectangle.
struct Plot {
    glm::vec2 centre{0.0F};
    glm::vec2 front{0.0F, 1.0F};  ///< Its own +Z.
    glm::vec2 half{0.0F};

    [[nodiscard]] glm::vec2 to_own(glm::vec2 point) const {
        return {glm::dot(point - centre, across_of(front)), glm::dot(point - centre, front)};
    }
    [[nodiscard]] glm::vec2 from_own(glm::vec2 own) const { return centre + across_of(front) * own.x + front * own.y; }
    [[nodiscard]] float yaw() const { return arc_tangent(front.x, front.y) / kRadiansPerDegree; }

    /// 0 inside it.
    [[nodiscard]] float distance(glm::vec2 point) const {
        return glm::length(glm::max(glm::abs(to_own(point)) - half, 0.0F));
    }

    [[nodiscard]] Plot grown(float margin) const { return {centre, front, half + margin}; }

    /// With so much more ground in front.
    [[nodiscard]] Plot fronted(float depth) const {
        return {centre + front * (depth / 2.0F), front, {half.x, half.y + depth / 2.0F}};
    }

    /// How far it reaches from its centre along a unit vector.
    [[nodiscard]] float reach(glm::vec2 way) const {
        return half.x * std::abs(glm::dot(way, across_of(front))) + half.y * std::abs(glm::dot(way, front));
    }

    [[nodiscard]] bool overlaps(const Plot& other) const {
        const auto parts = [&](glm::vec2 way) {
            return std::abs(glm::dot(other.centre - centre, way)) > reach(way) + other.reach(way);
        };
        return !parts(front) && !parts(across_of(front)) && !parts(other.front) && !parts(across_of(other.front));
    }

    [[nodiscard]] bool is_crossed_by(const Stretch& stretch) const {
        const glm::vec2 middle = to_own((stretch.from + stretch.to) / 2.0F);
        const glm::vec2 arm = to_own(stretch.to) - middle;
        return std::abs(middle.x) <= half.x + std::abs(arm.x) && std::abs(middle.y) <= half.y + std::abs(arm.y) &&
               std::abs(middle.x * arm.y - middle.y * arm.x) <= half.x * std::abs(arm.y) + half.y * std::abs(arm.x);
    }
};

}  // namespace wildseed::town
