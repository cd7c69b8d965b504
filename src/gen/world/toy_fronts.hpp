#pragma once

#include <optional>

#include "gen/world/world.hpp"

namespace wildseed {

constexpr double kToyFrontSpacing = 660.0;

/// A board in a clearing of the Wilds, on which the toy armies fight.
struct ToyFront {
    static constexpr float kMetresPerVoxel = 0.02F;
    static constexpr glm::dvec2 kHalf{8.8, 5.12};  ///< Metres: along the board, and across it.
    static constexpr float kHeight = 1.28F;        ///< Of its sides, which reach into the ground all round.

    glm::dvec3 top{0.0};  ///< The middle of its top.
    bool turned = false;  ///< It lies along z, not x.

    [[nodiscard]] glm::dvec2 place() const { return {top.x, top.z}; }
    [[nodiscard]] glm::dvec2 half() const { return turned ? glm::dvec2(kHalf.y, kHalf.x) : kHalf; }
    [[nodiscard]] Area ground() const { return {place() - half(), place() + half()}; }
};

/// The front of one cell of their lattice: on level, dry ground in a glade, or failing that in the open. A cell of
/// hills or water has none, for the land is left as it is.
std::optional<ToyFront> toy_front_in(const World& world, Cell cell);

}  // namespace wildseed
