#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "sim/surroundings.hpp"

namespace wildseed {

/// Metres and seconds.
struct CharacterTuning {
    double radius = 0.4;
    double height = 1.8;
    double eye_height = 1.7;
    double step_height = 0.5;  ///< Lower things are walked over.
    double max_slope = 1.2;    ///< Rise over run, about 50 degrees. Steeper ground gives no footing.

    double walk_speed = 4.5;
    double sprint_speed = 8.0;
    double ground_acceleration = 45.0;
    double air_acceleration = 10.0;
    double gravity = 20.0;
    double jump_speed = 7.0;
    double max_fall_speed = 55.0;
    double max_slide_speed = 8.0;  ///< Downwards.

    double float_depth = 1.35;  ///< From the surface to a floating body's feet.
    double swim_speed = 2.5;
    double swim_sprint_speed = 4.0;
    double dive_speed = 2.5;
    double float_speed = 1.5;     ///< Of a body left to rise by itself.
    double water_response = 5.0;  ///< Share of the gap to the wanted velocity that closes in a second.
    double leap_speed = 7.0;      ///< Out of the water, onto a rock or a bank.

    double flight_speed = 18.0;
    double flight_sprint_speed = 100.0;
    double flight_response = 6.0;
};

/// What a body is trying to do.
struct Intent {
    glm::dvec3 direction{0.0};  ///< At most unit length. On foot it is flattened; water and air use all of it.
    bool sprint = false;
    bool up = false;    ///< Jump, swim up or fly up.
    bool down = false;  ///< Dive or fly down.
};

struct Character {
    glm::dvec3 feet{0.0};
    glm::dvec3 velocity{0.0};
    bool on_ground = false;  ///< Standing on the land or on an obstacle.
    bool swimming = false;
};

/// One tick of walking, falling or swimming. The feet never end below the ground.
void move_character(Character& body, const Intent& intent, Surroundings& surroundings, const CharacterTuning& tuning);

/// One tick of free flight, which only the ground stops.
void fly_character(Character& body, const Intent& intent, Surroundings& surroundings, const CharacterTuning& tuning);

/// A body at rest on the ground or afloat: at `place`, or if an obstacle is there, at the nearest free spot.
Character place_character(glm::dvec2 place, Surroundings& surroundings, const CharacterTuning& tuning);

}  // namespace wildseed
