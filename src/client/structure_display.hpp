#pragma once

#include <vector>

#include "client/portrait.hpp"
#include "gen/town/structure.hpp"

namespace wildseed {

/// How a structure is shown on a stage.
struct StructureView {
    float hour = 14.0F;  ///< Windows are lit by night.
    int level = 0;       ///< 2 and above show the silhouette.
    int cutaway = 0;     ///< The storey to look down into, from 1; 0 leaves it whole.
    bool doors_open = false;
};

/// Buildings and the other things of a settlement, as a stage shows them.
struct StructureDisplay {
    std::vector<Fixture> fixtures;
    std::vector<Lamp> lamps;
    glm::vec3 low{0.0F};  ///< The corners of the box round all that is above the lawn.
    glm::vec3 high{0.0F};

    void add(const town::StructureModel& model, const town::Blueprint& blueprint, const StructureView& view,
             glm::vec3 at = glm::vec3(0.0F), float yaw = 0.0F);

    /// Lights or darkens the windows.
    void set_hour(float hour);

    [[nodiscard]] glm::vec3 centre() const { return (low + high) / 2.0F; }
    [[nodiscard]] float radius() const { return glm::distance(low, high) / 2.0F; }
};

/// The heights of its floors, from the lowest.
std::vector<float> floors_of(const town::Blueprint& blueprint);

/// What shows of it above the ground, with its moving parts at rest, as one prop for `draw_icon`.
Prop whole_of(const town::StructureModel& model);

}  // namespace wildseed
