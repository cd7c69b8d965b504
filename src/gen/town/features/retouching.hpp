#pragma once

#include "core/prop.hpp"

// Changes to the colours of a finished mesh, which depend on where each vertex ended up.
namespace wildseed::town::features {

/// Streaks porcelain with rain, and greens it near the ground and where it faces the sky.
void stain_porcelain(PropMesh& mesh);

/// Shades the inner faces of a tower that stands round the origin, so that its doorway shows.
void darken_hollow(PropMesh& mesh);

}  // namespace wildseed::town::features
