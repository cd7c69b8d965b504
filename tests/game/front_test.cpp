#include <fmt/core.h>
#include <gtest/gtest.h>

#include <map>

#include "game/front/arena.hpp"
#include "game/front/match.hpp"
#include "game/front/staging.hpp"
#include "gen/battlefield/layout.hpp"

namespace wildseed::front {
namespace {

using Happened = BattleEvent::Kind;

/// Holds for so many ticks, then releases.
std::optional<Purchase> hold_dial(Dial& dial, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        EXPECT_FALSE(dial.turn({.down = true}, usual_rules()));
        EXPECT_LE(dial.needle, dial.supplies);
    }
    return dial.turn({}, usual_rules());
}

/// Taps so many times, then waits. Returns the first thing that is bought.
std::optional<Purchase> tap_dial(Dial& dial, int taps, int ticks) {
    for (int tick = 0; tick < taps * 20 + ticks; ++tick) {
        if (const auto bought = dial.turn({.down = tick < taps * 20 && tick % 20 == 0, .steps = true}, usual_rules())) {
            return bought;
        }
    }
    return std::nullopt;
}

/// Nobody's headquarters shoots or falls.
Rules parade_rules() {
    Rules rules = usual_rules();
    rules.keep_gun.range = 0.0F;
    rules.keep_mortar.range = 0.0F;
    rules.scenery_health[ordinal(SceneryKind::headquarters)] = 1e7F;
    return rules;
}

int count_events(const Battle& battle, Happened kind, int scenery = -1) {
    return static_cast<int>(std::ranges::count_if(battle.events(), [&](const BattleEvent& event) {
        return event.kind == kind && (scenery < 0 || event.scenery == scenery);
    }));
}

Footprint box_of(const Scenery& thing) {
    return {thing.place, facing_of(thing.yaw), shape_of(thing.kind).half, 0.0F, Bulk::building};
}

FlowArrow arrow_at(const Battle& battle, Girth girth, glm::vec2 place) {
    return std::ranges::min(battle.flow(Team::blue, girth), {},
                            [&](const FlowArrow& arrow) { return glm::distance(arrow.place, place); });
}

TEST(FrontDial, TheNeedleSweepsAtFourIncomesAndReleasingBuysTheDearestPassed) {
    const std::array<std::pair<int, std::optional<Purchase>>, 8> holds{{{16, std::nullopt},
                                                                        {17, Purchase::soldiers},
                                                                        {43, Purchase::soldiers},
                                                                        {44, Purchase::tank},
                                                                        {77, Purchase::plane},
                                                                        {121, Purchase::cannon},
                                                                        {359, Purchase::cannon},
                                                                        {361, Purchase::upgrade}}};
    for (const auto& [ticks, bought] : holds) {
        Dial dial{.supplies = usual_rules().most_supplies};
        EXPECT_EQ(hold_dial(dial, ticks), bought) << ticks;
        EXPECT_FLOAT_EQ(dial.supplies, usual_rules().most_supplies - (bought ? usual_rules().price(*bought) : 0.0F));
        EXPECT_EQ(dial.needle, 0.0F);
    }
}

TEST(FrontDial, TheNeedleStallsAtWhatCanBeAfforded) {
    Dial dial;
    EXPECT_EQ(hold_dial(dial, 170), Purchase::soldiers);  // 127.5 supplies, though the sweep alone would pass a cannon.
    EXPECT_NEAR(dial.supplies, 171.0F * 0.75F - 50.0F, 0.01F);
}

TEST(FrontDial, UpgradesRaiseTheIncomeUntilTheyRunOut) {
    Dial dial;
    for (int upgrade = 1; upgrade <= usual_rules().most_upgrades; ++upgrade) {
        EXPECT_EQ(hold_dial(dial, 1500), Purchase::upgrade);
        EXPECT_EQ(dial.income(usual_rules()), 45.0F + 20.0F * static_cast<float>(upgrade));
    }
    EXPECT_EQ(hold_dial(dial, 1500), Purchase::cannon);
}

TEST(FrontDial, TapsStepThroughTheSectorsAndWaitForSupplies) {
    for (int taps = 1; taps <= 5; ++taps) {
        Dial dial;
        EXPECT_EQ(tap_dial(dial, taps, 1500), static_cast<Purchase>(taps - 1));
        EXPECT_GE(dial.supplies, 0.0F);
    }
    Dial cancelled;
    EXPECT_EQ(tap_dial(cancelled, 6, 2000), std::nullopt);
}

TEST(FrontField, IsTheSameForBothSides) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const Battlefield field = generate_battlefield({seed});
        std::map<SceneryKind, int> kinds;
        for (const Scenery& thing : field.scenery) {
            ++kinds[thing.kind];
            const bool met = std::abs(thing.place.x) < field.half.x && std::abs(thing.place.y) < field.half.y;
            const bool twinned = std::ranges::any_of(field.scenery, [&](const Scenery& twin) {
                return twin.kind == thing.kind && twin.place == -thing.place && twin.scale == thing.scale;
            });
            EXPECT_TRUE(!met || twinned || (thing.kind == SceneryKind::church && thing.place.x == 0.0F)) << seed;
        }
        for (const SceneryKind kind :
             {SceneryKind::church, SceneryKind::house, SceneryKind::tree, SceneryKind::fence, SceneryKind::sandbags}) {
            EXPECT_GT(kinds[kind], 0) << kSceneryNames[ordinal(kind)];
        }
        Rng rng({seed});
        std::map<Footing, int> footings;
        int unlike = 0;
        for (int sample = 0; sample < 4000; ++sample) {
            const glm::vec2 place = field.half * glm::vec2{rng.range(-1.0F, 1.0F), rng.range(-1.0F, 1.0F)};
            ++footings[field.soil_at(place).footing()];
            unlike += field.soil_at(place).footing() != field.soil_at(-place).footing() ? 1 : 0;
        }
        EXPECT_EQ(footings.size(), 5U);
        EXPECT_LE(unlike, 1);
    }
}

