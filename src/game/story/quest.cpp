#include "game/story/quest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <sstream>

#include "core/text.hpp"
#include "game/story/traits.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kMostSteps = 64;

/// Of a fetch, a defeat or a breeding.
std::string problem_with_aim(Goal goal, const std::string& what, const StoryNames& names) {
    if (goal == Goal::fetch) {
        return problem_with_name("item", what, names.items);
    }
    if (goal == Goal::defeat) {
        return problem_with_name("foe", what, names.foes);
    }
    return goal == Goal::breed ? problem_with_trait(what, names.items) : "";
}

}  // namespace

std::string problem_with_name(std::string_view what, const std::string& name, const std::set<std::string>& known) {
    if (known.contains(name)) {
        return {};
    }
    const std::vector<std::string> all(known.begin(), known.end());
    return fmt::format("no {} is named {:.60}; the nearest is {}", what, name, nearest_word(name, all));
}

void declare_reference(Fields& f, Fields::Text key, std::string& name, const StoryNames* names,
                       std::set<std::string> StoryNames::* known, Fields::Text help) {
    f.text(key, name, help);
    name = known == &StoryNames::nodes ? std::string(trim(name)) : lower_case(trim(name));
    if (names != nullptr && !name.empty()) {
        const std::string problem =
            problem_with_name(known == &StoryNames::quests ? "quest" : key, name, names->*known);
        f.require(problem.empty(), key, problem);
    }
}

std::vector<std::string> words_of_list(std::string_view list) {
    std::string spaced = lower_case(list);
    std::ranges::replace(spaced, ',', ' ');
    std::istringstream stream(spaced);
    return {std::istream_iterator<std::string>(stream), {}};
}

void Step::declare(Fields& f, const StoryNames* names, bool in_errand) {
    f.choice("goal", goal, kGoalNames, "What must be done");
    f.text("text", text, "The task, as the journal puts it");
    f.require(!text.empty(), "text", "expected a few words for the journal");
    if (goal == Goal::talk || goal == Goal::fetch) {
        declare_reference(f, "person", person, names, &StoryNames::people,
                          "To talk to, or to bring things to; in an errand, whoever asked by default");
        f.require(in_errand || !person.empty(), "person", "expected someone's name");
    } else {
        declare_reference(f, "place", place, names, &StoryNames::places,
                          "To touch or reach; the one door or front that counts; or only where the marker goes");
        f.require(goal != Goal::reach || in_errand || !place.empty(), "place", "expected a place to reach");
        f.require(goal != Goal::touch || place == "waystone" || place.starts_with("memory-"), "place",
                  "expected the waystone or a memory, as memory-1");
        f.require(goal != Goal::delve || place.empty() || place.starts_with("door-"), "place", "expected a door");
        f.require(goal != Goal::battle || place.empty() || place.starts_with("front-"), "place", "expected a front");
    }
    if (goal == Goal::fetch || goal == Goal::defeat || goal == Goal::breed || goal == Goal::tally) {
        f.text("what", what, "An item, a foe, a trait or a tally; in an errand, what was asked for by default");
        what = lower_case(trim(what));
        f.require(in_errand || !what.empty(), "what", "expected an item, a foe, a trait or a tally");
        const std::string problem = names != nullptr && !what.empty() ? problem_with_aim(goal, what, *names) : "";
        f.require(problem.empty(), "what", problem);
    }
    f.integer("count", count, {1, 999}, "How many, or how often");
    declare_reference(f, "node", node, names, &StoryNames::nodes, "The dialogue that plays when it is done");
}

void ErrandForm::declare(Fields& f) {
    static constexpr std::array<Fields::Text, 3> kDestinations{"none", "town", "wilds"};
    f.number("odds", odds, {0.0F, 100.0F}, "Above 0 it is an errand, which people ask for again and again");
    f.text("pitch", pitch,
           "How they ask. Here and in the quest's texts, {giver} {town} {what} {count} {place} are filled in");
    f.require(odds <= 0.0F || !pitch.empty(), "pitch", "expected what they say");
    f.text("choices", choices,
           "Items or foes, one of which is asked for. A breeding asks for fruits that grow near by");
    f.integer("least", least, {1, 99}, "How many are asked for");
    f.integer("most", most, {1, 99}, "Likewise");
    most = std::max(most, least);
    f.choice("destination", destination, kDestinations, "Where a reach step leads: another town, or a ruin or a base");
    f.number("pay", pay, {0.0F, 100.0F}, "Buttons for each thing asked for, on top of the rewards");
}

void Quest::declare(Fields& f, const StoryNames* names) {
    f.text("title", title, "What players call it");
    f.require(!title.empty(), "title", "expected a title");
    f.text("heading", heading, "Above the title in the journal: its chapter, or who asked");
    f.text("about", about, "A few lines for the journal");
    f.flag("story", story, "It is a part of the story, and leads the player unless they choose another");
    f.choice("gift", gift, kGiftNames, "A freedom of movement that it brings");
    declare_reference(f, "next", next, names, &StoryNames::quests, "The quest that begins when this one ends");
    declare_list(f, "rewards", rewards, names != nullptr ? &names->items : nullptr, "Given at its end",
                 Amount::kMostInList);
    f.part("errand", errand, "Makes it a pattern for side quests");
    f.erased_list("step",
                  {steps.size(), kMostSteps, [&](std::size_t size) { steps.assign(size, Step{}); },
                   [&](std::size_t index, Fields& inner) { steps[index].declare(inner, names, is_errand()); }},
                  "In order");
    f.require(!steps.empty(), "step", "expected at least one [[step]]");
    for (const Step& step : steps) {
        const bool asks = (step.goal == Goal::fetch || step.goal == Goal::defeat) && step.what.empty();
        f.require(!asks || !words_of_list(errand.choices).empty(), "errand",
                  "expected choices, as a step names nothing");
        f.require(
            step.goal != Goal::reach || !step.place.empty() || errand.destination != ErrandForm::Destination::none,
            "errand", "expected a destination, as a step names no place");
        if (!asks || names == nullptr) {
            continue;
        }
        for (const std::string& choice : words_of_list(errand.choices)) {
            const std::string problem = problem_with_aim(step.goal, choice, *names);
            f.require(problem.empty(), "errand", problem);
        }
    }
}

}  // namespace wildseed
