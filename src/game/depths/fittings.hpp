#pragma once

#include "game/wilds/hands.hpp"

// Doors, the key, coffers, and the ways in and out.
namespace wildseed {

/// What the player's hands would reach, in the Depths.
Prompt prompt_below(const Realm& realm);

/// The target is a door, a coffer, or a way in or out.
void use_fitting(Realm& realm, const Target& target);

/// One tick of the player taking the key as they pass it, and of a door giving way to a walker who goes along `way`.
void brush_fittings(Realm& realm, glm::dvec2 way);

/// One tick of a sleeper at any shut door before it. Returns whether there is one.
bool pound_on_door(Realm& realm, const Sleeper& sleeper);

/// The boss, while it lives; or null. It keeps the exit shut.
const Sleeper* guardian_of(const Realm& realm);

}  // namespace wildseed