/// Moves no further and turns no faster than it can, and stays out of buildings.
void expect_smooth(const Battle& battle, const Unit& unit) {
    const UnitRules& rules = battle.rules().of(unit.kind);
    constexpr float kShoves = 0.56F;
    ASSERT_LE(glm::distance(unit.place(), flat(unit.previous.position)), rules.speed * 1.15F * kTick + kShoves)
        << unit.id;
    ASSERT_LE(std::abs(unit.pose.position.y - unit.previous.position.y), 0.7F) << unit.id;
    ASSERT_LE(std::abs(unit.pose.yaw - unit.previous.yaw), rules.turn_rate * kTick + 0.01F) << unit.id;
    for (std::size_t index = 0; !unit.flies() && battle.field().scenery[index].kind != SceneryKind::bush; ++index) {
        const Scenery& thing = battle.field().scenery[index];
        if (shape_of(thing.kind).bulk == Bulk::building && !battle.state().scenery[index].health.dead()) {
            ASSERT_GT(box_of(thing).distance(unit.place()), rules.radius - 2.0F) << unit.id;
        }
    }
}

/// The pairs on the ground, and those of them that stand well inside one another.
glm::ivec2 count_overlaps(const Battle& battle) {
    glm::ivec2 counts(0);
    const auto settled = [&](const Unit& unit) { return !unit.flies() && battle.state().tick > unit.born_at + 90; };
    for (const Unit& unit : battle.state().units) {
        counts.x += settled(unit) ? 1 : 0;
        counts.y +=
            settled(unit) && std::ranges::any_of(battle.state().units,
                                                 [&](const Unit& other) {
                                                     const float room = battle.rules().of(unit.kind).radius +
                                                                        battle.rules().of(other.kind).radius;
                                                     return &other != &unit && settled(other) &&
                                                            glm::distance(unit.place(), other.place()) < 0.8F * room;
                                                 })
                ? 1
                : 0;
    }
    return counts;
}

