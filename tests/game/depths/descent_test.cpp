#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/bearing.hpp"
#include "game/bot.hpp"
#include "game/depths/arena.hpp"
#include "game/depths/charting.hpp"
#include "game/depths/delver.hpp"
#include "game/story/places.hpp"
#include "game/towns/waystones.hpp"
#include "game/wilds/items/inventory.hpp"
#include "save/world_file.hpp"
#include "scratch_folder.hpp"

namespace wildseed {
namespace {

int tiles_charted(const Realm& realm) {
    int count = 0;
    for (const std::uint64_t word : realm.storey().seen) {
        count += std::popcount(word);
    }
    return count;
}

void use_towards(Wilds& wilds, glm::dvec2 thing) {
    wilds.look(yaw_towards(flat(wilds.player().body.feet), thing), 0.0);
    hold(wilds, {Action::use}, 1);
}

/// From the spawn, on foot.
Wilds through_a_lone_door(Wilds wilds = at_the_overlook(test_world())) {
    const LoneDoor door = wilds.realm().doors_near(flat(wilds.player().body.feet), kLoneDoorSpacing).at(0);
    Bot bot(wilds);
    EXPECT_TRUE(bot.go_to(flat(door.position + glm::dvec3(turned({0.0F, 0.0F, 1.5F}, door.yaw))), 0.5));
    bot.use_at(door.position + glm::dvec3(0.0, 1.3, 0.0));
    return wilds;
}

TEST(Chart, ShowsOnlyWhereThePlayerHasBeen) {
    Wilds wilds = on_a_run(3);
    const Dungeon& dungeon = wilds.realm().dungeon();
    const auto tiles_of = [&](int room) { return static_cast<int>(std::ranges::count(dungeon.room_of, room)); };
    const glm::ivec2 exit = tile_at(dungeon.exit.place);
    EXPECT_EQ(tiles_charted(wilds.realm()), tiles_of(dungeon.start.room));
    EXPECT_FALSE(is_charted(wilds.realm().storey(), dungeon, exit));
    wilds.travel_to(dungeon.exit.place);
    EXPECT_EQ(tiles_charted(wilds.realm()), tiles_of(dungeon.start.room) + tiles_of(dungeon.exit.room));
    EXPECT_TRUE(is_charted(wilds.realm().storey(), dungeon, exit));
}

TEST(Descent, TheIronDoorOpensOnlyToItsKey) {
    Wilds wilds = on_a_run(2);
    stage_storey(wilds, [](Storey& storey) { storey.sleepers.clear(); });
    const std::shared_ptr<const Dungeon> dungeon = wilds.realm().floor->dungeon();
    const auto iron = std::ranges::find(dungeon->doorways, Gate::locked, &Doorway::gate);
    const auto try_it = [&] {
        wilds.travel_to(iron->middle() - glm::vec2(iron->inward) * 0.8F);
        use_towards(wilds, iron->middle());
        hold(wilds, {Action::forward}, 30);
        return glm::dot(glm::vec2(flat(wilds.player().body.feet)) - iron->middle(), glm::vec2(iron->inward)) > 0.0F;
    };
    EXPECT_FALSE(try_it());
    wilds.travel_to(std::ranges::find(dungeon->spawns, Spawn::Kind::key, &Spawn::kind)->place);
    EXPECT_TRUE(has_event(watch(wilds, {}, 1), Event::Kind::took_key));
    EXPECT_TRUE(try_it());
}

TEST(Descent, TheBossKeepsTheExitShut) {
    Wilds wilds(test_world(), test_rules(), {.run = RunStart{.depth = 3}});
    const Portal exit = wilds.realm().dungeon().exit;
    wilds.travel_to(exit.place);
    use_towards(wilds, exit.door());
    EXPECT_EQ(wilds.realm().descent().depth, 3);
    stage_storey(wilds, [](Storey& storey) {
        std::erase_if(storey.sleepers, [](const Sleeper& one) { return one.kind == "matron"; });
    });
    use_towards(wilds, exit.door());
    EXPECT_EQ(wilds.realm().descent().depth, 4);
}

TEST(Descent, DeathEndsARunAndUseBeginsAnother) {
    Wilds wilds = in_an_arena();
    add_sleeper_at(wilds, "matron", {0.0, -5.0}, Stir::chase);
    hold(wilds, {}, 1500);
    EXPECT_EQ(wilds.realm().descent().ending, Ending::fallen);
    hold(wilds, {Action::use}, 1);
    EXPECT_EQ(wilds.realm().descent().ending, Ending::none);
    EXPECT_EQ(wilds.player().health.points, wilds.player().health.most);
    EXPECT_EQ(wilds.player().held().item, "pipe");
}

TEST(Descent, WhatLiesUnderfootIsPickedUpByLookingDownAndFoodKeepsForWounds) {
    Wilds wilds = in_an_arena();
    take_up(wilds, {"bread", 1});
    EXPECT_FALSE(wilds.obey({.verb = Order::Verb::consume, .slot = 0}));
    stage_storey(wilds, [&](Storey& storey) {
        storey.drops.push_back(
            {.id = 900, .position = wilds.player().body.feet, .stacks = {{"pan", 1}}, .set_down = true});
    });
    wilds.look(130.0, -70.0);
    hold(wilds, {Action::use}, 1);
    EXPECT_EQ(count_carried(wilds.player(), "pan"), 1);
}

TEST(LoneDoors, OneIsAWalkFromTheSpawnAndTheWayInLeadsToHearthWhoseStoneLeadsBack) {
    Wilds wilds = through_a_lone_door();
    ASSERT_TRUE(wilds.realm().is_below());
    const glm::dvec2 outside = wilds.realm().descent().way_back.value_or(glm::dvec2(1e9));
    const DayClock left = wilds.clock();
    hold(wilds, {}, 60);
    use_towards(wilds, wilds.realm().dungeon().start.door());
    ASSERT_FALSE(wilds.realm().is_below());
    EXPECT_TRUE(is_in_hearth(wilds.realm()));
    EXPECT_EQ(waystone_destinations(wilds.state()).at(0)->waystone, outside);
    EXPECT_NEAR(wilds.clock().hour(), left.hour(), 0.001F);
    EXPECT_EQ(count_carried(wilds.player(), "pipe"), 1);
}

TEST(LoneDoors, ThePipeIsPutInHandThoughTheHotbarIsFull) {
    Wilds outside = at_the_overlook(test_world());
    carry(outside,
          {{"bread", 1}, {"club", 1}, {"stick", 1}, {"log", 1}, {"flint", 1}, {"rope", 1}, {"nut", 1}, {"stone", 1}});
    const Wilds wilds = through_a_lone_door(std::move(outside));
    EXPECT_EQ(wilds.player().held().item, "pipe");
    EXPECT_EQ(wilds.player().slots[0].item, "bread");
    EXPECT_GE(count_carried(wilds.player(), "stone"), 1);
}

TEST(LoneDoors, AChaptersDoorOpensAgainOnTheFloorThatWasReached) {
    Realm realm(test_world(), test_rules(), at_the_overlook(test_world()).state());
    reveal(realm, "door-1");
    const glm::dvec2 door = flat(place_named(realm, "door-1").value_or(glm::dvec3(0.0)));
    begin_trip(realm, door);
    EXPECT_EQ(realm.descent().depth, 1);
    take_exit(realm);
    surface(realm);
    begin_trip(realm, door);
    EXPECT_EQ(realm.descent().depth, 2);
    take_exit(realm);
    EXPECT_EQ(realm.tally("finished door-1"), 1);
    begin_trip(realm, door);
    EXPECT_EQ(realm.descent().depth, 1);
}

TEST(LoneDoors, DyingBelowWakesThePlayerInHearthBesideTheirPack) {
    Wilds wilds = through_a_lone_door();
    add_sleeper_at(wilds, "matron", glm::dvec2(wilds.realm().dungeon().start.facing) * 2.0, Stir::chase);
    for (int tick = 0; tick < 3000 && wilds.realm().is_below(); ++tick) {
        wilds.tick({});
    }
    EXPECT_FALSE(wilds.realm().is_below());
    EXPECT_EQ(wilds.player().posture, Posture::up);
    EXPECT_TRUE(is_in_hearth(wilds.realm()));
    EXPECT_LT(glm::distance(wilds.state().drops.at(0).position, wilds.player().body.feet), 1.0);
}

/// Saves and loads on every floor, with its map half drawn and its sleepers astir.
TEST(DepthsBot, ClearsThreeFloorsAndASavedRunGoesOnTheSame) {
    const ScratchFolder folder;
    auto game =
        WorldFile::create(folder / "run.world", {.name = "Run", .seed = Seed{1}}, test_rules(), {.run = RunStart{}})
            .value();
    for (int depth = 1; depth <= 3; ++depth) {
        hold(game.wilds, {Action::forward}, 90);
        const int charted = tiles_charted(game.wilds.realm());
        ASSERT_TRUE(game.file->save_now(game.wilds.state()));
        game.file.reset();
        Wilds unsaved = std::move(game.wilds);
        game = WorldFile::open(folder / "run.world", test_rules()).value();
        EXPECT_EQ(tiles_charted(game.wilds.realm()), charted);
        ASSERT_TRUE(Delver(game.wilds, Delver::Style::parrying).clear_floor()) << depth;
        ASSERT_TRUE(Delver(unsaved, Delver::Style::parrying).clear_floor()) << depth;
        EXPECT_EQ(game.wilds.hash(), unsaved.hash());
    }
    EXPECT_EQ(game.wilds.realm().descent().depth, 4);
    EXPECT_EQ(game.wilds.realm().tally("slew matron"), 1);
    EXPECT_EQ(game.wilds.realm().descent().score.coffers, 9);
}

TEST(SlowDepthsBot, IsNeverStuckAndMostlySurvivesThreeFloors) {
    for (const Delver::Style style : {Delver::Style::parrying, Delver::Style::swinging}) {
        std::array<int, 7> runs_by_floors{};
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            Wilds wilds = on_a_run(seed);
            int floors = 0;
            while (floors < 6 && Delver(wilds, style).clear_floor()) {
                ++floors;
            }
            ++runs_by_floors.at(floors);
            EXPECT_NE(wilds.realm().descent().ending, Ending::none)
                << "seed " << seed << " is stuck on floor " << floors + 1 << " at " << wilds.player().body.feet.x << ","
                << wilds.player().body.feet.z;
        }
        fmt::print("runs that cleared 0 to 6 floors: {}\n", fmt::join(runs_by_floors, " "));
        if (style == Delver::Style::parrying) {
            EXPECT_LE(runs_by_floors[0] + runs_by_floors[1] + runs_by_floors[2], 10);
        } else {
            EXPECT_LE(runs_by_floors[0], 2) << "the first floor is where parrying is learnt";
        }
    }
}

/// Beside it plays a twin that is often made again from its state alone, as by loading.
TEST(Descent, RandomPlayStaysIndoorsAndCachesNeverShow) {
    for (const int depth : {1, 4, 6}) {
        Wilds wilds(test_world(), test_rules(), {.difficulty = Difficulty::dreamer, .run = RunStart{.depth = depth}});
        Wilds twin = Wilds::resume(wilds.world(), test_rules(), wilds.state());
        Rng rng(Seed{7}.at(depth));
        for (int move = 0; move < 300; ++move) {
            Actions actions{Action::forward};
            for (int i = 0; i < 3; ++i) {
                actions.add(static_cast<Action>(rng.below(static_cast<int>(kActionNames.size()))));
            }
            const float turn = rng.range(-70.0F, 70.0F);
            for (Wilds* game : {&wilds, &twin}) {
                game->look(game->player().yaw + turn, 0.0);
                hold(*game, actions, 25);
            }
            ASSERT_NE(wilds.realm().dungeon().at(tile_at(flat(wilds.player().body.feet))), DungeonTile::wall);
            if (move % 20 == 0) {
                ASSERT_EQ(wilds.hash(), twin.hash());
                stage(twin, [](WildsState& /*state*/) {});
            }
        }
    }
}

}  // namespace
}  // namespace wildseed
