#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed {

/// A fire counts only while it burns.
bool is_station_near(const Realm& realm, Station station);

/// Fails, saying what is missing.
[[nodiscard]] Result<> check_recipe(const Realm& realm, const Recipe& recipe);
[[nodiscard]] Result<> craft(Realm& realm, std::string_view name);

/// Eats or drinks one of what is in the slot.
[[nodiscard]] Result<> consume(Realm& realm, int slot);

/// From a lake or a river; it also fills every vessel.
void drink(Realm& realm);

}  // namespace wildseed
