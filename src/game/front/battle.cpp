#include "game/front/battle.hpp"

#include "game/front/arena.hpp"

namespace wildseed::front {
namespace {

BattleState opening_state(const Battlefield& field, const Rules& rules) {
    BattleState state;
    state.rng = Rng(field.seed.derive("battle"));
    for (Army& army : state.armies) {
        army.dial.supplies = rules.first_supplies;
    }
    for (const Scenery& thing : field.scenery) {
        const float health = rules.scenery_health[ordinal(thing.kind)];
        state.scenery.push_back({{health, health}, {}});
    }
    return state;
}

void take_roll(Arena& arena) {
    int index = 0;
    arena.presences.clear();
    for (Unit& unit : arena.state.units) {
        unit.velocity = flat(unit.pose.position - unit.previous.position) / kTick;
        unit.previous = unit.pose;
        unit.reload = std::max(unit.reload - 1, 0);
        unit.bomb_reload = std::max(unit.bomb_reload - 1, 0);
        // Whoever stands still is harder to move, and a vehicle hardly feels a soldier.
        const float weight = (unit.kind == UnitKind::soldier ? 1.0F : 14.0F) * (unit.aiming ? 2.5F : 1.0F);
        arena.presences.push_back(
            {unit.velocity, arena.rules.of(unit.kind).radius, weight, !unit.aiming && unit.target != kNoTarget});
        arena.armies[ordinal(unit.team)].add(unit.place(), index);
        if (!unit.flies()) {
            (unit.kind == UnitKind::soldier ? arena.walkers : arena.vehicles).add(unit.place(), index);
        }
        ++index;
    }
    arena.walkers.sort();
    arena.vehicles.sort();
    for (Buckets& army : arena.armies) {
        army.sort();
    }
}

void move_units(Arena& arena) {
    for (Unit& unit : arena.state.units) {
        // A plane holds to its target through a run, and whoever has lost his looks for another sooner.
        const bool lost = unit.target == kNoTarget && unit.aiming;
        const bool committed = unit.flies() && unit.aiming && !lost && !arena.state.winner;
        if (!committed && arena.thinks(unit, lost ? kThinkTicks : 3 * kThinkTicks)) {
            choose_target(arena, unit);
        }
        if (unit.flies()) {
            fly(arena, unit);
        } else {
            march(arena, unit);
        }
    }
}

/// Half way between the foremost of each side on the ground.
void follow_front_line(Arena& arena) {
    std::array<float, 2> foremost{};
    for (const Team team : kTeams) {
        foremost[ordinal(team)] = arena.field.headquarters(team).x * advance_of(team);
    }
    for (const Unit& unit : arena.state.units) {
        if (!unit.flies()) {
            float& furthest = foremost[ordinal(unit.team)];
            furthest = std::max(furthest, unit.pose.position.x * advance_of(unit.team));
        }
    }
    arena.state.front_line = mix(arena.state.front_line, 0.5F * (foremost[0] - foremost[1]), 0.5F * kTick);
}

void blow_whistles(Arena& arena) {
    const BattleState& state = arena.state;
    if (state.tick % ticks_of(arena.rules.whistle_every) != 0) {
        return;
    }
    for (const Team team : kTeams) {
        const auto waiting = std::ranges::find_if(state.units, [&](const Unit& unit) {
            return unit.team == team && !unit.flies() && unit.waits_until >= state.tick;
        });
        if (waiting != state.units.end()) {
            arena.events.push_back(
                {.kind = BattleEvent::Kind::whistle, .team = team, .position = waiting->pose.position});
        }
    }
}

void hash_armies(Hasher& hasher, const BattleState& state) {
    for (const Army& army : state.armies) {
        const Dial& dial = army.dial;
        hasher.add(dial.supplies).add(dial.needle).add(dial.upgrades).add(dial.down).add(dial.ticks_since_tap);
        hasher.add(dial.stepped_to ? ordinal(*dial.stepped_to) : kSectors);
        hasher.add(army.bought).add(army.alive).add(army.lost).add(army.gun_reload).add(army.mortar_reload);
    }
    for (const Unit& unit : state.units) {
        hasher.add(unit.id).add(unit.kind).add(unit.team).add(unit.aiming).add(unit.pose).add(unit.previous);
        hasher.add(unit.health.points).add(unit.speed).add(unit.target).add(unit.reload).add(unit.bomb_reload);
        hasher.add(unit.waits_until)
            .add(unit.lane)
            .add(unit.leg)
            .add(unit.course)
            .add(unit.altitude)
            .add(unit.jostle)
            .add(unit.detour);
    }
}

}  // namespace

Pose pose_between(const Pose& from, const Pose& to, float amount) {
    return {from.position + (to.position - from.position) * amount, mix(from.yaw, to.yaw, amount),
            mix(from.pitch, to.pitch, amount), mix(from.roll, to.roll, amount)};
}

Arena::Arena(Battlefield battlefield, const Rules& tuning)
    : field(std::move(battlefield)),
      rules(tuning),
      state(opening_state(field, rules)),
      ground(field, rules, state.scenery),
      walkers(field.half, 20.0F),
      vehicles(field.half, 44.0F),
      armies{Buckets(field.half, 56.0F), Buckets(field.half, 56.0F)} {}

Battle::Battle(Battlefield field, const Rules& rules) : arena_(std::make_unique<Arena>(std::move(field), rules)) {}
Battle::Battle(Battle&&) noexcept = default;
Battle& Battle::operator=(Battle&&) noexcept = default;
Battle::~Battle() = default;

void Battle::tick(std::array<Button, 2> buttons) {
    Arena& arena = *arena_;
    BattleState& state = arena.state;
    arena.events.clear();
    ++state.tick;
    for (const Team team : kTeams) {
        Dial& dial = state.armies[ordinal(team)].dial;
        if (state.winner) {
            dial.needle = 0.0F;
            dial.stepped_to.reset();
        } else if (const auto bought = dial.turn(buttons[ordinal(team)], arena.rules)) {
            deliver(arena, team, *bought);
        }
    }
    take_roll(arena);
    move_units(arena);
    if (!state.winner) {
        for (const Team team : kTeams) {
            man_headquarters(arena, team);
        }
        lay_barrage(arena);
        blow_whistles(arena);
    }
    move_shots(arena);
    clear_away_the_dead(arena);
    follow_front_line(arena);
    arena.ground.refresh(state.scenery, state.tick);
}

void Battle::let_go(Team team, bool steps) {
    if (const auto bought = arena_->state.armies[ordinal(team)].dial.let_go(steps, arena_->rules)) {
        deliver(*arena_, team, *bought);
    }
}

const Battlefield& Battle::field() const {
    return arena_->field;
}

const Rules& Battle::rules() const {
    return arena_->rules;
}

const BattleState& Battle::state() const {
    return arena_->state;
}

std::span<const BattleEvent> Battle::events() const {
    return arena_->events;
}

std::uint64_t Battle::hash() const {
    const BattleState& state = arena_->state;
    Hasher hasher;
    hasher.add(arena_->field.seed)
        .add(state.tick)
        .add(state.next_id)
        .add(state.rng)
        .add(state.front_line)
        .add(state.ended_at);
    hash_armies(hasher, state);
    for (const Shot& shot : state.shots) {
        hasher.add(shot.id)
            .add(shot.arm)
            .add(shot.team)
            .add(shot.position)
            .add(shot.velocity)
            .add(shot.ticks_left)
            .add(shot.target);
    }
    for (const Standing& standing : state.scenery) {
        hasher.add(standing.health.points).add_all(standing.wounds);
    }
    return hasher.value();
}

std::vector<FlowArrow> Battle::flow(Team team, Girth girth) const {
    return arena_->ground.arrows(team, girth);
}

int Battle::flow_edition() const {
    return arena_->ground.edition();
}

void Battle::deploy(Team team, UnitKind kind, glm::vec2 place) {
    enlist(*arena_, team, kind, place, arena_->ground.lane_at(place.y));
    if (Unit& unit = arena_->state.units.back(); unit.flies()) {
        constexpr float kFliesInAt = 60.0F;
        unit.pose.position.y = kFliesInAt;
        unit.previous = unit.pose;
        unit.altitude = kFliesInAt;
        unit.speed = arena_->rules.of(kind).speed;
    }
}

}  // namespace wildseed::front
