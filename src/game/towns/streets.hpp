#pragma once

#include "gen/town/layout.hpp"

// Walks within one settlement, in metres from its centre.
namespace wildseed {

/// Somewhere to be, and how to get there from the streets.
struct Berth {
    int junction = 0;
    std::vector<glm::vec3> way;  ///< From the junction, which is left out, to where they stand.
    float yaw = 0.0F;
    glm::vec3 thing{0.0F};  ///< A seat or a bed.
    float thing_yaw = 0.0F;

    [[nodiscard]] glm::vec3 feet() const { return way.back(); }
};

inline glm::vec3 placed_on(const town::Lot& lot, glm::vec3 point) {
    return lot.at + turned(point, lot.yaw);
}

Berth berth_at(const town::Lot& lot, const town::Spot& spot);

/// In the open, or anywhere else that no spot is.
Berth berth_near(const town::Layout& layout, glm::vec3 feet, float yaw);

/// The corners of the shortest walk, both ends included.
std::vector<glm::vec3> walk_between(const town::Layout& layout, const Berth& from, const Berth& to);

}  // namespace wildseed
