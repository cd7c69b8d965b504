#pragma once

#include "game/action.hpp"
#include "game/wilds/realm.hpp"

namespace wildseed {

/// The second jump and the glide that the story gives. Returns how the player's body moves for this tick.
CharacterTuning leap_or_glide(Realm& realm, Actions held, Actions pressed);

/// A tick of the flight that it gives. Unlike a dreamer's it passes through nothing, and it ends on coming down.
void soar(Realm& realm, const Intent& intent);

}  // namespace wildseed
