#include "sim/character.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <vector>

#include "core/random.hpp"
#include "sim/character_collision.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

constexpr CharacterTuning kTuning;
constexpr Intent kEast{.direction = {1.0, 0.0, 0.0}};
constexpr Intent kSprintEast{.direction = {1.0, 0.0, 0.0}, .sprint = true};
constexpr Intent kLeapEast{.direction = {1.0, 0.0, 0.0}, .sprint = true, .up = true};

/// Land given by a formula, and one body on it.
struct Field : Surroundings {
    std::function<double(glm::dvec2)> shape = [](glm::dvec2) { return 0.0; };
    double water = -1000.0;
    std::vector<Obstacle> obstacles;
    Character body{.on_ground = true};

    double ground_height(glm::dvec2 place) override { return shape(place); }
    [[nodiscard]] double water_level() const override { return water; }
    std::span<const Obstacle> obstacles_near(glm::dvec2 /*place*/) override { return obstacles; }

    /// Returns the greatest height that the feet reached.
    double act(const Intent& intent, double seconds) {
        double highest = body.feet.y;
        for (int tick = 0; tick < static_cast<int>(seconds * kTicksPerSecond); ++tick) {
            move_character(body, intent, *this, kTuning);
            highest = std::max(highest, body.feet.y);
        }
        return highest;
    }
};

Obstacle trunk(double x, double z, double radius) {
    return {{x, -1.0, z}, {x, 9.0, z}, radius};
}

TEST(Character, WalksAndSprintsAtItsSpeedsAndStops) {
    Field field;
    field.act(kEast, 2.0);
    EXPECT_DOUBLE_EQ(field.body.velocity.x, kTuning.walk_speed);
    EXPECT_NEAR(field.body.feet.x, 2.0 * kTuning.walk_speed, 0.3);
    field.act(kSprintEast, 1.0);
    EXPECT_DOUBLE_EQ(field.body.velocity.x, kTuning.sprint_speed);
    field.act({}, 0.5);
    EXPECT_EQ(field.body.velocity, glm::dvec3(0.0));
}

TEST(Character, LookingDownDoesNotSlowTheWalk) {
    Field field;
    field.act({.direction = {0.6, -0.8, 0.0}}, 1.0);
    EXPECT_NEAR(field.body.velocity.x, kTuning.walk_speed, 1e-9);
}

TEST(Character, JumpsAndLands) {
    Field field;
    field.act({.up = true}, 0.1);
    EXPECT_FALSE(field.body.on_ground);
    EXPECT_NEAR(field.act({}, 1.0), 1.25, 0.1);
    EXPECT_TRUE(field.body.on_ground);
    EXPECT_EQ(field.body.feet.y, 0.0);
}

TEST(Character, StandsStillOnAWalkableSlopeAndKeepsItsFeetDownBothWays) {
    for (const double slope : {-1.15, 1.15}) {
        Field field;
        field.shape = [&](glm::dvec2 place) { return place.x * slope; };
        field.act({}, 1.0);
        EXPECT_EQ(field.body.feet, glm::dvec3(0.0));
        for (int tick = 0; tick < 120; ++tick) {
            move_character(field.body, kSprintEast, field, kTuning);
            ASSERT_TRUE(field.body.on_ground) << slope << " at tick " << tick;
        }
        EXPECT_GT(field.body.feet.x, 14.0);
    }
}

TEST(Character, SlidesDownASteepSlope) {
    Field field;
    field.shape = [](glm::dvec2 place) { return std::max(place.x * 2.0, -20.0); };
    field.act({}, 0.5);
    EXPECT_FALSE(field.body.on_ground);
    field.act({}, 5.0);
    EXPECT_TRUE(field.body.on_ground);
    EXPECT_NEAR(field.body.feet.y, -20.0, 0.1);
}

TEST(Character, CannotClimbASteepSlopeByJumping) {
    for (const double slope : {1.3, 2.0, 8.0, 60.0}) {
        Field field;
        field.shape = [&](glm::dvec2 place) { return std::max((place.x - 3.0) * slope, 0.0); };
        EXPECT_LT(field.act(kLeapEast, 20.0), 1.6) << slope;
        EXPECT_LT(field.act({.direction = {0.6, 0.0, 0.8}, .sprint = true, .up = true}, 20.0), 1.6) << slope;
        EXPECT_GT(field.body.feet.z, 50.0) << slope;
    }
}

