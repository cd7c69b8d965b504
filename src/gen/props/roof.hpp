#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "core/prop.hpp"
#include "core/seed.hpp"
#include "gen/props/prop_profile.hpp"

namespace wildseed {

constexpr float kRoofRise = 1.1F;

/// One 3 m cell of a hip roof.
struct RoofCell {
    /// `rises[z * 3 + x]` is the height, in steps of kRoofRise, at x and z of -1.5, 0 and 1.5. Cells join up when each
    /// is the Chebyshev distance, in half cells, to the outside of the roofed area, up to any one limit.
    std::array<std::uint8_t, 9> rises;
};

/// The rises of one cell of a roofed area, up to 3.
RoofCell roof_cell_at(glm::ivec2 cell, const std::function<bool(glm::ivec2)>& is_roofed);

/// The origin is the cell's centre at the level of the eaves. A side whose rises are all 0 gets an overhang.
/// Colours that the profile does not give are those of the shape `roof`.
Prop make_roof(const RoofCell& cell, const PropProfile& profile, Seed seed);

namespace props {

class Kit;
void build_roof(Kit& kit, const RoofCell& cell, const PropColours& colours);

}  // namespace props
}  // namespace wildseed
