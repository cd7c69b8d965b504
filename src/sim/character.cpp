#include "sim/character.hpp"

#include <optional>

#include "core/math.hpp"
#include "sim/character_collision.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

/// Feet this close to the height at which they float are at the surface.
constexpr double kSurfaceBand = 0.1;

double floating_height(const Surroundings& surroundings, const CharacterTuning& tuning) {
    return surroundings.water_level() - tuning.float_depth;
}

template <class Vector>
Vector at_most(Vector vector, double limit) {
    const double length = glm::length(vector);
    return length > limit ? vector * (limit / length) : vector;
}

glm::dvec3 direction_in_space(const Intent& intent) {
    const double lift = (intent.up ? 1.0 : 0.0) - (intent.down ? 1.0 : 0.0);
    return at_most(intent.direction + glm::dvec3(0.0, lift, 0.0), 1.0);
}

/// The direction laid flat at its full length, so that looking at one's feet does not slow the walk.
glm::dvec2 direction_on_ground(const Intent& intent) {
    const double level = glm::length(flat(intent.direction));
    return level > 1e-6 ? flat(intent.direction) * (glm::length(intent.direction) / level) : glm::dvec2(0.0);
}

void ease_velocity(Character& body, glm::dvec3 wanted, double response) {
    constexpr double kCloseEnough = 1e-3;
    const glm::dvec3 gap = wanted - body.velocity;
    body.velocity = glm::length(gap) < kCloseEnough ? wanted : body.velocity + gap * (response * kTickSeconds);
}

void run(Character& body, const Intent& intent, const CharacterTuning& tuning) {
    const glm::dvec2 wanted = direction_on_ground(intent) * (intent.sprint ? tuning.sprint_speed : tuning.walk_speed);
    const double acceleration = body.on_ground ? tuning.ground_acceleration : tuning.air_acceleration;
    const glm::dvec2 change = at_most(wanted - flat(body.velocity), acceleration * kTickSeconds);
    body.velocity += glm::dvec3(change.x, 0.0, change.y);

    if (body.on_ground && intent.up) {
        body.velocity.y = tuning.jump_speed;
        body.on_ground = false;
    } else if (!body.on_ground) {
        body.velocity.y = std::max(body.velocity.y - tuning.gravity * kTickSeconds, -tuning.max_fall_speed);
    }
}

/// `depth` is how far the body is below where it would float.
void swim(Character& body, const Intent& intent, double depth, const CharacterTuning& tuning) {
    constexpr double kDivingPitch = -0.5;  // Looking down less steeply than 30 degrees keeps the head up.
    constexpr double kBuoyancy = 2.0;      // Rising speed for each metre of depth.
    const double speed = intent.sprint ? tuning.swim_sprint_speed : tuning.swim_speed;
    const bool at_surface = depth < kSurfaceBand;
    const bool follows_gaze = intent.direction.y < kDivingPitch || (!at_surface && intent.direction.y > 0.0);
    const glm::dvec2 level = follows_gaze ? flat(intent.direction) : direction_on_ground(intent);

    double rise = std::min(depth * kBuoyancy, tuning.float_speed);
    if (intent.up != intent.down) {
        rise = intent.up ? tuning.dive_speed : -tuning.dive_speed;
    } else if (follows_gaze) {
        rise = intent.direction.y * speed + (intent.direction.y > 0.0 ? rise : 0.0);
    }
    ease_velocity(body, {level.x * speed, rise, level.y * speed}, tuning.water_response);
    if (intent.up && at_surface && body.velocity.y >= 0.0) {
        body.velocity.y = tuning.leap_speed;
    }
    body.on_ground = false;
}

/// Empty where a body would be inside an obstacle.
std::optional<Character> rest_at(glm::dvec2 place, Surroundings& surroundings, const CharacterTuning& tuning) {
    const double ground = surroundings.ground_height(place);
    const double afloat = floating_height(surroundings, tuning);
    const Character body{.feet = {place.x, std::max(ground, afloat), place.y},
                         .on_ground = ground >= afloat,
                         .swimming = ground < afloat};
    if (deepest_overlap(surroundings.obstacles_near(place), body.feet, tuning) > 0.0) {
        return std::nullopt;
    }
    return body;
}

}  // namespace

void move_character(Character& body, const Intent& intent, Surroundings& surroundings, const CharacterTuning& tuning) {
    const double afloat = floating_height(surroundings, tuning);
    // The band keeps a body that bobs on the surface from changing state every tick.
    const auto is_swimming = [&] {
        return body.feet.y < afloat + (body.swimming && !body.on_ground ? kSurfaceBand : 0.0);
    };
    if (is_swimming()) {
        swim(body, intent, afloat - body.feet.y, tuning);
    } else {
        run(body, intent, tuning);
    }
    sweep_character(body, surroundings, tuning);
    body.swimming = is_swimming();
}

void fly_character(Character& body, const Intent& intent, Surroundings& surroundings, const CharacterTuning& tuning) {
    const double speed = intent.sprint ? tuning.flight_sprint_speed : tuning.flight_speed;
    ease_velocity(body, direction_in_space(intent) * speed, tuning.flight_response);
    body.feet += body.velocity * kTickSeconds;
    const double ground = surroundings.ground_height(flat(body.feet));
    if (body.feet.y < ground) {
        body.feet.y = ground;
        body.velocity.y = std::max(body.velocity.y, 0.0);
    }
    body.on_ground = false;
    body.swimming = false;
}

Character place_character(glm::dvec2 place, Surroundings& surroundings, const CharacterTuning& tuning) {
    constexpr double kRingSpacing = 0.5;
    constexpr int kRings = 80;
    constexpr int kSpokes = 16;
    for (int ring = 0; ring < kRings; ++ring) {
        for (int spoke = 0; spoke < (ring == 0 ? 1 : kSpokes); ++spoke) {
            const glm::dvec2 outwards = flat(heading(static_cast<float>(spoke) * 360.0F / kSpokes));
            if (const auto body = rest_at(place + outwards * (ring * kRingSpacing), surroundings, tuning)) {
                return *body;
            }
        }
    }
    return {.feet = {place.x, surroundings.ground_height(place), place.y}};
}

}  // namespace wildseed
