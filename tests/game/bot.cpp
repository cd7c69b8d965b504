#include "game/bot.hpp"

#include <stdexcept>

#include "game/towns/settlements.hpp"
#include "game/wilds/base/pieces.hpp"
#include "game/wilds/base/snapping.hpp"
#include "game/wilds/harvest.hpp"
#include "game/wilds/items/inventory.hpp"
#include "game/wilds/wildlife/locomotion.hpp"
#include "sim/navigation/local_routes.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

void insist(bool done, std::string_view problem) {
    if (!done) {
        throw std::runtime_error(fmt::format("the bot is stuck: {}", problem));
    }
}

bool offers(std::span<const Amount> amounts, std::string_view item) {
    return std::ranges::find(amounts, item, &Amount::item) != amounts.end();
}

bool is_level_and_clear(const Realm& realm, glm::dvec2 middle, double reach, double rise) {
    Limits<double> range{1e9, -1e9};
    const int across = 2 * static_cast<int>(reach) + 1;
    for (int i = 0; i < across * across; ++i) {
        const glm::dvec2 place = middle + glm::dvec2(glm::ivec2(i % across, i / across)) - std::floor(reach);
        const double height = realm.surroundings.ground_height(place);
        range = {std::min(range.min, height), std::max(range.max, height)};
        if (range.max - range.min > rise || height < 0.5 ||
            std::ranges::any_of(
                realm.surroundings.obstacles_near(place),
                [&](const Obstacle& solid) { return distance_on_ground(solid, place) < 1.0; })) {
            return false;
        }
    }
    return true;
}

}  // namespace

void replay(Wilds& wilds, std::span<const Input> inputs) {
    for (const Input& input : inputs) {
        if (const auto* angles = std::get_if<glm::dvec2>(&input)) {
            wilds.look(angles->x, angles->y);
        } else if (const auto* actions = std::get_if<Actions>(&input)) {
            wilds.tick(*actions);
        } else if (const Result<> done = wilds.obey(std::get<Order>(input)); !done) {
            insist(false, done.error().message);
        }
    }
}

void Bot::act(const Input& input) {
    replay(*wilds_, {&inputs_.emplace_back(input), 1});
}

void Bot::hold(Actions actions, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        act(actions);
    }
}

void Bot::press(Action action) {
    hold({action}, 1);
    wait(1);
}

void Bot::order(std::string_view text) {
    act(parse_order(text).value());
}

void Bot::face(glm::dvec2 place) {
    act(glm::dvec2(yaw_towards(flat(feet()), place), 0.0));
}

void Bot::aim_at(glm::dvec3 point) {
    face(flat(point));
    for (int pass = 0; pass < 4; ++pass) {  // The shoulder moves as the head turns.
        const glm::dvec3 from = gaze_of(wilds_->realm(), 0.1).from;
        const glm::vec3 way = point - from;
        act(glm::dvec2(yaw_towards(flat(from), flat(point)),
                       arc_tangent(way.y, glm::length(flat(way))) / kRadiansPerDegree));
    }
}

glm::dvec2 Bot::waypoint(glm::dvec2 place) const {
    const glm::dvec2 here = flat(feet());
    const glm::dvec2 goal = here + (place - here) * std::min(1.0, 10.0 / glm::distance(here, place));
    if (is_straight_walk(wilds_->surroundings(), here,
                         here + glm::normalize(goal - here) * std::min(3.0, glm::distance(here, goal)),
                         kPlayerTuning)) {
        return goal;
    }
    return LocalRoutes(wilds_->surroundings(), goal, kPlayerTuning).waypoint(here, 5.0).value_or(goal);
}

