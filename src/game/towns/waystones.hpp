#pragma once

#include "game/towns/settlements.hpp"

namespace wildseed {

/// Hearth's own.
PlacedSpot home_stone(const World& world);

/// Any that the player has come near will know them from now on.
void notice_waystones(Realm& realm);

/// Waystones lead back to the last lone door that was taken, too.
void remember_door(Realm& realm, glm::dvec2 before_it);

/// Where a waystone can lead, Hearth aside: the last door, then the stones found, latest first.
std::vector<const KnownPlace*> waystone_destinations(const WildsState& state);

/// By Hearth's waystone, facing the town.
void come_home(Realm& realm);

/// Counting the destinations from 1.
void travel_by_waystone(Realm& realm, int destination);

}  // namespace wildseed
