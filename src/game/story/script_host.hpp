#pragma once

#include "game/wilds/realm.hpp"
#include "sim/dialogue/dialogue.hpp"

// The game's side of the words in vocabulary.cpp.
namespace wildseed {

/// Answers a script's functions. `partner` stands in for a conversation's, before one has begun.
yarn::Host host_of(const Realm& realm, std::string partner = {});

/// A command that changes the game. One that is wrong changes nothing, and the player is told.
void obey_script(Realm& realm, std::span<const std::string> words);

}  // namespace wildseed
