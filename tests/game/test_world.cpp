#include "game/test_world.hpp"

#include <stdexcept>

#include "core/profile.hpp"
#include "game/wilds/base/pieces.hpp"
#include "game/wilds/items/inventory.hpp"

namespace wildseed {
namespace {

const Wilds& lawn() {
    static const Wilds kLawn = [] {
        const glm::dvec2 middle = flat(middle_of_bay(
            test_world()->spawn().place - glm::dvec2(flat(heading(test_world()->spawn().yaw))) * 60.0, 0.0));
        const std::array<SitePlanner, 1> level{[middle](const Terrain& land, const Area& /*area*/) {
            return std::vector<Site>{{middle, 30.0F, 20.0F, land.height_at(middle)}};
        }};
        const auto world =
            World::create(load_profile<WorldProfile>(World::kUsualProfile).value(), Seed{1}, level).value();
        Wilds wilds = at_the_overlook(world, {.sky = Sky::clear});
        const std::vector<Thing> things = wilds.realm().nature.things(Area::around(middle, 20.0));
        stage(wilds, [&](WildsState& state) {
            state.creatures.clear();
            for (const Thing& thing : things) {
                state.gone[thing.spot()] = {thing.placement.position};
            }
        });
        wilds.travel_to(middle);
        wilds.look(0.0, 0.0);
        return wilds;
    }();
    return kLawn;
}

}  // namespace

std::shared_ptr<const World> test_world(std::uint64_t seed) {
    static const std::shared_ptr<const World> kUsual = World::create(Seed{1}).value();
    return seed == 1 ? kUsual : World::create(Seed{seed}).value();
}

Wilds at_the_overlook(const std::shared_ptr<const World>& world, WildsStart start) {
    start.place = world->spawn().place;
    Wilds wilds(world, test_rules(), start);
    wilds.look(world->spawn().yaw, world->spawn().pitch);
    return wilds;
}

std::shared_ptr<const Rules> test_rules() {
    static const Result<std::shared_ptr<const Rules>> kRules = Rules::load();
    if (!kRules) {
        throw std::runtime_error(kRules.error().message);
    }
    return *kRules;
}

void hold(Wilds& wilds, Actions actions, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        wilds.tick(actions);
    }
    wilds.release_actions();
}

void stage(Wilds& wilds, const std::function<void(WildsState&)>& change) {
    WildsState state = wilds.state();
    change(state);
    wilds = Wilds::resume(wilds.world(), wilds.realm().rules, std::move(state));
}

Wilds on_a_lawn(Difficulty difficulty, DayClock clock) {
    WildsState state = lawn().state();
    state.difficulty = difficulty;
    state.clock = clock;
    return Wilds::resume(lawn().world(), test_rules(), std::move(state));
}

glm::dvec3 lawn_at(double x, double z) {
    const glm::dvec2 place = flat(lawn().player().body.feet) + glm::dvec2(x, z);
    return {place.x, lawn().surroundings().ground_height(place), place.y};
}

void carry(Wilds& wilds, std::initializer_list<Stack> stacks) {
    stage(wilds, [&](WildsState& state) {
        for (const Stack& stack : stacks) {
            stow(std::span{state.player.slots}.first(kPackSlots), stack, *test_rules());
        }
    });
}

EntityId add_piece(WildsState& state, Part part, glm::dvec3 position, float yaw) {
    state.pieces.push_back({.id = ++state.last_id,
                            .part = part,
                            .position = position,
                            .yaw = yaw,
                            .burns_until = part == Part::campfire ? state.clock.after(12.0F) : 0,
                            .contents = std::vector<Stack>(part == Part::chest ? kChestSlots : 0)});
    return state.last_id;
}

EntityId add_creature(WildsState& state, std::string_view kind, glm::dvec3 feet) {
    const Beast& beast = *test_rules()->beast(kind);
    const bool hunter = beast.temper == Beast::Temper::hunter;
    state.creatures.push_back({.id = ++state.last_id,
                               .kind = beast.name,
                               .body = {.feet = feet, .on_ground = true},
                               .health = {beast.health, beast.health},
                               .mood = hunter ? Mood::stalk : Mood::graze,
                               .patience = hunter ? 0 : 600,
                               .goal = flat(feet),
                               .provoked = hunter});
    return state.last_id;
}

EntityId add_hut(WildsState& state) {
    state.player.body.feet.y += 0.25;
    const glm::dvec3 bay = middle_of_bay(flat(state.player.body.feet), state.player.body.feet.y);
    add_piece(state, Part::foundation, bay);
    add_piece(state, Part::roof, bay + glm::dvec3(0.0, kStorey, 0.0));
    for (int side = 3; side >= 0; --side) {
        add_piece(state, side == 0 ? Part::door : Part::wall, bay + kBaySides[side] * (kBay / 2.0),
                  90.0F * static_cast<float>(side));
    }
    return state.last_id;
}

bool has_event(std::span<const Event> events, Event::Kind kind) {
    return std::ranges::find(events, kind, &Event::kind) != events.end();
}

}  // namespace wildseed
