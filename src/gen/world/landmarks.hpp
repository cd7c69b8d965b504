#pragma once

#include <vector>

#include "gen/world/scatter.hpp"

namespace wildseed {

/// Things placed by design: what frames each vale's view, giant trees, stone rings and floating isles.
class Landmarks {
public:
    /// `drifting_isles` has a chance for each biome.
    Landmarks(Terrain terrain, LandmarkProfile profile, std::vector<float> drifting_isles, Nursery& nursery);

    /// `trees` and `undergrowth` supply plants that suit the climate.
    [[nodiscard]] std::vector<Placement> within(const Area& area, const Scatter& trees,
                                                const Scatter& undergrowth) const;

    [[nodiscard]] Species isle() const { return isle_; }

private:
    class Planter;

    Terrain terrain_;
    LandmarkProfile profile_;
    std::vector<float> drifting_isles_;
    Species giant_;
    Species other_giant_;
    Species isle_;
    Species standing_stone_;
    Species accent_tree_;
    std::vector<std::vector<glm::vec3>> isle_lawns_;  ///< For each isle specimen, spots where a tree can stand.
};

}  // namespace wildseed
