#include "game/front/staging.hpp"

#include "game/front/arena.hpp"
#include "game/front/commander.hpp"

namespace wildseed::front {
namespace {

constexpr float kRoomPerUnit = 900.0F;  ///< Of a grand battle's field, in square voxels.

UnitKind grand_kind(Rng& rng) {
    const float luck = rng.unit();
    if (luck < 0.82F) {
        return UnitKind::soldier;
    }
    if (luck < 0.92F) {
        return UnitKind::tank;
    }
    return luck < 0.96F ? UnitKind::plane : UnitKind::cannon;
}

bool is_open_ground(const Battlefield& field, glm::vec2 place) {
    // The hedges, which are most of the scenery, come after every building.
    const auto hedges = std::ranges::find(field.scenery, SceneryKind::bush, &Scenery::kind);
    return std::none_of(field.scenery.begin(), hedges, [&](const Scenery& thing) {
        const glm::vec2 gap = thing.place - place;
        return thing.kind <= SceneryKind::house &&
               glm::dot(gap, gap) < square(glm::length(shape_of(thing.kind).half) + 20.0F);
    });
}

/// Anywhere between two shares of the way back from the middle line.
void deploy_within(Battle& battle, Team team, Rng& rng, glm::vec2 depth) {
    const glm::vec2 half = battle.field().half;
    glm::vec2 place(0.0F);
    do {
        place = {-advance_of(team) * half.x * rng.range(depth.x, depth.y), (half.y - 20.0F) * rng.range(-1.0F, 1.0F)};
    } while (!is_open_ground(battle.field(), place));
    battle.deploy(team, grand_kind(rng), place);
}

float army_worth(const Battle& battle, Team team) {
    float worth = 0.0F;
    for (const Unit& unit : battle.state().units) {
        worth += unit.team == team ? battle.rules().worth(unit.kind) * unit.health.points / unit.health.most : 0.0F;
    }
    return worth;
}

/// In ranks, out of the other's range. Returns their worth.
float draw_up(Battle& battle, Team team, UnitKind kind, float budget) {
    const Rules& rules = battle.rules();
    const int count = static_cast<int>(std::lround(budget / rules.worth(kind)));
    const float spacing = rules.of(kind).radius * 2.0F + 10.0F;
    const int files = std::min(static_cast<int>(260.0F / spacing), count);
    for (int index = 0; index < count; ++index) {
        const int rank = index / files;
        const glm::vec2 place(-170.0F - static_cast<float>(rank) * spacing,
                              (static_cast<float>(index % files) - static_cast<float>(files - 1) / 2.0F) * spacing);
        battle.deploy(team, kind, place * advance_of(team));
    }
    return army_worth(battle, team);
}

}  // namespace

Exhibition::Exhibition(Seed seed, int ticks, Strength blue, Strength red)
    : battle_(generate_battlefield(seed)), blue_(Team::blue, blue, seed), red_(Team::red, red, seed) {
    while (battle_.state().tick < ticks) {
        tick();
    }
}

bool Exhibition::is_over() const {
    constexpr int kLingersFor = 10 * kTicksPerSecond;
    return battle_.state().winner && battle_.state().tick > battle_.state().ended_at + kLingersFor;
}

Battle battle_after(Seed seed, int ticks) {
    return Exhibition(seed, ticks).battle();
}

Battle grand_battle(Seed seed, int units) {
    BattlefieldSize size;
    size.half *=
        std::max(std::sqrt(static_cast<float>(units) * kRoomPerUnit / (4.0F * size.half.x * size.half.y)), 1.0F);
    Battle battle(generate_battlefield(seed, size));
    Rng rng(seed.derive("grand"));
    for (int index = 0; index < units; ++index) {
        deploy_within(battle, kTeams[index % 2], rng, {0.02F, 0.8F});
    }
    return battle;
}

void reinforce(Battle& battle, int units) {
    Rng rng(battle.field().seed.derive("reinforce").at(battle.state().tick));
    while (battle.army(Team::blue).units() + battle.army(Team::red).units() < units) {
        const bool blue_short = battle.army(Team::blue).units() < battle.army(Team::red).units();
        deploy_within(battle, blue_short ? Team::blue : Team::red, rng, {0.25F, 0.8F});
    }
}

float duel(Seed seed, UnitKind blue, UnitKind red, float budget) {
    constexpr int kLongest = 120 * kTicksPerSecond;
    Rules rules = usual_rules();
    rules.keep_gun.range = 0.0F;
    rules.keep_mortar.range = 0.0F;
    Battlefield field = generate_battlefield(seed, {.margin = glm::vec2(0.0F)});
    std::erase_if(field.scenery, [](const Scenery& thing) { return thing.kind == SceneryKind::house; });
    Battle battle(std::move(field), rules);
    const float blue_worth = draw_up(battle, Team::blue, blue, budget);
    const float red_worth = draw_up(battle, Team::red, red, budget);
    while (battle.army(Team::blue).units() > 0 && battle.army(Team::red).units() > 0 &&
           battle.state().tick < kLongest) {
        battle.tick();
    }
    return army_worth(battle, Team::blue) / blue_worth - army_worth(battle, Team::red) / red_worth;
}

CounterTable table_of_counters(Seed seed, float budget) {
    CounterTable table{};
    for (const UnitKind blue : kUnitKinds) {
        for (const UnitKind red : kUnitKinds) {
            const float margin =
                blue == red ? 0.0F : (duel(seed.at(0), blue, red, budget) + duel(seed.at(1), blue, red, budget)) / 4.0F;
            table[ordinal(blue)][ordinal(red)] += margin;
            table[ordinal(red)][ordinal(blue)] -= margin;
        }
    }
    return table;
}

MatchResult computer_match(Seed seed, Strength blue, Strength red) {
    constexpr int kGivesUpAfter = 15 * 60 * kTicksPerSecond;
    Exhibition match(seed, 0, blue, red);
    const BattleState& state = match.battle().state();
    while (!state.winner && state.tick < kGivesUpAfter) {
        match.tick();
    }
    return {state.winner, static_cast<float>(state.tick) * kTick};
}

}  // namespace wildseed::front
