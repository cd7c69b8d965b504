#include <gtest/gtest.h>

#include <set>

#include "gen/voxel/voxel_extents.hpp"
#include "gen/voxel/voxel_toys.hpp"

namespace wildseed {
namespace {

/// Where it has voxels, whatever their paint.
std::set<std::array<int, 3>> toy_outline(const VoxelProfile& profile, Seed seed) {
    const VoxelModel model = merge_parts(make_voxel_toy(profile, seed));
    std::set<std::array<int, 3>> cells;
    for (const Voxel& voxel : model.voxels()) {
        const glm::ivec3 cell = glm::floor(model.centre_of(voxel.cell));
        cells.insert({cell.x, cell.y, cell.z});
    }
    return cells;
}

TEST(Toys, EveryShapeStandsOnTheGroundWithinItsRoomAndRepeats) {
    for (int index = 0; index < kVoxelShapeCount; ++index) {
        const auto shape = static_cast<VoxelShape>(index);
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            SCOPED_TRACE(testing::Message() << voxel_shape_names()[index] << ", seed " << seed);
            const VoxelProfile profile{.shape = shape, .team = seed % 2 == 0 ? VoxelTeam::blue : VoxelTeam::red};
            const VoxelToy toy = make_voxel_toy(profile, {seed});
            const VoxelModel whole = cropped(merge_parts(toy));
            ASSERT_GT(whole.voxel_count(), 0U);
            EXPECT_NEAR(whole.pivot.y, 0.0F, 1.0F);
            EXPECT_LE((static_cast<float>(whole.size().y) - whole.pivot.y) * toy.scale, voxel_extent(shape).height + 1.0F);
            EXPECT_TRUE(whole == cropped(merge_parts(make_voxel_toy(profile, {seed}))));
        }
    }
}

TEST(Toys, TheArmiesDifferInShapeAndNotOnlyInColour) {
    for (int index = 0; belongs_to_team(static_cast<VoxelShape>(index)); ++index) {
        const auto shape = static_cast<VoxelShape>(index);
        const auto blue = toy_outline({.shape = shape, .team = VoxelTeam::blue}, {1});
        const auto red = toy_outline({.shape = shape, .team = VoxelTeam::red}, {1});
        std::vector<std::array<int, 3>> unlike;
        std::ranges::set_symmetric_difference(blue, red, std::back_inserter(unlike));
        EXPECT_GT(unlike.size() * 10, blue.size()) << voxel_shape_names()[index];
    }
}

TEST(Toys, SeedsVaryTheVillage) {
    for (const VoxelShape shape : {VoxelShape::house, VoxelShape::oak, VoxelShape::bush}) {
        std::set<std::set<std::array<int, 3>>> outlines;
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            outlines.insert(toy_outline({.shape = shape}, {seed}));
        }
        EXPECT_GE(outlines.size(), 4U) << voxel_shape_names()[static_cast<std::size_t>(shape)];
    }
}

}  // namespace
}  // namespace wildseed
