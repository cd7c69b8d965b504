#include "core/text.hpp"
#include "game/story/errands.hpp"
#include "game/story/lore.hpp"
#include "game/story/places.hpp"
#include "game/story/quests.hpp"
#include "game/story/script_host.hpp"
#include "game/towns/waystones.hpp"
#include "game/wilds/items/inventory.hpp"
#include "gen/world/atlas.hpp"

namespace wildseed {
namespace {

using yarn::Value;

struct Question {
    const Realm& realm;
    std::string partner;
    std::string name;  ///< Its argument, in lower case.
    double number;
};

const QuestProgress* progress_asked(const Question& asked) {
    const int index = find_quest(asked.realm.state.story, asked.name);
    return index >= 0 ? &asked.realm.state.story.quests[index] : nullptr;
}

Value step_asked(const Question& asked) {
    const QuestProgress* progress = progress_asked(asked);
    return Value::of_number(progress != nullptr && !progress->finished ? progress->step + 1 : 0);
}

Value errand_state(const Question& asked) {
    if (errand_taken(asked.realm.state.story, asked.partner) != nullptr) {
        return Value::of_text("taken");
    }
    return Value::of_text(errand_offered(asked.realm, asked.partner) ? "offered" : "none");
}

Value errand_text(const Question& asked) {
    if (const QuestProgress* taken = errand_taken(asked.realm.state.story, asked.partner)) {
        return Value::of_text(task_of(asked.realm, *taken, step_of(asked.realm, *taken).value_or(Step{})));
    }
    const QuestProgress offer = errand_offered(asked.realm, asked.partner).value_or(QuestProgress{});
    return Value::of_text(quest_of(asked.realm, offer).value_or(Quest{}).errand.pitch);
}

/// The nearest settlement that is not on the player's map.
Value rumour(const Question& asked) {
    constexpr std::array<std::string_view, town::kSettlementKindNames.size()> kSorts{
        "a town", "a town", "a village", "a camp", "a place the Wardens left", "a ruin"};
    const std::vector<KnownPlace>& known = asked.realm.state.story.places;
    for (const town::Settlement& other :
         asked.realm.world->atlas().near(flat(asked.realm.state.player.body.feet), 900.0)) {
        if (std::ranges::find(known, flat(other.centre), &KnownPlace::place) == known.end()) {
            return Value::of_text(fmt::format("{}, {} {}", other.name, kSorts[static_cast<std::size_t>(other.kind)],
                                              way_to(asked.realm, flat(other.centre))));
        }
    }
    return Value::of_text("");
}

Value waystone_asked(const Question& asked) {
    const std::vector<const KnownPlace*> destinations = waystone_destinations(asked.realm.state);
    const bool exists = asked.number >= 1.0 && asked.number <= static_cast<double>(destinations.size());
    return Value::of_text(exists ? destinations[static_cast<std::size_t>(asked.number) - 1]->name : "");
}

Value way_asked(const Question& asked) {
    const std::optional<glm::dvec3> place = place_named(asked.realm, asked.name);
    return Value::of_text(place ? way_to(asked.realm, flat(*place)) : "somewhere out there");
}

Value trades(const Question& asked) {
    const Resident* resident = asked.realm.lore->resident(asked.partner);
    return Value::of_flag(resident != nullptr && !resident->sells.empty());
}

const std::map<std::string, Value (*)(const Question&)>& answers() {
    static const std::map<std::string, Value (*)(const Question&)> kAnswers{
        {"has", [](const Question& q) { return Value::of_number(count_carried(q.realm.state.player, q.name)); }},
        {"title", [](const Question& q) { return Value::of_text(q.realm.rules->item(q.name).title); }},
        {"tally", [](const Question& q) { return Value::of_number(q.realm.tally(q.name)); }},
        {"step", step_asked},
        {"begun", [](const Question& q) { return Value::of_flag(progress_asked(q) != nullptr); }},
        {"finished",
         [](const Question& q) { return Value::of_flag(progress_asked(q) != nullptr && progress_asked(q)->finished); }},
        {"near", [](const Question& q) { return Value::of_flag(is_at(q.realm, q.name)); }},
        {"way_to", way_asked},
        {"hour", [](const Question& q) { return Value::of_number(q.realm.state.clock.hour()); }},
        {"day", [](const Question& q) { return Value::of_number(static_cast<double>(q.realm.state.clock.day())); }},
        {"weather",
         [](const Question& q) { return Value::of_text(std::string(q.realm.state.player.exposure.weather.name())); }},
        {"town",
         [](const Question& q) { return Value::of_text(settlement_round(q.realm).value_or(town::Settlement{}).name); }},
        {"trades", trades},
        {"errand", errand_state},
        {"errand_text", errand_text},
        {"rumour", rumour},
        {"waystones",
         [](const Question& q) {
             return Value::of_number(static_cast<double>(waystone_destinations(q.realm.state).size()));
         }},
        {"waystone", waystone_asked},
    };
    return kAnswers;
}

}  // namespace

yarn::Host host_of(const Realm& realm, std::string partner) {
    return [&realm, partner = std::move(partner)](const std::string& function,
                                                  std::span<const Value> arguments) -> Result<Value> {
        const std::optional<Conversation>& talk = realm.state.story.conversation;
        const Value argument = arguments.empty() ? Value{} : arguments.front();
        const auto answer = answers().find(function);
        if (answer == answers().end()) {
            return fail(ErrorCode::not_found, "the game has no function named {}", function);
        }
        return answer->second(
            {realm, talk && partner.empty() ? talk->partner : partner, lower_case(argument.text), argument.number});
    };
}

}  // namespace wildseed