TEST(FrontMovement, UnitsNeverJumpAndKeepApart) {
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        Exhibition fight({seed});
        glm::ivec2 overlaps(0);
        for (int tick = 0; tick < 100 * kTicksPerSecond && !HasFatalFailure(); ++tick) {
            fight.tick();
            for (const Unit& unit : fight.battle().state().units) {
                expect_smooth(fight.battle(), unit);
            }
            overlaps += tick % 30 == 0 ? count_overlaps(fight.battle()) : glm::ivec2(0);
        }
        EXPECT_GT(overlaps.x, 2000);
        EXPECT_LT(overlaps.y * 200, overlaps.x);
    }
}

/// Units set down all over the field, some right behind buildings, must each come to fire on the enemy's headquarters.
void expect_nobody_sticks(Seed seed) {
    Battle battle(generate_battlefield(seed), parade_rules());
    const Team team = kTeams[seed.value % 2];
    Rng rng(seed);
    for (const Scenery& thing : battle.field().scenery) {
        const bool behind = thing.kind == SceneryKind::church || thing.kind == SceneryKind::house ||
                            thing.place == battle.field().headquarters(team);
        if (behind && std::abs(thing.place.y) < battle.field().half.y) {
            const float back = glm::length(shape_of(thing.kind).half) + 20.0F;
            battle.deploy(team, rng.chance(0.5F) ? UnitKind::tank : UnitKind::soldier,
                          thing.place - glm::vec2(advance_of(team) * back, 0.0F));
        }
    }
    for (int squad = 0; squad < 24; ++squad) {
        battle.deploy(team, squad % 12 == 0 ? UnitKind::cannon : UnitKind::soldier,
                      {-advance_of(team) * 60.0F, static_cast<float>(squad) * 18.0F - 207.0F});
    }
    const auto all_fired = [&] {
        return std::ranges::all_of(battle.state().units, [](const Unit& unit) { return unit.fired_at > 0; });
    };
    while (!all_fired() && battle.state().tick < 60 * kTicksPerSecond) {
        battle.tick();
    }
    for (const Unit& unit : battle.state().units) {
        EXPECT_GT(unit.fired_at, 0) << "seed " << seed.value << ": a " << kUnitNames[ordinal(unit.kind)] << " at "
                                    << unit.place().x << ", " << unit.place().y;
    }
}

TEST(FrontMovement, NobodySticks) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        expect_nobody_sticks({seed});
    }
}

TEST(SlowFrontMovement, NobodySticksOnManyFields) {
    for (std::uint64_t seed = 13; seed <= 200; ++seed) {
        expect_nobody_sticks({seed});
    }
}

TEST(FrontMovement, AnArmyGathersAlongItsTrenchAndAttacksAtTheWhistle) {
    Battle battle(generate_battlefield({1}));
    for (int file = 0; file < 10; ++file) {
        battle.deploy(Team::blue, file == 5 ? UnitKind::tank : UnitKind::soldier,
                      {-170.0F, static_cast<float>(file) * 32.0F - 144.0F});
    }
    const std::vector<Unit>& units = battle.state().units;
    const auto past_the_trench = [&](const Unit& unit) {
        return unit.place().x > trench_x(battle.field(), Team::blue, unit.place().y) + 10.0F;
    };
    while (count_events(battle, Happened::whistle) == 0 && battle.state().tick < 60 * kTicksPerSecond) {
        battle.tick();
    }
    EXPECT_EQ(battle.state().tick, ticks_of(usual_rules().whistle_every));
    EXPECT_EQ(std::ranges::count_if(units, past_the_trench), 0);
    EXPECT_GE(std::ranges::count_if(units, [](const Unit& unit) { return unit.pose.position.y < -2.0F; }), 7);
    for (int tick = 0; tick < 5 * kTicksPerSecond; ++tick) {
        battle.tick();
    }
    EXPECT_EQ(std::ranges::count_if(units, past_the_trench), 10);
}

