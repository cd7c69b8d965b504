#include "game/wilds/wilds.hpp"

#include <gtest/gtest.h>

#include <set>

#include "core/random.hpp"
#include "core/simd.hpp"
#include "game/test_world.hpp"
#include "sim/character_collision.hpp"

namespace wildseed {
namespace {

/// Checks after every tick that the player is neither under the ground nor inside anything.
void wander(Wilds& wilds, Seed seed, int ticks) {
    WorldSurroundings surroundings(wilds.world());
    Rng rng(seed);
    Actions actions;
    for (int tick = 0; tick < ticks; ++tick) {
        if (tick % 120 == 0) {
            const glm::vec2 turn{rng.range(-70.0F, 70.0F), rng.range(-50.0F, 30.0F)};
            wilds.look(wilds.player().yaw + turn.x, turn.y);
            actions = {Action::forward, Action::sprint, rng.chance(0.3F) ? Action::jump : Action::use};
        }
        wilds.tick(actions);
        const glm::dvec3 feet = wilds.player().body.feet;
        ASSERT_GE(feet.y, surroundings.ground_height(flat(feet))) << "tick " << tick;
        ASSERT_LT(deepest_overlap(surroundings.obstacles_near(flat(feet)), feet, kPlayerTuning), 0.03)
            << "tick " << tick;
    }
}

void expect_calm_spawn(std::uint64_t seed) {
    const auto world = test_world(seed);
    Wilds wilds = at_the_overlook(world);
    const glm::dvec3 start = wilds.player().body.feet;
    hold(wilds, {}, 120);
    EXPECT_EQ(wilds.player().body.feet, start) << seed;
    EXPECT_EQ(flat(start), world->spawn().place) << seed;
    EXPECT_GT(start.y, kWaterLevel) << seed;
    EXPECT_TRUE(wilds.player().body.on_ground) << seed;
}

TEST(Wilds, SpawnsDryClearAndAtRest) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        expect_calm_spawn(seed);
    }
}

TEST(Wilds, ActionsMoveThePlayerRelativeToTheGaze) {
    const auto world = test_world();
    for (const auto& [action, way] : {std::pair{Action::forward, glm::dvec2(-1.0, 0.0)},
                                      {Action::back, {1.0, 0.0}},
                                      {Action::left, {0.0, 1.0}},
                                      {Action::right, {0.0, -1.0}}}) {
        Wilds wilds = at_the_overlook(world);
        wilds.look(90.0, 0.0);
        hold(wilds, {action}, 10);
        EXPECT_GT(glm::dot(glm::normalize(flat(wilds.player().body.feet) - world->spawn().place), way), 0.999);
    }
}

TEST(Wilds, LookWrapsTheYawAndClampsThePitch) {
    Wilds wilds = at_the_overlook(test_world());
    wilds.look(630.0, 1e300);
    EXPECT_EQ(wilds.player().yaw, -90.0F);
    EXPECT_EQ(wilds.player().pitch, Wilds::kSteepestPitch);
}

TEST(Wilds, FlyTogglesOncePerPressAndSprintsAtAHundredMetresASecond) {
    Wilds wilds = at_the_overlook(test_world(), {.difficulty = Difficulty::dreamer});
    wilds.look(0.0, 80.0);
    hold(wilds, {Action::fly, Action::forward, Action::sprint}, 180);
    EXPECT_TRUE(wilds.player().flying);
    EXPECT_NEAR(glm::length(wilds.player().body.velocity), 100.0, 1e-6);
    hold(wilds, {Action::fly}, 2);
    hold(wilds, {}, 1200);
    EXPECT_FALSE(wilds.player().flying);
    EXPECT_TRUE(wilds.player().body.on_ground || wilds.player().body.swimming);
}

TEST(Wilds, ADayLastsTwentyFourMinutesAndCanBeWound) {
    Wilds wilds = at_the_overlook(test_world(), {.difficulty = Difficulty::dreamer});
    EXPECT_EQ(wilds.clock().text(), "10:00");
    hold(wilds, {}, 3600);
    EXPECT_EQ(wilds.clock().text(), "11:00");
    hold(wilds, {Action::earlier}, 360);
    EXPECT_EQ(wilds.clock().text(), "23:00");
    EXPECT_EQ(wilds.clock().hour(), 23.0F);
}

TEST(Wilds, StartsBesideATreeThatIsInTheWayAndSeesIt) {
    const auto world = test_world();
    const std::vector<Placement> trees = world->trees(Area::around(world->spawn().place, 300.0));
    ASSERT_FALSE(trees.empty());
    const Placement& tree = trees.front();
    const Wilds wilds(world, test_rules(), {.place = flat(tree.position)});
    const double gap = glm::distance(flat(wilds.player().body.feet), flat(tree.position));
    EXPECT_GT(gap, 0.3);
    EXPECT_LT(gap, 4.0);
    EXPECT_TRUE(std::ranges::any_of(wilds.realm().nature.near(flat(wilds.player().body.feet)),
                                    [&](const Thing& thing) { return thing.spot() == spot_of(tree.position); }));
}

TEST(Wilds, ThePlayerStaysInsideTheWorld) {
    Wilds wilds(test_world(), test_rules(),
                {.place = glm::dvec2(0.0, 20.0 - kPlayerLimit), .difficulty = Difficulty::dreamer});
    wilds.look(0.0, 45.0);
    hold(wilds, {Action::fly, Action::forward, Action::sprint}, 6000);
    EXPECT_EQ(wilds.player().body.feet.z, -kPlayerLimit);
    EXPECT_EQ(wilds.player().body.feet.y, kFlightCeiling);
}

TEST(Wilds, TheSameActionsGiveTheSameStateOnEverySimdLevel) {
    std::set<std::uint64_t> hashes;
    for (const SimdLevel level : {SimdLevel::portable, SimdLevel::sse4, SimdLevel::best}) {
        set_simd_level(level);
        Wilds wilds(test_world(), test_rules(), {.place = glm::dvec2(1e9, -1e9)});
        wander(wilds, Seed{5}, 1200);
        hashes.insert(wilds.hash());
        wilds.look(wilds.player().yaw + 0.01, wilds.player().pitch);
        hashes.insert(wilds.hash());
    }
    EXPECT_EQ(hashes.size(), 2U);
}

TEST(SlowWilds, EverySeedSpawnsDryClearAndAtRest) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        expect_calm_spawn(seed);
    }
}

TEST(SlowWilds, HoursOfWanderingNeverEndInsideAnything) {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        SCOPED_TRACE(seed);
        Wilds wilds(test_world(seed), test_rules(), {.place = glm::dvec2(seed % 2 == 0 ? 500.0 : -1e9)});
        wander(wilds, Seed{seed}, 60'000);
    }
}

}  // namespace
}  // namespace wildseed
