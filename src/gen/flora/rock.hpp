#pragma once

#include <vector>

#include "core/model.hpp"
#include "core/seed.hpp"
#include "gen/flora/rock_profile.hpp"

namespace wildseed::flora {

/// The surface of one rock, as a map from the unit sphere. Every level of detail samples the same one.
class RockShape {
public:
    RockShape(const RockProfile& profile, Seed seed);

    [[nodiscard]] glm::vec3 at(glm::vec3 direction) const;

    /// The finest mesh of at most `triangles`, which is at least 12. It is closed, and shares its vertices.
    [[nodiscard]] Mesh mesh(int triangles) const;

private:
    [[nodiscard]] float cut_radius(glm::vec3 direction) const;
    [[nodiscard]] glm::vec3 onto_edge(glm::vec3 direction, float reach) const;
    [[nodiscard]] float crag(glm::vec2 point) const;
    [[nodiscard]] glm::vec3 stone_at(glm::vec3 direction) const;
    [[nodiscard]] glm::vec3 isle_at(glm::vec3 direction) const;
    [[nodiscard]] Vertex vertex(glm::vec3 direction, float spacing) const;

    RockProfile profile_;
    Seed seed_;
    std::vector<glm::vec3> planes_;  ///< Each normal, over the plane's distance from the centre.
    glm::vec3 size_;
    float lean_;
    float strata_phase_;
};

}  // namespace wildseed::flora
