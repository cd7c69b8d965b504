#pragma once

#include <array>
#include <span>
#include <string_view>

#include "gen/voxel/voxel_profile.hpp"

namespace wildseed::toybox {

struct Workshop;

/// Main, light and dark.
using ToyColours = std::array<Colour, 3>;

struct ToyRecipe {
    std::string_view name;
    void (*make)(Workshop&);
    ToyColours colours;  ///< Unused by the armies, which wear their teams'.
};

/// In the order of `VoxelShape`.
std::span<const ToyRecipe> toy_recipes();

/// What the profile's colours are when it leaves them out.
ToyColours usual_colours(const VoxelProfile& profile);

/// The schemes that a house's seed picks from; the first is its usual one.
std::span<const ToyColours> house_schemes();

}  // namespace wildseed::toybox
