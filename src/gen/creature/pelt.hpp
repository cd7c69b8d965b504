#pragma once

#include <functional>
#include <optional>
#include <span>

#include "gen/creature/clay.hpp"

namespace wildseed::beast {

struct PeltVertex : FigureVertex {
    glm::vec3 shift{0.0F};  ///< What the morph of its part adds to its position,
    glm::vec3 swing{0.0F};  ///< and to its normal.

    void dye(glm::vec3 encoded) { colour = glm::vec4(glm::clamp(encoded, 0.0F, 1.0F), 1.0F); }
    void follow(Limb limb);
};

/// Plain cloth with no seam or hem is the paint that suits fur.
PeltVertex fur(glm::vec3 colour, Limb limb = Limb::hips);

PeltVertex between(const PeltVertex& from, const PeltVertex& to, float share);

/// A shape swept along a path from 0 to 1: ears, horns, locks and feathers.
struct Sweep {
    std::function<glm::vec3(float)> path;
    std::function<float(float)> radius;  ///< An end is closed where this is 0.
    glm::vec3 up;                        ///< The section's y at the root.
    std::vector<glm::vec2> section;      ///< Anticlockwise.
    int segments;
    std::function<void(PeltVertex&, float, int)> finish;  ///< Also gets how far along it is, and which corner.
};

std::vector<glm::vec2> round_section(int corners, float flatness = 1.0F);

/// A mesh in the making.
struct Pelt {
    std::vector<PeltVertex> vertices;
    std::vector<std::array<int, 3>> triangles;

    int add(const PeltVertex& vertex);
    void add(const PeltVertex& pattern, const Sweep& sweep);

    /// `other` is made for the left side, and is mirrored to go on the right.
    void add(const Pelt& other, Side side);

    /// Colours all that is inside the clay, and cuts triangles so that the edge is crisp.
    void stain(const Clay& region, glm::vec3 colour);

    /// Where a ray first meets a triangle from the front.
    [[nodiscard]] std::optional<PeltVertex> hit(glm::vec3 from, glm::vec3 direction) const;
};

}  // namespace wildseed::beast
