#pragma once

#include <vector>

#include "core/figure/creature_rig.hpp"
#include "core/figure/pose.hpp"

namespace wildseed::beast {

/// A cone with round ends.
struct Lump {
    glm::vec3 from;
    float from_radius;
    glm::vec3 to;
    float to_radius;
    Limb limb = Limb::hips;  ///< What it moves with.
    float blend = 0.02F;     ///< Width of the fillet between it and the lumps before it.
    float slim = 1.0F;       ///< Scales it across the body.
    float detail = 1.0F;     ///< How much an error on it counts when the mesh is thinned.
    bool wool = false;

    [[nodiscard]] float distance(glm::vec3 point) const;
    [[nodiscard]] Bounds bounds() const;
};

/// The lesser of two distances, rounded off where they are within `blend` of each other.
constexpr float melt(float a, float b, float blend) {
    return std::min(a, b) - square(std::max(blend - std::max(a - b, b - a), 0.0F)) / (4.0F * blend);
}

/// The left half of a shape, as lumps that melt together. The right is its mirror image.
struct Clay {
    std::vector<Lump> lumps;

    /// Below 0 inside.
    [[nodiscard]] float distance(glm::vec3 point) const;

    /// Blind to bumps that are smaller than `reach`.
    [[nodiscard]] glm::vec3 normal(glm::vec3 point, float reach) const;

    [[nodiscard]] const Lump& nearest(glm::vec3 point) const;

    /// Has a vertex of the left half follow the lumps that it lies on.
    void bind(FigureVertex& vertex) const;
};

}  // namespace wildseed::beast
