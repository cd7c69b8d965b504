#pragma once

#include "game/front/match.hpp"
#include "game/wilds/hands.hpp"

// The toy battles, from the side of the Wilds.
namespace wildseed {

Obstacle solid_of(const ToyFront& toys);

/// Null until the player has come near it.
const KnownFront* known_front(const WildsState& state, glm::dvec2 place);

/// The match that the player would fight there next. The computer is stronger further from where the world began, and
/// for each time that it has been beaten there.
front::MatchRecord next_match_at(const Realm& realm, const ToyFront& toys);

/// Puts on the map any that the player has come near, and clears what grew under it.
void notice_fronts(Realm& realm);

/// Of the nearest, which the player stands at.
void describe_front(const Realm& realm, Prompt& prompt);
void take_command(Realm& realm);

/// The player steps back from the board. With no winner it is a retreat, which is not counted.
void end_sortie(Realm& realm, const front::Match& match);

}  // namespace wildseed
