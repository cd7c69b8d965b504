#pragma once

#include "gen/voxel/workshop.hpp"

// What the buildings have in common. They lie along X, and reach `half_width` to either side.
namespace wildseed::toybox {

/// Stone whose shade changes from brick to brick.
Ink brickwork(const Workshop& shop, Ink wall, int x, int y, int z);

/// Four walls two voxels thick on a plinth, and a ceiling.
void build_walls(Workshop& shop, Cells xs, Cells ys, int half_width, Ink wall, Ink corners);

/// A tiled roof from height `y`, which overhangs by two, and the gables under it.
void build_gable_roof(Workshop& shop, Cells xs, int y, int half_width, Ink tile, Ink wall);

struct WallOpening {
    int half_width;
    int height;
    Ink pane;
    Ink frame;
    bool arched = false;
};

/// Cuts a recessed door or window into the wall that faces `outwards`, with the middle of its sill at `sill`.
void cut_opening(Canvas& body, glm::ivec3 sill, glm::ivec3 outwards, const WallOpening& opening);

}  // namespace wildseed::toybox
