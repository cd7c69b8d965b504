#include "game/story/wanderer.hpp"

#include <stdexcept>

#include "core/bearing.hpp"
#include "game/depths/delver.hpp"
#include "game/front/match.hpp"
#include "game/story/journal.hpp"
#include "game/story/land_route.hpp"
#include "game/story/quests.hpp"
#include "game/towns/folk.hpp"
#include "game/towns/gazetteer.hpp"
#include "game/towns/settlements.hpp"
#include "gen/world/atlas.hpp"

namespace wildseed {
namespace {

constexpr int kTriesAtAStep = 25;
constexpr std::size_t kMostDetours = 30;

[[noreturn]] void give_up(const Wilds& wilds, std::string_view problem) {
    const glm::dvec3 feet = wilds.player().body.feet;
    throw std::runtime_error(fmt::format("the bot is stuck at {:.1f},{:.1f}: {}", feet.x, feet.z, problem));
}

}  // namespace

bool Wanderer::is_interrupted() const {
    return stands_still(wilds_.state()) || wilds_.player().posture != Posture::up;
}

void Wanderer::converse(std::initializer_list<std::string_view> wanted) {
    for (int turns = 0; wilds_.state().story.conversation; ++turns) {
        if (turns > 200) {
            give_up(wilds_, "the conversation has no end");
        }
        if (turns == 2) {
            pause_();
        }
        const std::vector<Reply> replies = wilds_.state().story.conversation.value_or(Conversation{}).replies;
        const auto reply = std::ranges::find_if(replies, [&](const Reply& one) {
            return std::ranges::any_of(wanted, [&](std::string_view start) { return one.text.starts_with(start); });
        });
        if (replies.empty()) {
            bot_.wait(1);
            bot_.press(Action::use);
        } else {
            bot_.order(fmt::format("choose {}", reply != replies.end() ? reply - replies.begin() + 1 : 1));
        }
    }
}

void Wanderer::arm_itself() {
    const Rules& rules = *wilds_.realm().rules;
    for (int slot = 0; slot < kPackSlots; ++slot) {
        if (const Item& item = rules.item(wilds_.player().slots[slot].item);
            item.use == Item::Use::clothes && wilds_.player().slots[kPackSlots + static_cast<int>(item.worn)].empty()) {
            bot_.order(fmt::format("shift {}", slot));
        }
    }
    for (const std::string_view weapon : {"sword", "pipe", "club"}) {
        if (bot_.carried(weapon) > 0) {
            bot_.take_in_hand(weapon);
            return;
        }
    }
}

void Wanderer::look_after_itself() {
    const Player& player = wilds_.player();
    for (int slot = 0; slot < kPackSlots && !is_interrupted(); ++slot) {
        const Item& item = wilds_.realm().rules->item(player.slots[slot].item);
        if ((player.needs.food < 40.0F && item.food > 0.0F) || (player.needs.water < 40.0F && item.water > 10.0F)) {
            std::ignore = wilds_.obey({.verb = Order::Verb::consume, .slot = slot});
        }
    }
    for (const Creature& creature : std::vector(wilds_.state().creatures)) {
        if (creature.provoked && creature.mood >= Mood::chase && creature.mood <= Mood::attack &&
            glm::distance(creature.body.feet, bot_.feet()) < 8.0 && !is_interrupted()) {
            arm_itself();
            bot_.fight(creature.id);
        }
    }
}

void Wanderer::go_outside() {
    const Realm& realm = wilds_.realm();
    if (way_in_.empty() && building_round(realm, bot_.feet()) == "lodging") {  // It has woken in its bed.
        const town::Settlement& hearth = realm.world->atlas().hearth();
        const std::shared_ptr<const town::Layout> layout = realm.world->atlas().layout(hearth);
        const town::Lot& lot = *std::ranges::find(layout->lots, "lodging", &town::Lot::role);
        const town::Spot& bed = *std::ranges::find(lot.blueprint.spots, town::Spot::Kind::bed, &town::Spot::kind);
        for (const glm::vec3 corner : berth_at(lot, bed).way) {
            way_in_.push_back(flat(hearth.centre) + glm::dvec2(flat(corner)));
        }
    }
    for (; !way_in_.empty() && !is_interrupted(); way_in_.pop_back()) {
        if (glm::distance(way_in_.back(), flat(bot_.feet())) < 30.0) {
            bot_.step_to(way_in_.back());
        }
    }
}

void Wanderer::walk_streets(const town::Settlement& town, const Berth& to, const std::function<bool()>& arrived) {
    go_outside();
    const std::shared_ptr<const town::Layout> layout = wilds_.world()->atlas().layout(town);
    const Berth from = berth_near(*layout, bot_.feet() - town.centre, 0.0F);
    const std::vector<glm::vec3> corners = walk_between(*layout, from, to);
    for (std::size_t i = 1; i < corners.size() && !is_interrupted() && !arrived(); ++i) {
        const glm::dvec2 corner = flat(town.centre) + glm::dvec2(flat(corners[i]));
        if (i + to.way.size() < corners.size()) {
            bot_.go_to(corner, 0.6);
        } else {
            way_in_.push_back(corner);
            bot_.step_to(corner);
        }
    }
}

void Wanderer::travel_to(glm::dvec2 place, double within) {
    const auto arrived = [&] { return glm::distance(flat(bot_.feet()), place) <= within; };
    // Into and out of a town, it keeps to the streets.
    const auto cross_town = [&](glm::dvec2 towards) {
        const std::optional<town::Settlement> town = settlement_round(wilds_.realm());
        if (town && has_streets(town->kind)) {
            const std::shared_ptr<const town::Layout> layout = wilds_.world()->atlas().layout(*town);
            const glm::vec2 local = towards - flat(town->centre);
            const int junction = berth_near(*layout, {local.x, 0.0F, local.y}, 0.0F).junction;
            walk_streets(*town, berth_near(*layout, layout->junctions[junction].at, 0.0F), arrived);
            way_in_.clear();
        }
    };
    go_outside();
    cross_town(place);
    std::vector<glm::dvec3> route = land_route(*wilds_.world(), flat(bot_.feet()), place, snags_);
    if (route.empty()) {
        give_up(wilds_, "there is no way over the land");
    }
    for (std::size_t i = 2, detours = 0; i < route.size() && !arrived() && !is_interrupted(); i += 2) {
        const std::optional<town::Settlement> town = settlement_round(wilds_.realm());
        if (town && glm::distance(flat(town->centre), place) < town->radius &&
            is_in_town(wilds_.realm(), flat(bot_.feet()))) {
            cross_town(place);
            break;
        }
        if (!bot_.go_to(flat(route[i]), 3.0) && !is_interrupted() && glm::distance(flat(route[i]), place) > 40.0 &&
            detours++ < kMostDetours) {
            snags_.push_back(flat(route[i]));
            route = land_route(*wilds_.world(), flat(bot_.feet()), place, snags_);
            i = 0;
        }
        look_after_itself();
        if (i == route.size() / 4 * 2) {
            pause_();
        }
    }
    if (!arrived() && !is_interrupted()) {
        bot_.go_to(place, within);
    }
}

bool Wanderer::use_if_aimed(glm::dvec3 point, Target::Kind kind, const std::string& person) {
    if (glm::distance(point, bot_.feet()) > 12.0) {
        return false;
    }
    bot_.aim_at(point);
    const Target target = target_of(wilds_.realm());
    if (target.kind != kind || target.person != person) {
        return false;
    }
    bot_.wait(1);
    bot_.press(Action::use);
    return true;
}

void Wanderer::use_thing(glm::dvec3 foot, Target::Kind kind, double within) {
    travel_to(flat(foot), within + 4.0);
    for (int turn = 0; turn < 8 && !is_interrupted() && !use_if_aimed(foot + glm::dvec3(0.0, 1.0, 0.0), kind); ++turn) {
        const float side = yaw_towards(flat(foot), flat(bot_.feet())) + (turn == 0 ? 0.0F : 50.0F);
        bot_.go_to(flat(foot) + glm::dvec2(flat(heading(side))) * within, 0.4);
    }
}

void Wanderer::speak_to(const std::string& id) {
    if (!inhabitant_named(wilds_.realm(), id) || !settlement_round(wilds_.realm()) ||
        (id.find('@') == std::string::npos && !is_in_hearth(wilds_.realm()))) {
        travel_to(flat(wilds_.world()->atlas().hearth().centre), 15.0);
    }
    const auto now = [&] { return inhabitant_named(wilds_.realm(), id).value_or(Inhabitant{}); };
    const auto has_spoken = [&] {
        return use_if_aimed(now().position + glm::dvec3(0.0, 1.0, 0.0), Target::Kind::person, id);
    };
    for (int waits = 0; waits < 200 && !is_interrupted() && !has_spoken(); ++waits) {
        const town::Settlement town = settlement_round(wilds_.realm()).value_or(wilds_.world()->atlas().hearth());
        const std::shared_ptr<const Census> census = wilds_.realm().gazetteer->census(town);
        const std::vector<Leg>& legs = std::ranges::find(*census, id, &Citizen::id)->legs;
        const auto leg = std::ranges::find_if(legs, [&](const Leg& one) {
            return glm::distance(flat(town.centre) + glm::dvec2(flat(one.berth.feet())), flat(now().position)) < 2.0;
        });
        if (now().pastime == Pastime::walk || leg == legs.end()) {
            bot_.wait(60);
        } else {
            walk_streets(town, leg->berth, has_spoken);
            if (!is_interrupted() && !has_spoken()) {
                bot_.hold({Action::back}, 12);
            }
        }
    }
}

void Wanderer::enter(const std::string& purpose) {
    const town::Settlement& hearth = wilds_.world()->atlas().hearth();
    const std::shared_ptr<const town::Layout> layout = wilds_.world()->atlas().layout(hearth);
    const town::Lot& lot = *std::ranges::find(layout->lots, purpose, &town::Lot::role);
    walk_streets(hearth, berth_at(lot, lot.blueprint.spots.front()), [] { return false; });
}

void Wanderer::drink_at_the_well() {
    const town::Settlement& hearth = wilds_.world()->atlas().hearth();
    const auto [middle, radius] = wells_near(*wilds_.world(), flat(hearth.centre), hearth.radius).front();
    for (int sips = 0;
         sips < 5 && is_in_hearth(wilds_.realm()) && wilds_.player().needs.water < 75.0F && !is_interrupted(); ++sips) {
        use_thing(middle, Target::Kind::water, radius + 1.2);
        bot_.wait(wilds_.player().busy);
    }
}

void Wanderer::delve(glm::dvec3 door) {
    arm_itself();
    use_thing(door, Target::Kind::lone_door, 2.0);
    while (wilds_.realm().is_below() && wilds_.player().posture == Posture::up) {
        pause_();
        arm_itself();
        if (!Delver(wilds_, Delver::Style::parrying).clear_floor() && wilds_.player().posture == Posture::up) {
            give_up(wilds_, "it is lost in the Depths");
        }
    }
}

void Wanderer::command(glm::dvec3 front) {
    travel_to(flat(front), 14.0);
    for (int steps = 0; steps < 20 && !is_interrupted() && !use_if_aimed(front, Target::Kind::toy_front); ++steps) {
        bot_.aim_at(front);
        bot_.hold({Action::forward}, 12);
    }
    constexpr std::uint64_t kSavesAt = 900;
    while (const std::optional<Sortie> sortie = wilds_.state().sortie) {
        front::Match match(sortie->match);
        front::Commander general(front::Team::blue, front::Strength::marshal, Seed{wilds_.ticks()});
        do {
            match.tick({general.press(match.battle()), {}});
        } while (!match.winner() && match.record().ticks != kSavesAt);
        match.winner() ? wilds_.leave_sortie(match) : wilds_.keep_sortie(match);
        pause_();
    }
}

void Wanderer::breed() {
    std::vector<int> seeds;
    for (int slot = 0; slot < kPackSlots; ++slot) {
        if (wilds_.player().slots[slot].strain != kNoStrain) {
            seeds.push_back(slot);
        }
    }
    if (seeds.size() < 2) {
        speak_to("fenn");
        converse({"I need those"});
    } else {
        bot_.order(fmt::format("cross {} {}", seeds[0], seeds[1]));
    }
}

void Wanderer::make_room() {
    constexpr int kSpareSlots = 6;
    const std::span<const Stack> pack = std::span(wilds_.player().slots).first(kPackSlots);
    for (int slot = kPackSlots - 1; slot >= kHotbarSlots && std::ranges::count_if(pack, &Stack::empty) < kSpareSlots;
         --slot) {
        const Item& item = wilds_.realm().rules->item(pack[slot].item);
        if (!pack[slot].empty() && item.use == Item::Use::material && item.worth > 0 && item.name != "button") {
            bot_.order(fmt::format("drop {}", slot));
        }
    }
}

void Wanderer::try_step(int index, const Step& step) {
    const std::vector<JournalEntry> open = open_quests(wilds_.realm());
    const std::optional<glm::dvec3> found = std::ranges::find(open, index, &JournalEntry::index)->marker;
    const glm::dvec3 marker = found.value_or(bot_.feet());
    if (step.goal == Goal::fetch && bot_.carried(step.what) < step.count) {
        if (step.what == "log" && bot_.carried("stone-axe") == 0) {
            speak_to("osk");
            converse({"I've lost"});
            return;
        }
        const town::Settlement town =
            settlement_round(wilds_.realm()).value_or(town::Settlement{.centre = bot_.feet()});
        travel_to(flat(town.centre) +
                      glm::normalize(wilds_.world()->spawn().place - flat(town.centre)) * (town.radius + 25.0),
                  8.0);
        step.what == "log" ? bot_.fell_a_tree() : bot_.gather(step.what, step.count);
    } else if (step.goal == Goal::talk || step.goal == Goal::fetch) {
        if (glm::distance(marker, bot_.feet()) > 150.0) {
            travel_to(flat(marker), 30.0);
        }
        speak_to(step.person);
    } else if (step.goal == Goal::touch) {
        use_thing(marker, step.place == "waystone" ? Target::Kind::waystone : Target::Kind::memory, 2.2);
    } else if (step.goal == Goal::reach) {
        step.place == "lodging" ? enter(step.place) : travel_to(flat(marker), 8.0);
    } else if (step.goal == Goal::breed) {
        breed();
    } else {
        drink_at_the_well();
        step.goal == Goal::battle ? command(marker) : delve(marker);
    }
}

void Wanderer::play_quest(int index) {
    for (int tries = 0, last_step = -1;; ++tries) {
        converse();
        bot_.wait(31);
        while (wilds_.player().posture == Posture::dead) {
            way_in_.clear();
            bot_.wait(31);
        }
        converse();
        const QuestProgress progress = wilds_.state().story.quests[index];
        const std::optional<Step> step = step_of(wilds_.realm(), progress);
        if (!step) {
            return;
        }
        tries = std::exchange(last_step, progress.step) == progress.step ? tries : 0;
        if (tries > kTriesAtAStep) {
            give_up(wilds_, fmt::format("in {}, it cannot do this: {}", progress.quest, step->text));
        }
        bot_.order("close");
        make_room();
        for (const Drop& drop : std::vector(wilds_.state().drops)) {
            if (drop.is_pack && glm::distance(drop.position, bot_.feet()) < 20.0) {
                use_thing(drop.position - glm::dvec3(0.0, 0.7, 0.0), Target::Kind::drop, 1.2);
            }
        }
        pause_();
        try_step(index, *step);
    }
}

void Wanderer::play_quest(const std::string& name) {
    const int index = find_quest(wilds_.state().story, name);
    if (index < 0) {
        give_up(wilds_, name + " has not been begun");
    }
    play_quest(index);
}

}  // namespace wildseed
