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
    return std::ranges::none_of(field.scenery, [&](const Scenery& thing) {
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

Battle battle_after(Seed seed, int ticks) {
    Battle battle(generate_battlefield(seed));
    Commander blue(Team::blue, Strength::marshal, seed);
    Commander red(Team::red, Strength::marshal, seed);
    for (int tick = 0; tick < ticks; ++tick) {
        battle.tick({blue.press(battle), red.press(battle)});
    }
    return battle;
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

MatchResult computer_match(Seed seed, Strength blue, Strength red) {
    constexpr int kGivesUpAfter = 15 * 60 * kTicksPerSecond;
    Battle battle(generate_battlefield(seed));
    Commander blue_commander(Team::blue, blue, seed);
    Commander red_commander(Team::red, red, seed);
    while (!battle.state().winner && battle.state().tick < kGivesUpAfter) {
        battle.tick({blue_commander.press(battle), red_commander.press(battle)});
    }
    return {battle.state().winner, static_cast<float>(battle.state().tick) * kTick};
}

}  // namespace wildseed::front
