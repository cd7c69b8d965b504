#include "game/story/story.hpp"

#include "game/story/conversation.hpp"
#include "game/story/quests.hpp"
#include "game/story/talks.hpp"
#include "game/towns/gazetteer.hpp"
#include "game/towns/waystones.hpp"

namespace wildseed {

void take_up_story(Realm& realm) {
    if (realm.is_a_run()) {
        return;
    }
    if (realm.tally("talked") > 0) {
        realm.gazetteer->foresee_chapters();
    }
    const std::size_t told = realm.events.size();
    begin_quest(realm, realm.lore->first_quest);
    realm.events.resize(told);
    refit_conversation(realm);
}

void open_story(Realm& realm) {
    realm.state.story.memory.dice = realm.world->seed().derive("dialogue").value;
    notice_settlements(realm);
    realm.events.clear();
    if (const int index = find_quest(realm.state.story, realm.lore->first_quest); index >= 0) {
        realm.gazetteer->foresee_chapters();
        hand_in(realm, index, step_of(realm, realm.state.story.quests[index]).value_or(Step{}).person);
    }
}

void tend_story(Realm& realm) {
    if (realm.is_a_run() || realm.state.player.posture == Posture::dead) {
        return;
    }
    if (!realm.is_below()) {
        notice_settlements(realm);
        notice_waystones(realm);
    }
    tend_quests(realm);
    tend_moments(realm);
}

void attend_story(Realm& realm, Actions pressed) {
    StoryState& story = realm.state.story;
    const bool goes_on = pressed.has(Action::use) || pressed.has(Action::jump);
    const bool steps = pressed != pressed.without({Action::forward, Action::back, Action::left, Action::right});
    if (story.conversation && goes_on) {
        if (const Result<> done = go_on(realm); !done) {
            realm.refuse(done.error().message);
        }
    } else if (!story.conversation && (goes_on || steps)) {
        break_off_story(realm);
    }
}

void break_off_story(Realm& realm) {
    // A scene plays out unseen, so that nothing which it gives is lost. The last reply is the one that takes leave.
    constexpr int kMostTurns = 200;
    const std::optional<Conversation>& talk = realm.state.story.conversation;
    for (int turn = 0; talk && turn < kMostTurns; ++turn) {
        if (!(talk->replies.empty() ? go_on(realm) : choose_reply(realm, static_cast<int>(talk->replies.size())))) {
            break;
        }
    }
    end_conversation(realm);
    realm.state.story.trader.clear();
    realm.state.story.credits = false;
}

}  // namespace wildseed