TEST(Character, FindsFootingInASteepGully) {
    Field field;
    field.shape = [](glm::dvec2 place) { return std::abs(place.x - 2.0) * 3.0; };
    field.body.feet.y = 6.0;
    field.act({}, 3.0);
    EXPECT_TRUE(field.body.on_ground);
    field.act({.direction = {0.0, 0.0, 1.0}}, 2.0);
    EXPECT_GT(field.body.feet.z, 8.0);
}

TEST(Character, StopsAtATrunkAndSlidesRoundOneOffCentre) {
    Field head_on;
    head_on.obstacles = {trunk(3.0, 0.0, 0.05)};
    EXPECT_LT(head_on.act(kLeapEast, 5.0), 1.4);
    EXPECT_NEAR(head_on.body.feet.x, 3.0 - 0.05 - kTuning.radius, 0.01);

    Field glancing;
    glancing.obstacles = {trunk(3.0, 0.2, 0.5)};
    glancing.act(kEast, 3.0);
    EXPECT_GT(glancing.body.feet.x, 8.0);
    EXPECT_LT(glancing.body.feet.z, -0.69);
}

TEST(Character, DoesNotSqueezeBetweenTrunksButCanStillJumpThere) {
    Field field;
    field.obstacles = {trunk(3.0, 0.85, 0.5), trunk(3.0, -0.85, 0.5)};
    field.act(kSprintEast, 3.0);
    EXPECT_LT(field.body.feet.x, 3.0);
    EXPECT_GT(field.act(kLeapEast, 1.0), 1.0);
}

TEST(Character, StepsOverALowLogAndMustJumpAHighOne) {
    Field field;
    field.obstacles = {{{2.0, 0.15, -5.0}, {2.0, 0.15, 5.0}, 0.25}, {{6.0, 0.45, -5.0}, {6.0, 0.45, 5.0}, 0.5}};
    EXPECT_NEAR(field.act(kEast, 3.0), 0.4, 0.02);
    EXPECT_NEAR(field.body.feet.x, 5.1, 0.05);
    field.act(kLeapEast, 2.0);
    EXPECT_GT(field.body.feet.x, 8.0);
}

TEST(Character, WalksUpALeaningLog) {
    Field field;
    field.obstacles = {{{1.0, -0.5, 0.0}, {21.0, 9.5, 0.0}, 0.4}};
    field.act(kEast, 3.0);
    EXPECT_TRUE(field.body.on_ground);
    EXPECT_GT(field.body.feet.y, 5.0);
}

TEST(Character, LandsOnAThinBranchFromAGreatHeight) {
    Field field;
    field.obstacles = {{{-3.0, 5.0, 0.0}, {3.0, 5.0, 0.0}, 0.05}};
    field.body = {.feet = {0.0, 500.0, 0.0}};
    field.act({}, 15.0);
    EXPECT_TRUE(field.body.on_ground);
    EXPECT_NEAR(field.body.feet.y, 5.05, 1e-6);
}

TEST(Character, BumpsItsHead) {
    Field field;
    field.obstacles = {{{-3.0, 2.5, 0.0}, {3.0, 2.5, 0.0}, 0.3}};
    EXPECT_NEAR(field.act({.up = true}, 2.0), 0.4, 0.02);
}

TEST(Character, EasesOutOfATrunkItStartsIn) {
    Field field;
    field.obstacles = {trunk(0.0, 0.0, 3.0)};
    field.act({}, 1.0);
    EXPECT_NEAR(glm::length(field.body.feet), 3.0 + kTuning.radius, 0.01);
    EXPECT_EQ(field.body.velocity, glm::dvec3(0.0));
}

TEST(Character, FloatsDivesAndClimbsOut) {
    Field field;
    field.water = 0.0;
    field.shape = [](glm::dvec2 place) { return std::clamp((place.x - 20.0) * 0.6, -8.0, 2.0); };
    field.body = {.feet = {0.0, 30.0, 0.0}};
    field.act({}, 15.0);
    EXPECT_TRUE(field.body.swimming);
    EXPECT_NEAR(field.body.feet.y, -kTuning.float_depth, 0.01);

    field.act({.down = true}, 5.0);
    EXPECT_EQ(field.body.feet.y, -8.0);
    field.act({}, 10.0);
    EXPECT_NEAR(field.body.feet.y, -kTuning.float_depth, 0.01);

    field.act(kEast, 12.0);
    EXPECT_FALSE(field.body.swimming);
    EXPECT_EQ(field.body.feet.y, 2.0);
}

