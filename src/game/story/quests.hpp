#pragma once

#include "game/story/quest.hpp"
#include "game/wilds/realm.hpp"

// Quests are named by their index in `StoryState::quests`. A step asks only for what can be had again, and counts only
// what is done after it begins, so no death, loss or order of play leaves one that cannot be done.
namespace wildseed {

/// With an errand's blanks filled in. Empty if no file has it any more.
std::optional<Quest> quest_of(const Realm& realm, const QuestProgress& progress);

/// The step that an open quest has come to.
std::optional<Step> step_of(const Realm& realm, const QuestProgress& progress);

/// -1 if it has not been begun. Errands do not count.
int find_quest(const StoryState& story, std::string_view name);

/// How much of a step's count is done.
int done_of(const Realm& realm, const QuestProgress& progress, const Step& step);

/// Whether it lacks nothing more, but for the player to use someone or something if it needs that.
bool is_met(const Realm& realm, const QuestProgress& progress, const Step& step);

/// The present step's text, with its count.
std::string task_of(const Realm& realm, const QuestProgress& progress, const Step& step);

/// Into the pack. What does not fit is left at the player's feet as a lost pack is: on the compass, and for ever.
void present(Realm& realm, Stack gift);

/// Does nothing to one that has been begun before, unless it is an errand.
void begin_quest(Realm& realm, const std::string& name, std::optional<Errand> errand = {});

/// On to the next step, or to its end and its rewards.
void advance_quest(Realm& realm, int index);

/// Takes what the step fetched, and plays its dialogue, at whose end it advances; without one it does so at once.
void hand_in(Realm& realm, int index, const std::string& partner = {});

/// Hands in the steps that are met and need no use.
void tend_quests(Realm& realm);

[[nodiscard]] Result<> follow_quest(Realm& realm, int index);

}  // namespace wildseed
