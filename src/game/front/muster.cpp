#include "game/front/arena.hpp"

namespace wildseed::front {
namespace {

constexpr int kSquadsPerBanner = 4;
constexpr float kBreakthrough = 30.0F;  ///< Past the mud.

/// The spot before the gate with the most room round it; of those with enough, the nearest to the road.
glm::vec2 mustering_place(const Arena& arena, Team team, UnitKind kind) {
    const float radius = arena.rules.of(kind).radius;
    const Footprint& keep = arena.ground.footprint(static_cast<int>(team));
    glm::vec2 best = keep.place;
    float most = -1e9F;
    for (const float rank : {1.0F, 3.1F}) {
        for (const float file : {0.0F, 1.0F, -1.0F, 2.0F, -2.0F}) {
            const glm::vec2 offset(keep.half.x + 1.0F + rank * radius, std::clamp(file * radius * 2.1F, -44.0F, 44.0F));
            const glm::vec2 place = keep.place + offset * advance_of(team);
            float room = 0.0F;
            for (const Unit& other : arena.state.units) {
                if (other.flies() == (kind == UnitKind::plane)) {
                    room = std::min(room,
                                    glm::distance(other.place(), place) - radius - arena.rules.of(other.kind).radius);
                }
            }
            if (room > most) {
                most = room;
                best = place;
            }
        }
    }
    return best;
}

/// That of an enemy who has broken through, or else the one where the line is thinnest.
int choose_lane(Arena& arena, Team team) {
    const Ground& ground = arena.ground;
    std::vector<float> strengths(Ground::kLanes);
    std::ranges::generate(strengths,
                          [&] { return arena.state.rng.range(0.0F, arena.rules.price(Purchase::soldiers)); });
    const Unit* boldest = nullptr;
    const auto progress = [&](const Unit& unit) { return unit.pose.position.x * advance_of(unit.team); };
    for (const Unit& unit : arena.state.units) {
        if (unit.flies()) {
            continue;
        }
        if (unit.team == team) {
            strengths[unit.lane] += arena.rules.worth(unit.kind);
        } else if (boldest == nullptr || progress(unit) > progress(*boldest)) {
            boldest = &unit;
        }
    }
    if (boldest != nullptr && progress(*boldest) > arena.field.mud_half_width + kBreakthrough) {
        return ground.lane_at(boldest->pose.position.z);
    }
    return static_cast<int>(std::ranges::min_element(strengths) - strengths.begin());
}

}  // namespace

void enlist(Arena& arena, Team team, UnitKind kind, glm::vec2 place, int lane) {
    BattleState& state = arena.state;
    Unit& unit = state.units.emplace_back();
    unit.id = state.next_id++;
    unit.kind = kind;
    unit.team = team;
    unit.facing = {advance_of(team), 0.0F};
    unit.course = team == Team::blue ? 0.0F : 180.0F;
    unit.pose = {{place.x, 0.0F, place.y}, unit.course};
    unit.previous = unit.pose;
    unit.health = {arena.rules.of(kind).health, arena.rules.of(kind).health};
    unit.born_at = state.tick;
    unit.lane = lane;
    unit.reload = ticks_of(arena.rules.of(kind).gun.reload * quirk_of(unit));
    ++state.armies[ordinal(team)].alive[ordinal(kind)];
}

void deliver(Arena& arena, Team team, Purchase purchase) {
    const int earlier = arena.state.armies[ordinal(team)].bought[ordinal(purchase)]++;
    const Footprint& keep = arena.ground.footprint(static_cast<int>(team));
    BattleEvent event{.kind = BattleEvent::Kind::bought,
                      .team = team,
                      .purchase = purchase,
                      .position = {keep.place.x + advance_of(team) * keep.half.x, 0.0F, keep.place.y}};
    if (purchase != Purchase::upgrade) {
        event.unit = static_cast<UnitKind>(purchase);
        const int lane = choose_lane(arena, team);
        for (int member = 0; member < arena.rules.of(event.unit).squad; ++member) {
            enlist(arena, team, event.unit, mustering_place(arena, team, event.unit), lane);
            Unit& unit = arena.state.units.back();
            unit.banner = purchase == Purchase::soldiers && member == 0 && earlier % kSquadsPerBanner == 0;
            if (member == 0) {
                event.unit_id = unit.id;
                event.position = unit.pose.position;
            }
        }
    }
    arena.events.push_back(event);
}

void clear_away_the_dead(Arena& arena) {
    BattleState& state = arena.state;
    if (std::ranges::none_of(
            arena.events, [](const BattleEvent& event) { return event.kind == BattleEvent::Kind::unit_destroyed; })) {
        return;
    }
    std::vector<int> moved_to(state.units.size(), kNoTarget);
    int kept = 0;
    for (std::size_t index = 0; index < state.units.size(); ++index) {
        const Unit& unit = state.units[index];
        if (unit.health.dead()) {
            Army& army = state.armies[ordinal(unit.team)];
            --army.alive[ordinal(unit.kind)];
            ++army.lost;
        } else {
            moved_to[index] = kept;
            state.units[kept++] = unit;
        }
    }
    state.units.resize(kept);
    for (Unit& unit : state.units) {
        unit.target = unit.target >= 0 ? moved_to[unit.target] : unit.target;
    }
    for (Shot& shot : state.shots) {
        shot.target = shot.target >= 0 ? moved_to[shot.target] : shot.target;
    }
}

}  // namespace wildseed::front
