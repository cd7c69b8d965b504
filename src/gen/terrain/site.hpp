#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/area.hpp"
#include "core/seed.hpp"

namespace wildseed {

class Samples;
class Terrain;
struct Cover;

/// Ground shaped in detail, as for streets and plots. What it does at a place must not depend on the other samples.
class Groundwork {
public:
    virtual ~Groundwork() = default;

    virtual void shape(const Samples& samples, std::span<float> heights) const = 0;
    virtual void cover(const Samples& samples, std::span<Cover> covers) const = 0;
};

/// Ground set aside for a place: a clearing, a town, a battlefield. No tree grows on it, and if it is levelled,
/// nothing.
struct Site {
    glm::dvec2 centre{0.0};
    float radius = 0.0F;
    float fade = 10.0F;                       ///< Metres beyond the radius over which the land returns to its nature.
    std::optional<float> level;               ///< The height to flatten to, if any.
    std::shared_ptr<const Groundwork> works;  ///< If it has any, they do all, and the disc only bounds them.

    /// 1 within the radius, 0 beyond the fade.
    [[nodiscard]] float claim(glm::dvec2 place) const {
        const glm::vec2 offset = place - centre;
        const float squared = glm::dot(offset, offset);
        return squared < square(radius + fade) ? ramp(radius + fade, radius, std::sqrt(squared)) : 0.0F;
    }
};

/// Lists at least the sites that touch `area`. Each site, and their order, must follow from the seed and the place
/// alone, never from the area asked for. `land` is the terrain without this planner's sites, to survey.
using SitePlanner = std::function<std::vector<Site>(const Terrain& land, const Area& area)>;

/// The clearing of a cell of the glade lattice, if it has one.
std::optional<Site> plan_glade(const Terrain& land, Cell cell);

/// The planner of forest clearings.
std::vector<Site> plan_glades(const Terrain& land, const Area& area);

}  // namespace wildseed
