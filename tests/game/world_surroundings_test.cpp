#include "game/wilds/world_surroundings.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "game/test_world.hpp"

namespace wildseed {
namespace {

TEST(CellCache, ForgetsTheCellUnusedForLongest) {
    CellCache<std::int64_t> cache(2);
    std::vector<std::int64_t> made;
    for (const std::int64_t x : {1, 2, 1, 3, 1, 2}) {
        EXPECT_EQ(cache.get({x, 0}, [&](Cell cell) { return made.emplace_back(cell.x); }), x);
    }
    EXPECT_EQ(made, (std::vector<std::int64_t>{1, 2, 3, 2}));
}

TEST(WorldSurroundings, AQuarterTurnTakesPlusXToMinusZ) {
    const Obstacle placed = place_solid({{1.0F, 0.0F, 0.0F}, {0.0F, 3.0F, 1.0F}, 0.5F},
                                        {.position = {1e9, 5.0, 0.0}, .scale = 2.0F, .yaw = 90.0F});
    EXPECT_LT(glm::distance(placed.from, glm::dvec3(1e9, 5.0, -2.0)), 1e-4);
    EXPECT_LT(glm::distance(placed.to, glm::dvec3(1e9 + 2.0, 11.0, 0.0)), 1e-4);
    EXPECT_EQ(placed.radius, 1.0);
}

TEST(WorldSurroundings, GroundIsBilinearThroughTheWholeMetres) {
    const auto world = test_world();
    WorldSurroundings surroundings(world);
    for (const glm::dvec2 corner : {glm::dvec2(-1.0, 7.0), glm::dvec2(1e9 - 1.0, -1e9)}) {
        const auto height = [&](double x, double z) -> double {
            return world->terrain().height_at(corner + glm::dvec2(x, z));
        };
        EXPECT_EQ(surroundings.ground_height(corner), height(0, 0));
        EXPECT_EQ(surroundings.ground_height(corner + 1.0), height(1, 1));
        EXPECT_NEAR(surroundings.ground_height(corner + glm::dvec2(0.25, 0.5)),
                    0.375 * (height(0, 0) + height(0, 1)) + 0.125 * (height(1, 0) + height(1, 1)), 1e-9);
    }
    EXPECT_NEAR(surroundings.ground_height({-1e-30, -1e-30}), world->terrain().height_at({0.0, 0.0}), 1e-9);
}

TEST(WorldSurroundings, OffersEverySolidWithinReach) {
    const auto world = test_world();
    WorldSurroundings surroundings(world);
    const Area area = Area::around(world->spawn().place, 200.0);
    Rng rng(Seed{3});
    int checked = 0;
    for (const auto& placements :
         {world->trees(area), world->undergrowth(area), world->landmarks(area.grown(3000.0))}) {
        for (std::size_t i = 0; i < placements.size(); i += placements.size() / 40 + 1) {
            for (const Capsule& solid : world->specimens()[placements[i].specimen].solids) {
                const Obstacle wanted = place_solid(solid, placements[i]);
                const glm::dvec2 way = flat(heading(rng.range(0.0F, 360.0F)));
                const glm::dvec2 place = flat(wanted.to) + way * (wanted.radius + 0.99 * Surroundings::kObstacleReach);
                EXPECT_TRUE(std::ranges::any_of(surroundings.obstacles_near(place), [&](const Obstacle& offered) {
                    return offered.from == wanted.from && offered.to == wanted.to;
                })) << world->specimens()[placements[i].specimen].reference;
                ++checked;
            }
        }
    }
    EXPECT_GT(checked, 40);
}

}  // namespace
}  // namespace wildseed
