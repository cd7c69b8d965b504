#pragma once

#include <map>
#include <span>
#include <vector>

#include "gen/terrain/samples.hpp"

namespace wildseed {

/// Chunks of ground as they once were: for each, the heights at its whole metres, edges included, x fastest.
using KeptGround = std::map<Cell, std::vector<float>>;
constexpr int kKeptChunkMetres = 32;
constexpr int kKeptChunkSide = kKeptChunkMetres + 1;

inline Samples kept_chunk_samples(Cell chunk) {
    return Samples::square(chunk.corner(kKeptChunkMetres), 1.0, kKeptChunkSide);
}

/// A chunk that the generator would no longer make as it was.
struct GroundRepair {
    Area area;
    std::vector<float> kept;
    std::vector<float> lifts;  ///< What is kept, less what is made now.
};

/// Inside a repair, whole metres get their kept heights exactly. Round it, the land eases back to what is made now.
void repair_heights(std::span<const GroundRepair> repairs, const Samples& samples, std::span<float> heights);

}  // namespace wildseed
