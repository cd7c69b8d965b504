#pragma once

#include "gen/character/wardrobe/dresser.hpp"

namespace wildseed::person {

/// A skirt, or the tails of a coat, hanging from the waist.
struct Panel {
    Point pattern;
    float from = 0.0F;  ///< Radians from the front. A whole turn closes it.
    float to = kTau;
    int columns = 54;
    float hem = 0.66F;
    float flare = 0.13F;
    float gap = 0.0F;      ///< Beyond the closest fit.
    float waves = 8.0F;    ///< Folds in a whole turn, unless it is pleated.
    float spread = 0.12F;  ///< Radians by which its open edges draw back.
};

/// Hangs a panel outside any that is there already.
void hang(Dresser& dresser, Panel panel);

/// A place just outside whatever hangs from the waist.
glm::vec3 over_skirts(const Dresser& dresser, float height, float angle, float gap);

/// Of all that is worn below the waist so far.
Bulk bulk_of(const Dresser& dresser);

/// Makes something that hangs over the skirts swing with them.
void swing_with_skirts(Dresser& dresser, Draft& piece, float clearance);

}  // namespace wildseed::person
