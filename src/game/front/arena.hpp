#pragma once

#include "game/front/ground.hpp"
#include "sim/tick.hpp"

// The inside of a `Battle`. Its rules are free functions over an `Arena`.
namespace wildseed::front {

constexpr auto kTick = static_cast<float>(kTickSeconds);

/// Units choose a course this often, and a target every third time, each on a tick of its own.
constexpr int kThinkTicks = 6;

/// What others feel of a unit. It is small, so that a crowd stays in the cache.
struct Presence {
    glm::vec2 velocity;
    float radius;
    float weight;
    bool eager;  ///< It has a target, and has not halted.
};

struct Arena {
    Arena(Battlefield battlefield, const Rules& tuning);

    Battlefield field;
    Rules rules;
    BattleState state;
    Ground ground;
    std::vector<BattleEvent> events;

    // Where units stood when the tick began, so that the order in which they move favours nobody.
    std::vector<Presence> presences;
    Buckets walkers;
    Buckets vehicles;
    std::array<Buckets, 2> armies;  ///< By team, planes too.

    [[nodiscard]] bool thinks(const Unit& unit, int every = kThinkTicks) const {
        return (static_cast<std::uint32_t>(state.tick) + unit.id) % static_cast<std::uint32_t>(every) == 0;
    }
};

inline int ticks_of(float seconds) {
    return static_cast<int>(std::lround(seconds * static_cast<float>(kTicksPerSecond)));
}

/// From one yaw to another by the shorter way.
inline float turn_between(float from, float to) {
    const float turn = to - from;
    return turn - 360.0F * static_cast<float>(floor_to_int((turn + 180.0F) / 360.0F));
}

inline float approach(float value, float wanted, float most) {
    return value + std::clamp(wanted - value, -most, most);
}

/// The same for a unit all its life, from 0 to 1, so that no two act quite alike.
inline float quirk_of(const Unit& unit) {
    return static_cast<float>(scramble(unit.id) >> 40U) * 0x1p-24F;
}

// targets.cpp

/// What is shot at, as it was when the tick began.
struct Mark {
    glm::vec3 middle;
    glm::vec2 velocity;
    float radius;
};
Mark mark_of(const Arena& arena, Team shooter, int target);

struct Lookout {
    Team team;
    glm::vec2 place;
    float sight;
    const Weapon* weapon;
    const Weapon* bombs = nullptr;
    std::uint32_t salt = 0;  ///< Spreads the fire of many.
};

/// The unit most worth shooting at, or `kNoTarget`.
int best_target(const Arena& arena, const Lookout& lookout);
void choose_target(const Arena& arena, Unit& unit);

// marching.cpp and flying.cpp
void march(Arena& arena, Unit& unit);
void fly(Arena& arena, Unit& unit);

// gunnery.cpp
void fire(Arena& arena, Arm arm, Team team, glm::vec3 muzzle, int target, std::uint32_t unit_id = 0);
void fire_gun(Arena& arena, Unit& unit);
void drop_bomb(Arena& arena, Unit& plane);
float bomb_fall_seconds(float height);
void man_headquarters(Arena& arena, Team team);
void lay_barrage(Arena& arena);

// impacts.cpp
void move_shots(Arena& arena);
void fell(Arena& arena, int scenery, glm::vec3 from, float radius);

// muster.cpp
void enlist(Arena& arena, Team team, UnitKind kind, glm::vec2 place, int lane);
void deliver(Arena& arena, Team team, Purchase purchase);
void clear_away_the_dead(Arena& arena);

}  // namespace wildseed::front
