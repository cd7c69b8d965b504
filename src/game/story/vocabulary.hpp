#pragma once

#include "game/story/quest.hpp"
#include "sim/dialogue/dialogue.hpp"

// The commands, markup and functions that the game adds to Yarn; docs/story.md describes them.
namespace wildseed {

/// Without names, only what needs none is checked.
yarn::Vocabulary story_vocabulary(const StoryNames* names);

/// The command that a mark stands for, as [give=apple count=2/] does for <<give apple 2>>; empty if it is none.
std::vector<std::string> command_of(const yarn::Mark& mark);

}  // namespace wildseed
