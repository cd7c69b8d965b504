#include <fmt/core.h>
#include <gtest/gtest.h>

#include "core/parallel.hpp"
#include "core/simd.hpp"
#include "gen/sky/cumulus.hpp"
#include "gen/terrain/ground_tiles.hpp"
#include "gen/world/world_support.hpp"

namespace wildseed {
namespace {

struct Plot {
    int level;
    Cell cell;
};

// The home vale, its mountains, and woods and shores near and far.
constexpr std::array kPlots{Plot{0, {0, 0}},
                            Plot{1, {-1, 3}},
                            Plot{2, {-2, -1}},
                            Plot{5, {-2, -2}},
                            Plot{4, {-2, -1}},
                            Plot{1, {7'812'500, 7'812'500}},
                            Plot{5, {-488'281, 488'281}}};

std::uint64_t hash_plot(const World& world, const Plot& plot) {
    const GroundTile tile = make_ground_tile(world.terrain(), plot.level, plot.cell);
    const Area area = Area::of(plot.cell, GroundTile::size(plot.level));
    Hasher hasher;
    hasher.add_all(tile.heights).add_all(tile.shapes).add_all(tile.swards).add_all(tile.blends);
    hasher.add_all(world.trees(Area::around(area.low, 100.0))).add_all(world.undergrowth(Area::around(area.low, 30.0)));
    return hasher.add_all(world.landmarks(area)).value();
}

/// Visits the plots `stride` apart, which is a different order for each stride.
std::uint64_t hash_world(std::size_t stride) {
    const auto world = World::create(Seed{1}).value();
    std::array<std::uint64_t, kPlots.size()> hashes{};
    parallel_for(kPlots.size(), [&](std::size_t turn) {
        const std::size_t index = (turn + 1) * stride % kPlots.size();
        hashes[index] = hash_plot(*world, kPlots[index]);
    });
    return Hasher{}.add_all(hashes).value();
}

TEST(World, IsPinnedForEverySimdLevelThreadCountAndChunkOrder) {
    constexpr std::uint64_t kPinned = 0x347b63e4fa25486cULL;
    std::size_t run = 0;
    for (const SimdLevel level : {SimdLevel::portable, SimdLevel::sse4, SimdLevel::avx2, SimdLevel::best}) {
        for (const int threads : {1, 5}) {
            set_simd_level(level);
            set_thread_count(threads);
            const std::uint64_t hash = hash_world(run++ % (kPlots.size() - 1) + 1);
            EXPECT_EQ(hash, kPinned) << fmt::format("{:#x} on {} with {} threads", hash, simd_target_name(), threads);
        }
    }
    set_thread_count(0);
}

TEST(Cumulus, IsPinnedAndLeavesTheTopOfItsPictureClear) {
    const Image cloud = draw_cumulus(Seed{5}, 0.8F, 64);
    const std::uint64_t hash = Hasher{}.add_all(cloud.pixels).value();
    EXPECT_EQ(hash, 0xa91e164e6e850f16ULL) << fmt::format("{:#x}", hash);
    EXPECT_GT(cloud.at(64, 10)[3], 200);
    for (int x = 0; x < cloud.width; ++x) {
        ASSERT_EQ(cloud.at(x, cloud.height - 1)[3], 0);
    }
}

}  // namespace
}  // namespace wildseed
