#include <gtest/gtest.h>

#include "client/bench/budgets.hpp"
#include "client/bench/pilots.hpp"
#include "game/test_world.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

void expect_a_straight_dry_walk(std::uint64_t seed) {
    constexpr int kSeconds = 300;
    constexpr double kLength = kSeconds * kPlayerTuning.walk_speed;
    const auto world = World::create(Seed{seed}).value();
    const Route route = find_forest_route(*world, kLength);
    Wilds wilds(world, test_rules(), {.place = route.start, .difficulty = Difficulty::dreamer});
    Walker walker(route);
    const glm::dvec2 ahead = flat(heading(route.yaw));
    for (int tick = 0; tick < kSeconds * kTicksPerSecond; ++tick) {
        wilds.tick(walker(wilds));
        const glm::dvec2 travelled = flat(wilds.player().body.feet) - route.start;
        ASSERT_LT(glm::distance(travelled, ahead * glm::dot(travelled, ahead)), 20.0) << seed;
        ASSERT_FALSE(wilds.player().body.swimming) << seed;
    }
    const glm::dvec2 end = flat(wilds.player().body.feet);
    EXPECT_GT(glm::distance(route.start, end), 0.9 * kLength) << seed;
    const Area strip = Area{glm::min(route.start, end), glm::max(route.start, end)}.grown(20.0);
    EXPECT_GT(world->trees(strip).size(), 300U) << seed;
}

TEST(Pilots, TheWalkerCrossesAForestInAStraightLine) {
    expect_a_straight_dry_walk(1);
}

TEST(SlowPilots, TheWalkerGetsThroughOnAnySeed) {
    for (std::uint64_t seed = 2; seed < 20; ++seed) {
        expect_a_straight_dry_walk(seed);
    }
}

TEST(Pilots, TheFlierCoversAHundredMetresASecond) {
    const auto world = World::create(Seed{1}).value();
    Wilds wilds = at_the_overlook(world, {.difficulty = Difficulty::dreamer});
    for (int tick = 0; tick < 100 * kTicksPerSecond; ++tick) {
        wilds.tick(fly_over_the_land(wilds));
    }
    EXPECT_NEAR(glm::distance(flat(wilds.player().body.feet), world->spawn().place), 9800.0, 250.0);
}

TEST(Series, PercentilesAreByNearestRank) {
    Series series;
    EXPECT_EQ(series.most(), 0.0);
    for (int value = 200; value > 0; --value) {
        series.add(value);
    }
    EXPECT_EQ(series.least(), 1.0);
    EXPECT_EQ(series.median(), 100.0);
    EXPECT_EQ(series.percentile(99), 198.0);
    EXPECT_EQ(series.most(), 200.0);
}

TEST(Budgets, OneBadFrameMissesItsBudget) {
    SceneReport report{.settings = {.scene = BenchScene::walk}, .memory_by_minute = {100.0, 300.0, 400.0}};
    report.memory_at_end = report.peak_memory = 400.0;
    for (const bool bad : {false, true, false}) {
        report.work.add(bad ? 4.1 : 1.0);
        report.trees_in_view.add(bad ? 19'000 : 50'000);
        report.triangles.add(300'000);
    }
    std::vector<std::string_view> missed;
    for (const Budget& budget : budgets_of(report)) {
        if (!budget.held()) {
            missed.push_back(budget.name);
        }
    }
    EXPECT_EQ(missed, (std::vector<std::string_view>{"worst_work_ms", "memory_growth_percent", "least_trees_in_view"}));
}

}  // namespace
}  // namespace wildseed
