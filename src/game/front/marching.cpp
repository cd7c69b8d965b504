#include "game/front/arena.hpp"
#include "gen/battlefield/layout.hpp"

namespace wildseed::front {
namespace {

constexpr float kTurnEasing = 9.0F;     ///< The share of a turn made in a second, before the turn rate caps it.
constexpr float kMostShove = 0.55F;     ///< Voxels a tick: faster than anyone walks, so nobody is walked through.
constexpr float kElbowRoom = 7.0F;      ///< A unit starts to steer round another so far from touching it.
constexpr float kWidestSwerve = 80.0F;  ///< Degrees.
constexpr int kFeelsEvery = 3;          ///< Ticks.
constexpr float kPartingRate = 0.9F / kFeelsEvery;  ///< The share of an overlap that a tick undoes.
constexpr float kPersonalSpace = 7.0F;              ///< Within it units ease apart, so that a crowd can be read.
constexpr float kEasingRate = 0.035F;
constexpr float kHeadway = 12.0F;
constexpr int kPatienceTicks = 60;
constexpr float kClosestHalt = 0.55F;            ///< Of its range, to make way for those behind.
constexpr std::array kPostReached{9.0F, 44.0F};  ///< By girth.
constexpr float kTrenchDepth = 5.0F;
constexpr float kClimbRate = 26.0F;
constexpr float kLineDepth = 9.0F;  ///< Of the strip in which a unit stops for the whistle.

/// How far a unit has still to go to where it waits for the whistle.
float short_of_line(const Arena& arena, const Unit& unit) {
    const float trench = trench_x(arena.field, unit.team, unit.pose.position.z);
    return (trench - unit.pose.position.x) * advance_of(unit.team) - arena.rules.of(unit.kind).waits_behind;
}

void steer_round(Jostle& jostle, const Unit& unit, glm::vec2 direction, float gap) {
    const float ahead = glm::dot(unit.facing, direction);
    if (ahead < 0.15F || gap > kElbowRoom) {
        return;
    }
    // By its own facing, so that a unit which has begun to pass on one side keeps to it.
    const float leftward = unit.facing.y * direction.x - unit.facing.x * direction.y;
    const float urgency = ahead * saturate(1.0F - gap / kElbowRoom);
    jostle.swerve += leftward > 0.0F ? -urgency : urgency;
    jostle.blocked = std::max(jostle.blocked, urgency * ahead);
}

Jostle feel_neighbours(const Arena& arena, const Unit& unit) {
    const auto self = static_cast<int>(&unit - arena.state.units.data());
    const float radius = arena.presences[self].radius;
    const float weight = arena.presences[self].weight;
    const float brisk = 0.7F * arena.rules.of(unit.kind).speed;
    Jostle jostle;
    const auto feel = [&](int index, glm::vec2 offset) {
        if (index == self) {
            return;
        }
        const Presence& other = arena.presences[index];
        const float distance = glm::length(offset);
        const float tie = self < index ? 1.0F : -1.0F;
        const glm::vec2 direction = distance > 0.01F ? offset / distance : glm::vec2(0.0F, tie);
        const float gap = distance - radius - other.radius;
        const float push = std::min(gap, 0.0F) * kPartingRate + std::min(gap - kPersonalSpace, 0.0F) * kEasingRate;
        jostle.shove += direction * (push * other.weight / (weight + other.weight));
        if (other.eager && gap < kElbowRoom * 0.7F && glm::dot(direction, unit.facing) < -0.4F) {
            jostle.urged = 1.0F;
        }
        if (glm::dot(other.velocity, unit.facing) < brisk && other.radius * 2.0F > radius) {
            steer_round(jostle, unit, direction, gap);
        }
    };
    const bool walks = unit.kind == UnitKind::soldier;
    arena.walkers.near(unit.place(), radius + arena.rules.of(UnitKind::soldier).radius + (walks ? kElbowRoom : 0.0F),
                       feel);
    arena.vehicles.near(unit.place(), radius + arena.rules.of(UnitKind::tank).radius + kElbowRoom, feel);
    if (walks && unit.waits_until > arena.state.tick) {
        constexpr float kFilesInAt = 0.2F;  // Voxels a tick.
        jostle.shove.x +=
            advance_of(unit.team) * std::clamp(0.1F * short_of_line(arena, unit), -kFilesInAt, kFilesInAt);
    }
    return jostle;
}

void follow_flow(const Arena& arena, Unit& unit) {
    const glm::vec2 place = unit.place();
    while (unit.leg < Ground::kLegs - 1 &&
           (arena.ground.goal(unit.team, unit.lane, unit.leg).x - place.x) * advance_of(unit.team) <
               kPostReached[ordinal(girth_of(unit.kind))]) {
        ++unit.leg;
    }
    unit.course = yaw_of(arena.ground.waypoint(place, unit.team, unit.lane, unit.leg, girth_of(unit.kind)) - place);
}

/// Halts to shoot, closes in, or goes on with the march.
void choose_course(const Arena& arena, Unit& unit) {
    const bool was_aiming = unit.aiming;
    unit.aiming = false;
    if (unit.target == kNoTarget) {
        follow_flow(arena, unit);
        return;
    }
    const UnitRules& rules = arena.rules.of(unit.kind);
    const Mark mark = mark_of(arena, unit.team, unit.target);
    const glm::vec2 place = unit.place();
    const glm::vec2 way = flat(mark.middle) - place;
    const int keep = unit.target == kKeepTarget ? static_cast<int>(enemy_of(unit.team)) : -1;
    const bool overhead = keep < 0 && arena.state.units[unit.target].flies();

    // Each goes a little nearer than it must, which leaves room for those behind.
    const bool content = was_aiming || overhead || unit.waits_until > arena.state.tick || unit.jostle.blocked > 0.4F;
    const float usual_halt = rules.gun.range * (content ? 1.0F : mix(0.72F, 0.9F, quirk_of(unit)));
    const bool makes_way =
        unit.jostle.urged > 0.0F && unit.jostle.blocked < 0.4F && unit.kind != UnitKind::cannon && !overhead;
    const float halt = makes_way ? rules.gun.range * kClosestHalt : usual_halt;
    if (glm::length(way) - mark.radius <= halt) {
        unit.aiming =
            rules.gun.shot != ShotKind::bullet || overhead || arena.ground.is_clear(place, place + way, 0.5F, keep);
    }
    if (unit.aiming || (!overhead && arena.ground.is_clear(place, place + way, rules.radius - 1.0F, keep))) {
        unit.course = yaw_of(way);
    } else {
        follow_flow(arena, unit);
    }
}

/// Whoever has got nowhere for a while backs off to one side, and comes on again from there.
void lose_patience(Arena& arena, Unit& unit) {
    const int tick = arena.state.tick;
    const UnitRules& rules = arena.rules.of(unit.kind);
    const int about_turn = ticks_of(180.0F / rules.turn_rate);
    Detour& detour = unit.detour;
    if (unit.aiming || unit.waits_until > tick || tick < detour.until ||
        glm::distance(unit.place(), detour.last_headway) > kHeadway) {
        detour.last_headway = unit.place();
        detour.since = tick;
    } else if (tick > detour.since + kPatienceTicks + about_turn) {
        const float side = arena.state.rng.sign();
        detour.course = unit.course + side * arena.state.rng.range(80.0F, 140.0F);
        detour.until = tick + about_turn + ticks_of(arena.state.rng.range(0.8F, 2.2F));
    }
    unit.course = tick < detour.until && !unit.aiming ? detour.course : unit.course;
}

/// An army gathers along its trench and attacks together. Soldiers keep their cover unless the enemy is behind them;
/// vehicles have none, and go for whatever they see.
void await_whistle(const Arena& arena, Unit& unit) {
    const int tick = arena.state.tick;
    if (unit.waits_until == 0 && std::abs(short_of_line(arena, unit)) < 0.5F * kLineDepth) {
        const int period = ticks_of(arena.rules.whistle_every);
        unit.waits_until = (tick / period + 1) * period + static_cast<int>(quirk_of(unit) * 20.0F);
    }
    if (unit.waits_until <= tick || unit.target < 0 || arena.state.units[unit.target].flies()) {
        return;
    }
    const float ahead =
        (arena.state.units[unit.target].previous.position.x - unit.pose.position.x) * advance_of(unit.team);
    if (!unit.aiming && (unit.kind == UnitKind::tank || ahead < 0.0F)) {
        unit.waits_until = tick;
    }
}

/// Soldiers step down into trenches, and clamber over what is low.
void mind_footing(const Arena& arena, Unit& unit) {
    const glm::vec2 place = unit.place();
    unit.altitude = 0.0F;
    const int clutter = arena.ground.at(place).clutter;
    if (clutter >= 0 && !arena.state.scenery[clutter].health.dead()) {
        const Footprint& box = arena.ground.footprint(clutter);
        unit.altitude = box.bulk == Bulk::low && box.distance(place + unit.facing * 2.0F) < 4.0F ? box.height : 0.0F;
    }
    const float from_front = std::abs(place.x - arena.field.front.at(place.y));
    if (std::abs(from_front - arena.field.mud_half_width - 6.0F) > 12.0F) {
        return;
    }
    if (arena.field.soil_at(place).trench < kTrenchHalfWidth - 1.5F) {
        unit.altitude = -kTrenchDepth;
    }
}

void crush_clutter(Arena& arena, const Unit& unit) {
    constexpr float kTreadReach = 12.0F;
    const glm::vec2 nose = unit.place() + unit.facing * 6.0F;
    arena.ground.scenery().near(nose, kTreadReach + 11.0F, [&](int index, glm::vec2 /*offset*/) {
        const Footprint& box = arena.ground.footprint(index);
        if (box.bulk != Bulk::building && !arena.state.scenery[index].health.dead() &&
            box.distance(nose) < kTreadReach) {
            fell(arena, index, unit.pose.position, 0.0F);
        }
    });
}

/// How far a unit must move to stand clear of a box.
glm::vec2 way_out_of(const Footprint& box, glm::vec2 place, float radius) {
    const glm::vec2 offset = box.offset_to(place);
    const float distance = glm::length(offset);
    if (distance >= radius) {
        return glm::vec2(0.0F);
    }
    return distance > 0.0F ? offset * (radius / distance - 1.0F) : glm::normalize(place - box.place + 0.001F) * radius;
}

glm::vec2 no_longer_than(glm::vec2 step, float most) {
    const float length = glm::length(step);
    return length > most ? step * (most / length) : step;
}

/// Slides the step along whatever it would end in.
glm::vec2 step_clear(const Arena& arena, const Unit& unit, glm::vec2 step) {
    const float radius = arena.rules.of(unit.kind).radius;
    const float most = std::max(glm::length(step), kMostShove);
    const glm::vec2 from = unit.place();
    glm::vec2 to = glm::clamp(from + step, -arena.field.half, arena.field.half);
    const Ground::Cell& cell = arena.ground.at(to);
    if (unit.kind == UnitKind::soldier && cell.clutter >= 0 && !arena.state.scenery[cell.clutter].health.dead()) {
        if (const Footprint& box = arena.ground.footprint(cell.clutter); box.bulk == Bulk::trunk) {
            Footprint pole = box;
            pole.half = glm::vec2(0.0F);  // Round, so that nobody sticks on a flat side.
            to += way_out_of(pole, to, box.half.x + radius * 0.7F);
        }
    }
    if (cell.building >= 0) {
        to += way_out_of(arena.ground.footprint(cell.building), to, radius);
    }
    return no_longer_than(to - from, most);
}

/// A vehicle noses down into a trench and up out of it.
float tilt_of(const Arena& arena, const Unit& unit) {
    const auto dips = [&](float along) {
        return arena.ground.at(unit.place() + unit.facing * along).footing == Footing::trench ? 1.0F : 0.0F;
    };
    return 9.0F * (dips(-12.0F) - dips(12.0F));
}

}  // namespace

void march(Arena& arena, Unit& unit) {
    const UnitRules& rules = arena.rules.of(unit.kind);
    const bool walks = unit.kind == UnitKind::soldier;
    if (arena.thinks(unit)) {
        choose_course(arena, unit);
        await_whistle(arena, unit);
        lose_patience(arena, unit);
        if (walks) {
            mind_footing(arena, unit);
        } else {
            crush_clutter(arena, unit);
        }
    }
    if (arena.thinks(unit, kFeelsEvery)) {
        unit.jostle = feel_neighbours(arena, unit);
    }
    const Jostle& jostle = unit.jostle;
    const bool halts = unit.aiming || unit.waits_until > arena.state.tick || arena.state.winner.has_value();
    const float swerve = halts ? 0.0F : std::clamp(jostle.swerve, -1.0F, 1.0F) * kWidestSwerve;
    const float turn = turn_between(unit.pose.yaw, unit.course + swerve);
    unit.pose.yaw += std::clamp(turn * kTurnEasing, -rules.turn_rate, rules.turn_rate) * kTick;
    unit.facing = facing_of(unit.pose.yaw);

    const float pace = pace_on(arena.ground.at(unit.place()).footing, girth_of(unit.kind));
    const float aligned = saturate(1.25F - std::abs(turn) / 80.0F);
    const float wanted = halts ? 0.0F : rules.speed * pace * aligned * (1.0F - 0.85F * jostle.blocked);
    unit.speed = approach(unit.speed, wanted, rules.speed * (walks ? 8.0F : 2.5F) * kTick);
    const glm::vec2 step =
        step_clear(arena, unit, unit.facing * (unit.speed * kTick) + no_longer_than(jostle.shove, kMostShove));
    unit.pose.position += glm::vec3(step.x, 0.0F, step.y);
    unit.travelled += unit.speed * kTick;
    if (walks) {
        unit.pose.position.y = approach(unit.pose.position.y, unit.altitude, kClimbRate * kTick);
    } else {
        unit.pose.pitch = approach(unit.pose.pitch, tilt_of(arena, unit), 28.0F * kTick);
    }

    if (unit.reload == 0 && unit.target != kNoTarget && (unit.aiming || unit.kind == UnitKind::tank)) {
        fire_gun(arena, unit);
    }
}

}  // namespace wildseed::front
