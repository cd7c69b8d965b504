#include "game/story/talks.hpp"

#include "game/story/conversation.hpp"
#include "game/story/journal.hpp"
#include "game/story/quests.hpp"
#include "game/story/script_host.hpp"
#include "game/towns/gazetteer.hpp"

namespace wildseed {
namespace {

/// The first open quest whose step waits only for that person or place to be used; -1 if none.
int quest_waiting_on(const Realm& realm, std::string_view name) {
    const std::vector<QuestProgress>& quests = realm.state.story.quests;
    for (int index = 0; index < std::ssize(quests); ++index) {
        const std::optional<Step> step = step_of(realm, quests[index]);
        if (step && step->needs_use() && (step->goal == Goal::touch ? step->place : step->person) == name &&
            is_met(realm, quests[index], *step)) {
            return index;
        }
    }
    return -1;
}

bool is_for(const Talk& talk, std::string_view person) {
    return talk.person == "anyone" || talk.person == person.substr(0, person.find('@'));
}

/// Null if none fits. A condition is only asked, so what it does to the memory is not kept.
const Talk* fitting_talk(const Realm& realm, Talk::Trigger trigger, std::string_view person = {}) {
    const std::vector<Talk>& talks = realm.lore->talks;
    const yarn::Host host = host_of(realm, std::string(person));
    yarn::Memory memory = realm.state.story.memory;
    for (std::size_t i = 0; i < talks.size(); ++i) {
        const Talk& talk = talks[i];
        if (talk.trigger == trigger && (trigger != Talk::Trigger::person || is_for(talk, person)) &&
            (!talk.once || realm.tally("heard " + talk.node) == 0) &&
            realm.lore->script.holds(i, memory, host).value_or(false)) {
            return &talk;
        }
    }
    return nullptr;
}

void play_talk(Realm& realm, const Talk* talk, const std::string& partner = {}) {
    if (talk != nullptr) {
        realm.count("heard " + talk->node);
        open_conversation(realm, talk->node, partner);
    }
}

}  // namespace

bool has_news(const Realm& realm, std::string_view person) {
    const Talk* talk = fitting_talk(realm, Talk::Trigger::person, person);
    return (talk != nullptr && talk->news) || quest_waiting_on(realm, person) >= 0;
}

void speak_to(Realm& realm, const std::string& person) {
    realm.gazetteer->foresee_chapters();
    realm.count("talked");
    if (const int index = quest_waiting_on(realm, person); index >= 0) {
        hand_in(realm, index, person);
    } else if (const Talk* talk = fitting_talk(realm, Talk::Trigger::person, person)) {
        play_talk(realm, talk, person);
    } else {
        realm.refuse("They smile, and have nothing to say");
    }
}

void touch(Realm& realm, Talk::Trigger trigger, const std::string& place, glm::dvec3 foot) {
    if (const int index = quest_waiting_on(realm, place); index >= 0) {
        hand_in(realm, index);
    } else {
        play_talk(realm, fitting_talk(realm, trigger));
    }
    if (std::optional<Conversation>& talk = realm.state.story.conversation; talk && !talk->sight) {
        talk->sight = foot + glm::dvec3(0.0, 1.2, 0.0);
    }
}

void tend_moments(Realm& realm) {
    if (is_ready_for_scene(realm)) {
        play_talk(realm, fitting_talk(realm, Talk::Trigger::moment));
    }
}

}  // namespace wildseed
