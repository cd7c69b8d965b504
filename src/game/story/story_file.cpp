#include "game/story/story_file.hpp"

#include <algorithm>

#include "core/profile.hpp"
#include "core/text.hpp"
#include "gen/town/buildings/building.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kMostRounds = 24;
constexpr std::size_t kMostWares = 24;
constexpr std::size_t kMostChapters = 9;

template <class Entry, class... More>
void declare_tables(Fields& f, Fields::Text key, std::vector<Entry>& entries, Fields::Text help, More... more) {
    constexpr std::size_t kMostTables = 4096;
    f.erased_list(key,
                  {entries.size(), kMostTables, [&](std::size_t size) { entries.assign(size, Entry{}); },
                   [&](std::size_t index, Fields& inner) { entries[index].declare(inner, more...); }},
                  help);
}

void require_among(Fields& f, Fields::Text key, std::string_view what, std::string_view list,
                   const std::set<std::string>& known) {
    for (const std::string& word : words_of_list(list)) {
        const std::string problem = problem_with_name(what, word, known);
        f.require(problem.empty(), key, problem);
    }
}

const std::set<std::string>& lot_roles() {
    static const std::set<std::string> kRoles = [] {
        std::set<std::string> roles{"square", "post"};
        roles.insert(town::kPurposeNames.begin(), town::kPurposeNames.end());
        roles.insert(town::kFeatureKindNames.begin(), town::kFeatureKindNames.end());
        return roles;
    }();
    return kRoles;
}

}  // namespace

void Round::declare(Fields& f) {
    f.number("hour", hour, {0.0F, 23.99F}, "When they set out for it");
    declare_name(f, "at", at, "A building's purpose, a feature's kind, the square, or their own post or home");
    require_among(f, "at", "building or feature", at, lot_roles());
    f.integer("nth", nth, {0, 99}, "Which of several such places, as they were built; 0 is the nearest the square");
    f.choice("doing", doing, kPastimeNames, "Once they are there");
    f.require(doing != Pastime::walk, "doing", "they walk between stops, not at them");
}

void Resident::declare(Fields& f, const StoryNames* names, bool named) {
    declare_name(f, "name", name, "What scripts and quests call them");
    f.require(name.find_first_of("@ ") == std::string::npos, "name", "expected one word, without an @");
    if (named) {
        f.text("title", title, "What players call them");
        title = title.empty() ? name : title;
        f.integer("seed", seed, {0, 1'000'000'000}, "Of their figure");
    } else {
        f.text("lives", lives, "The kinds of settlement that have them");
        require_among(f, "lives", "kind of settlement", lives,
                      {town::kSettlementKindNames.begin(), town::kSettlementKindNames.end()});
        f.integer("most", most, {1, 16}, "In one settlement");
    }
    declare_name(f, "needs", needs, "Their post: there is at most one of them for each such building or feature");
    require_among(f, "needs", "building or feature", needs, lot_roles());
    f.text("role", role, "Beside their name, as: the miller");
    declare_name(f, "looks", looks, "Character profiles, one of which is theirs");
    f.require(!words_of_list(looks).empty(), "looks", "expected a name");
    if (names != nullptr) {
        const std::vector<std::string> known = profile_names("character");
        require_among(f, "looks", "character profile", looks, {known.begin(), known.end()});
    }
    f.list("rounds", rounds, kMostRounds, "Their day");
    f.require(!rounds.empty(), "rounds", "expected at least one stop");
    std::ranges::stable_sort(rounds, {}, &Round::hour);
    declare_list(f, "sells", sells, names != nullptr ? &names->items : nullptr, "Their wares, so many at a time",
                 kMostWares);
}

void Talk::declare(Fields& f, const StoryNames* names) {
    static constexpr std::array<Fields::Text, 4> kTriggers{"person", "moment", "waystone", "memory"};
    declare_reference(f, "node", node, names, &StoryNames::nodes, "The title of a node of dialogue");
    f.require(!node.empty(), "node", "expected the title of a node");
    f.choice("trigger", trigger, kTriggers,
             "Speaking to someone; the moment that `when` is true; or touching a waystone or a memory");
    if (trigger == Trigger::person) {
        declare_name(f, "person", person, "One of Hearth's people, a calling, or anyone");
        if (names != nullptr && person != "anyone" && !names->callings.contains(person)) {
            require_among(f, "person", "person", person, names->people);
        }
        f.flag("news", news, "A mark shows over their head while they have this to say");
    }
    f.text("when", when, "A Yarn expression that must be true");
    f.flag("once", once, "It plays only once, as a moment always does");
    once = once || trigger == Trigger::moment;
}

void Chapter::declare(Fields& f) {
    f.number("door_distance", door_distance, {50.0F, 1200.0F}, "Metres of walking from Hearth, roughly");
    f.number("front_distance", front_distance, {50.0F, 1200.0F}, "Likewise; the memory lies near the front");
    f.integer("first_floor", first_floor, {1, 99}, "Of the Depths, that its door opens on");
    f.integer("last_floor", last_floor, {1, 99}, "That leads out");
    last_floor = std::max(last_floor, first_floor);
    f.choice("opponent", opponent, std::span{front::kOpponentNames}.first(3),
             "At its front; one rank lower for every two defeats there");
    f.choice("memory", memory, town::kFeatureKindNames, "The feature that stands where its memory is");
    f.text("memory_title", memory_title, "What players call it");
}

void Hoard::declare(Fields& f, const StoryNames* names) {
    constexpr std::size_t kMostInHoard = 32;
    f.choice("name", name, town::kSettlementKindNames, "The kind of settlement whose coffers hold it");
    declare_list(f, "gives", gives, names != nullptr ? &names->items : nullptr, "Each by its chance", kMostInHoard);
}

void Credit::declare(Fields& f) {
    f.text("heading", heading, "A few words");
    f.text("lines", lines, "One under another");
}

void StoryFile::declare(Fields& f, const StoryNames* all) {
    declare_reference(f, "first_quest", first_quest, all, &StoryNames::quests,
                      "A new game opens with the dialogue of its first step");
    f.text("names", names, "Given names for those who follow a calling, apart by spaces");
    declare_tables(f, "person", people, "Who lives in Hearth", all, true);
    declare_tables(f, "calling", callings, "Who lives elsewhere", all, false);
    declare_tables(f, "talk", talks, "Of those that fit, the first plays; a content folder's come first", all);
    f.list("chapter", chapters, kMostChapters, "Each has the places door-N, front-N and memory-N");
    declare_tables(f, "hoard", hoards, "Loot", all);
    declare_tables(f, "credit", credits, "After the cast");
}

}  // namespace wildseed
