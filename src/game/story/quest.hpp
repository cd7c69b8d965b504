#pragma once

#include "game/rules/item.hpp"

// Each field's meaning is given where it is declared, in quest.cpp.
namespace wildseed {

enum class Goal : std::uint8_t { talk, fetch, touch, reach, defeat, delve, battle, breed, tally };
constexpr std::array<std::string_view, 9> kGoalNames{"talk",  "fetch",  "touch", "reach", "defeat",
                                                     "delve", "battle", "breed", "tally"};

enum class Gift : std::uint8_t { none, double_jump, glide, flight };
constexpr std::array<std::string_view, 4> kGiftNames{"none", "double-jump", "glide", "flight"};

/// What the story's files may refer to. Null while it is not known yet, as for `ItemNames`.
struct StoryNames {
    std::set<std::string> items;
    std::set<std::string> foes;
    std::set<std::string> people;
    std::set<std::string> callings;
    std::set<std::string> places;
    std::set<std::string> quests;
    std::set<std::string> nodes;
};

/// Empty if `name` is among `known`; otherwise the problem, with the nearest name.
std::string problem_with_name(std::string_view what, const std::string& name, const std::set<std::string>& known);

/// The name may be empty. Nodes keep their letter case.
void declare_reference(Fields& f, Fields::Text key, std::string& name, const StoryNames* names,
                       std::set<std::string> StoryNames::* known, Fields::Text help);

/// In lower case, apart by spaces or commas.
std::vector<std::string> words_of_list(std::string_view list);

struct Step {
    Goal goal = Goal::talk;
    std::string text;
    std::string person;
    std::string place;
    std::string what;
    int count = 1;
    std::string node;

    void declare(Fields& f, const StoryNames* names, bool in_errand);

    /// It waits for the player to use someone or something.
    [[nodiscard]] bool needs_use() const { return goal == Goal::talk || goal == Goal::fetch || goal == Goal::touch; }
};

/// How the people of other settlements make a quest their own.
struct ErrandForm {
    enum class Destination : std::uint8_t { none, town, wilds };

    float odds = 0.0F;
    std::string pitch;
    std::string choices;
    int least = 1;
    int most = 1;
    Destination destination = Destination::none;
    float pay = 0.0F;

    void declare(Fields& f);
};

struct Quest {
    static constexpr std::string_view kKind = "quest";

    std::string name;  ///< Of its file.
    std::string title;
    std::string heading;
    std::string about;
    bool story = false;
    ErrandForm errand;
    std::vector<Step> steps;
    std::vector<Amount> rewards;
    Gift gift = Gift::none;
    std::string next;

    void declare(Fields& f, const StoryNames* names = nullptr);

    [[nodiscard]] bool is_errand() const { return errand.odds > 0.0F; }
};

}  // namespace wildseed
