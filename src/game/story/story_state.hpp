#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "core/area.hpp"
#include "sim/dialogue/memory.hpp"

// The part of the game's state that people, quests and the story keep.
namespace wildseed {

/// Something that happens as a line is revealed.
struct Cue {
    enum class Kind : std::uint8_t {
        gesture,  ///< `what` is a clip.
        mood,     ///< `what` is a mood's clip, or "calm".
        sound,    ///< `what` is an effect.
        pause,
        stress,  ///< The text is picked out from here,
        plain,   ///< and no longer from here.
    };

    Kind kind = Kind::pause;
    int at = 0;  ///< Bytes of the text.
    std::string what;
    std::string who;  ///< An `Inhabitant`'s id, or `kPlayerId`.
    float seconds = 0.0F;
};
constexpr std::array<std::string_view, 6> kCueNames{"gesture", "mood", "sound", "pause", "stress", "plain"};
constexpr std::string_view kPlayerId = "you";

struct Speech {
    std::string who;   ///< An `Inhabitant`'s id, `kPlayerId`, or empty for a voice with no body.
    std::string name;  ///< Empty for the narrator.
    std::string role;
    std::string text;
    std::vector<Cue> cues;  ///< By `at`.
};

struct Reply {
    std::string text;
    bool available = true;
};

/// The Wilds stand still meanwhile.
struct Conversation {
    std::string partner;  ///< An `Inhabitant`'s id; empty in a scene.
    yarn::Cursor cursor;
    Speech speech;
    std::vector<Reply> replies;       ///< Without any, it waits to be told to go on.
    std::uint64_t turn = 0;           ///< Another for each speech.
    std::optional<glm::dvec3> sight;  ///< What the camera should look at while nobody with a body speaks.
};

struct LoggedLine {
    std::string name;
    std::string text;
};

/// What fills the blanks of an errand's quest.
struct Errand {
    std::string giver;  ///< An `Inhabitant`'s id.
    std::string giver_name;
    std::string town;
    glm::dvec2 home{0.0};
    std::string what;  ///< An item, a creature or a trait.
    int count = 1;
    std::string place_name;
    glm::dvec2 place{0.0};
};

struct QuestProgress {
    std::string quest;
    int step = 0;
    int tally_before = 0;  ///< Of what the step counts, when it began.
    bool in_hand = false;  ///< The step is done, and its conversation is being played.
    bool finished = false;
    std::optional<Errand> errand;
};

struct KnownPlace {
    std::string name;
    std::string kind;  ///< Of settlement, or "door" for the last one taken.
    glm::dvec2 place{0.0};
    std::optional<glm::dvec2> waystone;  ///< Where to stand by it, once it has been found.
};

/// Where a scene left someone, who then walks back to their round.
struct Visit {
    glm::dvec3 feet{0.0};
    std::int64_t since = 0;
};

struct Gifts {
    bool double_jump = false;
    bool glide = false;
    bool flight = false;
};

struct StoryState {
    yarn::Memory memory;
    std::optional<Conversation> conversation;
    std::uint64_t turns = 0;
    std::vector<LoggedLine> log;  ///< The latest, oldest first.
    std::vector<QuestProgress> quests;
    int followed = -1;  ///< The quest that the player has chosen to be led by; otherwise the story leads.
    std::vector<KnownPlace> places;
    std::vector<Cell> looted;  ///< By `spot_of`.
    std::map<std::string, Visit> visits;
    Gifts gifts;
    std::string trader;    ///< The id of whoever's wares are laid out.
    bool credits = false;  ///< They roll until the order `close`.
    bool settled = false;  ///< The player has been given their lodging.
};

}  // namespace wildseed
