#include "game/story/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/profile.hpp"
#include "core/text.hpp"
#include "game/story/cues.hpp"

namespace wildseed {
namespace {

using yarn::Type;
using Word = yarn::Vocabulary::Word;

constexpr double kLongestWait = 10.0;
constexpr int kMostGiven = 999;

/// A word in brackets may be left out.
constexpr std::array<std::string_view, 20> kCommandForms{
    "gesture GESTURE [WHO]", "mood MOOD [WHO]",   "sound SOUND",       "wait SECONDS", "look PLACE",
    "enter PERSON",          "give ITEM [COUNT]", "take ITEM [COUNT]", "seed TREE",    "heal",
    "begin QUEST",           "advance QUEST",     "reveal PLACE",      "errand",       "trade",
    "travel STONE",          "tally TALLY",       "time HOUR",         "credits",      "abandon"};

struct FunctionForm {
    std::string_view form;
    Type result;
};
constexpr std::array<FunctionForm, 18> kFunctionForms{{
    {"has ITEM", Type::number},
    {"title ITEM", Type::text},
    {"tally TALLY", Type::number},
    {"step QUEST", Type::number},
    {"begun QUEST", Type::flag},
    {"finished QUEST", Type::flag},
    {"near PLACE", Type::flag},
    {"way_to PLACE", Type::text},
    {"hour", Type::number},
    {"day", Type::number},
    {"weather", Type::text},
    {"town", Type::text},
    {"trades", Type::flag},
    {"errand", Type::text},
    {"errand_text", Type::text},
    {"rumour", Type::text},
    {"waystones", Type::number},
    {"waystone NUMBER", Type::text},
}};

std::string problem_with_number(std::string_view role, const std::string& word) {
    if (role == "count") {
        const int count = parse_number<int>(word).value_or(0);
        return count >= 1 && count <= kMostGiven ? "" : fmt::format("expected a count from 1 to {}", kMostGiven);
    }
    const double most = role == "hour" ? 23.99 : kLongestWait;
    const double number = parse_number<double>(word).value_or(-1.0);
    return number >= 0.0 && number <= most ? "" : fmt::format("expected {} from 0 to {}", role, most);
}

std::string problem_on_stage(std::string_view role, const std::string& word) {
    if (role == "mood") {
        return problem_with_name(role, word, {"calm", "smile", "joy", "anger", "sorrow", "surprise"});
    }
    if (role == "sound") {
        return problem_with_name(role, word, sound_names());
    }
    if (role == "gesture") {
        return problem_with_name(role, word, {kGestureClips.begin(), kGestureClips.end()});
    }
    return role == "count" || role == "seconds" || role == "hour" ? problem_with_number(role, word) : "";
}

std::string problem_with_word(std::string_view role, const std::string& word, const StoryNames* names) {
    using Known = std::set<std::string> StoryNames::*;
    constexpr std::array<std::pair<std::string_view, Known>, 5> kNamed{{{"item", &StoryNames::items},
                                                                        {"quest", &StoryNames::quests},
                                                                        {"place", &StoryNames::places},
                                                                        {"person", &StoryNames::people},
                                                                        {"who", &StoryNames::people}}};
    const auto* named = std::ranges::find(kNamed, role, &std::pair<std::string_view, Known>::first);
    if (names != nullptr && named != kNamed.end()) {
        return role == "who" && word == kPlayerId
                   ? ""
                   : problem_with_name(role == "who" ? "person" : role, word, names->*named->second);
    }
    if (role == "tree") {
        const std::vector<std::string> trees = profile_names("tree");
        return problem_with_name(role, word, {trees.begin(), trees.end()});
    }
    return problem_on_stage(role, word);
}

std::string problem_with_words(std::string_view form, std::span<const Word> words, const StoryNames* names) {
    const std::vector<std::string> roles = words_of_list(form);
    if (words.size() >= roles.size() || words.size() + 1 < roles.size() - (roles.back().starts_with('[') ? 1 : 0)) {
        return fmt::format("expected {}", form);
    }
    std::string problem;
    for (std::size_t i = 0; i < words.size() && problem.empty(); ++i) {
        std::string role = roles[i + 1];
        std::erase_if(role, [](char letter) { return letter == '[' || letter == ']'; });
        const Word& word = words[i];
        problem = word ? problem_with_word(role, lower_case(*word), names) : "";
    }
    return problem;
}

std::string problem_with_command(std::span<const Word> words, const StoryNames* names) {
    const Word first = words.empty() ? Word{} : words.front();
    if (!first) {
        return {};
    }
    std::set<std::string> verbs;
    for (const std::string_view form : kCommandForms) {
        if (*verbs.emplace(form.substr(0, form.find(' '))).first == lower_case(*first)) {
            return problem_with_words(form, words.subspan(1), names);
        }
    }
    return problem_with_name("command", *first, verbs);
}

}  // namespace

std::vector<std::string> command_of(const yarn::Mark& mark) {
    const auto property = [&](const std::string& name) {
        const auto found = mark.properties.find(name);
        return found != mark.properties.end() ? found->second : "";
    };
    if (mark.name == "pause") {
        return {"wait", fmt::to_string(parse_number<double>(property("pause")).value_or(-1.0) / 1000.0)};
    }
    const bool is_command = std::ranges::any_of(
        kCommandForms, [&](std::string_view form) { return form.substr(0, form.find(' ')) == mark.name; });
    std::vector<std::string> words;
    if (is_command) {
        words = {mark.name, property(mark.name), property("count"), property("who")};
        std::erase(words, "");
    }
    return words;
}

yarn::Vocabulary story_vocabulary(const StoryNames* names) {
    yarn::Vocabulary vocabulary;
    for (const auto& [form, result] : kFunctionForms) {
        const std::vector<std::string> roles = words_of_list(form);
        vocabulary.functions[roles.front()] = {
            std::vector(roles.size() - 1, roles.back() == "number" ? Type::number : Type::text), result};
    }
    vocabulary.check_command = [names](std::span<const Word> words) { return problem_with_command(words, names); };
    vocabulary.check_call = [names](const std::string& function, std::span<const Word> arguments) {
        const auto* known = std::ranges::find_if(kFunctionForms, [&](const FunctionForm& one) {
            return one.form.substr(0, one.form.find(' ')) == function;
        });
        return known != kFunctionForms.end() ? problem_with_words(known->form, arguments, names) : "";
    };
    vocabulary.check_mark = [names](const yarn::Mark& mark) {
        const std::vector<std::string> words = command_of(mark);
        return problem_with_command(std::vector<Word>(words.begin(), words.end()), names);
    };
    return vocabulary;
}

yarn::Vocabulary stage_vocabulary() {
    return story_vocabulary(nullptr);
}

}  // namespace wildseed
