#pragma once

#include <optional>

#include "gen/world/world.hpp"

namespace wildseed {

constexpr double kLoneDoorSpacing = 320.0;

/// A door that stands by itself in the Wilds, and opens on the Depths.
struct LoneDoor {
    glm::dvec3 position{0.0};
    float yaw = 0.0F;  ///< Degrees about +Y.

    [[nodiscard]] glm::dvec2 place() const { return {position.x, position.z}; }
};

/// The door of one cell of their lattice: on dry, level, open ground, in the woods where there are any. A cell of
/// water or cliffs has none. The one in the spawn's cell is a short walk from it.
std::optional<LoneDoor> lone_door_in(const World& world, Cell cell);

}  // namespace wildseed
