#pragma once

#include <glm/vec3.hpp>
#include <optional>
#include <vector>

#include "core/random.hpp"
#include "game/front/dial.hpp"
#include "sim/damage.hpp"

namespace wildseed::front {

/// A model that faces +x is rolled about x, pitched about z (nose up), turned about y, then moved. Degrees. Yaw is not
/// wrapped, so two poses of one unit can be mixed.
struct Pose {
    glm::vec3 position{0.0F};  ///< Of its feet: below 0 in a trench.
    float yaw = 0.0F;
    float pitch = 0.0F;
    float roll = 0.0F;
};
Pose pose_between(const Pose& from, const Pose& to, float amount);

/// A target is a unit's index, or one of these.
constexpr int kNoTarget = -1;
constexpr int kKeepTarget = -2;  ///< The enemy's headquarters.

/// What its neighbours do to a unit.
struct Jostle {
    glm::vec2 shove{0.0F};
    float swerve = 0.0F;   ///< -1 to 1, to the left.
    float blocked = 0.0F;  ///< 0 to 1.
    float urged = 0.0F;    ///< 1 while a friend behind it is trying to get into range.
};

/// How a unit gets out of a pocket between its halted friends, which no flow field knows of.
struct Detour {
    glm::vec2 last_headway{0.0F};  ///< Where it last got somewhere, or meant to stand still.
    int since = 0;                 ///< The tick of that.
    int until = 0;
    float course = 0.0F;
};

struct Unit {
    std::uint32_t id = 0;  ///< From 1, never used again. Units are in order of it.
    UnitKind kind = UnitKind::soldier;
    Team team = Team::blue;
    bool aiming = false;  ///< It has halted to shoot; a plane is on its run.
    bool banner = false;  ///< One soldier of some squads carries the flag.
    Pose pose;
    Pose previous;  ///< A tick ago.
    Health health;
    float speed = 0.0F;
    float travelled = 0.0F;  ///< For hops, treads and wheels.
    int born_at = 0;         ///< Ticks.
    int fired_at = -1000;
    int hurt_at = -1000;

    // What it means to do.
    int target = kNoTarget;
    int reload = 0;  ///< Ticks.
    int bomb_reload = 0;
    int waits_until = 0;  ///< In the trench; a plane flies straight on till then.
    int lane = 0;
    int leg = 0;            ///< Of its march: to its own post, to the enemy's, to their headquarters.
    float course = 0.0F;    ///< The yaw that it wants.
    float altitude = 0.0F;  ///< The height that it wants.
    Jostle jostle;
    Detour detour;
    glm::vec2 facing{0.0F};    ///< Follows from the yaw.
    glm::vec2 velocity{0.0F};  ///< Over the last tick, a second.

    [[nodiscard]] glm::vec2 place() const { return flat(pose.position); }
    [[nodiscard]] bool flies() const { return kind == UnitKind::plane; }
};

/// Which of the rules' weapons: a unit's gun has the unit's number.
enum class Arm : std::uint8_t { rifle, tank_gun, plane_gun, cannon, bombs, keep_gun, keep_mortar, barrage };
const Weapon& weapon_of(Arm arm, const Rules& rules);

struct Shot {
    std::uint32_t id = 0;
    ShotKind kind = ShotKind::bullet;
    Arm arm = Arm::rifle;
    Team team = Team::blue;
    glm::vec3 position{0.0F};
    glm::vec3 previous{0.0F};
    glm::vec3 velocity{0.0F};  ///< A second.
    float gravity = 0.0F;
    int ticks_left = 0;
    int target = kNoTarget;
};

/// Where a shell met a building's box. The hole belongs at the first voxel along `direction` from there.
struct Wound {
    glm::vec3 position{0.0F};
    glm::vec3 direction{0.0F};
    float radius = 0.0F;
};

/// How one piece of the field's scenery has fared.
struct Standing {
    Health health;              ///< Dead once it has fallen.
    std::vector<Wound> wounds;  ///< Oldest first, so a view that joins late can catch up.
};

struct Army {
    Dial dial;
    std::array<int, kSectors> bought{};
    std::array<int, 4> alive{};  ///< By kind.
    int lost = 0;
    int gun_reload = 0;  ///< The headquarters'.
    int mortar_reload = 0;

    [[nodiscard]] int units() const { return alive[0] + alive[1] + alive[2] + alive[3]; }
};

struct BattleState {
    int tick = 0;
    std::array<Army, 2> armies;
    std::vector<Unit> units;
    std::vector<Shot> shots;
    std::vector<Standing> scenery;  ///< In step with the field's.
    float front_line = 0.0F;        ///< The x where the armies meet, eased.
    std::optional<Team> winner;
    int ended_at = 0;  ///< The tick of the win. Units then hold their fire, and ticks go on.
    std::uint32_t next_id = 1;
    Rng rng{Seed{}};
};

/// What a tick leaves for the eye and the ear. The rules never read it back.
struct BattleEvent {
    enum class Kind : std::uint8_t {
        bought,  ///< `team`, `purchase`; at the gate.
        fired,   ///< `team`, `arm`, `shot`; `unit_id` unless a headquarters fired. At the muzzle, along `direction`.
        hit,     ///< A bullet struck the unit `unit_id` (`team`, `unit`), or the wall of `scenery`.
        missed,  ///< A bullet struck the ground.
        blast,   ///< `arm`, `shot`, `radius`. Near y = 0 it leaves a crater.
        unit_destroyed,  ///< `team`, `unit`, `unit_id`, `pose`, `velocity`; `direction` and `shot` are the blow's.
        carved,          ///< `scenery` has a new wound: `position`, `direction`, `radius`.
        fell,            ///< `scenery` of any kind is destroyed, from `position`. `radius` is 0 if it was run over.
        whistle,         ///< `team`'s soldiers go over the top.
        barrage,         ///< The heavy guns have opened fire.
        won              ///< `team`.
    };

    Kind kind = Kind::fired;
    Team team = Team::blue;
    UnitKind unit = UnitKind::soldier;
    Purchase purchase = Purchase::soldiers;
    Arm arm = Arm::rifle;
    ShotKind shot = ShotKind::bullet;
    std::uint32_t unit_id = 0;
    int scenery = -1;
    glm::vec3 position{0.0F};
    glm::vec3 direction{0.0F};  ///< Of unit length.
    float radius = 0.0F;
    Pose pose{};
    glm::vec3 velocity{0.0F};
};

}  // namespace wildseed::front
