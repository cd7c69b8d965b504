#include <gtest/gtest.h>

#include <set>

#include "core/bearing.hpp"
#include "game/depths/arena.hpp"
#include "game/depths/sleeper_mind.hpp"
#include "game/wilds/items/inventory.hpp"

namespace wildseed {
namespace {

constexpr float kTough = 1000.0F;

std::vector<Event> swing(Wilds& wilds, Actions meanwhile = {}) {
    std::ignore = wilds.take_events();
    wilds.tick(meanwhile.with({Action::attack}));
    while (wilds.player().busy > 0) {
        wilds.tick(meanwhile);
    }
    return wilds.take_events();
}

float wounds_of(const Wilds& wilds, EntityId id) {
    const Health& health = sleeper_of(wilds, id).health;
    return health.most - health.points;
}

glm::dvec2 ahead(float yaw, double metres) {
    return glm::dvec2(flat(heading(yaw))) * metres;
}

/// Until a shambler's blow is so many ticks away.
void await_blow(Wilds& wilds, EntityId id, int ticks) {
    for (int tick = 0; tick < 600 && ticks_until_blow(wilds.realm(), sleeper_of(wilds, id)).value_or(600) > ticks;
         ++tick) {
        wilds.tick({});
    }
}

TEST(Melee, OneSweepStrikesAllInItsArcOnceEachAndInOrder) {
    Wilds wilds = in_an_arena();
    std::vector<EntityId> row;
    for (const float yaw : {-45.0F, 0.0F, 45.0F}) {
        row.push_back(add_sleeper_at(wilds, "shambler", ahead(yaw, 1.9), Stir::recover, kTough));
    }
    const EntityId behind = add_sleeper_at(wilds, "shambler", ahead(150.0F, 1.5), Stir::recover, kTough);
    const EntityId far = add_sleeper_at(wilds, "shambler", ahead(20.0F, 3.4), Stir::recover, kTough);

    std::vector<EntityId> struck;
    for (const Event& event : swing(wilds)) {
        if (event.kind == Event::Kind::struck) {
            struck.push_back(event.id);
        }
    }
    EXPECT_EQ(struck, row);
    for (const EntityId id : row) {
        EXPECT_NEAR(wounds_of(wilds, id), test_rules()->item("pipe").damage, 1.0F);
    }
    EXPECT_EQ(wounds_of(wilds, behind) + wounds_of(wilds, far), 0.0F);
}

TEST(Melee, RaysAreFiredOnlyInActiveTicks) {
    const std::array all_round{Hurtbox{1, {0.0, -5.0, 0.0}, 1.0, 10.0}};
    const WallProbe no_walls = [](glm::dvec3 /*from*/, glm::dvec3 /*way*/, double length) { return length; };
    for (std::size_t arc = 0; arc < kArcNames.size(); ++arc) {
        const ArcShape shape = shape_of(static_cast<Arc>(arc));
        for (MeleeSwing blow{static_cast<Arc>(arc)}; !blow.is_over(); blow.struck.clear()) {
            const bool active = blow.tick >= shape.wind_up && blow.tick < shape.wind_up + shape.active;
            EXPECT_EQ(advance_swing(blow, {}, 2.0, all_round, no_walls).size(), active ? 1U : 0U) << kArcNames[arc];
        }
    }
}

TEST(Melee, EachWeaponReachesOtherGround) {
    std::set<std::vector<bool>> patterns;
    for (const char* weapon : {"pipe", "pan", "poker", "sledge"}) {
        std::vector<bool> pattern;
        for (const glm::dvec2 place : {ahead(0.0F, 2.0), ahead(0.0F, 3.3), ahead(50.0F, 2.0), ahead(85.0F, 2.0)}) {
            Wilds wilds = in_an_arena();
            take_up(wilds, {weapon, 1});
            add_sleeper_at(wilds, "shambler", place, Stir::recover, kTough);
            pattern.push_back(has_event(swing(wilds), Event::Kind::struck));
        }
        EXPECT_TRUE(pattern.front()) << weapon;
        patterns.insert(pattern);
    }
    EXPECT_EQ(patterns.size(), 4U);
}

TEST(Melee, AShutDoorStopsASwingAndAnOpenOneDoesNot) {
    for (const int swung : {0, 1}) {
        Wilds wilds = in_an_arena();
        const Doorway door = wilds.realm().dungeon().doorways.front();
        wilds.travel_to(door.middle() + glm::vec2(door.inward) * 0.9F);
        wilds.look(yaw_of(-door.inward), 0.0);
        stage_storey(wilds, [&](Storey& storey) { storey.doors.front().swung = swung; });
        const EntityId id = add_sleeper_at(wilds, "shambler", glm::dvec2(door.inward) * -1.8, Stir::recover, kTough);
        const std::vector<Event> events = swing(wilds);
        EXPECT_EQ(wounds_of(wilds, id) > 0.0F, swung == 1);
        EXPECT_EQ(
            std::ranges::any_of(
                events, [](const Event& event) { return event.kind == Event::Kind::clanged && event.count == 1; }),
            swung == 0);
    }
}

TEST(Melee, SwingsCostStaminaAndTheWindedCannotSwing) {
    Wilds wilds = in_an_arena();
    swing(wilds);
    EXPECT_FLOAT_EQ(wilds.player().needs.stamina, 100.0F - shape_of(Arc::sweep).stamina);
    int swings = 1;
    for (; !wilds.player().needs.winded && swings < 50; ++swings) {
        swing(wilds);
    }
    EXPECT_EQ(swings, 10);
    const std::vector<Event> refused = swing(wilds);
    EXPECT_FALSE(has_event(refused, Event::Kind::swung));
    EXPECT_TRUE(has_event(refused, Event::Kind::winded));
    hold(wilds, {}, 180);
    EXPECT_TRUE(has_event(swing(wilds), Event::Kind::swung));
}

TEST(Melee, DamageGrowsWithClosingSpeed) {
    float weaker = 0.0F;
    for (const double speed : {-3.0, 0.0, 2.0, 4.0}) {
        Wilds wilds = in_an_arena();
        const Actions going = speed < 0.0 ? Actions{Action::back} : Actions{};
        const EntityId id =
            add_sleeper_at(wilds, "shambler", ahead(0.0F, speed < 0.0 ? 1.2 : 2.6), Stir::recover, kTough);
        wilds.tick({Action::attack});
        while (wounds_of(wilds, id) == 0.0F && wilds.player().busy > 0) {
            wilds.tick(going, {0.0F, speed / kPlayerTuning.walk_speed});
        }
        EXPECT_GT(wounds_of(wilds, id), weaker + 2.0F) << speed;
        weaker = wounds_of(wilds, id);
    }
}

TEST(Melee, ChargingOneThatComesOnIsCriticalAndSendsItFlyingToBurst) {
    Wilds wilds = in_an_arena();
    const EntityId id = add_sleeper_at(wilds, "shambler", ahead(0.0F, 10.0), Stir::chase);
    const Actions charge{Action::forward, Action::sprint};
    while (glm::distance(sleeper_of(wilds, id).body.feet, wilds.player().body.feet) > 4.6) {
        wilds.tick(charge);
    }
    std::vector<Event> events = watch(wilds, charge.with({Action::attack}), 14);
    ASSERT_TRUE(has_event(events, Event::Kind::critical));
    EXPECT_TRUE(has_event(events, Event::Kind::slain));
    const glm::dvec3 struck_at = sleeper_of(wilds, id).body.feet;
    events = watch(wilds, {}, 60);
    const auto burst = std::ranges::find(events, Event::Kind::burst, &Event::kind);
    ASSERT_NE(burst, events.end());
    EXPECT_GT(glm::distance(flat(burst->place), flat(struck_at)), 2.5);
}

TEST(Melee, AHitStopsTimeForBothAndKnocksBack) {
    Wilds wilds = in_an_arena();
    const EntityId id = add_sleeper_at(wilds, "shambler", ahead(0.0F, 2.0), Stir::recover, kTough);
    const glm::dvec3 stood = sleeper_of(wilds, id).body.feet;
    int ticks = 0;
    int stood_hurt = 0;
    for (wilds.tick({Action::attack}); wilds.player().busy > 0; ++ticks) {
        wilds.tick({});
        stood_hurt += wounds_of(wilds, id) > 0.0F && sleeper_of(wilds, id).body.feet == stood ? 1 : 0;
    }
    EXPECT_GE(stood_hurt, 3);
    EXPECT_EQ(ticks, shape_of(Arc::sweep).ticks() + stood_hurt);
    EXPECT_LT(sleeper_of(wilds, id).body.feet.z, stood.z - 0.5);
}

TEST(Parry, CancelsBothBlowsAndPushesBothApart) {
    Wilds wilds = in_an_arena();
    const EntityId id = add_sleeper_at(wilds, "shambler", ahead(0.0F, 5.0), Stir::chase);
    await_blow(wilds, id, 18);
    const glm::dvec3 stood = wilds.player().body.feet;
    ASSERT_TRUE(has_event(watch(wilds, {Action::attack}, 16), Event::Kind::parried));
    const glm::dvec3 met = sleeper_of(wilds, id).body.feet;
    hold(wilds, {}, 40);
    EXPECT_EQ(wounds_of(wilds, id), 0.0F);
    EXPECT_EQ(wilds.player().health.points, wilds.player().health.most);
    EXPECT_GT(wilds.player().body.feet.z, stood.z + 0.4);
    EXPECT_LT(sleeper_of(wilds, id).body.feet.z, met.z - 0.8);
    EXPECT_EQ(sleeper_of(wilds, id).stir, Stir::reel);
}

TEST(Parry, HasAWindowThatAPersonCanFindAndCanMiss) {
    std::vector<int> parried;
    for (int due = 44; due >= 2; --due) {
        Wilds wilds = in_an_arena();
        const EntityId id = add_sleeper_at(wilds, "shambler", ahead(0.0F, 5.0), Stir::chase);
        await_blow(wilds, id, due);
        std::vector<Event> events = watch(wilds, {Action::attack}, 1);
        std::ranges::copy(watch(wilds, {}, 60), std::back_inserter(events));
        EXPECT_NE(has_event(events, Event::Kind::parried), has_event(events, Event::Kind::hurt)) << due;
        if (has_event(events, Event::Kind::parried)) {
            parried.push_back(due);
        }
    }
    ASSERT_GE(parried.size(), 10U);
    EXPECT_LE(std::ssize(parried), kMelee.parry_ticks + shape_of(Arc::sweep).active);
    EXPECT_EQ(parried.front() - parried.back() + 1, std::ssize(parried));
}

TEST(Parry, WorksOnAProwlerInTheWilds) {
    bool parried = false;
    for (int wait = 0; wait < 200 && !parried; wait += 4) {
        Wilds wilds = on_a_lawn(Difficulty::normal, {23, 0});
        take_up(wilds, {"pipe", 1});
        stage(wilds, [](WildsState& state) { add_creature(state, "prowler", lawn_at(0.0, -5.0)); });
        hold(wilds, {}, wait);
        const Creature prowler = wilds.state().creatures.front();
        const float health = wilds.player().health.points;
        wilds.look(yaw_towards(flat(wilds.player().body.feet), flat(prowler.body.feet)), 0.0);
        parried = has_event(swing(wilds), Event::Kind::parried);
        if (parried) {
            EXPECT_EQ(wilds.state().creatures.front().health.points, prowler.health.points);
            EXPECT_GE(wilds.player().health.points, health);
        }
    }
    EXPECT_TRUE(parried);
}

TEST(Melee, SweepsThroughSeveralCreaturesInTheWilds) {
    Wilds wilds = on_a_lawn();
    take_up(wilds, {"pipe", 1});
    stage(wilds, [](WildsState& state) {
        add_creature(state, "deer", lawn_at(-0.7, -1.1));
        add_creature(state, "deer", lawn_at(0.9, -1.1));
    });
    EXPECT_EQ(count_events(swing(wilds), Event::Kind::struck), 2);
}

TEST(Guns, SpendARoundAShotAndClickWithoutOne) {
    Wilds wilds = in_an_arena();
    take_up(wilds, {"pistol", 1});
    carry(wilds, {{"bullets", 2}});
    const EntityId id = add_sleeper_at(wilds, "lumberer", ahead(0.0F, 9.0), Stir::recover);
    const EntityId shielded = add_sleeper_at(wilds, "shambler", ahead(0.0F, 11.0), Stir::recover);
    EXPECT_EQ(count_events(watch(wilds, {Action::attack}, 60), Event::Kind::fired), 1);
    EXPECT_EQ(wounds_of(wilds, id), test_rules()->item("pistol").damage);
    EXPECT_EQ(wounds_of(wilds, shielded), 0.0F);
    swing(wilds);
    EXPECT_EQ(count_carried(wilds.player(), "bullets"), 0);
    const std::vector<Event> events = swing(wilds);
    EXPECT_TRUE(has_event(events, Event::Kind::dry_fired));
    EXPECT_FALSE(has_event(events, Event::Kind::fired));
}

TEST(Guns, AShotgunKillsCloseByAndStingsFromAfar) {
    for (const double metres : {1.5, 11.0}) {
        Wilds wilds = in_an_arena();
        take_up(wilds, {"shotgun", 1});
        carry(wilds, {{"shells", 1}});
        add_sleeper_at(wilds, "shambler", ahead(0.0F, metres), Stir::recover);
        EXPECT_EQ(has_event(swing(wilds), Event::Kind::slain), metres < 2.0);
    }
}

}  // namespace
}  // namespace wildseed
