#pragma once

#include "game/towns/settlements.hpp"
#include "game/wilds/hands.hpp"

// What the player's hands can reach in settlements and at the story's places.
namespace wildseed {

struct Encounter {
    Target target;
    Obstacle shape;
};

/// People, wells, coffers, waystones and memories that are near, and not behind a wall.
std::vector<Encounter> encounters_near(const Realm& realm);

/// For a target of one of their kinds, but a well's, which is water.
void describe_encounter(const Realm& realm, Prompt& prompt);
void use_encounter(Realm& realm, const Target& target);

bool is_looted(const WildsState& state, glm::dvec3 coffer);

}  // namespace wildseed
