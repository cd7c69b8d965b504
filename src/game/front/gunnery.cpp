#include "game/front/arena.hpp"

namespace wildseed::front {
namespace {

constexpr float kLobGravity = 260.0F;
constexpr float kBombGravity = 190.0F;
constexpr float kShellGravity = 60.0F;
constexpr float kShortestLob = 0.85F;   ///< Seconds, so that even a near one arcs.
constexpr float kAimedWithin = 0.965F;  ///< The cosine of 15 degrees.

float gravity_of(ShotKind kind) {
    constexpr std::array kGravities{0.0F, kShellGravity, kLobGravity, kBombGravity};
    return kGravities[ordinal(kind)];
}

glm::vec3 scatter_by(Rng& rng, float most) {
    const glm::vec2 direction = facing_of(rng.range(0.0F, 360.0F));
    return glm::vec3(direction.x, 0.0F, direction.y) * (most * rng.unit());
}

/// A shot that comes to `to` in so many seconds.
void launch(Arena& arena, Shot shot, glm::vec3 to, float seconds, std::uint32_t unit_id) {
    shot.id = arena.state.next_id++;
    shot.kind = weapon_of(shot.arm, arena.rules).shot;
    shot.gravity = gravity_of(shot.kind);
    shot.previous = shot.position;
    shot.ticks_left = std::max(ticks_of(seconds), 1);
    const float flight = static_cast<float>(shot.ticks_left) * kTick;
    shot.velocity = (to - shot.position) / flight + kUp * (0.5F * shot.gravity * flight);
    arena.state.shots.push_back(shot);
    arena.events.push_back({.kind = BattleEvent::Kind::fired,
                            .team = shot.team,
                            .unit = shot.arm <= Arm::cannon ? static_cast<UnitKind>(shot.arm) : UnitKind::plane,
                            .arm = shot.arm,
                            .shot = shot.kind,
                            .unit_id = unit_id,
                            .position = shot.position,
                            .direction = shot.velocity / std::max(glm::length(shot.velocity), 0.01F)});
}

int reload_ticks(Rng& rng, const Weapon& weapon) {
    return ticks_of(weapon.reload * rng.range(0.85F, 1.15F));
}

void serve_keep_weapon(Arena& arena, Team team, Arm arm, int& reload) {
    constexpr int kLooksEvery = 10;
    if (--reload > 0) {
        return;
    }
    const Weapon& weapon = weapon_of(arm, arena.rules);
    const Footprint& keep = arena.ground.footprint(static_cast<int>(team));
    const int target = best_target(arena, {team, keep.place, weapon.range, &weapon});
    if (target == kNoTarget) {
        reload = kLooksEvery;
        return;
    }
    // From the top of the nearer of the gate's two towers.
    const float side = arena.state.units[target].previous.position.z < keep.place.y ? -1.0F : 1.0F;
    const glm::vec3 tower(keep.place.x + advance_of(team) * (keep.half.x - 1.0F), 36.0F, keep.place.y + side * 21.0F);
    fire(arena, arm, team, tower, target);
    reload = reload_ticks(arena.state.rng, weapon);
}

}  // namespace

float bomb_fall_seconds(float height) {
    return std::sqrt(2.0F * std::max(height, 1.0F) / kBombGravity);
}

void fire(Arena& arena, Arm arm, Team team, glm::vec3 muzzle, int target, std::uint32_t unit_id) {
    const Weapon& weapon = weapon_of(arm, arena.rules);
    const Mark mark = mark_of(arena, team, target);
    const float distance = glm::distance(flat(mark.middle), flat(muzzle));
    const float seconds = std::max(distance / weapon.speed, weapon.shot == ShotKind::lob ? kShortestLob : 0.0F);
    glm::vec3 aim = mark.middle + glm::vec3(mark.velocity.x, 0.0F, mark.velocity.y) * seconds +
                    scatter_by(arena.state.rng, weapon.scatter * distance);
    if (target == kKeepTarget) {
        // All over its walls, so that the damage shows.
        aim += scatter_by(arena.state.rng, mark.radius * 0.8F);
        aim.y *= arena.state.rng.range(0.3F, 1.7F);
    } else if (weapon.shot != ShotKind::bullet) {
        aim.y = weapon.shot == ShotKind::shell && mark.radius > 10.0F ? aim.y : 0.0F;
    }
    launch(arena, {.arm = arm, .team = team, .position = muzzle, .target = target}, aim, seconds, unit_id);
}

void fire_gun(Arena& arena, Unit& unit) {
    const UnitRules& rules = arena.rules.of(unit.kind);
    const Mark mark = mark_of(arena, unit.team, unit.target);
    const glm::vec2 way = flat(mark.middle) - unit.place();
    const float distance = glm::length(way);
    const bool overhead = unit.kind == UnitKind::soldier && mark.middle.y > 30.0F;
    if (distance - mark.radius > rules.gun.range ||
        (rules.gun.least_range > 0.0F && distance - mark.radius < rules.gun.least_range) ||
        glm::dot(way, unit.facing) < distance * (overhead ? 0.5F : kAimedWithin)) {
        return;
    }
    const glm::vec2 ahead = unit.facing * rules.muzzle.x;
    fire(arena, static_cast<Arm>(unit.kind), unit.team,
         unit.pose.position + glm::vec3(ahead.x, rules.muzzle.y, ahead.y), unit.target, unit.id);
    unit.fired_at = arena.state.tick;
    unit.reload = reload_ticks(arena.state.rng, rules.gun);
}

void drop_bomb(Arena& arena, Unit& plane) {
    const Weapon& bombs = arena.rules.of(plane.kind).bombs;
    const float seconds = bomb_fall_seconds(plane.pose.position.y);
    const glm::vec2 landing = plane.place() + plane.facing * (plane.speed * seconds);
    const glm::vec3 aim =
        glm::vec3(landing.x, 0.0F, landing.y) + scatter_by(arena.state.rng, bombs.scatter * plane.pose.position.y);
    launch(arena, {.arm = Arm::bombs, .team = plane.team, .position = plane.pose.position}, aim, seconds, plane.id);
    plane.bomb_reload = reload_ticks(arena.state.rng, bombs);
}

void man_headquarters(Arena& arena, Team team) {
    Army& army = arena.state.armies[ordinal(team)];
    serve_keep_weapon(arena, team, Arm::keep_gun, army.gun_reload);
    serve_keep_weapon(arena, team, Arm::keep_mortar, army.mortar_reload);
}

void lay_barrage(Arena& arena) {
    BattleState& state = arena.state;
    const Rules& rules = arena.rules;
    const int since = state.tick - ticks_of(rules.barrage_from);
    if (since < 0) {
        return;
    }
    if (since == 0) {
        arena.events.push_back({.kind = BattleEvent::Kind::barrage});
    }
    // The rate of fire rises steadily.
    const float shells = 2.0F * rules.scenery_health[ordinal(SceneryKind::headquarters)] / rules.barrage.siege;
    const auto fired_by = [&](int ticks) {
        return static_cast<int>(shells * square(static_cast<float>(ticks) * kTick / rules.barrage_span));
    };
    if (fired_by(since + 1) == fired_by(since)) {
        return;
    }
    const bool blue_leads = state.front_line == 0.0F ? state.rng.chance(0.5F) : state.front_line > 0.0F;
    const Team team = blue_leads ? Team::blue : Team::red;
    const Mark keep = mark_of(arena, team, kKeepTarget);
    const glm::vec3 aim = keep.middle + scatter_by(state.rng, keep.radius * 0.8F);
    const glm::vec3 sky = aim + glm::vec3(-advance_of(team) * 190.0F, 420.0F, 0.0F);
    launch(arena, {.arm = Arm::barrage, .team = team, .position = sky}, aim, 1.3F, 0);
}

}  // namespace wildseed::front
