#pragma once

#include "game/action.hpp"
#include "game/wilds/realm.hpp"

namespace wildseed {

/// The second jump and the glide that the story gives. Returns how the player's body moves for this tick.
CharacterTuning leap_or_glide(Realm& realm, Actions held, Actions pressed);

}  // namespace wildseed
