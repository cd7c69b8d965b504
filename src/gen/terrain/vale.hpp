#pragma once

#include <vector>

#include "core/area.hpp"
#include "core/seed.hpp"
#include "gen/terrain/biome.hpp"
#include "gen/terrain/terrain_profile.hpp"

namespace wildseed {

/// A view composed on purpose. From an overlook a path winds down a meadow to a lake; an island stands in the lake,
/// and a peak rises behind it. Places in a vale are (right, ahead) of the overlook, in metres.
struct Vale {
    Seed seed;
    bool home = false;  ///< The vale at the origin, where the player starts. Its climate is always mild.
    glm::dvec2 overlook{0.0};
    float yaw = 0.0F;
    glm::vec2 ahead{0.0F};
    float side = 1.0F;  ///< 1 or -1: mirrors the composition.
    glm::vec2 lake{0.0F};
    glm::vec2 lake_radii{0.0F};
    glm::vec2 bays{0.0F};  ///< How far three and five lobes bend the shore.
    glm::vec2 island{0.0F};
    glm::vec2 peak{0.0F};
    glm::vec2 sunset{0.0F};  ///< Direction of the pass.
    float peak_height = 0.0F;
    float knoll_height = 0.0F;
    Climate climate;

    /// A vale changes nothing further than this from its lake and its peak.
    static constexpr float kReach = 3400.0F;

    [[nodiscard]] glm::vec2 to_local(glm::dvec2 place) const {
        const glm::vec2 offset = place - overlook;
        return {offset.y * ahead.x - offset.x * ahead.y, glm::dot(offset, ahead)};
    }

    [[nodiscard]] glm::dvec2 to_world(glm::vec2 local) const {
        return overlook + glm::dvec2(ahead * local.y + glm::vec2(-ahead.y, ahead.x) * local.x);
    }

    /// Distance to the lake's shore, roughly; negative in the water.
    [[nodiscard]] float shore_distance(glm::vec2 local) const;
    [[nodiscard]] float trail_distance(glm::vec2 local) const;

    /// 1 where trees would hide the view, 0 where they do not.
    [[nodiscard]] float sight_line(glm::vec2 local) const;

    /// Bends the natural temperature and moisture towards the vale's own.
    void temper(glm::dvec2 place, Climate& natural) const;

    /// The natural strangeness, bent likewise, so that one world starts among blossom and another in autumn.
    [[nodiscard]] float mood(glm::vec2 local, float strangeness) const;
};

Vale home_vale(const ValeShape& shape, Seed seed);

/// Every vale that can change `area`, always in the same order.
std::vector<Vale> vales_near(const ValeShape& shape, Seed seed, const Area& area);

}  // namespace wildseed
