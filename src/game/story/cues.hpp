#pragma once

#include <set>

#include "game/story/story_state.hpp"
#include "gen/sound/effect.hpp"
#include "sim/dialogue/dialogue.hpp"

// From a script's commands and markup to what is seen and heard. It needs no game, so the editor can use it too.
namespace wildseed {

constexpr std::array<std::string_view, 12> kGestureClips{"wave", "nod", "point", "shrug", "laugh", "v-sign",
                                                         "wink", "eat", "punch", "chop",  "hit",   "parry"};
std::set<std::string> sound_names();

/// The game's functions, and checks of its gestures, moods and sounds. Items and quests go unchecked.
yarn::Vocabulary stage_vocabulary();

/// Empty for a command that shows nothing. Its `who` is as written, in lower case; empty means the speaker.
std::optional<Cue> cue_of(std::span<const std::string> words);

/// Of a sound's cue.
Effect effect_of(const Cue& cue);

/// The line without its speaker, with `before` at its start and then the cues of its markup.
Speech speech_of(const yarn::Line& line, std::vector<Cue> before = {});

}  // namespace wildseed
