#include <gtest/gtest.h>

#include "core/random.hpp"
#include "sim/navigation/local_routes.hpp"

namespace wildseed {
namespace {

constexpr int kSide = 12;
constexpr double kNoWay = 1e9;

glm::ivec2 cell_at(int index) {
    return {index % kSide, index / kSide};
}

/// Of one move that the rules allow.
double move_cost(const CostGrid& grid, glm::ivec2 from, glm::ivec2 to) {
    const glm::ivec2 move = glm::abs(to - from);
    const bool allowed = std::max(move.x, move.y) == 1 && grid.is_open(from) && grid.is_open(to) &&
                         grid.is_open({from.x, to.y}) && grid.is_open({to.x, from.y});
    return allowed ? glm::length(glm::dvec2(move)) * grid.costs[grid.index(to)] : kNoWay;
}

/// To the first cell, by relaxing every move until nothing changes.
std::vector<double> least_costs(const CostGrid& grid) {
    std::vector<double> least(grid.costs.size(), kNoWay);
    least[0] = 0.0;
    for (std::vector<double> before; before != least;) {
        before = least;
        for (int from = 0; from < kSide * kSide; ++from) {
            for (int to = 0; to < kSide * kSide; ++to) {
                least[from] = std::min(least[from], least[to] + move_cost(grid, cell_at(from), cell_at(to)));
            }
        }
    }
    return least;
}

TEST(FlowField, LeadsTheCheapestWayAndCutsNoCorner) {
    Rng rng(Seed{1});
    int routes = 0;
    for (int maze = 0; maze < 30; ++maze) {
        CostGrid grid{glm::ivec2(kSide), std::vector<std::uint8_t>(std::size_t{kSide} * kSide)};
        std::ranges::generate(grid.costs, [&] { return static_cast<std::uint8_t>(rng.below(5)); });
        grid.costs[0] = 1;
        const FlowField field(grid, {0, 0});
        const std::vector<double> least = least_costs(grid);
        for (int i = 1; i < kSide * kSide; ++i) {
            ASSERT_EQ(field.reaches(cell_at(i)), least[i] < kNoWay);
            if (least[i] < kNoWay) {
                const glm::ivec2 next = field.next(cell_at(i));
                EXPECT_NEAR(field.cost(cell_at(i)), least[i], 0.01);
                EXPECT_NEAR(move_cost(grid, cell_at(i), next) + least[grid.index(next)], least[i], 0.01);
                ++routes;
            }
        }
    }
    EXPECT_GT(routes, 1500);
}

/// Level ground with a room of 3 m round the origin, whose wall towards +Z has a gap.
struct Yard : Surroundings {
    explicit Yard(double gap) {
        const auto wall = [&](glm::dvec2 from, glm::dvec2 to) {
            walls.push_back({{from.x, 3.0, from.y}, {to.x, 3.0, to.y}, 0.11, 3.0});
        };
        wall({-1.5, -1.5}, {1.5, -1.5});
        for (const double side : {-1.0, 1.0}) {
            wall({1.5 * side, -1.5}, {1.5 * side, 1.5});
            wall({1.5 * side, 1.5}, {gap / 2.0 * side, 1.5});
        }
    }

    double ground_height(glm::dvec2 /*place*/) override { return 0.0; }
    [[nodiscard]] double water_level() const override { return -100.0; }
    std::span<const Obstacle> obstacles_near(glm::dvec2 /*place*/) override { return walls; }

    std::vector<Obstacle> walls;
};

TEST(LocalRoutes, LeadThroughADoorwayToSomeoneInACorner) {
    constexpr CharacterTuning kWalker{.radius = 0.42};
    Yard yard(1.3);
    const glm::dvec2 goal(1.0, -1.0);
    const LocalRoutes routes(yard, goal, kWalker);
    Character body{.feet = {0.0, 0.0, -6.0}, .on_ground = true};
    EXPECT_FALSE(is_straight_walk(yard, flat(body.feet), goal, kWalker));
    EXPECT_TRUE(is_straight_walk(yard, {0.0, 6.0}, {0.0, 0.0}, kWalker));
    for (int tick = 0; tick < 300 && glm::distance(flat(body.feet), goal) > 0.6; ++tick) {
        const glm::dvec2 way = glm::normalize(routes.waypoint(flat(body.feet), 6.0).value_or(goal) - flat(body.feet));
        move_character(body, {.direction = {way.x, 0.0, way.y}}, yard, kWalker);
    }
    EXPECT_LE(glm::distance(flat(body.feet), goal), 0.6);
    EXPECT_FALSE(routes.waypoint({0.0, 40.0}, 6.0));
}

TEST(LocalRoutes, ThereAreNoneThroughAChink) {
    Yard yard(0.4);
    EXPECT_FALSE(LocalRoutes(yard, {0.0, 0.0}, {}).waypoint({0.0, 4.0}, 6.0));
}

TEST(Slab, PushesOutOfItsNearestFaceAndIsStoodOnAlongItsSlope) {
    const Obstacle wall{{-1.5, 3.0, 0.0}, {1.5, 3.0, 0.0}, 0.1, 3.0};
    const Contact side = contact_with(wall, {0.5, 0.0, 0.4}, 0.4, 1.8);
    EXPECT_EQ(side.normal, glm::dvec3(0.0, 0.0, 1.0));
    EXPECT_NEAR(side.depth, 0.1, 1e-9);
    EXPECT_EQ(contact_with(wall, {0.0, -1.7, 0.0}, 0.4, 1.8).normal, glm::dvec3(0.0, -1.0, 0.0));
    EXPECT_NEAR(distance_on_ground(wall, {1.8, 0.5}), 0.5, 1e-9);

    const Obstacle ramp{{0.0, 0.0, 0.0}, {4.0, 2.0, 0.0}, 1.0, 0.3};
    EXPECT_NEAR(perch_on(ramp, {3.0, 0.9}, 0.4).value_or(Perch{}).height, 1.5, 1e-9);
    EXPECT_FALSE(perch_on(ramp, {3.0, 1.5}, 0.4));
}

TEST(Obstacle, TheQuickTestNeverRulesOutWhatIsNear) {
    Rng rng(Seed{2});
    int ruled_out = 0;
    for (int i = 0; i < 5000; ++i) {
        const Obstacle obstacle{rng.direction() * 2.0F, rng.direction() * 2.0F, rng.unit(), i % 2 * 0.5};
        const glm::dvec2 place = flat(rng.direction()) * 4.0F;
        if (!may_be_within(obstacle, place, 0.4)) {
            ASSERT_GT(distance_on_ground(obstacle, place), 0.4);
            ++ruled_out;
        }
    }
    EXPECT_GT(ruled_out, 1000);
}

}  // namespace
}  // namespace wildseed
