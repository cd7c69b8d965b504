#include "game/depths/delver.hpp"

#include "core/bearing.hpp"
#include "game/depths/fittings.hpp"
#include "game/depths/sleeper_mind.hpp"

namespace wildseed {
namespace {

constexpr double kFightsWithin = 6.0;
constexpr int kAnswersAt = 20;        // Ticks before a blow: a sixth of a second after the glint.
constexpr float kBreathKept = 25.0F;  // For parries.
constexpr int kPatience = 12'000;
constexpr double kWholeFloor = 300.0;

}  // namespace

const Sleeper* Delver::most_pressing() const {
    const Realm& realm = wilds_.realm();
    const Sleeper* chosen = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (const Sleeper& sleeper : realm.storey().sleepers) {
        const glm::dvec2 place = flat(sleeper.body.feet);
        const double distance = glm::distance(place, here());
        const std::optional<int> due = ticks_until_blow(realm, sleeper);
        const double rank = due ? *due - 1000.0 : distance;
        if (sleeper.is_alive() && distance < (sleeper.is_hunting() ? kFightsWithin : 2.5) && rank < least &&
            realm.floor->in_sight(on_floor(here(), 1.4), on_floor(place, 1.4))) {
            least = rank;
            chosen = &sleeper;
        }
    }
    return chosen;
}

bool Delver::wants_to_swing(const Sleeper& foe, double distance) const {
    const Rules& rules = *wilds_.realm().rules;
    const bool in_reach = distance < rules.item(wilds_.player().held().item).reach + rules.sleeper(foe.kind).radius;
    if (style_ == Style::swinging) {
        return in_reach;
    }
    const std::optional<int> due = ticks_until_blow(wilds_.realm(), foe);
    return due ? *due <= kAnswersAt : in_reach && wilds_.player().needs.stamina > kBreathKept;
}

void Delver::face(glm::dvec2 place) {
    wilds_.look(yaw_towards(here(), place), 0.0);
}

void Delver::press(Action action) {
    wilds_.release_actions();
    wilds_.tick({action});
}

bool Delver::fight() {
    const Sleeper* foe = most_pressing();
    if (foe == nullptr) {
        return false;
    }
    const double distance = glm::distance(flat(foe->body.feet), here());
    face(flat(foe->body.feet));
    if (wilds_.player().busy == 0 && wants_to_swing(*foe, distance)) {
        press(Action::attack);
    } else {
        const bool helpless = foe->stir == Stir::reel || foe->stir == Stir::recover;
        wilds_.tick(helpless && distance > 2.2 ? Actions{Action::forward} : Actions{});
    }
    return true;
}

void Delver::look_after_itself() {
    const Player& player = wilds_.player();
    for (int slot = 0; slot < kPackSlots && player.busy == 0; ++slot) {
        const float heals = wilds_.realm().rules->item(player.slots[slot].item).health;
        if (heals > 0.0F && player.health.points + heals <= player.health.most) {
            std::ignore = wilds_.obey({.verb = Order::Verb::consume, .slot = slot});
        }
    }
}

bool Delver::go_to(glm::dvec2 place, double within) {
    const LocalRoutes routes = wilds_.realm().floor->routes_to(place, kWholeFloor);
    for (int tick = 0; tick < kPatience && is_on_its_feet(); ++tick) {
        if (fight()) {
            continue;
        }
        if (glm::distance(here(), place) < within) {
            return true;
        }
        look_after_itself();
        face(routes.waypoint(here(), 2.0).value_or(place));
        wilds_.tick({Action::forward});
    }
    return false;
}

bool Delver::use(glm::dvec2 from, glm::dvec2 thing) {
    if (!go_to(from, 0.5)) {
        return false;
    }
    while (wilds_.player().busy > 0 && is_on_its_feet()) {
        wilds_.tick({});
    }
    face(thing);
    press(Action::use);
    return true;
}

bool Delver::clear_floor() {
    const Realm& realm = wilds_.realm();
    const std::shared_ptr<const Dungeon> dungeon = realm.floor->dungeon();
    const int floors = realm.tally("floors");
    std::vector<Spawn> errands;
    std::ranges::copy_if(dungeon->spawns, std::back_inserter(errands), [](const Spawn& spawn) {
        return spawn.kind != Spawn::Kind::sleeper && spawn.kind != Spawn::Kind::boss;
    });
    while (!errands.empty()) {
        const LocalRoutes routes = realm.floor->routes_to(here(), kWholeFloor);
        const auto cost = [&](const Spawn& spawn) { return routes.cost(spawn.place).value_or(1e9); };
        const auto next = std::ranges::min_element(errands, {}, cost);
        if (dungeon->rooms[next->room].locked && realm.storey().key == KeyState::held) {
            const Doorway& iron = *std::ranges::find(dungeon->doorways, Gate::locked, &Doorway::gate);
            const glm::dvec2 inside = iron.middle() + glm::vec2(iron.inward);
            const glm::dvec2 outside = iron.middle() - glm::vec2(iron.inward);
            if (!use(routes.cost(inside) ? inside : outside, iron.middle())) {
                return false;
            }
            continue;
        }
        const glm::dvec2 thing =
            next->furnishing < 0
                ? next->place
                : (dungeon->furnishings[next->furnishing].min + dungeon->furnishings[next->furnishing].max) / 2.0F;
        if (!(next->kind == Spawn::Kind::treasure ? use(next->place, thing) : go_to(thing, 0.6))) {
            return false;
        }
        errands.erase(next);
        if (errands.empty() && realm.storey().key == KeyState::held) {
            errands.push_back({.kind = Spawn::Kind::supply, .place = dungeon->exit.place, .room = dungeon->exit.room});
        }
    }
    while (const Sleeper* boss = guardian_of(realm)) {
        if (!go_to(flat(boss->body.feet), 1.0)) {
            return false;
        }
    }
    return use(dungeon->exit.place, dungeon->exit.door()) && realm.tally("floors") > floors;
}

}  // namespace wildseed
