#pragma once

#include "game/wilds/realm.hpp"

// Whether a piece may stand where it is.
namespace wildseed {

/// Whether the ground or one of `others` holds the piece up.
bool is_supported(const Realm& realm, const Piece& piece, std::span<const Piece> others);

/// Whether one of `others` has its place on the grid.
bool is_taken(const Piece& piece, std::span<const Piece> others);

/// What is in its way, in words for the player; empty if nothing is.
std::string hindrance(const Realm& realm, const Piece& piece, std::span<const Piece> near);

}  // namespace wildseed
