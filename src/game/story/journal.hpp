#pragma once

#include "game/wilds/realm.hpp"

// The quests, as the player reads them.
namespace wildseed {

struct JournalEntry {
    int index = 0;  ///< For the order `follow`.
    std::string title;
    std::string heading;  ///< Its chapter, or who asked.
    std::string about;
    bool is_story = false;
    bool finished = false;
    bool followed = false;
    std::vector<std::string> done;  ///< The steps so far.
    std::string task;               ///< The present step, with its count if it has one.
    std::optional<glm::dvec3> marker;
    std::string person;  ///< The id of whoever it leads to, if anyone.
    std::vector<Stack> rewards;
    std::string gift;  ///< The freedom that it brings, in words.
};

/// The followed quest first, then the others that are open, then the finished, latest first.
std::vector<JournalEntry> journal_of(const Realm& realm);

/// The open ones alone, which is quick enough for every frame.
std::vector<JournalEntry> open_quests(const Realm& realm);

/// Whether someone has a quest to offer, or waits for the player.
bool has_news(const Realm& realm, std::string_view person);

struct CreditBlock {
    std::string heading;
    std::vector<std::string> lines;
};
std::vector<CreditBlock> credits_of(const Realm& realm);

}  // namespace wildseed
