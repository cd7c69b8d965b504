#pragma once

#include "game/front/match_record.hpp"
#include "game/story/quest.hpp"
#include "game/towns/pastime.hpp"
#include "gen/town/features/feature.hpp"
#include "gen/town/layout.hpp"

// Each field's meaning is given where it is declared, in story_file.cpp.
namespace wildseed {

/// A stop of someone's day.
struct Round {
    float hour = 8.0F;
    std::string at = "home";
    Pastime doing = Pastime::stand;
    int nth = 0;

    void declare(Fields& f);
};

/// One of Hearth's people, or a calling that people follow wherever it fits.
struct Resident {
    std::string name;
    std::string title;
    std::string role;
    std::string looks = "human";
    int seed = 1;
    std::string lives;
    std::string needs = "home";
    int most = 1;
    std::vector<Round> rounds;
    std::vector<Amount> sells;

    void declare(Fields& f, const StoryNames* names, bool named);
};

/// Ties a node of dialogue to whatever begins it.
struct Talk {
    enum class Trigger : std::uint8_t { person, moment, waystone, memory };

    std::string node;
    Trigger trigger = Trigger::person;
    std::string person;
    std::string when;
    bool once = false;
    bool news = false;
    std::string origin;  ///< Its file.

    void declare(Fields& f, const StoryNames* names);
};

struct Chapter {
    float door_distance = 300.0F;
    float front_distance = 500.0F;
    int first_floor = 1;
    int last_floor = 1;
    front::Opponent opponent = front::Opponent::recruit;
    town::FeatureKind memory = town::FeatureKind::garden_gate;
    std::string memory_title;

    void declare(Fields& f);

    bool operator==(const Chapter&) const = default;
};

struct Hoard {
    town::SettlementKind name = town::SettlementKind::ruin;
    std::vector<Amount> gives;

    void declare(Fields& f, const StoryNames* names);
};

struct Credit {
    std::string heading;
    std::string lines;

    void declare(Fields& f);
};

/// One file of content/story, or all of them together.
struct StoryFile {
    static constexpr std::string_view kKind = "story";

    std::string first_quest;
    std::string names;
    std::vector<Resident> people;
    std::vector<Resident> callings;
    std::vector<Talk> talks;
    std::vector<Chapter> chapters;
    std::vector<Hoard> hoards;
    std::vector<Credit> credits;

    void declare(Fields& f, const StoryNames* all = nullptr);
};

}  // namespace wildseed
