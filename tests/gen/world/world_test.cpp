#include <gmock/gmock.h>

#include "gen/world/world_support.hpp"

namespace wildseed {
namespace {

void append(std::vector<Placement>& all, const std::vector<Placement>& more) {
    all.insert(all.end(), more.begin(), more.end());
}

TEST(World, AnAreaHoldsExactlyWhatItsQuartersHold) {
    const World& world = wild_world();
    const auto expect_same = [](glm::dvec2 middle, double reach, const auto& within) {
        std::vector<Placement> quarters;
        for (const glm::dvec2 corner : {glm::dvec2(-1, -1), {1, -1}, {-1, 1}, {1, 1}}) {
            append(quarters, within(Area::around(middle + corner * reach / 2.0, reach / 2.0)));
        }
        const auto whole = within(Area::around(middle, reach));
        EXPECT_FALSE(whole.empty());
        EXPECT_EQ(hash_of(whole), hash_of(quarters));
    };
    for (const glm::dvec2 middle : {glm::dvec2(-20.0, 10.0), {1e9, 1e9}}) {
        expect_same(middle, 256.0, [&](const Area& area) { return world.trees(area); });
        expect_same(middle, 64.0, [&](const Area& area) { return world.undergrowth(area); });
        expect_same(middle, 2048.0, [&](const Area& area) { return world.landmarks(area); });
    }
}

TEST(World, RanksSliceTheForestEvenly) {
    const Area area = Area::around({0.0, 500.0}, 300.0);
    const auto all = wild_world().trees(area);
    auto slices = wild_world().trees(area, {0.0F, 0.25F});
    EXPECT_NEAR(static_cast<double>(slices.size()) / static_cast<double>(all.size()), 0.25, 0.03);
    append(slices, wild_world().trees(area, {0.25F, 1.0F}));
    EXPECT_EQ(hash_of(slices), hash_of(all));
}

TEST(World, TreesStandInTheGroundApartAndOffPathsAndOutOfDeepWater) {
    const World& world = wild_world();
    const auto trees = world.trees(Area::around({-200.0, 100.0}, 400.0));
    ASSERT_GT(trees.size(), 1000U);
    for (const Placement& tree : trees) {
        const Cover cover = world.terrain().cover_at(flat(tree.position));
        ASSERT_LE(tree.position.y, cover.climate.height);
        ASSERT_GT(tree.position.y, cover.climate.height - 0.6);
        ASSERT_GT(cover.climate.height, kWaterLevel - 1.0F);
        ASSERT_TRUE(cover.trail > 2.0F || (cover.levelled && cover.cleared == 1.0F)) << "Only towns plant by a path.";
        const auto touches = [&](const Placement& other) {
            return glm::distance(flat(other.position), flat(tree.position)) < 1.5;
        };
        ASSERT_EQ(std::ranges::count_if(trees, touches), 1);
    }
}

TEST(World, NothingStandsOnTheSpawnAndAGiantTreeIsInSight) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const auto world = World::create(Seed{seed}).value();
        const Viewpoint spawn = world->spawn();
        const Area underfoot = Area::around(spawn.place, 5.0);
        EXPECT_EQ(
            world->trees(underfoot).size() + world->undergrowth(underfoot).size() + world->landmarks(underfoot).size(),
            0U);
        const auto is_giant_ahead = [&](const Placement& landmark) {
            return world->specimens()[landmark.specimen].reference.starts_with("tree/giant") &&
                   glm::dot(glm::normalize(flat(landmark.position) - spawn.place),
                            glm::dvec2(flat(heading(spawn.yaw)))) > 0.8;
        };
        EXPECT_TRUE(std::ranges::any_of(world->landmarks(Area::around(spawn.place, 800.0)), is_giant_ahead)) << seed;
    }
}

TEST(World, ASiteFlattensAndClearsItsGroundAndLeavesTheRestAlone) {
    const World& wild = wild_world();
    const glm::dvec2 centre = flat(wild.trees(Area::around({0.0, 500.0}, 200.0)).at(100).position);
    const std::array<SitePlanner, 1> planners{[&](const Terrain& land, const Area&) {
        return std::vector{Site{centre, 60.0F, 20.0F, land.height_at(centre) + 3.0F}};
    }};
    const auto town = World::create(load_profile<WorldProfile>("wilds").value(), wild.seed(), planners).value();

    EXPECT_THAT(town->terrain().heights(Samples::square(centre - 40.0, 10.0, 9)),
                testing::Each(wild.terrain().height_at(centre) + 3.0F));
    const Area square = Area::around(centre, 40.0);
    EXPECT_FALSE(wild.trees(square).empty());
    EXPECT_EQ(town->trees(square).size() + town->undergrowth(square).size(), 0U);

    const Area outside = Area::around(centre + 200.0, 110.0);
    EXPECT_EQ(town->terrain().height_at(outside.low), wild.terrain().height_at(outside.low));
    EXPECT_EQ(hash_of(town->trees(outside)), hash_of(wild.trees(outside)));
}

TEST(World, AnUnknownBiomeOrModelIsNamed) {
    const auto error_with = [](const BiomeGrowth& growth) {
        WorldProfile profile;
        profile.biomes.push_back(growth);
        const auto world = World::create(profile, Seed{});
        return world ? std::string() : world.error().message;
    };
    EXPECT_THAT(error_with({.name = "tundra"}), testing::HasSubstr("tundra"));
    EXPECT_THAT(error_with({.name = "meadow", .trees = {{.model = "tree/triffid"}}}), testing::HasSubstr("triffid"));
}

}  // namespace
}  // namespace wildseed
