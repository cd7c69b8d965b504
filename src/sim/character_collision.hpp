#pragma once

#include "sim/character.hpp"

namespace wildseed {

/// Moves a body by one tick of its velocity, stopping, lifting and turning it at whatever it meets.
void sweep_character(Character& body, Surroundings& surroundings, const CharacterTuning& tuning);

/// The direction in which the ground rises; its length is the rise over run.
glm::dvec2 ground_gradient(Surroundings& surroundings, glm::dvec2 place);

/// How deep a body with these feet is inside obstacles; 0 when it is free.
double deepest_overlap(std::span<const Obstacle> obstacles, glm::dvec3 feet, const CharacterTuning& tuning);

}  // namespace wildseed
