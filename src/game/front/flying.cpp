#include "game/front/arena.hpp"

namespace wildseed::front {
namespace {

constexpr float kCruise = 58.0F;
constexpr float kLayerGap = 9.0F;  ///< Planes cruise in three layers.
constexpr float kRunHeight = 36.0F;
constexpr float kRunFrom = 170.0F;
constexpr float kOverRoofs = 34.0F;  ///< Above a building's box, for steeples and flags.
constexpr float kSteepestBank = 48.0F;
constexpr float kRollRate = 130.0F;
constexpr float kSteepestPitch = 24.0F;
constexpr float kPitchRate = 70.0F;
constexpr float kPassedWithin = 34.0F;
constexpr float kWingRoom = 52.0F;
constexpr glm::vec2 kLapRadii{100.0F, 190.0F};

/// The height that clears whatever stands on the way ahead.
float safe_height(const Arena& arena, const Unit& plane) {
    float height = 0.0F;
    for (const float ahead : {0.0F, 40.0F, 80.0F, 120.0F}) {
        const int building = arena.ground.at(plane.place() + plane.facing * ahead).building;
        if (building >= 0) {
            const float roof = arena.ground.footprint(building).height;
            height = std::max(height, roof + (roof > 40.0F ? kOverRoofs : kOverRoofs / 2.0F));
        }
    }
    return height;
}

/// Bends the way that a plane wants to go away from its friends.
glm::vec2 keep_apart(const Arena& arena, const Unit& plane, glm::vec2 way) {
    glm::vec2 direction = way / std::max(glm::length(way), 1.0F);
    arena.armies[ordinal(plane.team)].near(plane.place(), kWingRoom, [&](int index, glm::vec2 offset) {
        const Unit& other = arena.state.units[index];
        const float distance = glm::length(offset);
        if (other.flies() && distance > 0.01F) {
            direction -= offset * (1.3F * (1.0F - distance / kWingRoom) / distance);
        }
    });
    return direction;
}

glm::vec2 patrol_point(const Arena& arena, const Unit& plane) {
    if (arena.state.winner) {
        // A lap of honour: always a little further round the ruin.
        const glm::vec2 ruin = arena.field.headquarters(enemy_of(*arena.state.winner));
        return ruin + facing_of(yaw_of(plane.place() - ruin) + 45.0F) * mix(kLapRadii.x, kLapRadii.y, quirk_of(plane));
    }
    const glm::vec2 post = arena.ground.goal(plane.team, plane.lane, 1);
    const bool past = (plane.pose.position.x - post.x) * advance_of(plane.team) > -60.0F;
    return past ? arena.field.headquarters(enemy_of(plane.team)) : post;
}

/// A pass: line up, dive, shoot, overfly, and go straight on far enough to turn back.
void plan_flight(const Arena& arena, Unit& plane) {
    const glm::vec2 place = plane.place();
    glm::vec2 way = patrol_point(arena, plane) - place;
    plane.altitude = kCruise + kLayerGap * static_cast<float>(plane.id % 3);
    plane.aiming = false;
    if (plane.waits_until > arena.state.tick) {
        way = plane.facing * 100.0F;
    } else if (plane.target != kNoTarget) {
        const Mark mark = mark_of(arena, plane.team, plane.target);
        way = flat(mark.middle) + mark.velocity * 0.4F - place;
        const float distance = glm::length(way);
        const float ahead = glm::dot(way, plane.facing) / std::max(distance, 1.0F);
        const bool duel = plane.target >= 0 && arena.state.units[plane.target].flies();
        plane.aiming = ahead > 0.8F && distance < kRunFrom;
        if (plane.aiming) {
            plane.altitude = duel ? mark.middle.y + (plane.id % 2 == 0 ? 12.0F : -28.0F) : kRunHeight;
            plane.altitude = std::clamp(plane.altitude, kRunHeight, kCruise + 4.0F * kLayerGap);
        }
        // Inside its turning circle it would only orbit.
        if (distance < kPassedWithin || (distance < 70.0F && ahead < 0.3F)) {
            plane.waits_until = arena.state.tick + ticks_of(mix(0.9F, 1.4F, quirk_of(plane)));
        }
    }
    if (std::abs(place.x) > arena.field.half.x || std::abs(place.y) > arena.field.half.y - 10.0F) {
        way = glm::vec2(place.x * 0.7F, place.y * 0.5F) - place;
    }
    plane.course = yaw_of(keep_apart(arena, plane, way));
    plane.altitude = std::max(plane.altitude, safe_height(arena, plane));
}

void attack(Arena& arena, Unit& plane) {
    if (plane.reload == 0 && plane.aiming) {
        fire_gun(arena, plane);
    }
    if (plane.bomb_reload > 0 || (plane.target >= 0 && arena.state.units[plane.target].flies())) {
        return;
    }
    const Mark mark = mark_of(arena, plane.team, plane.target);
    const float seconds = bomb_fall_seconds(plane.pose.position.y);
    const glm::vec2 miss =
        flat(mark.middle) + mark.velocity * seconds - plane.place() - plane.facing * (plane.speed * seconds);
    if (glm::length(miss) < arena.rules.of(plane.kind).bombs.range && glm::dot(miss, plane.facing) < 3.0F) {
        drop_bomb(arena, plane);
    }
}

}  // namespace

void fly(Arena& arena, Unit& unit) {
    const UnitRules& rules = arena.rules.of(unit.kind);
    if (arena.thinks(unit)) {
        plan_flight(arena, unit);
    }
    // It turns because it banks. Left is a rising yaw, and dips the left wing.
    const float bank = std::clamp(turn_between(unit.pose.yaw, unit.course) * 1.3F, -kSteepestBank, kSteepestBank);
    const float clear_of_ground = saturate(unit.pose.position.y / 24.0F);
    unit.pose.roll = approach(unit.pose.roll, -bank * clear_of_ground, kRollRate * kTick);
    unit.pose.yaw -= unit.pose.roll / kSteepestBank * rules.turn_rate * kTick;
    unit.facing = facing_of(unit.pose.yaw);

    const float climb = std::clamp((unit.altitude - unit.pose.position.y) * 0.9F, -kSteepestPitch, kSteepestPitch);
    unit.pose.pitch = approach(unit.pose.pitch, climb, kPitchRate * kTick);
    unit.speed = approach(unit.speed, rules.speed, rules.speed * kTick);
    const float step = unit.speed * kTick;
    unit.pose.position += glm::vec3(unit.facing.x, sine(unit.pose.pitch * kRadiansPerDegree), unit.facing.y) * step;
    unit.travelled += step;
    if (unit.target != kNoTarget) {
        attack(arena, unit);
    }
}

}  // namespace wildseed::front
