#pragma once

#include "gen/town/buildings/carpentry.hpp"

// What a pitched roof is covered with, in the roof's frame.
namespace wildseed::town::buildings {

/// One plane of a roof: a side, or the hip at an end.
struct Pitch {
    const Roof* roof = nullptr;
    glm::vec3 out{0.0F};  ///< The way that it falls, along X or Z.

    [[nodiscard]] bool is_hip() const { return out.z != 0.0F; }

    /// How far down the roof it reaches.
    [[nodiscard]] float foot() const { return is_hip() ? roof->hip : 1.0F; }

    /// `across` runs from 0 to 1, towards +Z on a side and towards +X on a hip. The ridge sags.
    [[nodiscard]] glm::vec3 point(float across, float down) const;

    /// With its normal and its place in the texture, and lifted straight up by `lift`.
    [[nodiscard]] Kit::Corner corner(float across, float down, float lift) const;
};

std::vector<Pitch> pitches_of(const Roof& roof);

/// Tiles or shingles in stepped courses, with their ridges and bargeboards.
void add_courses(Kit& kit, const Design& design, const Roof& roof);
void add_thatch(Kit& kit, const Design& design, const Roof& roof);

/// A dormer that the thatch swells over, in the frame of the roof that it would otherwise have.
void add_eyebrow(Kit& kit, const Design& design, const Roof& dormer);

}  // namespace wildseed::town::buildings
