#include "game/wilds/wildlife/locomotion.hpp"

#include "game/wilds/wildlife/behaviour.hpp"
#include "sim/character_collision.hpp"
#include "sim/separation.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

struct LocomotionTuning {
    float walking_turn = 2.2F;  ///< Degrees a tick.
    float running_turn = 7.0F;
    double arrived = 0.5;
    double looks_ahead = 1.2;
    double cruising_height = 7.0;
    double glide_slope = 0.4;
    double climb = 3.5;
};
constexpr LocomotionTuning kLocomotion;

/// Returns how many degrees are left to turn.
float turn_towards(Creature& creature, float yaw, float most) {
    creature.yaw = turned_towards(creature.yaw, yaw, most);
    return std::abs(turn_between(creature.yaw, yaw));
}

/// The nearest way to `yaw` that has nothing standing in it.
float clear_way(Realm& realm, const Creature& creature, const CharacterTuning& tuning, float yaw, double distance) {
    const float side = creature.id % 2 == 0 ? 1.0F : -1.0F;
    for (const float turn : {0.0F, 35.0F, -35.0F, 70.0F, -70.0F, 110.0F}) {
        glm::dvec3 ahead =
            creature.body.feet + glm::dvec3(heading(yaw + turn * side)) * std::min(kLocomotion.looks_ahead, distance);
        ahead.y = std::max(creature.body.feet.y, realm.surroundings.ground_height(flat(ahead))) + tuning.step_height;
        if (deepest_overlap(realm.surroundings.obstacles_near(flat(ahead)), ahead, tuning) < 0.1) {
            return yaw + turn * side;
        }
    }
    return yaw;
}

void fly(Realm& realm, Creature& bird, const Beast& beast) {
    Character& body = bird.body;
    const double left = glm::distance(flat(body.feet), bird.goal);
    const double floor = std::max<double>(realm.surroundings.ground_height(flat(body.feet)), kWaterLevel);
    const double height = std::min(kLocomotion.cruising_height, (left - 1.0) * kLocomotion.glide_slope);
    turn_towards(bird, yaw_towards(flat(body.feet), bird.goal), kLocomotion.running_turn);
    glm::dvec3 wanted = glm::dvec3(heading(bird.yaw)) * std::min<double>(beast.run, 1.0 + left);
    wanted.y = std::clamp(2.0 * (floor + height - body.feet.y), -kLocomotion.climb, kLocomotion.climb);
    body.velocity += (wanted - body.velocity) * (5.0 * kTickSeconds);
    body.feet += body.velocity * kTickSeconds;
    body.feet.y = std::max(body.feet.y, floor);
    body.on_ground = false;
    if (left < 2.0 && body.feet.y < floor + 0.15) {
        bird.mood = Mood::graze;
        bird.patience = 4 * kTicksPerSecond;
    }
}

}  // namespace

void move_creature(Realm& realm, Creature& creature, const Beast& beast) {
    if (creature.mood == Mood::fly) {
        fly(realm, creature, beast);
        return;
    }
    const CharacterTuning tuning = tuning_of(beast);
    const glm::dvec2 place = flat(creature.body.feet);
    const double distance = glm::distance(place, creature.goal);
    const bool runs = creature.mood == Mood::flee || creature.mood == Mood::chase;
    Intent intent{.sprint = runs};
    if (creature.mood == Mood::attack) {
        turn_towards(creature, yaw_towards(place, flat(realm.state.player.body.feet)), kLocomotion.walking_turn);
    } else if (runs || creature.mood == Mood::wander || creature.mood == Mood::stalk) {
        if (distance > kLocomotion.arrived) {
            const float way = clear_way(realm, creature, tuning, yaw_towards(place, creature.goal), distance);
            const float left = turn_towards(
                creature, way, creature.mood == Mood::wander ? kLocomotion.walking_turn : kLocomotion.running_turn);
            intent.direction = heading(creature.yaw) * mix(1.0F, 0.25F, ramp(20.0F, 100.0F, left));
        } else if (creature.mood == Mood::wander) {
            creature.patience = 0;
        }
    }
    const Character& body = creature.body;
    if (!body.on_ground || body.velocity != glm::dvec3(0.0) || intent.direction != glm::dvec3(0.0)) {
        move_character(creature.body, intent, realm.surroundings, tuning);
    }
}

void keep_apart(Realm& realm) {
    constexpr double kImmovable = 1e6;
    std::vector<Body> bodies{{realm.state.player.body.feet, kPlayerTuning.radius, kPlayerTuning.height, kImmovable}};
    std::vector<Creature*> owners;
    for (Creature& creature : realm.state.creatures) {
        const Beast* beast = realm.rules->beast(creature.kind);
        if (beast != nullptr && creature.body.on_ground && creature.mood != Mood::dead) {
            bodies.push_back({creature.body.feet, beast->radius * 1.4, beast->height, beast->health});
            owners.push_back(&creature);
        }
    }
    separate_bodies(bodies);
    // As a push rather than a move, so that nobody is put inside a wall.
    for (std::size_t i = 0; i < owners.size(); ++i) {
        owners[i]->body.velocity += (bodies[i + 1].feet - owners[i]->body.feet) * (0.3 * kTicksPerSecond);
    }
}

}  // namespace wildseed