TEST(FrontMovement, PlanesBankIntoTurnsAndMakePasses) {
    Battle battle(generate_battlefield({3}), parade_rules());
    battle.deploy(Team::blue, UnitKind::plane, {0.0F, 0.0F});
    int bombs = 0;
    float steepest = 0.0F;
    for (int tick = 0; tick < 40 * kTicksPerSecond; ++tick) {
        battle.tick();
        const Unit& plane = battle.state().units.front();
        ASSERT_LE(plane.pose.roll * (plane.pose.yaw - plane.previous.yaw), 0.0F);  // The inner wing is the lower.
        ASSERT_GT(plane.pose.position.y, 25.0F);
        steepest = std::max(steepest, std::abs(plane.pose.roll));
        bombs += static_cast<int>(std::ranges::count_if(battle.events(), [](const BattleEvent& event) {
            return event.kind == Happened::blast && event.shot == ShotKind::bomb;
        }));
    }
    EXPECT_GT(steepest, 40.0F);
    EXPECT_GE(bombs, 5);
}

TEST(FrontField, ShellsCarveTheChurchAndItsFallOpensTheWay) {
    constexpr int kChurch = 2;
    Rules rules = parade_rules();
    rules.units[ordinal(UnitKind::tank)].health = 1e6F;
    rules.units[ordinal(UnitKind::tank)].gun.range = 160.0F;
    Battle battle(generate_battlefield({1}), rules);
    const glm::vec2 church = battle.field().scenery[kChurch].place;
    const glm::vec2 beside = church + glm::vec2(0.0F, 27.0F);
    EXPECT_EQ(arrow_at(battle, Girth::foot, church).cost, 0.0F);
    EXPECT_GT(arrow_at(battle, Girth::foot, beside).cost, 0.0F);
    EXPECT_EQ(arrow_at(battle, Girth::heavy, beside).cost, 0.0F);

    for (const Team team : kTeams) {
        battle.deploy(team, UnitKind::tank, church - glm::vec2(advance_of(team) * 60.0F, 0.0F));
    }
    int carved = 0;
    while (count_events(battle, Happened::fell, kChurch) == 0 && battle.state().tick < 120 * kTicksPerSecond) {
        battle.tick();
        carved += count_events(battle, Happened::carved, kChurch);
    }
    ASSERT_TRUE(battle.state().scenery[kChurch].health.dead());
    EXPECT_GT(carved, 10);
    EXPECT_EQ(carved, std::ssize(battle.state().scenery[kChurch].wounds));
    const int edition = battle.flow_edition();
    for (int tick = 0; tick < 30; ++tick) {
        battle.tick();
    }
    EXPECT_GT(battle.flow_edition(), edition);
    EXPECT_GT(arrow_at(battle, Girth::heavy, church).cost, 0.0F);
    EXPECT_GT(arrow_at(battle, Girth::heavy, church).direction.x, 0.3F);
}

TEST(FrontBalance, EveryUnitHasACounterAndAPrey) {
    for (const float budget : {720.0F, kDuelBudget}) {
        const CounterTable table = table_of_counters({1}, budget);
        for (const UnitKind kind : kUnitKinds) {
            EXPECT_GT(table[ordinal(kind)][ordinal(prey_of(kind))], 0.3F) << kUnitNames[ordinal(kind)];
            EXPECT_LT(table[ordinal(kind)][ordinal(counter_to(kind))], -0.3F) << kUnitNames[ordinal(kind)];
        }
    }
}

