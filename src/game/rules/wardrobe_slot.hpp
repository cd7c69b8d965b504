#pragma once

#include "game/rules/item.hpp"
#include "gen/character/character_profile.hpp"

namespace wildseed {

/// The part of a generated person's outfit that clothes worn there stand in for.
constexpr Slot slot_of(Wear wear) {
    constexpr std::array kSlots{Slot::head, Slot::neck, Slot::outer, Slot::back, Slot::legs, Slot::feet};
    return kSlots[static_cast<std::size_t>(wear)];
}

}  // namespace wildseed
