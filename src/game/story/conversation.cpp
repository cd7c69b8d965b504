#include "game/story/conversation.hpp"

#include "core/text.hpp"
#include "game/story/cues.hpp"
#include "game/story/lore.hpp"
#include "game/story/quests.hpp"
#include "game/story/script_host.hpp"
#include "game/story/vocabulary.hpp"
#include "game/towns/folk.hpp"
#include "game/towns/settlements.hpp"

namespace wildseed {
namespace {

constexpr std::size_t kLinesLogged = 200;
constexpr int kMostSilentBeats = 1000;
constexpr double kHasABodyWithin = 14.0;
constexpr std::string_view kPlayerName = "You";

void log_line(StoryState& story, LoggedLine line) {
    if (story.log.size() >= kLinesLogged) {
        story.log.erase(story.log.begin());
    }
    story.log.push_back(std::move(line));
}

/// The options that a conversation waits at, with the index of each. One that is not available is left out, unless it
/// is tagged #dim. The memory is left as it is, so that asking again gives the same.
std::vector<std::pair<int, Reply>> replies_at(const Realm& realm, yarn::Cursor cursor) {
    yarn::Memory memory = realm.state.story.memory;
    const Result<yarn::Beat> beat = realm.lore->script.advance(cursor, memory, host_of(realm));
    const yarn::Options* options = beat ? std::get_if<yarn::Options>(&*beat) : nullptr;
    std::vector<std::pair<int, Reply>> replies;
    for (int i = 0; options != nullptr && i < std::ssize(*options); ++i) {
        if (const auto& [line, available] = (*options)[i]; available || std::ranges::count(line.tags, "dim") > 0) {
            replies.push_back({i, {line.text, available}});
        }
    }
    return replies;
}

/// Runs a conversation on to its next speech, or its end.
class Prompter {
public:
    Prompter(Realm& realm, Conversation& talk) : realm_(realm), talk_(talk), host_(host_of(realm)) {}

    /// False at the end.
    Result<bool> run() {
        talk_.replies.clear();
        for (int beats = 0; beats < kMostSilentBeats; ++beats) {
            const Result<yarn::Beat> beat = realm_.lore->script.advance(talk_.cursor, realm_.state.story.memory, host_);
            if (!beat || std::holds_alternative<yarn::Stop>(*beat)) {
                return beat.map([](const yarn::Beat& /*stop*/) { return false; });
            }
            if (const auto* command = std::get_if<yarn::Command>(&*beat)) {
                perform(command->words);
            } else if (const auto* line = std::get_if<yarn::Line>(&*beat)) {
                speak(*line);
                if (!realm_.lore->script.offers_next(talk_.cursor)) {
                    return true;
                }
            } else if (offer()) {
                return true;
            }
        }
        return fail(ErrorCode::too_large, "{}: the dialogue goes round and round without a line", talk_.cursor.node);
    }

private:
    void perform(std::span<const std::string> words) {
        if (std::optional<Cue> cue = cue_of(words)) {
            cues_.push_back(std::move(*cue));
        } else {
            obey_script(realm_, words);
        }
    }

    /// "They" is whoever the player is talking to.
    void cast(Speech& speech) const {
        const std::string name = lower_case(speech.name);
        const auto person = std::ranges::find_if(realm_.lore->people, [&](const Resident& one) {
            return one.name == name || lower_case(one.title) == name;
        });
        const std::string id = person != realm_.lore->people.end() ? person->name : "";
        if (name == kPlayerId) {
            speech.who = kPlayerId;
        } else if (const auto one = inhabitant_named(realm_, name == "they" ? talk_.partner : id)) {
            const bool present = glm::distance(one->position, realm_.state.player.body.feet) < kHasABodyWithin;
            speech.who = present ? one->id : "";
            speech.name = one->name;
            speech.role = one->role;
        }
        for (Cue& cue : speech.cues) {
            cue.who = cue.who.empty() ? speech.who : cue.who;
        }
    }

