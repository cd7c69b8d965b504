#include "game/story/quests.hpp"

#include "game/story/conversation.hpp"
#include "game/story/errands.hpp"
#include "game/story/lore.hpp"
#include "game/story/places.hpp"
#include "game/story/traits.hpp"
#include "game/towns/settlements.hpp"
#include "game/wilds/items/drops.hpp"
#include "game/wilds/items/inventory.hpp"

namespace wildseed {
namespace {

/// The tally that a step counts; empty if it counts none.
std::string tally_for(const Realm& realm, const Step& step) {
    const auto anywhere = [&] { return step.place.empty() || !place_named(realm, step.place); };
    switch (step.goal) {
        case Goal::defeat:
            return "slew " + step.what;
        case Goal::delve:
            return anywhere() ? "trips finished" : "finished " + step.place;
        case Goal::battle:
            return anywhere() ? "battles won" : "won " + step.place;
        case Goal::tally:
            return step.what;
        default:
            return {};
    }
}

void enter_step(Realm& realm, int index) {
    QuestProgress& progress = realm.state.story.quests[index];
    progress.in_hand = false;
    if (const std::optional<Step> step = step_of(realm, progress)) {
        // The story is glad of a tree that was bred before it asked, but an errand wants a new one.
        const bool wants_new_tree = step->goal == Goal::breed && progress.errand;
        progress.tally_before =
            wants_new_tree ? static_cast<int>(realm.state.strains.size()) : realm.tally(tally_for(realm, *step));
        reveal(realm, step->place);
    }
}

void bestow(Realm& realm, Gift gift) {
    constexpr std::array<std::string_view, kGiftNames.size()> kHow{
        "", "Press {jump} again in the air, to go far higher", "Hold {jump} after your second jump, to glide",
        "Press {fly} to fly. {jump} rises and {sneak} sinks, or lands"};
    Gifts& gifts = realm.state.story.gifts;
    gifts.double_jump = gifts.double_jump || gift == Gift::double_jump;
    gifts.glide = gifts.glide || gift == Gift::glide;
    gifts.flight = gifts.flight || gift == Gift::flight;
    if (gift != Gift::none) {
        realm.tell(
            {Event::Kind::gifted, realm.state.player.body.feet, std::string(kHow[static_cast<std::size_t>(gift)])});
    }
}

void finish_quest(Realm& realm, int index, const Quest& quest) {
    StoryState& story = realm.state.story;
    story.quests[index].finished = true;
    story.quests[index].in_hand = false;
    story.followed = story.followed == index ? -1 : story.followed;
    realm.count(story.quests[index].errand ? "errands" : "quests");
    realm.tell({Event::Kind::quest_finished, realm.state.player.body.feet, quest.title});
    for (const Amount& reward : quest.rewards) {
        present(realm, {reward.item, reward.count});
    }
    bestow(realm, quest.gift);
    begin_quest(realm, quest.next);
}

}  // namespace

std::optional<Quest> quest_of(const Realm& realm, const QuestProgress& progress) {
    const Quest* quest = realm.lore->quest(progress.quest);
    if (quest == nullptr) {
        return std::nullopt;
    }
    return progress.errand ? filled_in(realm, *quest, *progress.errand) : *quest;
}

std::optional<Step> step_of(const Realm& realm, const QuestProgress& progress) {
    std::optional<Quest> quest = progress.finished ? std::nullopt : quest_of(realm, progress);
    if (!quest) {
        return std::nullopt;
    }
    // Its file may have been shortened since.
    return std::move(quest->steps[std::min<std::size_t>(progress.step, quest->steps.size() - 1)]);
}

int find_quest(const StoryState& story, std::string_view name) {
    const auto found = std::ranges::find_if(
        story.quests, [&](const QuestProgress& progress) { return progress.quest == name && !progress.errand; });
    return found != story.quests.end() ? static_cast<int>(found - story.quests.begin()) : -1;
}

int done_of(const Realm& realm, const QuestProgress& progress, const Step& step) {
    if (step.goal == Goal::fetch) {
        return count_carried(realm.state.player, step.what);
    }
    if (step.goal == Goal::breed) {
        const std::span strains(realm.state.strains);
        return static_cast<int>(
            std::ranges::count_if(strains.subspan(std::min<std::size_t>(progress.tally_before, strains.size())),
                                  [&](const Strain& strain) { return has_trait(strain, step.what); }));
    }
    return realm.tally(tally_for(realm, step)) - progress.tally_before;
}

bool is_met(const Realm& realm, const QuestProgress& progress, const Step& step) {
    constexpr double kAtTheGate = 25.0;
    if (step.goal == Goal::reach && step.place.empty()) {
        return !realm.is_below() &&
               glm::distance(flat(realm.state.player.body.feet), progress.errand.value_or(Errand{}).place) < kAtTheGate;
    }
    if (step.goal == Goal::reach) {
        return is_at(realm, step.place) || !place_named(realm, step.place);
    }
    return step.goal == Goal::talk || step.goal == Goal::touch || done_of(realm, progress, step) >= step.count;
}

std::string task_of(const Realm& realm, const QuestProgress& progress, const Step& step) {
    const bool counts = step.count > 1 && !progress.in_hand;
    return counts ? fmt::format("{} ({}/{})", step.text, std::clamp(done_of(realm, progress, step), 0, step.count),
                                step.count)
                  : step.text;
}

void present(Realm& realm, Stack gift) {
    if (Stack rest = pocket(realm, std::move(gift)); !rest.empty()) {
        realm.refuse(fmt::format("Your pack is full, so this will wait here for you: {}", title_of(rest, realm)));
        lay_down(realm, realm.state.player.body.feet, {std::move(rest)}).is_pack = true;
    }
}

void begin_quest(Realm& realm, const std::string& name, std::optional<Errand> errand) {
    StoryState& story = realm.state.story;
    const Quest* pattern = realm.lore->quest(name);
    if (pattern == nullptr || pattern->is_errand() != errand.has_value() || (!errand && find_quest(story, name) >= 0)) {
        return;
    }
    const auto index = static_cast<int>(story.quests.size());
    story.quests.push_back({.quest = name, .errand = std::move(errand)});
    story.followed = pattern->story ? -1 : index;
    enter_step(realm, index);
    realm.tell({Event::Kind::quest_begun, realm.state.player.body.feet,
                quest_of(realm, story.quests[index]).value_or(Quest{}).title});
}

void advance_quest(Realm& realm, int index) {
    QuestProgress& progress = realm.state.story.quests[index];
    const std::optional<Quest> quest = progress.finished ? std::nullopt : quest_of(realm, progress);
    if (!quest) {
        return;
    }
    if (++progress.step >= std::ssize(quest->steps)) {
        finish_quest(realm, index, *quest);
        return;
    }
    enter_step(realm, index);
    realm.tell({Event::Kind::quest_advanced, realm.state.player.body.feet, quest->steps[progress.step].text});
}

void hand_in(Realm& realm, int index, const std::string& partner) {
    QuestProgress& progress = realm.state.story.quests[index];
    const Step step = step_of(realm, progress).value_or(Step{});
    if (step.goal == Goal::fetch) {
        pay(realm, std::array{Amount{step.what, step.count}});
    }
    if (step.node.empty()) {
        advance_quest(realm, index);
    } else {
        progress.in_hand = true;
        open_conversation(realm, step.node, partner);
    }
}

void tend_quests(Realm& realm) {
    const std::vector<QuestProgress>& quests = realm.state.story.quests;
    for (int index = 0; index < std::ssize(quests) && !stands_still(realm.state); ++index) {
        const std::optional<Step> step = step_of(realm, quests[index]);
        if (!step || (!step->node.empty() && !is_ready_for_scene(realm))) {
            continue;
        }
        const bool has_nothing_to_touch = step->goal == Goal::touch && !place_named(realm, step->place);
        if (has_nothing_to_touch || (!step->needs_use() && is_met(realm, quests[index], *step))) {
            hand_in(realm, index);
        }
    }
}

Result<> follow_quest(Realm& realm, int index) {
    StoryState& story = realm.state.story;
    if (index < 0 || index >= std::ssize(story.quests) || story.quests[index].finished) {
        return fail(ErrorCode::out_of_range, "No open quest has the index {}", index);
    }
    story.followed = index;
    return {};
}

}  // namespace wildseed
