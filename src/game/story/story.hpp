#pragma once

#include "game/action.hpp"
#include "game/wilds/realm.hpp"

// Where the story meets the ticks of the game.
namespace wildseed {

/// For a game that is new or loaded: the first quest is begun, and a conversation is fitted to today's scripts.
void take_up_story(Realm& realm);

/// A new game's first scene, in Hearth.
void open_story(Realm& realm);

/// Twice a second, above ground or below.
void tend_story(Realm& realm);

/// A tick for which the Wilds stand still. Using or jumping goes on; that, or a step, ends a trade or the credits.
void attend_story(Realm& realm, Actions pressed);

/// Ends a conversation, a trade and the credits.
void break_off_story(Realm& realm);

}  // namespace wildseed
