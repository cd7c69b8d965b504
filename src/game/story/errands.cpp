#include "game/story/errands.hpp"

#include "core/text.hpp"
#include "game/story/lore.hpp"
#include "game/story/quests.hpp"
#include "game/towns/folk.hpp"
#include "game/towns/settlements.hpp"
#include "game/towns/trade.hpp"
#include "gen/world/atlas.hpp"

namespace wildseed {
namespace {

constexpr double kErrandReach = 1100.0;
constexpr double kOrchardReach = 160.0;
constexpr std::size_t kFinishedErrandsKept = 20;
constexpr int kErrandTries = 12;

/// In one pass, so that a name with braces in it stays as it is.
std::string fill_blanks(std::string_view text, const std::map<std::string_view, std::string>& blanks) {
    std::string filled;
    while (!text.empty()) {
        const auto blank = std::ranges::find_if(blanks, [&](const auto& one) { return text.starts_with(one.first); });
        filled += blank != blanks.end() ? blank->second : std::string(1, text.front());
        text.remove_prefix(blank != blanks.end() ? blank->first.size() : 1);
    }
    return filled;
}

std::string words_for(const Realm& realm, const std::string& what) {
    const std::vector<std::string> words = words_of_list(what);
    const auto item = [&](const std::string& name) { return lower_case(realm.rules->item(name).title); };
    if (words.size() == 3) {
        return fmt::format("{} and {}", item(words[1]), item(words[2]));
    }
    const Beast* beast = realm.rules->beast(what);
    return beast != nullptr ? lower_case(beast->title) : item(what);
}

template <class Thing>
std::optional<Thing> any_of_them(const std::vector<Thing>& things, Rng& rng) {
    return things.empty() ? std::nullopt : std::optional(things[rng.below(static_cast<int>(things.size()))]);
}

/// Two fruits of trees that grow round the town.
std::optional<std::string> trait_to_breed(const Realm& realm, glm::dvec2 home, Rng& rng) {
    std::set<std::string> found;
    for (const Placement& tree : realm.world->trees(Area::around(home, kOrchardReach))) {
        const Source* source = realm.rules->source_of(realm.world->specimens()[tree.specimen].reference);
        if (source != nullptr && source->is_tree && !source->bears.empty() && source->bears.front().item != "stick") {
            found.insert(source->bears.front().item);
        }
    }
    std::vector<std::string> fruits(found.begin(), found.end());
    const std::optional<std::string> first = any_of_them(fruits, rng);
    std::erase(fruits, first.value_or(""));
    const std::optional<std::string> second = any_of_them(fruits, rng);
    return first && second ? std::optional(fmt::format("bears {} {}", *first, *second)) : std::nullopt;
}

std::optional<std::string> thing_to_ask(const Realm& realm, const Quest& pattern, glm::dvec2 home, Rng& rng) {
    if (std::ranges::count(pattern.steps, Goal::breed, &Step::goal) > 0) {
        return trait_to_breed(realm, home, rng);
    }
    std::vector<std::string> choices = words_of_list(pattern.errand.choices);
    if (choices.empty()) {
        return "";
    }
    std::erase_if(choices, [&](const std::string& choice) {
        const Beast* beast = realm.rules->beast(choice);
        return beast != nullptr && (!lists_biome(beast->biomes, realm.world->terrain().biome_at(home)) ||
                                    (beast->temper == Beast::Temper::hunter && realm.hardship().hunters == 0));
    });
    return any_of_them(choices, rng);
}

std::optional<town::Settlement> place_to_send(const Realm& realm, const Quest& pattern, const town::Settlement& home,
                                              Rng& rng) {
    if (pattern.errand.destination == ErrandForm::Destination::none) {
        return home;
    }
    constexpr std::size_t kNearest = 3;
    std::vector<town::Settlement> near = realm.world->atlas().near(flat(home.centre), kErrandReach);
    std::erase_if(near, [&](const town::Settlement& other) {
        return other.cell == home.cell || other.kind == town::SettlementKind::camp ||
               has_streets(other.kind) != (pattern.errand.destination == ErrandForm::Destination::town);
    });
    near.resize(std::min(near.size(), kNearest));
    return any_of_them(near, rng);
}

const Quest* draw_pattern(const Lore& lore, Rng& rng) {
    const Quest* chosen = nullptr;
    float total = 0.0F;
    for (const Quest& quest : lore.quests) {
        total += quest.errand.odds;
        chosen = rng.unit() * total < quest.errand.odds ? &quest : chosen;
    }
    return chosen;
}

void forget_quest(StoryState& story, std::ptrdiff_t index) {
    story.followed = story.followed == index ? -1 : story.followed - (story.followed > index ? 1 : 0);
    story.quests.erase(story.quests.begin() + index);
}

/// The journal keeps only the latest, so that errands without end take no room without end.
void forget_oldest_errand(StoryState& story) {
    const auto is_past = [](const QuestProgress& progress) { return progress.finished && progress.errand; };
    if (std::cmp_greater(std::ranges::count_if(story.quests, is_past), kFinishedErrandsKept)) {
        forget_quest(story, std::ranges::find_if(story.quests, is_past) - story.quests.begin());
    }
}

}  // namespace

Quest filled_in(const Realm& realm, Quest pattern, const Errand& errand) {
    const std::map<std::string_view, std::string> blanks{{"{giver}", errand.giver_name},
                                                         {"{town}", errand.town},
                                                         {"{what}", words_for(realm, errand.what)},
                                                         {"{count}", std::to_string(errand.count)},
                                                         {"{place}", errand.place_name}};
    for (std::string* text : {&pattern.title, &pattern.heading, &pattern.about, &pattern.errand.pitch}) {
        *text = fill_blanks(*text, blanks);
    }
    for (Step& step : pattern.steps) {
        step.text = fill_blanks(step.text, blanks);
        if (step.needs_use() && step.person.empty()) {
            step.person = errand.giver;
        }
        if (step.what.empty() && (step.goal == Goal::fetch || step.goal == Goal::defeat || step.goal == Goal::breed)) {
            step.what = errand.what;
            step.count = errand.count;
        }
    }
    if (const auto pay = static_cast<int>(std::ceil(pattern.errand.pay * static_cast<float>(errand.count))); pay > 0) {
        pattern.rewards.insert(pattern.rewards.begin(), {std::string(kMoney), pay});
    }
    return pattern;
}

const QuestProgress* errand_taken(const StoryState& story, const std::string& giver) {
    const auto found = std::ranges::find_if(story.quests, [&](const QuestProgress& progress) {
        return !progress.finished && progress.errand && progress.errand->giver == giver;
    });
    return found != story.quests.end() ? &*found : nullptr;
}

std::optional<QuestProgress> errand_offered(const Realm& realm, const std::string& giver) {
    const std::optional<town::Settlement> home = settlement_round(realm);
    const std::optional<Inhabitant> one = inhabitant_named(realm, giver);
    if (!home || !one || errand_taken(realm.state.story, giver) != nullptr) {
        return std::nullopt;
    }
    Rng rng(one->seed.derive("errands").at(realm.tally("errands of " + giver), realm.state.clock.day()));
    for (int tries = 0; tries < kErrandTries; ++tries) {
        const Quest* pattern = draw_pattern(*realm.lore, rng);
        const auto what = pattern != nullptr ? thing_to_ask(realm, *pattern, flat(home->centre), rng) : std::nullopt;
        const auto place = what ? place_to_send(realm, *pattern, *home, rng) : std::nullopt;
        if (what && place) {
            const int count = pattern->errand.least + rng.below(pattern->errand.most - pattern->errand.least + 1);
            return QuestProgress{.quest = pattern->name,
                                 .errand = Errand{giver, one->name, home->name, flat(home->centre), *what, count,
                                                  place->name, flat(place->centre)}};
        }
    }
    return std::nullopt;
}

void take_errand(Realm& realm, const std::string& giver) {
    if (std::optional<QuestProgress> offer = errand_offered(realm, giver)) {
        realm.count("errands of " + giver);
        forget_oldest_errand(realm.state.story);
        begin_quest(realm, offer->quest, std::move(offer->errand));
    }
}

void abandon_errand(StoryState& story, const std::string& giver) {
    if (const QuestProgress* taken = errand_taken(story, giver)) {
        forget_quest(story, taken - story.quests.data());
    }
}

}  // namespace wildseed
