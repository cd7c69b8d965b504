#pragma once

#include "game/wilds/realm.hpp"

// What the player has seen is kept in sheets of 8 by 8 squares, a bit for each.
namespace wildseed {

constexpr double kMapSquare = 32.0;
constexpr int kSquaresPerSheet = 8;
constexpr double kMapSheet = kMapSquare * kSquaresPerSheet;
constexpr std::size_t kMostMarkers = 200;

bool is_explored(const WildsState& state, Cell square);
void explore(WildsState& state);

[[nodiscard]] Result<> add_marker(Realm& realm, Marker marker);

/// The nearest one.
[[nodiscard]] Result<> remove_marker(Realm& realm, glm::dvec2 place);

}  // namespace wildseed
