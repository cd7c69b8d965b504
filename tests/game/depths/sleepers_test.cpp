#include <gtest/gtest.h>

#include "core/bearing.hpp"
#include "game/depths/arena.hpp"
#include "game/depths/delver.hpp"
#include "game/depths/sleeper_mind.hpp"

namespace wildseed {
namespace {

constexpr float kTough = 1e5F;

void toughen(Wilds& wilds) {
    stage(wilds, [](WildsState& state) { state.player.health = {kTough, kTough}; });
}

std::shared_ptr<const Rules> rules_with(const std::function<void(SleeperKind&)>& change) {
    auto rules = std::make_shared<Rules>(*test_rules());
    std::ranges::for_each(rules->sleepers, change);
    return rules;
}

/// With its back to the player.
EntityId add_dozer_facing_away(Wilds& wilds, double metres) {
    const EntityId id = add_sleeper_at(wilds, "shambler", {0.0, -metres}, Stir::doze);
    stage_storey(wilds, [](Storey& storey) { storey.sleepers.back().yaw = 0.0F; });
    return id;
}

TEST(Sleepers, SeeWhatIsBeforeThemAndNotBehind) {
    Wilds wilds = in_an_arena();
    const EntityId away = add_dozer_facing_away(wilds, 8.0);
    const EntityId facing = add_sleeper_at(wilds, "shambler", {0.0, 5.0}, Stir::doze);
    hold(wilds, {}, 12);
    EXPECT_TRUE(sleeper_of(wilds, facing).is_hunting());
    EXPECT_TRUE(sleeper_of(wilds, away).is_unaware());
}

TEST(Sleepers, HearAWalkerButNotASneaker) {
    for (const bool sneaks : {false, true}) {
        Wilds wilds = in_an_arena();
        const EntityId id = add_dozer_facing_away(wilds, 6.0);
        while (glm::distance(sleeper_of(wilds, id).body.feet, wilds.player().body.feet) > 2.0) {
            wilds.tick(sneaks ? Actions{Action::forward, Action::dive} : Actions{Action::forward});
        }
        EXPECT_EQ(sleeper_of(wilds, id).is_unaware(), sneaks);
    }
}

TEST(Sleepers, HearAShotThroughADoorThatTheyCannotSeeThroughAndBeatItOpen) {
    Wilds wilds = in_an_arena();
    const std::vector<Doorway>& doorways = wilds.realm().dungeon().doorways;
    const Doorway door = *std::ranges::find(doorways, Gate::door, &Doorway::gate);
    wilds.travel_to(door.middle() + glm::vec2(door.inward) * 3.0F);
    take_up(wilds, {"pistol", 1});
    carry(wilds, {{"bullets", 1}});
    const EntityId id = add_sleeper_at(wilds, "shambler", glm::dvec2(door.inward) * -4.2, Stir::doze);
    hold(wilds, {}, 30);
    EXPECT_TRUE(sleeper_of(wilds, id).is_unaware());
    const std::vector<Event> events = watch(wilds, {Action::attack}, 420);
    EXPECT_GE(count_events(events, Event::Kind::pounded), 2);
    EXPECT_TRUE(has_event(events, Event::Kind::door_opened));
    EXPECT_TRUE(has_event(events, Event::Kind::hurt));
}

TEST(Sleepers, FindTheirWayThroughFurnishedRooms) {
    int chases = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Wilds start = on_a_run(seed);
        toughen(start);
        stage_storey(start, [](Storey& storey) { storey.sleepers.clear(); });
        const glm::dvec2 prey = flat(start.player().body.feet);
        const LocalRoutes routes = start.realm().floor->routes_to(prey, 19.0);
        for (const Furnishing& prop : start.realm().dungeon().furnishings) {
            const glm::dvec2 beside = prop.min + glm::vec2(-0.55F, 0.3F);
            if (routes.cost(beside).value_or(99.0) > 24.0 || start.realm().floor->is_straight_walk(beside, prey)) {
                continue;
            }
            Wilds wilds = Wilds::resume(start.world(), test_rules(), start.state());
            add_sleeper_at(wilds, "shambler", beside - prey, Stir::chase);
            stage_storey(wilds, [](Storey& storey) { storey.sleepers.back().chased = 300; });
            while (wilds.ticks() < 1200 && wilds.player().health.points == kTough) {
                wilds.tick({});
            }
            EXPECT_LT(wilds.player().health.points, kTough) << seed << " from " << beside.x << "," << beside.y;
            ++chases;
        }
    }
    EXPECT_GE(chases, 30);
}

TEST(Sleepers, ReachAPlayerWhoHidesInAnyNook) {
    Rng rng(Seed{5});
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Wilds start = on_a_run(seed);
        toughen(start);
        stage_storey(start, [](Storey& storey) { storey.sleepers.clear(); });
        hold(start, {Action::forward}, 25);
        for (int nook = 0; nook < 30; ++nook) {
            Wilds wilds = Wilds::resume(start.world(), test_rules(), start.state());
            wilds.look(rng.range(-180.0F, 180.0F), 0.0);
            hold(wilds, {Action::forward}, 120);
            const std::string& kind = test_rules()->sleepers[nook % test_rules()->sleepers.size()].name;
            add_sleeper_at(wilds, kind, flat(start.player().body.feet - wilds.player().body.feet), Stir::chase);
            while (wilds.ticks() < 1500 && wilds.player().health.points > kTough - 50.0F) {
                wilds.tick({});
            }
            EXPECT_LE(wilds.player().health.points, kTough - 50.0F)
                << "seed " << seed << ", nook " << nook << ", " << kind;
        }
    }
}

