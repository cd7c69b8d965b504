#pragma once

#include "game/wilds/realm.hpp"

namespace wildseed::hud {

/// Its numbers, on one line: what it feeds, wards off or does.
std::string facts_of_item(const Item& item, const Stack& stack);

}  // namespace wildseed::hud
