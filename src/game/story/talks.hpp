#pragma once

#include "game/story/story_file.hpp"
#include "game/wilds/realm.hpp"

// Which dialogue plays: that of a quest's step if one is ready, and otherwise the first talk that fits.
namespace wildseed {

void speak_to(Realm& realm, const std::string& person);

/// `place` is as a quest's step names it.
void touch(Realm& realm, Talk::Trigger trigger, const std::string& place, glm::dvec3 foot);

/// Plays a scene whose moment has come.
void tend_moments(Realm& realm);

}  // namespace wildseed