TEST(Character, LeapsFromTheWaterOntoARock) {
    Field field;
    field.water = 0.0;
    field.shape = [](glm::dvec2) { return -9.0; };
    field.obstacles = {{{3.0, -0.8, 0.0}, {40.0, -0.8, 0.0}, 1.0}};
    field.body = place_character({0.0, 0.0}, field, kTuning);
    field.act(kLeapEast, 3.0);
    field.act({}, 1.0);
    EXPECT_TRUE(field.body.on_ground);
    EXPECT_NEAR(field.body.feet.y, 0.2, 1e-6);
}

TEST(Character, FlightReachesItsSpeedAndSkimsOverHills) {
    Field field;
    field.shape = [](glm::dvec2 place) { return place.x * 3.0; };
    for (int tick = 0; tick < 180; ++tick) {
        fly_character(field.body, kSprintEast, field, kTuning);
        ASSERT_GE(field.body.feet.y, field.shape(flat(field.body.feet)));
    }
    EXPECT_EQ(field.body.velocity.x, 100.0);
}

TEST(Character, IsPlacedBesideAnObstacle) {
    Field field;
    EXPECT_EQ(place_character({5.0, 7.0}, field, kTuning).feet, glm::dvec3(5.0, 0.0, 7.0));
    field.obstacles = {trunk(5.0, 7.0, 2.0)};
    const Character body = place_character({5.0, 7.0}, field, kTuning);
    EXPECT_NEAR(glm::distance(body.feet, glm::dvec3(5.0, 0.0, 7.0)), 2.5, 0.01);
    EXPECT_TRUE(body.on_ground);
}

/// Steep hills and ponds, littered with capsules at all angles.
Field rough_field(Seed seed, glm::dvec2 origin) {
    Field field;
    field.water = -1.0;
    field.shape = [origin](glm::dvec2 place) {
        const glm::dvec2 local = place - origin;
        const glm::dvec2 folds = glm::abs(glm::mod(local, 12.0) - 6.0);
        return folds.x * folds.y * 0.25 - 3.0;
    };
    Rng rng(seed);
    for (int i = 0; i < 120; ++i) {
        const glm::dvec2 place = origin + glm::dvec2{rng.range(-15.0F, 15.0F), rng.range(-15.0F, 15.0F)};
        const glm::dvec3 from(place.x, field.shape(place), place.y);
        const glm::dvec3 axis = rng.direction() * 3.0F;
        field.obstacles.push_back({from, from + axis, rng.range(0.05F, 1.0F)});
    }
    field.body = place_character(origin, field, kTuning);
    return field;
}

TEST(Character, RandomPlayNeverEndsInsideAnything) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Field field = rough_field(Seed{seed}, glm::dvec2(seed % 2 == 0 ? 0.0 : 1e9));
        Rng rng(Seed{seed}.derive("play"));
        Intent intent;
        for (int tick = 0; tick < 2000; ++tick) {
            if (tick % 25 == 0) {
                intent = {rng.direction(), rng.chance(0.5F), rng.chance(0.3F), rng.chance(0.1F)};
            }
            const glm::dvec3 before = field.body.feet;
            move_character(field.body, intent, field, kTuning);
            const glm::dvec3 feet = field.body.feet;
            ASSERT_GE(feet.y, field.shape(flat(feet))) << seed << " at tick " << tick;
            ASSERT_LT(deepest_overlap(field.obstacles, feet, kTuning), 0.03) << seed << " at tick " << tick;
            ASSERT_LT(glm::distance(before, feet), 1.0) << seed << " at tick " << tick;
        }
    }
}

TEST(Character, PinnedHashOfALongRun) {
    Field field = rough_field(Seed{7}, glm::dvec2(0.0));
    Hasher hasher;
    for (int tick = 0; tick < 3000; ++tick) {
        const Intent intent{heading(static_cast<float>(tick) * 0.4F), tick % 200 < 100, tick % 90 == 0};
        move_character(field.body, intent, field, kTuning);
        hasher.add(field.body.feet);
    }
    EXPECT_EQ(hasher.value(), 15395088841555339062U);
}

TEST(Character, BehavesTheSameABillionMetresOut) {
    const auto walk = [](double origin) {
        Field field;
        field.shape = [=](glm::dvec2 place) { return (place.x - origin) * 0.3; };
        field.obstacles = {trunk(origin + 4.0, origin + 0.3, 0.4)};
        field.body = place_character({origin, origin}, field, kTuning);
        field.act(kEast, 2.0);
        field.act(kLeapEast, 2.0);
        return field.body.feet - glm::dvec3(origin, 0.0, origin);
    };
    EXPECT_LT(glm::distance(walk(0.0), walk(1e9)), 1e-3);
}

}  // namespace
}  // namespace wildseed