TEST(Sleepers, SpeedUpTheLongerTheyChase) {
    double slower = 0.0;
    for (const int seconds : {0, 6, 12}) {
        Wilds wilds = in_an_arena();
        const EntityId id = add_sleeper_at(wilds, "shambler", {0.0, -11.0}, Stir::chase);
        stage_storey(wilds, [&](Storey& storey) { storey.sleepers.back().chased = 60 * seconds; });
        hold(wilds, {}, 40);
        const double speed = glm::length(sleeper_of(wilds, id).body.velocity);
        EXPECT_GT(speed, slower + 1.0);
        EXPECT_EQ(sleeper_of(wilds, id).chased, 60 * seconds + 40);
        slower = speed;
    }
}

TEST(Sleepers, BeginAnAttackFromBeyondThePipesReach) {
    for (const SleeperKind& kind : test_rules()->sleepers) {
        Wilds wilds = in_an_arena();
        const EntityId id = add_sleeper_at(wilds, kind.name, {0.0, -8.0}, Stir::chase);
        while (!sleeper_of(wilds, id).is_attacking() && wilds.ticks() < 600) {
            wilds.tick({});
        }
        EXPECT_GT(glm::distance(sleeper_of(wilds, id).body.feet, wilds.player().body.feet), 3.2) << kind.name;
        EXPECT_FALSE(has_event(watch(wilds, {}, 24), Event::Kind::hurt)) << kind.name;
        EXPECT_TRUE(has_event(watch(wilds, {}, 70), Event::Kind::hurt)) << kind.name;
    }
}

TEST(Sleepers, SpreadOutToSurround) {
    Wilds wilds = in_an_arena(rules_with([](SleeperKind& kind) { kind.damage = 0.0F; }));
    for (int i = 0; i < 5; ++i) {
        add_sleeper_at(wilds, "shambler", {0.5 * i - 1.0, -8.0 - i % 2}, Stir::chase);
    }
    float narrowest = 360.0F;
    for (int glance = 0; glance < 30; ++glance) {
        hold(wilds, {}, 20);
        std::vector<float> yaws;
        for (const Sleeper& sleeper : wilds.realm().storey().sleepers) {
            yaws.push_back(yaw_towards(flat(wilds.player().body.feet), flat(sleeper.body.feet)));
        }
        std::ranges::sort(yaws);
        float way_out = yaws.front() + 360.0F - yaws.back();
        for (std::size_t i = 1; i < yaws.size(); ++i) {
            way_out = std::max(way_out, yaws[i] - yaws[i - 1]);
        }
        narrowest = std::min(narrowest, way_out);
    }
    EXPECT_LT(narrowest, 150.0F);
}

TEST(Sleepers, AttackOneAtATimeAndMoreGentlyOnTheFirstFloor) {
    const auto mob = [](int depth) {
        Wilds wilds = in_an_arena(test_rules(), depth);
        toughen(wilds);
        for (const double x : {-4.0, 0.0, 4.0}) {
            add_sleeper_at(wilds, "shambler", {x, -5.0}, Stir::chase);
        }
        std::ptrdiff_t most_at_once = 0;
        for (int tick = 0; tick < 900; ++tick) {
            wilds.tick({});
            most_at_once =
                std::max(most_at_once, std::ranges::count_if(wilds.realm().storey().sleepers, &Sleeper::is_attacking));
        }
        return std::pair(most_at_once, kTough - wilds.player().health.points);
    };
    const auto [at_first, lost_at_first] = mob(1);
    const auto [later, lost_later] = mob(3);
    EXPECT_EQ(at_first, 1);
    EXPECT_EQ(later, 2);
    EXPECT_GT(lost_at_first, 0.0F);
    EXPECT_LE(lost_at_first, 0.5F * lost_later);
}

