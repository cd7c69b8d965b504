#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

constexpr float kMostFireHours = 12.0F;

/// Builds the part where its ghost stands, or tells the player why not.
void build(Realm& realm, Part part);

/// Gives back what it cost and what it held, unless something rests on it.
void dismantle(Realm& realm, EntityId id);

/// What using the piece would do, as "Open"; empty if nothing.
std::string_view use_of(const Realm& realm, const Piece& piece);
void use_piece(Realm& realm, EntityId id);

/// Takes away whatever grows through the piece.
void clear_growth_under(Realm& realm, const Piece& piece);

/// Stores the heights of the ground round a place, so that no later generator can move it.
void keep_ground(Realm& realm, glm::dvec2 place);

}  // namespace wildseed