bool Bot::go_to(glm::dvec2 place, double within) {
    constexpr int kStride = 12;
    const auto arrived = [&] { return glm::distance(flat(feet()), place) <= within; };
    const int strides = 40 + static_cast<int>(4.0 * glm::distance(flat(feet()), place));
    int stalled = 0;
    for (int stride = 0; stride < strides && !arrived(); ++stride) {
        const glm::dvec3 before = feet();
        face(waypoint(place));
        for (int tick = 0; tick < kStride && !arrived(); ++tick) {
            hold(stalled > 0 ? Actions{Action::forward, Action::jump} : Actions{Action::forward}, 1);
        }
        stalled = glm::length(flat(feet() - before)) < 0.25 ? stalled + 1 : 0;
        if (stalled > 3) {
            hold({stride % 7 < 3 ? Action::left : Action::right}, 40);
        }
    }
    wait(8);
    return glm::distance(flat(feet()), place) <= within + 0.5;
}

bool Bot::step_to(glm::dvec2 place) {
    const int ticks = 120 + static_cast<int>(20.0 * glm::distance(flat(feet()), place));
    for (int tick = 0; tick < ticks && glm::distance(flat(feet()), place) > 0.06; ++tick) {
        face(place);
        hold(glm::distance(flat(feet()), place) > 0.5 ? Actions{Action::forward}
                                                      : Actions{Action::forward, Action::dive},
             1);
    }
    wait(8);
    return glm::distance(flat(feet()), place) < 0.2;
}

int Bot::carried(std::string_view item) const {
    return count_carried(wilds_->player(), item);
}

void Bot::take_in_hand(std::string_view item) {
    const std::vector<Stack>& slots = wilds_->player().slots;
    auto slot = std::ranges::find(slots, item, &Stack::item) - slots.begin();
    insist(slot < kPackSlots, fmt::format("it has no {}", item));
    if (slot >= kHotbarSlots) {
        order(fmt::format("move {} {}", std::exchange(slot, kHotbarSlots - 1), kHotbarSlots - 1));
    }
    order(fmt::format("select {}", slot));
}

void Bot::use_at(glm::dvec3 point) {
    aim_at(point);
    press(Action::use);
}

Piece Bot::build(Part part, glm::dvec3 aim, int quarter_turns) {
    order(fmt::format("build {}", name_of(part)));
    for (int turn = 0; turn < quarter_turns; ++turn) {
        press(Action::turn);
    }
    aim_at(aim);
    const std::string problem = ghost_of(wilds_->realm(), part).problem;
    insist(problem.empty(), fmt::format("no {}: {}", name_of(part), problem));
    press(Action::attack);
    order("build");
    wait(20);
    return wilds_->state().pieces.back();
}

Thing Bot::nearest(const std::function<bool(const Thing&)>& wanted) const {
    const Realm& realm = wilds_->realm();
    const auto distance = [&](const Thing& thing) { return glm::distance(thing.placement.position, feet()); };
    for (const double reach : {30.0, 90.0, 300.0}) {
        std::vector<Thing> things = realm.nature.things(Area::around(flat(feet()), reach));
        std::erase_if(things, [&](const Thing& thing) {
            return !realm.shows(thing) || given_up_.contains(thing.spot()) || distance(thing) > reach || !wanted(thing);
        });
        if (!things.empty()) {
            return std::ranges::min(things, {}, distance);
        }
    }
    throw std::runtime_error("the bot finds nothing of what it wants");
}

bool Bot::come_to_face(const Thing& thing) {
    const glm::dvec3 root = thing.placement.position;
    go_to(flat(root), wilds_->realm().nature.is_solid(thing) ? 2.2 : 1.6);
    aim_at(root + glm::dvec3(0.0, thing.source->is_tree ? 1.2 : 0.2, 0.0));
    const Target target = target_of(wilds_->realm());
    if (target.kind != Target::Kind::thing || target.thing.spot() != thing.spot()) {
        given_up_.insert(thing.spot());
        insist(given_up_.size() < 40, "it cannot get at anything");
        return false;
    }
    return true;
}

void Bot::pick(const std::function<bool(const Thing&)>& wanted) {
    while (!come_to_face(nearest([&](const Thing& thing) {
        return !wilds_->realm().is_picked(thing) && !thing.source->bears.empty() && wanted(thing);
    }))) {
    }
    press(Action::use);
    wait(wilds_->player().busy);
}