TEST(FrontComputer, BuysTheCounterToWhatItSees) {
    for (const UnitKind seen : kUnitKinds) {
        Battle battle(generate_battlefield({1}));
        for (int index = 0; static_cast<float>(index) * usual_rules().worth(seen) < 1200.0F; ++index) {
            battle.deploy(Team::blue, seen, {-250.0F, static_cast<float>(index % 30) * 12.0F - 180.0F});
        }
        int counters = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Commander marshal(Team::red, Strength::marshal, {seed});
            marshal.press(battle);
            counters += marshal.wanted() == static_cast<Purchase>(counter_to(seen)) ? 1 : 0;
        }
        EXPECT_GE(counters, 16) << kUnitNames[ordinal(seen)];
    }
}

/// Returns how many blue won.
int expect_matches_end(int matches, Strength blue, Strength red) {
    int wins = 0;
    for (int seed = 1; seed <= matches; ++seed) {
        const MatchResult result = computer_match({static_cast<std::uint64_t>(seed)}, blue, red);
        EXPECT_TRUE(result.winner) << seed;
        EXPECT_GE(result.seconds, 180.0F) << seed;
        EXPECT_LE(result.seconds, 480.0F) << seed;
        wins += result.winner == Team::blue ? 1 : 0;
    }
    return wins;
}

TEST(FrontBalance, MatchesEndInThreeToEightMinutesAndTheStrongerWins) {
    expect_matches_end(3, Strength::marshal, Strength::marshal);
    EXPECT_EQ(expect_matches_end(2, Strength::marshal, Strength::recruit), 2);
    EXPECT_EQ(expect_matches_end(2, Strength::recruit, Strength::marshal), 0);
}

TEST(SlowFrontBalance, EachSideWinsFortyToSixtyOfAHundred) {
    for (const Strength both : {Strength::marshal, Strength::captain, Strength::recruit}) {
        EXPECT_NEAR(expect_matches_end(100, both, both), 50, 10) << kStrengthNames[ordinal(both)];
    }
}

TEST(SlowFrontBalance, EachStrengthBeatsTheOneBelow) {
    EXPECT_GE(expect_matches_end(30, Strength::marshal, Strength::captain), 21);
    EXPECT_LE(expect_matches_end(30, Strength::recruit, Strength::captain), 9);
}

/// Ignores the enemy, holds the button for as long as comes to mind, and then watches for a while.
MatchResult novice_match(std::uint64_t seed, Opponent opponent) {
    Match match({.seed = {seed}, .opponent = opponent});
    Rng rng({seed});
    for (bool down = true; !match.winner(); down = !down) {
        const float seconds = down ? rng.range(0.3F, 2.2F) : rng.range(1.0F, 8.0F);
        for (auto left = static_cast<int>(std::ceil(seconds * kTicksPerSecond)); left > 0; --left) {
            match.tick({Button{.down = down}});
        }
    }
    return {match.winner(), static_cast<float>(match.battle().state().ended_at) / kTicksPerSecond};
}

TEST(SlowFrontBalance, ANoviceMostlyBeatsARecruitBeforeTheBarrageButNotACaptain) {
    int early_wins = 0;
    int walkovers = 0;
    int wins_over_captain = 0;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        const MatchResult result = novice_match(seed, Opponent::recruit);
        early_wins += result.winner == Team::blue && result.seconds < usual_rules().barrage_from ? 1 : 0;
        walkovers += result.seconds < usual_rules().shored_until + 5.0F ? 1 : 0;
        wins_over_captain += novice_match(seed, Opponent::captain).winner == Team::blue ? 1 : 0;
    }
    fmt::print("of 30, a novice beats a recruit before the barrage in {}, and a captain in {}\n", early_wins,
               wins_over_captain);
    EXPECT_GE(early_wins, 24);
    EXPECT_LE(walkovers, 5) << "the masons alone kept those going";
    EXPECT_LE(wins_over_captain, 6);
}

