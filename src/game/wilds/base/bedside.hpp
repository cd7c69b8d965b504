#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

/// Where one stands on getting up: on clear floor next to the bed, or on the bed if there is none.
glm::dvec3 bedside(const Realm& realm, const Piece& bed);

}  // namespace wildseed