void Bot::gather(std::string_view item, int count) {
    for (int tries = 0; carried(item) < count; ++tries) {
        insist(tries < 60, fmt::format("it finds no {}", item));
        pick([&](const Thing& thing) { return offers(thing.source->bears, item); });
    }
}

void Bot::fell_a_tree() {
    take_in_hand("stone-axe");
    Thing tree;
    do {
        tree = nearest([](const Thing& thing) { return thing.source->is_tree && offers(thing.source->gives, "log"); });
    } while (!come_to_face(tree));
    for (int tick = 0; !wilds_->realm().is_gone(tree.placement); ++tick) {
        insist(tick < 40 * kSwingTicks, "the tree stands");
        hold({Action::attack}, 1);
    }
    const EntityId before = wilds_->state().last_id;
    wait(kToppleTicks + kFallenTicks + 30);
    for (const Drop& drop : std::vector(wilds_->state().drops)) {
        if (drop.id > before && find_entity(wilds_->state().drops, drop.id) != nullptr) {
            go_to(flat(drop.position), 1.0);
        }
    }
}

void Bot::drink() {
    const auto water = water_near(*wilds_->world(), flat(feet()));
    insist(water.has_value(), "there is no water");
    go_to(water.value_or(flat(feet())), 1.0);
    for (int turn = 0; wilds_->player().needs.water < 95.0F; ++turn) {
        insist(turn < 40, "it cannot drink");
        if (target_of(wilds_->realm()).kind != Target::Kind::water) {
            act(glm::dvec2(wilds_->player().yaw + 50.0, -30.0));
        }
        hold({Action::use}, 50);
    }
    wait(1);
}

void Bot::fight(EntityId creature) {
    for (int tick = 0; tick < 7200 && wilds_->player().posture == Posture::up; ++tick) {
        const Creature* foe = find_entity(wilds_->state().creatures, creature);
        if (foe == nullptr || foe->mood == Mood::dead) {
            return;
        }
        const glm::dvec3 foreseen = foe->body.feet + foe->body.velocity * (kStrokeTicks * kTickSeconds);
        const bool due =
            (foe->mood == Mood::chase || foe->mood == Mood::attack) && glm::distance(foreseen, feet()) < 2.5;
        aim_at(foe->body.feet + glm::dvec3(0.0, 0.6, 0.0));
        hold(due ? Actions{Action::attack} : Actions{}, 1);
    }
}

glm::dvec3 level_bay_near(const Realm& realm, glm::dvec2 place, double reach, double rise) {
    for (int ring = 0; ring < 130; ++ring) {
        for (int i = 0; i < (2 * ring + 1) * (2 * ring + 1); ++i) {
            const glm::ivec2 bays = glm::ivec2(i % (2 * ring + 1), i / (2 * ring + 1)) - ring;
            const glm::dvec2 middle = flat(middle_of_bay(place + glm::dvec2(bays) * kBay, 0.0));
            if (std::max(std::abs(bays.x), std::abs(bays.y)) == ring && !is_in_town(realm, middle, kBay) &&
                is_level_and_clear(realm, middle, reach, rise)) {
                return {middle.x, realm.surroundings.ground_height(middle), middle.y};
            }
        }
    }
    throw std::runtime_error("the bot finds no level ground");
}

std::optional<glm::dvec2> water_near(const World& world, glm::dvec2 place) {
    constexpr int kSpokes = 48;
    for (int metres = 2; metres < 1000; metres += 2) {
        std::vector<glm::dvec2> ring(kSpokes);
        for (int spoke = 0; spoke < kSpokes; ++spoke) {
            ring[spoke] =
                place + glm::dvec2(flat(heading(360.0F / kSpokes * static_cast<float>(spoke)))) * (1.0 * metres);
        }
        const std::vector<float> heights = world.terrain().heights(Samples::points(ring));
        if (const auto lowest = std::ranges::min_element(heights); *lowest < kWaterLevel - 0.15F) {
            return ring[lowest - heights.begin()];
        }
    }
    return std::nullopt;
}

}  // namespace wildseed
