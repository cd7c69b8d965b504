#pragma once

#include <span>

#include "gen/flora/skeleton.hpp"

namespace wildseed::flora {

/// Appends a tube through two or more `rings`, and works out their frames, normals and importance.
void add_tube(Skeleton& skeleton, Tube tube, std::span<const Ring> rings);

/// Fills in `Ring::vertex`, once the plant has all its tubes and its size is known.
void pack_rings(Skeleton& skeleton);

/// The section at `t`, from 0 at the first ring to 1 at the last, by distance.
Ring ring_at(std::span<const Ring> rings, float t);

}  // namespace wildseed::flora
