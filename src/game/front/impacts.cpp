#include "game/front/arena.hpp"

namespace wildseed::front {
namespace {

using Happening = BattleEvent::Kind;

constexpr float kWidestUnit = 20.0F;
constexpr float kWidestScenery = 38.0F;
constexpr float kAtTheRim = 0.35F;  ///< The share of a blast's damage.

/// A building shows a wound each time it has lost this share of its health, so it is never carved away before it falls.
constexpr float kHealthPerWound = 1.0F / 36.0F;

glm::vec3 direction_of(glm::vec3 way) {
    return glm::length(way) > 0.01F ? glm::normalize(way) : -kUp;
}

void hurt(Arena& arena, Unit& unit, const Shot& shot, float share, glm::vec3 direction) {
    if (unit.health.dead()) {
        return;
    }
    const float cover = unit.pose.position.y < -2.0F ? arena.rules.trench_cover : 1.0F;
    const float damage = weapon_of(shot.arm, arena.rules).damage[ordinal(unit.kind)] * share * cover;
    unit.health.points = std::max(unit.health.points - damage, 0.0F);
    unit.hurt_at = arena.state.tick;
    if (unit.health.dead()) {
        arena.events.push_back({.kind = Happening::unit_destroyed,
                                .team = unit.team,
                                .unit = unit.kind,
                                .arm = shot.arm,
                                .shot = shot.kind,
                                .unit_id = unit.id,
                                .position = unit.pose.position,
                                .direction = direction,
                                .pose = unit.pose,
                                .velocity = (unit.pose.position - unit.previous.position) / kTick});
    }
}

void carve(Arena& arena, int scenery, const Shot& shot) {
    Standing& standing = arena.state.scenery[scenery];
    const float lost = 1.0F - standing.health.points / standing.health.most;
    if (static_cast<float>(standing.wounds.size()) * kHealthPerWound > lost) {
        return;
    }
    // Towards the building's core, so that a burst beside it or on the top of its box still bites.
    const Footprint& box = arena.ground.footprint(scenery);
    const glm::vec2 along = box.facing * std::clamp(glm::dot(flat(shot.position) - box.place, box.facing),
                                                    -0.7F * box.half.x, 0.7F * box.half.x);
    const glm::vec3 core(box.place.x + along.x, std::clamp(shot.position.y, 5.0F, box.height * 0.4F),
                         box.place.y + along.y);
    const glm::vec2 wall = flat(shot.position) - box.offset_to(flat(shot.position));
    const glm::vec3 position(wall.x, std::max(shot.position.y, 4.0F), wall.y);
    const Wound wound{position, direction_of(direction_of(core - position) + 0.5F * direction_of(shot.velocity)),
                      2.0F + 0.22F * weapon_of(shot.arm, arena.rules).blast};
    standing.wounds.push_back(wound);
    arena.events.push_back({.kind = Happening::carved,
                            .team = shot.team,
                            .arm = shot.arm,
                            .shot = shot.kind,
                            .scenery = scenery,
                            .position = wound.position,
                            .direction = wound.direction,
                            .radius = wound.radius});
}

void batter(Arena& arena, int scenery, const Shot& shot, float share) {
    Health& health = arena.state.scenery[scenery].health;
    const bool keep = scenery < static_cast<int>(kTeams.size());
    if (health.dead() || (keep && (scenery == static_cast<int>(shot.team) || arena.state.winner))) {
        return;
    }
    const Weapon& weapon = weapon_of(shot.arm, arena.rules);
    const float shored = keep ? health.most * arena.rules.shored_share(arena.state.tick) : 0.0F;
    health.points = std::max(health.points - weapon.siege * share, shored);
    if (health.dead()) {
        fell(arena, scenery, shot.position, std::max(weapon.blast, 4.0F));
    } else if (weapon.blast > 0.0F && arena.ground.footprint(scenery).bulk == Bulk::building) {
        carve(arena, scenery, shot);
    }
}

void burst(Arena& arena, const Shot& shot) {
    const float radius = weapon_of(shot.arm, arena.rules).blast;
    const glm::vec2 place = flat(shot.position);
    arena.events.push_back({.kind = Happening::blast,
                            .team = shot.team,
                            .arm = shot.arm,
                            .shot = shot.kind,
                            .position = shot.position,
                            .direction = direction_of(shot.velocity),
                            .radius = radius});
    const auto share_at = [&](float gap) { return mix(1.0F, kAtTheRim, saturate(gap / radius)); };
    arena.armies[ordinal(enemy_of(shot.team))].near(place, radius + kWidestUnit, [&](int index, glm::vec2 offset) {
        Unit& unit = arena.state.units[index];
        const UnitRules& rules = arena.rules.of(unit.kind);
        const float above = std::max(shot.position.y - rules.height, 0.0F);
        const float gap = glm::length(glm::vec3(offset, above)) - rules.radius * 0.7F;
        if (gap < radius && !unit.flies()) {
            hurt(arena, unit, shot, share_at(gap), direction_of({offset.x, radius * 0.5F, offset.y}));
        }
    });
    arena.ground.scenery().near(place, radius + kWidestScenery, [&](int index, glm::vec2 /*offset*/) {
        const Footprint& box = arena.ground.footprint(index);
        const float gap = glm::length(glm::vec3(box.offset_to(place), std::max(shot.position.y - box.height, 0.0F)));
        if (gap < radius * 0.8F) {
            batter(arena, index, shot, share_at(gap));
        }
    });
}

/// The building that a shot is inside, or -1.
int building_struck(const Arena& arena, const Shot& shot) {
    const int building = arena.ground.at(flat(shot.position)).building;
    if (building < 0 || building == static_cast<int>(shot.team) || arena.state.scenery[building].health.dead()) {
        return -1;
    }
    // What comes down from above meets the eaves, well below the ridge and the steeple.
    const Footprint& box = arena.ground.footprint(building);
    return shot.position.y < box.height * 0.65F && box.distance(flat(shot.position)) == 0.0F ? building : -1;
}

/// Returns whether the bullet is spent. One that misses flies on to the ground.
bool land_bullet(Arena& arena, Shot& shot, int building) {
    BattleEvent event{.kind = Happening::hit,
                      .team = shot.team,
                      .arm = shot.arm,
                      .position = shot.position,
                      .direction = direction_of(shot.velocity)};
    if (building >= 0) {
        event.scenery = building;
        arena.events.push_back(event);
        batter(arena, building, shot, 1.0F);
        return true;
    }
    if (shot.target == kNoTarget && shot.position.y <= 0.0F) {
        event.kind = Happening::missed;
        event.position.y = 0.0F;
        arena.events.push_back(event);
        return true;
    }
    if (shot.target >= 0) {
        Unit& unit = arena.state.units[shot.target];
        if (glm::distance(unit.place(), flat(shot.position)) <= arena.rules.of(unit.kind).radius + 1.0F) {
            event.team = unit.team;
            event.unit = unit.kind;
            event.unit_id = unit.id;
            arena.events.push_back(event);
            hurt(arena, unit, shot, 1.0F, event.direction);
            return true;
        }
    }
    const bool flew_on = shot.gravity > 0.0F;
    shot.target = kNoTarget;
    shot.gravity = 900.0F;
    shot.ticks_left = 12;
    return flew_on;
}

/// Returns whether the shot is spent.
bool advance(Arena& arena, Shot& shot) {
    shot.previous = shot.position;
    shot.position += (shot.velocity - kUp * (0.5F * shot.gravity * kTick)) * kTick;
    shot.velocity.y -= shot.gravity * kTick;
    const int building = building_struck(arena, shot);
    if (--shot.ticks_left > 0 && building < 0 && shot.position.y > 0.0F) {
        return false;
    }
    if (shot.kind == ShotKind::bullet) {
        return land_bullet(arena, shot, building);
    }
    shot.position.y = std::max(shot.position.y, 0.0F);
    burst(arena, shot);
    return true;
}

}  // namespace

void move_shots(Arena& arena) {
    std::vector<Shot>& shots = arena.state.shots;
    std::size_t kept = 0;
    for (Shot& shot : shots) {
        if (!advance(arena, shot)) {
            shots[kept++] = shot;
        }
    }
    shots.resize(kept);
}

void fell(Arena& arena, int scenery, glm::vec3 from, float radius) {
    BattleState& state = arena.state;
    state.scenery[scenery].health.points = 0.0F;
    arena.ground.note_fall(scenery);
    const glm::vec2 away = arena.ground.footprint(scenery).place - flat(from);
    arena.events.push_back({.kind = Happening::fell,
                            .scenery = scenery,
                            .position = from,
                            .direction = direction_of({away.x, 0.0F, away.y}),
                            .radius = radius});
    if (scenery < static_cast<int>(kTeams.size())) {
        const Team winner = enemy_of(static_cast<Team>(scenery));
        state.winner = winner;
        state.ended_at = state.tick;
        arena.events.push_back({.kind = Happening::won, .team = winner, .scenery = scenery, .position = from});
    }
}

}  // namespace wildseed::front
