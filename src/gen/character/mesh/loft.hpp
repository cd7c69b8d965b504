#pragma once

#include "gen/character/mesh/curves.hpp"
#include "gen/character/mesh/draft.hpp"

// The few ways in which surfaces are made.
namespace wildseed::person {

/// Gets u, from 0 to 1 across the columns, and one of the rows.
using Shaper = std::function<void(Point&, float, float)>;

// Both face away from their middle.
Draft sheet(const Point& pattern, int columns, const std::vector<float>& rows, const Shaper& shape);
Draft tube(const Point& pattern, int columns, const std::vector<float>& rows, const Shaper& shape);

/// Has the points of a grid, row after row from `first`, merge into their neighbours at coarser levels of detail.
void thin_grid(Draft& draft, int first, int across, int rows, bool closed);

struct PebbleShape {
    glm::vec3 size;
    float roundness = 1.0F;  ///< 0.3 is a soft box.
    float yaw = 0.0F;        ///< Radians.
    int columns = 12;
};

/// For buckles, buttons and pouches.
Draft pebble(const Point& pattern, glm::vec3 centre, const PebbleShape& shape);

struct PathPoint {
    glm::vec3 position;
    glm::vec3 outwards;
    float half_width;
};

using Path = std::function<PathPoint(float)>;

struct ClumpShape {
    int segments;
    float thickness;    ///< As a share of the width.
    float wrap = 0.0F;  ///< How far the edges curl inwards.
    float mark = 0.0F;  ///< A number from 0 to 1 that tells one lock of hair from the next.
};

/// A strip with the section of a lens, along a path from 0 to 1: hair, ribbons and fur.
Draft clump(const Point& pattern, const ClumpShape& shape, const Path& path);

/// A round rod along a path: cords and horns. `uv.y` runs from 0 to 1.
Draft rod(const Point& pattern, int columns, int segments, const Path& path);

}  // namespace wildseed::person
