#pragma once

#include "gen/town/buildings/carpentry.hpp"

// What is fixed to the outside of a wall, in the wall's frame.
namespace wildseed::town::buildings {

/// A pane shows only from outside, so that there is a view from within.
Paint pane_paint(bool lit);

void add_window(Kit& kit, const Design& design, Walling walling, const Opening& window, bool shutters);

/// All but the leaf.
void add_doorway(Kit& kit, const Design& design, Walling walling, const Opening& door);

/// In the building's frame.
MovingPart make_door(const Design& design, const Wall& wall, const Opening& door);

/// `size` is its width, its drop and its reach.
void add_awning(Kit& kit, Colour stripe, glm::vec3 top, glm::vec3 size);

/// Its bracket runs along +Z from the origin, and the emblem tells the purpose.
void add_sign(Kit& kit, const Design& design);

/// Leaves round a dark heart, with flowers among them.
void add_shrub(Kit& kit, glm::vec3 centre, glm::vec3 radii, int leaves, Colour bloom, int flowers);

/// In the building's frame, up a corner of its front.
void add_ivy(Kit& kit, const Design& design);

}  // namespace wildseed::town::buildings
