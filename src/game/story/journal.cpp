#include "game/story/journal.hpp"

#include <sstream>

#include "core/math.hpp"
#include "game/story/lore.hpp"
#include "game/story/places.hpp"
#include "game/story/quests.hpp"
#include "game/towns/folk.hpp"
#include "game/towns/settlements.hpp"
#include "gen/world/atlas.hpp"

namespace wildseed {
namespace {

constexpr double kDoorsShow = 90.0;  // Metres.

std::optional<glm::dvec3> marker_of(const Realm& realm, const QuestProgress& progress, const Step& step) {
    const auto on_ground = [&](glm::dvec2 place) {
        return glm::dvec3(place.x, realm.surroundings.ground_height(place), place.y);
    };
    if (!step.place.empty()) {
        return place_named(realm, step.place);
    }
    if (step.needs_use()) {
        const std::optional<Inhabitant> one = inhabitant_named(realm, step.person);
        if (!is_met(realm, progress, step) || (!one && !progress.errand)) {
            return std::nullopt;
        }
        return one ? one->position : on_ground(progress.errand.value_or(Errand{}).home);
    }
    if (step.goal == Goal::reach && progress.errand) {
        return on_ground(progress.errand->place);
    }
    const glm::dvec2 here = flat(realm.state.player.body.feet);
    if (!realm.is_below() && step.goal == Goal::battle) {
        const std::vector<ToyFront> fronts = realm.fronts_near(here, 1.5 * kToyFrontSpacing);
        return fronts.empty() ? std::nullopt : std::optional(fronts.front().top);
    }
    if (!realm.is_below() && (step.goal == Goal::delve || step.what == "sleepers")) {
        const std::vector<LoneDoor> doors = realm.doors_near(here, 1.5 * kLoneDoorSpacing);
        return doors.empty() ? std::nullopt : std::optional(doors.front().position);
    }
    return std::nullopt;
}

/// Of the house that a point is in, unless the player is in it too, or all but.
std::optional<glm::dvec3> door_before(const Realm& realm, glm::dvec3 point) {
    constexpr double kOnTheStep = 2.5;
    const glm::dvec3 feet = realm.state.player.body.feet;
    for (const town::Settlement& settlement : realm.world->atlas().near(flat(point), 0.0)) {
        const std::shared_ptr<const town::Layout> layout = realm.world->atlas().layout(settlement);
        const auto house_round = [&](glm::dvec3 at) {
            return room_at(*layout, glm::vec3(at - settlement.centre) + kUp * 0.5F);
        };
        if (const town::Lot* house = house_round(point); house != nullptr && house != house_round(feet)) {
            const glm::dvec3 door =
                settlement.centre + glm::dvec3(house->at + turned(house->blueprint.entrance, house->yaw));
            return glm::distance(door, feet) > kOnTheStep ? std::optional(door) : std::nullopt;
        }
    }
    return std::nullopt;
}

JournalEntry entry_of(const Realm& realm, int index, const Quest& quest) {
    constexpr std::array<std::string_view, kGiftNames.size()> kGifts{"", "A second jump", "Gliding", "Flight"};
    const QuestProgress& progress = realm.state.story.quests[index];
    JournalEntry entry{index, quest.title, quest.heading, quest.about, quest.story, progress.finished};
    entry.gift = kGifts[static_cast<std::size_t>(quest.gift)];
    for (int step = 0; step < std::min<std::ptrdiff_t>(progress.step, std::ssize(quest.steps)); ++step) {
        entry.done.push_back(quest.steps[step].text);
    }
    for (const Amount& reward : quest.rewards) {
        entry.rewards.push_back({reward.item, reward.count});
    }
    if (const std::optional<Step> step = step_of(realm, progress)) {
        entry.task = task_of(realm, progress, *step);
        const std::optional<glm::dvec3> goal = marker_of(realm, progress, *step);
        // A far town is not laid out just for this.
        const bool is_near =
            goal && !realm.is_below() && glm::distance(*goal, realm.state.player.body.feet) < kDoorsShow;
        const std::optional<glm::dvec3> door = is_near ? door_before(realm, *goal) : std::nullopt;
        entry.marker = door ? door : goal;
        entry.person = goal && !door ? step->person : "";
    }
    return entry;
}

/// Latest first.
std::vector<JournalEntry> entries_of(const Realm& realm, bool finished) {
    const std::vector<QuestProgress>& quests = realm.state.story.quests;
    std::vector<JournalEntry> entries;
    for (auto index = static_cast<int>(quests.size()) - 1; index >= 0; --index) {
        if (const auto quest = quests[index].finished == finished ? quest_of(realm, quests[index]) : std::nullopt) {
            entries.push_back(entry_of(realm, index, *quest));
        }
    }
    return entries;
}

}  // namespace

std::vector<JournalEntry> open_quests(const Realm& realm) {
    std::vector<JournalEntry> entries = entries_of(realm, false);
    std::ranges::stable_sort(entries, {}, [&](const JournalEntry& entry) {
        return std::pair(entry.index != realm.state.story.followed, !entry.is_story);
    });
    if (!entries.empty()) {
        entries.front().followed = true;
    }
    return entries;
}

std::vector<JournalEntry> journal_of(const Realm& realm) {
    std::vector<JournalEntry> entries = open_quests(realm);
    std::ranges::move(entries_of(realm, true), std::back_inserter(entries));
    return entries;
}

std::vector<CreditBlock> credits_of(const Realm& realm) {
    std::vector<CreditBlock> blocks{{"The people of Hearth"}};
    for (const Resident& person : realm.lore->people) {
        blocks.front().lines.push_back(fmt::format("{}, {}", person.title, person.role));
    }
    blocks.push_back(
        {"Your walk",
         {fmt::format("Days: {}", realm.state.clock.day()), fmt::format("Places found: {}", realm.tally("settlements")),
          fmt::format("Sleepless put to rest: {}", realm.tally("slew sleepers")),
          fmt::format("Battles won: {}", realm.tally("battles won")),
          fmt::format("Trees that never were before: {}", realm.tally("crossed"))}});
    for (const Credit& credit : realm.lore->credits) {
        CreditBlock& block = blocks.emplace_back(CreditBlock{credit.heading});
        std::istringstream lines(credit.lines);
        for (std::string line; std::getline(lines, line);) {
            block.lines.push_back(line);
        }
    }
    return blocks;
}

}  // namespace wildseed
