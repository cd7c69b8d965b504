#include "sim/navigation/flow_field.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "core/simd.hpp"
#include "sim/navigation/clearance.hpp"

namespace wildseed {
namespace {

CostGrid random_grid(Rng& rng, glm::ivec2 size, float walls, int dearest) {
    CostGrid grid{size};
    for (int i = 0; i < size.x * size.y; ++i) {
        grid.costs.push_back(rng.chance(walls) ? 0 : 1 + rng.below(dearest));
    }
    return grid;
}

std::vector<glm::ivec2> cells_of(const CostGrid& grid) {
    std::vector<glm::ivec2> cells(grid.costs.size());
    for (int i = 0; i < grid.size.x * grid.size.y; ++i) {
        cells[i] = {i % grid.size.x, i / grid.size.x};
    }
    return cells;
}

glm::ivec2 any_cell(Rng& rng, glm::ivec2 size) {
    return {rng.below(size.x), rng.below(size.y)};
}

// The portable level is Dijkstra's algorithm where Highway has no vectors to emulate.
TEST(FlowField, IsTheSameOnEverySimdLevelForAnySizeCostsAndGoals) {
    Rng rng(Seed{3});
    for (int trial = 0; trial < 120; ++trial) {
        const glm::ivec2 size = any_cell(rng, {70, 50}) + 1;
        const CostGrid grid =
            random_grid(rng, size, 0.12F * static_cast<float>(trial % 4), std::array{1, 4, 255}[trial % 3]);
        std::vector<glm::ivec2> goals(1 + trial % 5);
        std::ranges::generate(goals, [&] { return any_cell(rng, size); });
        set_simd_level(SimdLevel::portable);
        const FlowField plain(grid, goals);
        for (const SimdLevel level : {SimdLevel::sse4, SimdLevel::avx2, SimdLevel::best}) {
            set_simd_level(level);
            const FlowField field(grid, goals);
            for (const glm::ivec2 cell : cells_of(grid)) {
                ASSERT_EQ(field.cost(cell), plain.cost(cell)) << trial;
                ASSERT_EQ(field.direction(glm::vec2(cell) + 0.3F), plain.direction(glm::vec2(cell) + 0.3F)) << trial;
                ASSERT_EQ(field.next(cell), plain.next(cell)) << trial;
            }
        }
    }
}

TEST(FlowField, LeadsToTheCheapestOfSeveralGoals) {
    Rng rng(Seed{4});
    const CostGrid grid = random_grid(rng, {40, 30}, 0.0F, 9);
    const std::array<glm::ivec2, 3> goals{{{3, 4}, {35, 20}, {-1, 99}}};
    const FlowField both(grid, goals);
    const FlowField first(grid, goals[0]);
    const FlowField second(grid, goals[1]);
    for (const glm::ivec2 cell : cells_of(grid)) {
        ASSERT_EQ(both.cost(cell), std::min(first.cost(cell), second.cost(cell)));
        ASSERT_EQ(both.cost(both.path(cell).back()), 0.0);
    }
    EXPECT_TRUE(FlowField(grid, goals[2]).path({0, 0}).empty());
    EXPECT_FALSE(FlowField({}, glm::ivec2(0)).reaches({0, 0}));
}

TEST(FlowField, SteeringArrivesFromAnywhereAndEntersNoWall) {
    constexpr float kStride = 0.1F;
    Rng rng(Seed{5});
    int walks = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        const CostGrid grid = random_grid(rng, {24, 24}, 0.1F * static_cast<float>(trial % 4), trial % 3 == 0 ? 6 : 1);
        const FlowField field(grid, any_cell(rng, grid.size));
        glm::vec2 place{rng.range(0.0F, 24.0F), rng.range(0.0F, 24.0F)};
        if (!field.reaches(place)) {
            continue;
        }
        const double allowed = field.cost(place) * 1.2 + 2.0;
        for (double walked = 0.0; field.cost(place) > 0.0; walked += kStride) {
            ASSERT_LT(walked, allowed) << trial;
            place += field.direction(place) * kStride;
            ASSERT_TRUE(field.reaches(glm::floor(place))) << trial;
        }
        ++walks;
    }
    EXPECT_GT(walks, 1000);
}

TEST(FlowField, SteeringTurnsGraduallyAndLeadsOutOfWalls) {
    CostGrid grid{{60, 60}, std::vector<std::uint8_t>(3600, 1)};
    const FlowField open(grid, glm::ivec2(30));
    for (int i = 0; i < 2000; ++i) {
        const auto at = [](int step) { return 30.5F + flat(heading(0.18F * static_cast<float>(step))) * 20.0F; };
        ASSERT_GT(glm::dot(open.direction(at(i)), open.direction(at(i + 1))), cosine(6.0F * kRadiansPerDegree)) << i;
        ASSERT_GT(glm::dot(open.direction(at(i)), glm::normalize(30.5F - at(i))), 0.92F);
    }
    std::fill_n(grid.costs.begin(), 600, 0);
    const FlowField walled(grid, glm::ivec2(30));
    EXPECT_EQ(walled.direction({7.5F, 2.0F}), glm::vec2(0.0F, 1.0F));
    EXPECT_EQ(walled.direction({-4.0F, 20.5F}), glm::vec2(1.0F, 0.0F));
    EXPECT_EQ(walled.direction({-400.0F, 20.5F}), glm::vec2(0.0F));
}

TEST(Clearance, ClosesExactlyTheCellsWhereADiscWouldOverlapAWall) {
    Rng rng(Seed{6});
    const CostGrid grid = random_grid(rng, {31, 23}, 0.02F, 3);
    const std::vector<glm::ivec2> cells = cells_of(grid);
    for (const float radius : {0.5F, 0.6F, 1.0F, 1.5F, 2.7F, 4.0F}) {
        const CostGrid closed = with_clearance(grid, radius);
        const CostGrid dear = with_clearance(grid, radius, 9);
        for (const glm::ivec2 cell : cells) {
            const bool tight = std::ranges::any_of(cells, [&](glm::ivec2 wall) {
                return !grid.is_open(wall) &&
                       glm::length(glm::max(glm::abs(glm::vec2(wall - cell)) - 0.5F, 0.0F)) < radius;
            });
            const std::size_t i = grid.index(cell);
            ASSERT_EQ(closed.costs[i], tight ? 0 : grid.costs[i]) << radius;
            ASSERT_EQ(dear.costs[i], tight && grid.is_open(cell) ? 9 : grid.costs[i]) << radius;
        }
    }
}

}  // namespace
}  // namespace wildseed
