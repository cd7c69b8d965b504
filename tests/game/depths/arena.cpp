#include "game/depths/arena.hpp"

#include "core/bearing.hpp"

namespace wildseed {

Wilds in_an_arena(std::shared_ptr<const Rules> rules, int depth) {
    const RunStart start{.depth = depth, .profile = R"(
        format = 1
        kind = "dungeon"
        size = 40
        rooms = 4
        smallest_room = 12
        largest_room = 12
        shaped = 0
        doors = 1
        sleepers = 0
        treasure = 0
        supplies = 0
        props = { density = 0, hall_density = 0 })"};
    Wilds wilds(test_world(), std::move(rules), {.run = start});
    const Room& room = wilds.realm().dungeon().rooms.at(wilds.realm().dungeon().start.room);
    wilds.travel_to((glm::dvec2(room.low) + glm::dvec2(room.size) / 2.0) * double{kTileSide});
    wilds.look(0.0, 0.0);
    std::ignore = wilds.take_events();
    return wilds;
}

Wilds on_a_run(std::uint64_t seed) {
    Wilds wilds(test_world(), test_rules(), {.run = RunStart{}});
    wilds.restart_run(Seed{seed});
    return wilds;
}

void stage_storey(Wilds& wilds, const std::function<void(Storey&)>& change) {
    stage(wilds, [&](WildsState& state) {
        if (state.descent) {
            change(state.descent->storey);
        }
    });
}

EntityId add_sleeper_at(Wilds& wilds, std::string_view kind, glm::dvec2 offset, Stir stir, float health) {
    constexpr int kMinutes = 20'000;
    const float points = health > 0.0F ? health : wilds.realm().rules->sleeper(kind).health;
    const Sleeper sleeper{.id = wilds.state().last_id + 1,
                          .kind = std::string(kind),
                          .body = {.feet = wilds.player().body.feet + on_floor(offset), .on_ground = true},
                          .yaw = yaw_of(-offset),
                          .health = {points, points},
                          .stir = stir,
                          .lasts = stir == Stir::recover ? kMinutes : 0,
                          .memory = stir == Stir::doze ? 0 : kMinutes};
    stage(wilds, [](WildsState& state) { ++state.last_id; });
    stage_storey(wilds, [&](Storey& storey) { storey.sleepers.push_back(sleeper); });
    return sleeper.id;
}

const Sleeper& sleeper_of(const Wilds& wilds, EntityId id) {
    const std::vector<Sleeper>& sleepers = wilds.realm().storey().sleepers;
    return sleepers.at(std::ranges::find(sleepers, id, &Sleeper::id) - sleepers.begin());
}

void take_up(Wilds& wilds, const Stack& stack) {
    stage(wilds, [&](WildsState& state) { state.player.slots[state.player.selected] = stack; });
}

std::vector<Event> watch(Wilds& wilds, Actions actions, int ticks) {
    std::ignore = wilds.take_events();
    hold(wilds, actions, ticks);
    return wilds.take_events();
}

int count_events(std::span<const Event> events, Event::Kind kind) {
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

}  // namespace wildseed