TEST(Sleepers, BlockADoorwayWithTheirBodies) {
    Wilds wilds = in_an_arena();
    const Doorway door = wilds.realm().dungeon().doorways.front();
    const glm::dvec2 inward = door.inward;
    wilds.travel_to(glm::dvec2(door.middle()) + inward * 2.0);
    stage_storey(wilds, [](Storey& storey) { storey.doors.front().swung = 1; });
    add_sleeper_at(wilds, "shambler", inward * -2.0, Stir::recover);
    for (const float veer : {0.0F, 25.0F, -25.0F}) {
        wilds.look(yaw_of(-inward) + veer, 0.0);
        hold(wilds, {Action::forward, Action::sprint, Action::jump}, 40);
        EXPECT_GT(glm::dot(flat(wilds.player().body.feet) - glm::dvec2(door.middle()), inward), 0.0);
    }
}

TEST(Sleepers, TheMatronCallsForHelpAtHalfHealth) {
    Wilds wilds = in_an_arena();
    add_sleeper_at(wilds, "matron", {0.0, -9.0}, Stir::chase);
    EXPECT_FALSE(has_event(watch(wilds, {}, 5), Event::Kind::called));
    stage_storey(wilds, [](Storey& storey) { storey.sleepers.front().health.points /= 2.0F; });
    EXPECT_EQ(count_events(watch(wilds, {}, 30), Event::Kind::called), 1);
    EXPECT_EQ(wilds.realm().storey().sleepers.size(), 3U);
}

/// Faces one of them and strafes round it for a minute, as near to `radius` as it can keep.
int hits_on_a_strafer(const std::shared_ptr<const Rules>& rules, std::string_view kind, double radius, float side) {
    Wilds wilds = in_an_arena(rules);
    toughen(wilds);
    const EntityId id = add_sleeper_at(wilds, kind, {0.0, -3.0}, Stir::chase);
    for (int tick = 0; tick < 3600; ++tick) {
        const glm::dvec2 gap = flat(sleeper_of(wilds, id).body.feet - wilds.player().body.feet);
        wilds.look(yaw_of(gap), 0.0);
        wilds.tick({}, glm::normalize(glm::vec2(side, std::clamp(glm::length(gap) - radius, -0.28, 1.0))));
    }
    return count_events(wilds.take_events(), Event::Kind::hurt);
}

TEST(SleeperBots, CirclingThemCostsThreeTimesWhatItWouldIfTheyDidNotLookAhead) {
    const auto blind = rules_with([](SleeperKind& kind) { kind.foresight = 0.0F; });
    for (const char* kind : {"shambler", "skitter", "lumberer"}) {
        int foreseen = 0;
        int unforeseen = 0;
        for (const auto& [radius, side] : {std::pair{2.0, 1.0F}, {2.5, -1.0F}, {3.0, 1.0F}, {3.5, -1.0F}}) {
            foreseen += hits_on_a_strafer(test_rules(), kind, radius, side);
            unforeseen += hits_on_a_strafer(blind, kind, radius, side);
        }
        fmt::print("{}: {} hits with foresight, {} without\n", kind, foreseen, unforeseen);
        EXPECT_GE(foreseen, 3 * unforeseen) << kind;
        EXPECT_GE(foreseen, 40) << kind;
    }
}

float health_lost_by(Delver::Style style, std::uint64_t seed) {
    Wilds wilds = in_an_arena();
    toughen(wilds);
    Rng rng(Seed{seed});
    for (const char* kind : {"shambler", seed % 2 == 0 ? "skitter" : "shambler", "lumberer"}) {
        add_sleeper_at(wilds, kind, flat(heading(rng.range(0.0F, 360.0F))) * rng.range(5.0F, 10.0F), Stir::chase);
    }
    Delver delver(wilds, style);
    while (wilds.realm().descent().score.slain < 3 && wilds.ticks() < 7200) {
        if (!delver.fight()) {
            wilds.tick({});
        }
    }
    EXPECT_EQ(wilds.realm().descent().score.slain, 3) << seed;
    return kTough - wilds.player().health.points;
}

TEST(SleeperBots, OneThatParriesDoesBetterThanOneThatOnlySwings) {
    float parrying = 0.0F;
    float swinging = 0.0F;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        parrying += health_lost_by(Delver::Style::parrying, seed);
        swinging += health_lost_by(Delver::Style::swinging, seed);
    }
    fmt::print("health lost in a fight: {:.0f} parrying, {:.0f} swinging\n", parrying / 20.0F, swinging / 20.0F);
    EXPECT_LT(parrying, 0.7F * swinging);
}

}  // namespace
}  // namespace wildseed
