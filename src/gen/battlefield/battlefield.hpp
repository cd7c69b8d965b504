#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <string_view>
#include <vector>

#include "core/seed.hpp"

// The Front's field. One unit of length is one voxel, the ground is y = 0, and a place on it is (x, z). Blue's
// headquarters stands towards -x and red's towards +x; the camera looks from +z. Whatever bears on the fight has a twin
// opposite it through the origin, except the church, which stands on the middle line.
namespace wildseed::front {

enum class Team : std::uint8_t { blue, red };
constexpr std::array<Team, 2> kTeams{Team::blue, Team::red};
constexpr std::array<std::string_view, 2> kTeamNames{"blue", "red"};

/// For arrays with an element for each enumerator.
template <class Enum>
constexpr std::size_t ordinal(Enum value) {
    return static_cast<std::size_t>(value);
}

constexpr Team enemy_of(Team team) {
    return team == Team::blue ? Team::red : Team::blue;
}

/// The sign of x in which a team advances.
constexpr float advance_of(Team team) {
    return team == Team::blue ? 1.0F : -1.0F;
}

/// Where a model's +x points after a turn of so many degrees about +y: 0 is +x and 90 is -z.
glm::vec2 facing_of(float yaw);
float yaw_of(glm::vec2 facing);

enum class Crop : std::uint8_t { meadow, clover, wheat, rows, lavender };
enum class Footing : std::uint8_t { road, meadow, wheat, mud, trench };

/// The land at one place. The ground's colours, its tufts and flowers, the hedges and the cost of walking all follow
/// from it.
struct Soil {
    Crop crop = Crop::meadow;
    float border = 0.0F;  ///< To the edge of this field, where hedges grow.
    float road = 0.0F;    ///< To the middle of the nearest road.
    float mud = 0.0F;     ///< How far inside no man's land; negative outside it.
    float trench = 0.0F;  ///< To the middle of the nearest trench.
    float tone = 0.0F;    ///< 0 to 1, the same all over a field.
    bool stripe = false;  ///< Furrows, three voxels wide.

    [[nodiscard]] Footing footing() const;
};

constexpr float kRoadHalfWidth = 8.5F;
constexpr float kTrenchHalfWidth = 6.0F;

enum class SceneryKind : std::uint8_t {
    headquarters,  ///< Variant: the team. Its gate faces +x.
    church,
    windmill,
    house,  ///< Four variants.
    tree,   ///< Five variants: two broad, a poplar, autumn and blossom.
    stump,
    bush,
    fence,  ///< Fences, sandbags and wire run along their own z.
    sandbags,
    wire,
    hay,
    crate,
    sheep
};
constexpr std::array<std::string_view, 13> kSceneryNames{"headquarters", "church", "windmill", "house",    "tree",
                                                         "stump",        "bush",   "fence",    "sandbags", "wire",
                                                         "hay",          "crate",  "sheep"};

/// Buildings stop everyone, and shots. Soldiers walk round a trunk and clamber over what is low; wheels and treads
/// crush both.
enum class Bulk : std::uint8_t { building, trunk, low };

/// What the rules know of a kind's model: a box about its origin.
struct SceneryShape {
    glm::vec2 half;
    float height;
    Bulk bulk;
};
const SceneryShape& shape_of(SceneryKind kind);

struct Scenery {
    SceneryKind kind = SceneryKind::tree;
    int variant = 0;
    glm::vec2 place{0.0F};
    float yaw = 0.0F;
    float scale = 1.0F;  ///< Other than 1 only for trees and bushes.
};

/// A hole from before the battle.
struct OldCrater {
    glm::vec2 place{0.0F};
    float radius = 0.0F;
    bool flooded = false;
};

/// The line `offset + swing * sin(along / stretch + phase)`.
struct Meander {
    float offset = 0.0F;
    float swing = 0.0F;
    float stretch = 1.0F;
    float phase = 0.0F;

    [[nodiscard]] float at(float along) const;
    [[nodiscard]] float distance(float along, float across) const;
};

struct BattlefieldSize {
    glm::vec2 half{400.0F, 216.0F};    ///< Units on the ground keep within this.
    glm::vec2 margin{240.0F, 296.0F};  ///< Countryside beyond it, for the eye.
};

struct Battlefield {
    Seed seed;
    glm::vec2 half{0.0F};         ///< Of the ground that is fought over.
    glm::vec2 ground_half{0.0F};  ///< Of the ground that is planted.

    Meander front;    ///< x by z: the middle of no man's land.
    Meander highway;  ///< z by x: the road from gate to gate.
    Meander lane;     ///< x by z: red's lane, from the highway towards +z. Blue's is its twin.
    float mud_half_width = 0.0F;
    std::array<std::vector<glm::vec2>, 2> trenches;  ///< By team: points along its middle, 3 apart; they skip the road.

    std::vector<Scenery> scenery;  ///< The first two are the headquarters, by team.
    std::vector<OldCrater> craters;

    /// Defined everywhere, and safe to call from many threads.
    [[nodiscard]] Soil soil_at(glm::vec2 place) const;

    [[nodiscard]] glm::vec2 headquarters(Team team) const { return scenery[ordinal(team)].place; }
};

Battlefield generate_battlefield(Seed seed, const BattlefieldSize& size = {});

/// Smooth noise from 0 to 1, with features about 1 apart.
float soil_noise(glm::vec2 place, int layer);

}  // namespace wildseed::front
