#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "sim/character.hpp"

// Swinging a weapon, in every place of the game.
namespace wildseed {

enum class Arc : std::uint8_t { jab, sweep, slash, swat, chop, smash, thrust };
constexpr std::array<std::string_view, 7> kArcNames{"jab", "sweep", "slash", "swat", "chop", "smash", "thrust"};

/// The path of a weapon's head. Angles are degrees from the line of sight: leftwards, and upwards.
struct ArcShape {
    glm::vec2 from;
    glm::vec2 to;
    float first_reach;  ///< The share of its reach that it starts with.
    int wind_up;        ///< Ticks, as are the next two.
    int active;
    int recovery;
    float stamina;
    float knock;  ///< Metres a second.

    [[nodiscard]] constexpr int ticks() const { return wind_up + active + recovery; }

    /// The tick on which it crosses the line of sight.
    [[nodiscard]] constexpr int middle() const { return wind_up + active / 2; }
};

constexpr ArcShape shape_of(Arc arc) {
    constexpr std::array<ArcShape, kArcNames.size()> kShapes{{
        {{-12.0F, -10.0F}, {6.0F, -6.0F}, 0.6F, 7, 5, 12, 5.0F, 3.5F},
        {{-58.0F, 8.0F}, {58.0F, -22.0F}, 1.0F, 9, 8, 15, 10.0F, 5.5F},
        {{-42.0F, 26.0F}, {42.0F, -38.0F}, 1.0F, 8, 6, 14, 8.0F, 4.5F},
        {{72.0F, -8.0F}, {-72.0F, -4.0F}, 1.0F, 6, 8, 13, 8.0F, 8.5F},
        {{-14.0F, 44.0F}, {10.0F, -44.0F}, 1.0F, 13, 6, 19, 5.0F, 4.5F},
        {{-22.0F, 62.0F}, {18.0F, -50.0F}, 1.0F, 21, 8, 24, 20.0F, 9.0F},
        {{-5.0F, -7.0F}, {2.0F, -5.0F}, 0.55F, 7, 5, 15, 7.0F, 5.0F},
    }};
    return kShapes[static_cast<std::size_t>(arc)];
}

struct MeleeSwing {
    Arc arc = Arc::jab;
    int tick = 0;
    int frozen = 0;        ///< Ticks of hit-stop that are left. `tick` waits for them.
    bool stopped = false;  ///< By a wall or a parry. It strikes nothing more, and rebounds from `stopped_at`.
    int stopped_at = 0;
    bool scraped = false;  ///< It has touched a wall.
    std::vector<std::int64_t> struck;

    [[nodiscard]] bool is_over() const { return tick >= shape_of(arc).ticks(); }
};

/// An upright cylinder that can be hit.
struct Hurtbox {
    std::int64_t id = 0;
    glm::dvec3 feet{0.0};
    double radius = 0.4;
    double height = 1.8;
};

/// Metres along a unit `direction` to the first wall; `length` if there is none so near.
using WallProbe = std::function<double(glm::dvec3 from, glm::dvec3 direction, double length)>;

/// Who swings or shoots.
struct Wielder {
    glm::dvec3 eye{0.0};
    float yaw = 0.0F;
    float pitch = 0.0F;

    /// `angles` are as in `ArcShape`.
    [[nodiscard]] glm::dvec3 direction(glm::vec2 angles) const;
};

struct RayHit {
    std::int64_t id = 0;  ///< 0 is a wall.
    glm::dvec3 point{0.0};
    glm::dvec3 direction{0.0};
};

/// Metres along the ray, which may start inside; empty if it misses within `length`.
std::optional<double> ray_into(const Hurtbox& box, glm::dvec3 from, glm::dvec3 direction, double length);

/// One tick of a swing. In an active tick it fires rays along that part of the arc, and returns the bodies that they
/// meet for the first time in this swing, then any wall. No ray passes a wall, and one that stands square in the way
/// stops the swing.
std::vector<RayHit> advance_swing(MeleeSwing& swing, const Wielder& wielder, double reach,
                                  std::span<const Hurtbox> bodies, const WallProbe& walls);

/// The first body or wall on a line. Empty if it meets neither.
std::optional<RayHit> shoot_ray(glm::dvec3 from, glm::dvec3 direction, double range, std::span<const Hurtbox> bodies,
                                const WallProbe& walls);

/// Metres a second at which two bodies near each other on the ground; negative as they part.
double closing_speed(const Character& one, const Character& other);

struct MeleeTuning {
    float gain = 0.11F;  ///< Of the damage, for each metre a second of closing speed.
    float least = 0.6F;  ///< Of the damage, however fast they part.
    float critical_speed = 8.2F;
    float critical = 2.2F;  ///< Times the damage.
    int parry_ticks = 12;   ///< A hit within this long before the enemy's would land is a parry.
};
constexpr MeleeTuning kMelee;

struct Impact {
    float damage = 0.0F;
    bool critical = false;
};

Impact impact_of(float damage, double closing_speed);

}  // namespace wildseed