    void speak(const yarn::Line& line) {
        StoryState& story = realm_.state.story;
        for (const yarn::Mark& mark : line.marks) {
            if (const std::vector<std::string> words = command_of(mark); !words.empty() && !cue_of(words)) {
                obey_script(realm_, words);
            }
        }
        talk_.speech = speech_of(line, std::exchange(cues_, {}));
        cast(talk_.speech);
        talk_.turn = ++story.turns;
        log_line(story, {talk_.speech.name, talk_.speech.text});
        spoken_ = true;
    }

    /// True if there is something to wait for the player on.
    bool offer() {
        for (auto& [option, reply] : replies_at(realm_, talk_.cursor)) {
            talk_.replies.push_back(std::move(reply));
        }
        if (std::ranges::none_of(talk_.replies, &Reply::available)) {
            talk_.replies.clear();
            return realm_.lore->script.choose(talk_.cursor, std::nullopt) && spoken_;
        }
        return true;
    }

    Realm& realm_;
    Conversation& talk_;
    yarn::Host host_;
    std::vector<Cue> cues_;
    bool spoken_ = false;
};

void carry_on(Realm& realm, Conversation& talk) {
    const Result<bool> goes_on = Prompter(realm, talk).run();
    if (!goes_on) {
        realm.refuse(goes_on.error().message);
    }
    if (!goes_on.value_or(false)) {
        end_conversation(realm);
    }
}

}  // namespace

bool is_ready_for_scene(const Realm& realm) {
    const Player& player = realm.state.player;
    return !realm.is_below() && !realm.state.sortie && !stands_still(realm.state) && player.posture == Posture::up &&
           player.body.on_ground && player.opened == 0;
}

void open_conversation(Realm& realm, const std::string& node, const std::string& partner) {
    Player& player = realm.state.player;
    player.body.velocity = glm::dvec3(0.0);
    player.building.reset();
    player.swing.reset();
    player.stroke = 0;
    const Result<yarn::Cursor> cursor = realm.lore->script.start(node);
    if (cursor) {
        carry_on(realm, realm.state.story.conversation.emplace(Conversation{partner, *cursor}));
    } else {
        end_conversation(realm);
    }
}

Result<> go_on(Realm& realm) {
    std::optional<Conversation>& talk = realm.state.story.conversation;
    if (!talk || !talk->replies.empty()) {
        return fail(ErrorCode::bad_value, "{}", talk ? "Choose a reply" : "Nobody is speaking");
    }
    carry_on(realm, *talk);
    return {};
}

Result<> choose_reply(Realm& realm, int reply) {
    std::optional<Conversation>& talk = realm.state.story.conversation;
    if (!talk || talk->replies.empty()) {
        return fail(ErrorCode::bad_value, "There is nothing to choose");
    }
    const std::vector<std::pair<int, Reply>> replies = replies_at(realm, talk->cursor);
    const auto same_text = [](const auto& now, const Reply& shown) { return now.second.text == shown.text; };
    if (!std::ranges::equal(replies, talk->replies, same_text)) {  // What was in the pack has changed since.
        carry_on(realm, *talk);
        return {};
    }
    if (reply < 1 || reply > std::ssize(replies) || !replies[reply - 1].second.available) {
        return fail(ErrorCode::out_of_range, "Reply {} is not available; they count from 1", reply);
    }
    return realm.lore->script.choose(talk->cursor, replies[reply - 1].first).map([&] {
        log_line(realm.state.story, {std::string(kPlayerName), talk->replies[reply - 1].text});
        carry_on(realm, *talk);
    });
}

void end_conversation(Realm& realm) {
    StoryState& story = realm.state.story;
    story.conversation.reset();
    for (int index = 0; index < std::ssize(story.quests); ++index) {
        if (story.quests[index].in_hand) {
            advance_quest(realm, index);
        }
    }
}

void refit_conversation(Realm& realm) {
    if (const std::optional<Conversation> talk = realm.state.story.conversation;
        talk && !realm.lore->script.fits(talk->cursor)) {
        open_conversation(realm, talk->cursor.node, talk->partner);
    }
}

}  // namespace wildseed