TEST(SlowFrontBalance, NoSingleUnitBeatsAMarshal) {
    for (const UnitKind kind : kUnitKinds) {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            Match match({.seed = {seed}, .opponent = Opponent::marshal});
            while (!match.winner()) {
                const auto passed = match.battle().army(Team::blue).dial.passed(usual_rules());
                match.tick({Button{.down = passed != static_cast<Purchase>(kind)}});
            }
            EXPECT_EQ(match.winner(), Team::red) << kUnitNames[ordinal(kind)] << " on seed " << seed;
        }
    }
}

TEST(SlowFrontBalance, AMarshalMostlyBeatsAnyFixedOrderOfBuilding) {
    using enum Purchase;
    const std::vector<std::vector<Purchase>> orders{{soldiers, soldiers, soldiers, soldiers, soldiers, cannon},
                                                    {soldiers, soldiers, soldiers, cannon},
                                                    {soldiers, soldiers, tank, plane},
                                                    {soldiers, soldiers, soldiers, tank, tank, plane, cannon},
                                                    {tank, tank, plane},
                                                    {tank, plane},
                                                    {soldiers, tank}};
    for (const std::vector<Purchase>& order : orders) {
        int wins = 0;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            Match match({.seed = {seed}, .opponent = Opponent::marshal});
            for (std::size_t bought = 0; !match.winner();) {
                const bool passed =
                    match.battle().army(Team::blue).dial.passed(usual_rules()) == order[bought % order.size()];
                match.tick({Button{.down = !passed}});
                bought += passed ? 1 : 0;
            }
            wins += match.winner() == Team::blue ? 1 : 0;
        }
        fmt::print("order {} wins {} of 10\n", &order - orders.data(), wins);
        EXPECT_LE(wins, 4);
    }
}

TEST(FrontMatch, TheBarrageEndsEvenAMatchThatNobodyPlays) {
    Match match({.seed = {1}, .opponent = Opponent::player, .ticks = 1'000'000'000});
    EXPECT_TRUE(match.winner());
    EXPECT_LE(match.battle().state().ended_at, 480 * kTicksPerSecond);
    EXPECT_EQ(match.record().ticks, 1'000'000'000U);
}

TEST(FrontMatch, APlayerWhoNeverPressesLosesButNotBeforeThreeMinutes) {
    const Match match({.seed = {1}, .opponent = Opponent::marshal, .ticks = 1'000'000});
    EXPECT_EQ(match.winner(), Team::red);
    EXPECT_NEAR(match.battle().state().ended_at, 195 * kTicksPerSecond, 15 * kTicksPerSecond);
}

TEST(FrontMatch, TheHistoryOfTheButtonsGivesTheSameBattle) {
    for (const Opponent opponent : {Opponent::captain, Opponent::player}) {
        Match match({.seed = {7}, .opponent = opponent});
        Rng rng({5});
        std::array<Button, 2> buttons;
        for (int tick = 0; tick < 3000; ++tick) {
            for (Button& button : buttons) {
                button = {button.down != rng.chance(0.02F), button.steps != rng.chance(0.001F)};
            }
            match.tick(buttons);
            if (rng.chance(0.005F)) {
                match.let_go();
            }
        }
        EXPECT_GT(match.battle().army(Team::blue).bought[0], 0);
        Match again(match.record());
        EXPECT_EQ(again.record(), match.record());
        EXPECT_EQ(again.hash(), match.hash());
        match.tick({Button{.down = true}});
        again.tick({});
        EXPECT_NE(again.hash(), match.hash());
    }
}

TEST(FrontStaging, AGrandBattleKeepsItsNumbers) {
    Battle battle = grand_battle({1}, 600);
    int shots = 0;
    for (int tick = 0; tick < 240; ++tick) {
        reinforce(battle, 600);
        ASSERT_EQ(battle.state().units.size(), 600U);
        battle.tick();
        shots += count_events(battle, Happened::fired);
    }
    EXPECT_GT(shots, 200);
    EXPECT_GT(battle.army(Team::red).lost, 10);
}

}  // namespace
}  // namespace wildseed::front
