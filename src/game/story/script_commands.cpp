#include "core/text.hpp"
#include "game/story/errands.hpp"
#include "game/story/lore.hpp"
#include "game/story/places.hpp"
#include "game/story/quests.hpp"
#include "game/story/script_host.hpp"
#include "game/story/vocabulary.hpp"
#include "game/towns/folk.hpp"
#include "game/towns/waystones.hpp"
#include "game/wilds/items/inventory.hpp"
#include "game/wilds/seeds/strains.hpp"
#include "game/wilds/vitals.hpp"

namespace wildseed {
namespace {

struct Direction {
    Realm& realm;
    Conversation& talk;
    std::string name;  ///< Its first argument, in lower case.
    int count;
};

void look_at(const Direction& order) {
    constexpr double kWardensEye = 21.0;
    if (const std::optional<glm::dvec3> place = place_named(order.realm, order.name)) {
        const double height = order.name == "bed" ? 0.3 : 1.5;
        order.talk.sight = *place + glm::dvec3(0.0, order.name == "warden" ? kWardensEye : height, 0.0);
    }
}

void give_seed(const Direction& order) {
    const std::vector<Specimen>& specimens = order.realm.world->specimens();
    const auto tree = std::ranges::find(specimens, "tree/" + order.name, &Specimen::reference);
    if (tree != specimens.end() && order.realm.rules->source_of(tree->reference) != nullptr) {
        present(order.realm, wild_seed(order.realm, static_cast<std::uint32_t>(tree - specimens.begin())));
    } else {
        order.realm.refuse(fmt::format("No {:.60} grows in this world", order.name));
    }
}

void heal(const Direction& order) {
    Player& player = order.realm.state.player;
    player.health.heal(player.health.most);
    player.needs = {.food = 100.0F, .water = 100.0F};
}

void travel(const Direction& order) {
    order.talk.sight.reset();
    order.talk.partner.clear();
    order.name == "hearth" ? come_home(order.realm)
                           : travel_by_waystone(order.realm, parse_number<int>(order.name).value_or(0));
}

/// On to the next time that it is that hour.
void wind_clock(const Direction& order) {
    DayClock& clock = order.realm.state.clock;
    const auto wanted = static_cast<std::int64_t>(parse_number<double>(order.name).value_or(0.0) * 3600.0);
    clock.advance(static_cast<int>(wrap_index(wanted - clock.seconds, DayClock::kSecondsPerDay)));
    survey_exposure(order.realm);
}

void advance(const Direction& order) {
    if (const int index = find_quest(order.realm.state.story, order.name); index >= 0) {
        advance_quest(order.realm, index);
    }
}

void take_away(const Direction& order) {
    pay(order.realm,
        std::array{Amount{order.name, std::min(order.count, count_carried(order.realm.state.player, order.name))}});
}

const std::map<std::string, void (*)(const Direction&)>& deeds() {
    static const std::map<std::string, void (*)(const Direction&)> kDeeds{
        {"look", look_at},
        {"enter", [](const Direction& d) { bring_to_player(d.realm, d.name); }},
        {"give", [](const Direction& d) { present(d.realm, {d.name, d.count}); }},
        {"take", take_away},
        {"seed", give_seed},
        {"heal", heal},
        {"begin", [](const Direction& d) { begin_quest(d.realm, d.name); }},
        {"advance", advance},
        {"reveal", [](const Direction& d) { reveal(d.realm, d.name); }},
        {"errand", [](const Direction& d) { take_errand(d.realm, d.talk.partner); }},
        {"abandon", [](const Direction& d) { abandon_errand(d.realm.state.story, d.talk.partner); }},
        {"trade", [](const Direction& d) { d.realm.state.story.trader = d.talk.partner; }},
        {"travel", travel},
        {"tally", [](const Direction& d) { d.realm.count(d.name); }},
        {"time", wind_clock},
        {"credits", [](const Direction& d) { d.realm.state.story.credits = true; }},
    };
    return kDeeds;
}

}  // namespace

void obey_script(Realm& realm, std::span<const std::string> words) {
    std::optional<Conversation>& talk = realm.state.story.conversation;
    // What a script spells out was checked when it was read, but not what it works out as it plays.
    const std::vector<yarn::Vocabulary::Word> spelt(words.begin(), words.end());
    if (const std::string problem = story_vocabulary(&realm.lore->known).check_command(spelt); !problem.empty()) {
        realm.refuse(fmt::format("{}: {}", talk ? talk->cursor.node : "", problem));
        return;
    }
    const auto deed = deeds().find(words.empty() ? "" : lower_case(words[0]));
    if (!talk || deed == deeds().end()) {
        return;
    }
    Conversation& conversation = *talk;
    const std::string what = words.size() > 1 ? lower_case(words[1]) : "";
    deed->second({realm, conversation, what, words.size() > 2 ? parse_number<int>(words[2]).value_or(1) : 1});
}

}  // namespace wildseed
