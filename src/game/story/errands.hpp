#pragma once

#include "game/story/quest.hpp"
#include "game/wilds/realm.hpp"

// Side quests, made from patterns for whoever follows a calling.
namespace wildseed {

Quest filled_in(const Realm& realm, Quest pattern, const Errand& errand);

/// What someone would ask for now. They think of another each day, and whenever one is done.
std::optional<QuestProgress> errand_offered(const Realm& realm, const std::string& giver);

/// The one that they are waiting on; null if none.
const QuestProgress* errand_taken(const StoryState& story, const std::string& giver);

void take_errand(Realm& realm, const std::string& giver);
void abandon_errand(StoryState& story, const std::string& giver);

}  // namespace wildseed
