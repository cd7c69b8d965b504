#include <gtest/gtest.h>

#include <future>

#include "client/scenery/chunk_workers.hpp"
#include "client/scenery/daylight.hpp"

namespace wildseed {
namespace {

ChunkKey key_at(int x) {
    return {ChunkKind::trees, 0, {x, 0}};
}

TEST(ChunkWorkers, FollowTheLatestOrderAndNeverMakeTheFrameWait) {
    std::promise<void> started;
    std::promise<void> release;
    ChunkWorkers workers(1, [&](const ChunkKey& key) {
        if (key == key_at(0)) {
            started.set_value();
            release.get_future().wait();
        }
        return Chunk{};
    });
    workers.request({key_at(0), key_at(1), key_at(2)});
    started.get_future().wait();
    EXPECT_FALSE(workers.take().has_value());

    workers.request({key_at(3), key_at(0), key_at(2)});
    release.set_value();
    std::vector<std::int64_t> made;
    while (const auto chunk = workers.wait_and_take()) {
        made.push_back(chunk->key.cell.x);
    }
    EXPECT_EQ(made, (std::vector<std::int64_t>{0, 3, 2}));
}

TEST(Chunks, TheFarTiersShareOutEveryTreeOnce) {
    const auto world = World::create(Seed{1}).value();
    Settings settings = Settings::of(Quality::high);
    std::size_t far = 0;
    for (int tier = 0; tier < std::ssize(settings.forest); ++tier) {
        settings.forest[tier].chunk_size = 512.0;
        far += std::get<FarGroup>(make_chunk(*world, {ChunkKind::far_forest, tier, {0, 0}}, settings)).records.size();
    }
    EXPECT_GT(far, 100U);
    EXPECT_EQ(far, world->trees(Area::of({0, 0}, 512.0)).size());
}

TEST(Daylight, ChangesGraduallyRoundTheClockAndShadowsJumpOnlyInTheDark) {
    constexpr int kSteps = 24 * 120;
    Atmosphere last = atmosphere_at(0.0F);
    for (int step = 1; step <= kSteps; ++step) {
        const Atmosphere now = atmosphere_at(24.0F * static_cast<float>(step % kSteps) / kSteps);
        ASSERT_NEAR(now.day + now.dusk + now.night, 1.0F, 1e-5F);
        ASSERT_GT(now.light_direction.y, 0.0F);
        ASSERT_LT(glm::distance(now.horizon, last.horizon), 0.03F) << step;
        ASSERT_LT(glm::distance(now.light * now.light_direction.x, last.light * last.light_direction.x), 0.08F) << step;
        last = now;
    }
    EXPECT_EQ(atmosphere_at(12.0F).day, 1.0F);
    EXPECT_EQ(atmosphere_at(18.5F).dusk, 1.0F);
    EXPECT_EQ(atmosphere_at(0.0F).night, 1.0F);
}

TEST(Daylight, CloudsDriftAndAreReplacedOnlyOnceDissolved) {
    auto last = cumuli_at(Seed{1}, 0.0);
    int replaced = 0;
    for (int second = 1; second < 1000; ++second) {
        const auto now = cumuli_at(Seed{1}, second);
        for (std::size_t i = 0; i < now.size(); ++i) {
            ASSERT_NE(now[i].bearing, last[i].bearing);
            if (std::abs(now[i].bearing - last[i].bearing) > 0.1F) {
                ++replaced;
                ASSERT_GT(std::min(now[i].dissolved, last[i].dissolved), 0.99F);
            }
        }
        last = now;
    }
    EXPECT_GE(replaced, std::ssize(last));
}

}  // namespace
}  // namespace wildseed
