#pragma once

#include "game/wilds/base/fitting.hpp"

namespace wildseed {

/// Where a part would go, and why it cannot if it cannot.
struct Ghost {
    Piece piece;
    std::string problem;
};

/// The free place for that part which is nearest to where the player looks.
Ghost ghost_of(const Realm& realm, Part part);

}  // namespace wildseed
