#pragma once

#include <vector>

#include "gen/town/buildings/design.hpp"
#include "gen/town/buildings/pieces.hpp"

namespace wildseed::town::buildings {

/// All that is put into a building and set out before it.
struct Furnishing {
    std::vector<Piece> inside;
    std::vector<Piece> outside;
    std::vector<Spot> spots;  ///< From the ground floor up.

    /// Whether something tall stands behind a window.
    [[nodiscard]] bool hides(const Block& block, const Wall& wall, const Opening& window) const;
};

Furnishing furnish(const Design& design);

}  // namespace wildseed::town::buildings
