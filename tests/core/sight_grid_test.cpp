#include "core/sight_grid.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <glm/glm.hpp>

#include "core/random.hpp"

namespace wildseed {
namespace {

using testing::Contains;
using testing::Not;

TEST(SightGrid, AShutDoorHidesWhatIsBehindIt) {
    SightGrid grid({8, 3}, 2.0F);
    for (int x = 1; x < 7; ++x) {
        grid.open({x, 1});
    }
    const auto seen = [&](SightGrid::Doors doors) { return grid.seen_from({3.0F, 3.0F}, 30.0F, doors); };
    grid.set_shut({3, 1}, {1, 0}, true);
    EXPECT_THAT(seen(SightGrid::Doors::block), Contains(glm::ivec2(3, 1)));
    EXPECT_THAT(seen(SightGrid::Doors::block), Not(Contains(glm::ivec2(4, 1))));
    EXPECT_EQ(seen(SightGrid::Doors::ignored).size(), 6U);
    grid.set_shut({4, 1}, {-1, 0}, false);
    EXPECT_EQ(seen(SightGrid::Doors::block).size(), 6U);
    EXPECT_TRUE(grid.seen_from({1.0F, 1.0F}, 30.0F, SightGrid::Doors::block).empty()) << "from within a wall";
}

SightGrid cave(Rng& rng) {
    SightGrid grid({24, 24}, 2.0F);
    grid.open({12, 12});
    for (int i = 0; i < 22 * 22; ++i) {
        if (rng.chance(0.8F)) {
            grid.open({1 + i % 22, 1 + i / 22});
        }
    }
    return grid;
}

TEST(SightGrid, NoRayFindsATileThatWasLeftOut) {
    constexpr float kRange = 16.0F;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        Rng rng(Seed{seed});
        const SightGrid grid = cave(rng);
        const glm::vec2 eye{rng.range(24.05F, 25.95F), rng.range(24.05F, 25.95F)};
        std::vector<int> times(grid.count());
        for (const glm::ivec2 tile : grid.seen_from(eye, kRange, SightGrid::Doors::block)) {
            ASSERT_EQ(++times[grid.index(tile)], 1);
        }
        EXPECT_LT(std::ranges::count(times, 1), std::ssize(grid.around(eye, kRange)));
        for (int ray = 0; ray < 200; ++ray) {
            const glm::vec2 step = glm::normalize(glm::vec2(rng.direction())) * 0.01F;
            glm::ivec2 tile = grid.tile_at(eye);
            for (int i = 0; i < 1500 && grid.is_open(tile); ++i) {
                ASSERT_EQ(times[grid.index(tile)], 1) << "seed " << seed << ", ray " << ray;
                const glm::ivec2 next = grid.tile_at(eye + step * static_cast<float>(i));
                tile = next.x != tile.x && next.y != tile.y ? glm::ivec2(0) : next;  // It may have cut a wall's corner.
            }
        }
    }
}

}  // namespace
}  // namespace wildseed
