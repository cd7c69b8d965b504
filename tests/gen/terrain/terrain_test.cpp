#include <gmock/gmock.h>

#include <map>
#include <set>

#include "core/random.hpp"
#include "gen/terrain/ground_tiles.hpp"
#include "gen/world/world_support.hpp"

namespace wildseed {
namespace {

glm::dvec2 somewhere(Rng& rng, double reach) {
    return glm::round(glm::dvec2(rng.range(-1.0F, 1.0F), rng.range(-1.0F, 1.0F)) * reach);
}

/// Calls `visit` with the cover at every `spacing` metres of a square `blocks` times 4 km across.
template <class Visit>
void survey(const Terrain& land, glm::dvec2 centre, int blocks, double spacing, const Visit& visit) {
    constexpr double kBlock = 4000.0;
    for (int i = 0; i < blocks * blocks; ++i) {
        const glm::ivec2 block{i % blocks, i / blocks};
        const Samples samples = Samples::square(centre + (glm::dvec2(block) - blocks / 2.0) * kBlock, spacing,
                                                static_cast<int>(kBlock / spacing));
        for (const Cover& cover : land.cover(samples, land.heights(samples))) {
            visit(cover);
        }
    }
}

TEST(Terrain, AGridAndSinglePointsGiveTheSameBits) {
    Rng rng(Seed{1});
    for (int round = 0; round < 40; ++round) {
        const Terrain land = wild_terrain(round % 4);
        const Samples grid = Samples::square(somewhere(rng, round % 2 == 0 ? 6000.0 : 1e9), 1 << rng.below(9), 7);
        const auto heights = land.heights(grid);
        const auto covers = land.cover(grid, heights);
        for (std::size_t i = 0; i < grid.size(); i += 4) {
            const Cover alone = land.cover_at(grid[i]);
            ASSERT_EQ(alone.climate.height, heights[i]) << round;
            ASSERT_EQ(alone.forest, covers[i].forest) << round;
            ASSERT_EQ(alone.sward.colour, covers[i].sward.colour) << round;
        }
    }
}

TEST(Terrain, TilesOfEveryLevelHoldTheHeightsThatAreWalkedOn) {
    const Terrain land = wild_terrain(2);
    for (const int level : {0, 2, 5}) {
        const Cell cell{-2, 1};
        const GroundTile tile = make_ground_tile(land, level, cell);
        for (const glm::ivec2 at : {glm::ivec2(0, 0), {63, 0}, {17, 40}, {63, 63}}) {
            const glm::dvec2 place = cell.corner(GroundTile::size(level)) + glm::dvec2(at) * GroundTile::spacing(level);
            EXPECT_EQ(tile.heights[at.y * GroundTile::kSide + at.x], land.height_at(place)) << level;
        }
    }
}

TEST(Terrain, HasSeasPlainsAndPeaksAndEveryBiomeButDreamsAreRare) {
    for (const glm::dvec2 centre : {glm::dvec2(0.0), {1e9, -1e9}}) {
        const Terrain land = wild_terrain(3);
        std::map<std::string, double> counts;
        std::vector<float> heights;
        survey(land, centre, 16, 200.0, [&](const Cover& cover) {
            heights.push_back(cover.climate.height);
            if (cover.climate.height > kWaterLevel) {
                ++counts[land.profile().biomes[land.biome(cover.climate)].name];
            }
        });
        std::ranges::sort(heights);
        EXPECT_LT(heights.front(), -25.0F);
        EXPECT_GT(heights[heights.size() * 45 / 100], kWaterLevel);
        EXPECT_LT(heights[heights.size() / 2], 120.0F);
        EXPECT_THAT(heights.back(), testing::AllOf(testing::Gt(1000.0F), testing::Lt(2500.0F)));
        EXPECT_EQ(counts.size(), land.profile().biomes.size());
        for (const char* dream : {"glowcap", "drift"}) {
            EXPECT_LT(counts[dream], 0.04 * static_cast<double>(heights.size())) << dream;
        }
    }
}

TEST(Terrain, KeepsItsFineDetailFarFromTheOrigin) {
    const Terrain land = wild_terrain(1);
    const auto heights = land.heights(Samples::square({1e9, 1e9}, 0.125, 32));
    EXPECT_GT(std::set(heights.begin(), heights.end()).size(), heights.size() * 9 / 10);
    for (std::size_t i = 32; i < heights.size(); ++i) {
        ASSERT_LT(std::abs(heights[i] - heights[i - 32]), 1.0F);
    }
}

/// The rise that is left once the steepest part of the way is narrowed to half a millimetre.
float step_between(const Terrain& land, glm::dvec2 from, glm::dvec2 to) {
    const auto rise = [&](glm::dvec2 a, glm::dvec2 b) { return std::abs(land.height_at(a) - land.height_at(b)); };
    for (int halving = 0; halving < 10; ++halving) {
        const glm::dvec2 middle = (from + to) / 2.0;
        (rise(from, middle) > rise(middle, to) ? to : from) = middle;
    }
    return rise(from, to);
}

// A feature that is looked for over too small an area shows as a step where it is first found.
TEST(Terrain, HasNoStepsAlongLinesThroughTheVales) {
    constexpr double kStep = 0.5;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Terrain land = wild_terrain(seed);
        std::vector<double> xs(48'000);
        for (std::size_t i = 0; i < xs.size(); ++i) {
            xs[i] = static_cast<double>(i) * kStep - 12'000.0;
        }
        for (const double z : {-2500.0, -300.0}) {
            std::vector<float> heights(xs.size());
            land.heights(xs, std::span(&z, 1), heights);
            for (std::size_t i = 2; i < heights.size(); ++i) {
                if (std::abs(heights[i] - 2.0F * heights[i - 1] + heights[i - 2]) > 0.3F) {
                    ASSERT_LT(step_between(land, {xs[i - 1], z}, {xs[i], z}), 0.05F) << seed << " " << xs[i];
                }
            }
        }
    }
}

TEST(Terrain, AProfileWithNoBiomeOrAMissingLayerIsRefused) {
    TerrainProfile profile = wild_terrain(1).profile();
    profile.noise.nodes.pop_back();
    EXPECT_THAT(Terrain::create(profile, Seed{}).error().message, testing::HasSubstr("trails"));
    profile.biomes.clear();
    EXPECT_THAT(Terrain::create(profile, Seed{}).error().message, testing::HasSubstr("biome"));
}

TEST(Biomes, BlendAcrossTheirBorderAndArePickedAsOftenAsTheyShow) {
    const std::array biomes{Biome{.colour = Colour{0x000000}},
                            Biome{.from = {0.0F, -10.0F, -10.0F, -1e4F}, .colour = Colour{0xffffff}}};
    const Climate blend{0.1F, 0.1F, 0.1F, 1.0F};
    float last = 0.0F;
    for (int step = -12; step <= 12; ++step) {
        const Climate climate{.temperature = static_cast<float>(step) / 100.0F};
        const float white = blend_swards(biomes, climate, blend).colour.r;
        EXPECT_NEAR(white, last + 0.04F, 0.041F);
        last = white;
        float picked = 0.0F;
        for (int dice = 0; dice < 100; ++dice) {
            picked +=
                static_cast<float>(pick_biome(biomes, climate, blend, (static_cast<float>(dice) + 0.5F) / 100.0F)) /
                100.0F;
        }
        EXPECT_NEAR(picked, white, 0.011F);
    }
    EXPECT_EQ(last, 1.0F);
}

void expect_a_spawn_with_a_view(std::uint64_t seed) {
    const Terrain land = wild_terrain(seed);
    const Vale home = home_vale(land.profile().vales, land.seed());
    const auto around = land.heights(Samples::square(home.overlook - 2.0, 4.0, 2));
    const auto [low, high] = std::ranges::minmax(around);
    EXPECT_GT(low, kWaterLevel + 0.5F) << seed;
    EXPECT_LT(high - low, 2.5F) << seed;
    EXPECT_EQ(land.cover_at(home.overlook).forest, 0.0F) << seed;

    // Along the line to the island, water shows above all the ground before it.
    const float eye = land.height_at(home.overlook) + 1.7F;
    float skyline = -1e9F;
    bool sees_water = false;
    for (int step = 1; step < 100; ++step) {
        const glm::vec2 local = home.island * (static_cast<float>(step) / 100.0F);
        const float height = land.height_at(home.to_world(local));
        const float slope = (std::max(height, kWaterLevel) - eye) / glm::length(local);
        sees_water = sees_water || (height < kWaterLevel && slope > skyline);
        skyline = std::max(skyline, slope);
    }
    EXPECT_TRUE(sees_water) << seed;
    EXPECT_GT(land.height_at(home.to_world(home.island)), kWaterLevel + 0.3F) << seed;
    EXPECT_GT(land.height_at(home.to_world(home.peak)), 500.0F) << seed;
}

TEST(Spawn, IsDryLevelAndOpenAndSeesALakeAndAPeak) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        expect_a_spawn_with_a_view(seed);
    }
}

TEST(SlowSpawn, HasItsViewOnAnySeed) {
    for (std::uint64_t seed = 40; seed < 3000; ++seed) {
        expect_a_spawn_with_a_view(seed);
    }
}

}  // namespace
}  // namespace wildseed
