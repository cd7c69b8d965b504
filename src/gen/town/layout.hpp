#pragma once

#include <string>

#include "core/area.hpp"
#include "core/seed.hpp"
#include "gen/town/structure.hpp"

namespace wildseed::town {

enum class SettlementKind : std::uint8_t { hearth, town, village, camp, base, ruin };
constexpr std::array<std::string_view, 6> kSettlementKindNames{"hearth", "town", "village", "camp", "base", "ruin"};

/// Where a settlement is, and what sort.
struct Settlement {
    Cell cell;  ///< Of their lattice; no two share one.
    SettlementKind kind = SettlementKind::camp;
    std::string name;
    std::string profile;  ///< Of kind `town`.
    Seed seed;
    glm::dvec3 centre{0.0};  ///< On the ground, in its square.
    float radius = 0.0F;     ///< All of it lies within.
};

/// A structure in its place.
struct Lot {
    std::string role;  ///< A building's purpose or a feature's kind: "inn", "well".
    glm::vec3 at{0.0F};
    float yaw = 0.0F;  ///< Degrees about +Y.
    Blueprint blueprint;
    int junction = -1;  ///< The one that its entrance is a clear, straight walk from; -1 if it has no spots.
};

/// A point of the streets. It is a clear, straight walk over the ground to each neighbour, and all are joined up.
struct Junction {
    glm::vec3 at{0.0F};
    std::vector<int> neighbours;
};

/// What stands in a settlement. Places are metres from its centre, along the world's axes.
struct Layout {
    std::vector<Lot> lots;
    std::vector<Junction> junctions;
    glm::vec3 arrival{0.0F};  ///< Open ground from which it looks its best.
    float arrival_yaw = 0.0F;
};

}  // namespace wildseed::town
