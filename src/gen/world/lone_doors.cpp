#include "gen/world/lone_doors.hpp"

#include "core/bearing.hpp"
#include "core/random.hpp"
#include "gen/terrain/samples.hpp"
#include "gen/world/atlas.hpp"

namespace wildseed {
namespace {

/// Metres.
struct DoorSiting {
    int tries = 24;
    int tries_in_woods = 12;
    float least_woods = 0.3F;
    float least_height = 1.5F;
    double apron = 1.5;
    float most_rise = 0.35F;  ///< Across the apron.
    double from_trunks = 4.0;
    double from_bushes = 2.5;
    double from_landmarks = 25.0;
    glm::vec2 from_spawn{35.0F, 110.0F};
    float askew = 25.0F;  ///< Degrees from facing Hearth, so that whoever comes from there sees more than its edge.
};
constexpr DoorSiting kSiting;

/// Empty unless a door can stand there.
std::optional<float> footing_at(const World& world, glm::dvec2 place, bool wants_woods) {
    const std::vector<glm::dvec2> points{place, place + glm::dvec2(kSiting.apron, 0.0),
                                         place - glm::dvec2(kSiting.apron, 0.0), place + glm::dvec2(0.0, kSiting.apron),
                                         place - glm::dvec2(0.0, kSiting.apron)};
    const std::vector<float> heights = world.terrain().heights(Samples::points(points));
    const auto [lowest, highest] = std::ranges::minmax(heights);
    if (lowest < kSiting.least_height || highest - lowest > 2.0F * kSiting.most_rise) {
        return std::nullopt;
    }
    const Cover cover = world.terrain().cover_at(place);
    const bool fits = !cover.levelled && (!wants_woods || cover.forest >= kSiting.least_woods) &&
                      world.trees(Area::around(place, kSiting.from_trunks)).empty() &&
                      world.undergrowth(Area::around(place, kSiting.from_bushes)).empty() &&
                      world.landmarks(Area::around(place, kSiting.from_landmarks)).empty();
    return fits ? std::optional(heights.front()) : std::nullopt;
}

}  // namespace

std::optional<LoneDoor> lone_door_in(const World& world, Cell cell) {
    const Area area = Area::of(cell, kLoneDoorSpacing);
    const glm::dvec2 spawn = world.spawn().place;
    Rng rng(world.seed().derive("lone doors").at(cell.x, cell.z));
    const int near_tries = area.contains(spawn) ? 4 * kSiting.tries : 0;
    for (int attempt = -near_tries; attempt < kSiting.tries; ++attempt) {
        const glm::vec2 dice{rng.unit(), rng.unit()};
        const glm::dvec2 place = attempt < 0
                                     ? spawn + glm::dvec2(flat(heading(360.0F * dice.x)) *
                                                          mix(kSiting.from_spawn.x, kSiting.from_spawn.y, dice.y))
                                     : glm::mix(area.low, area.high, 0.1 + 0.8 * glm::dvec2(dice));
        const bool wants_woods = attempt < 0 ? attempt < -near_tries / 2 : attempt < kSiting.tries_in_woods;
        if (const auto height = area.contains(place) ? footing_at(world, place, wants_woods) : std::nullopt) {
            const float from_hearth = yaw_towards(flat(world.atlas().hearth().centre), place);
            return LoneDoor{{place.x, *height, place.y}, from_hearth + rng.range(-kSiting.askew, kSiting.askew)};
        }
    }
    return std::nullopt;
}

}  // namespace wildseed
