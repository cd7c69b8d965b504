#include <gtest/gtest.h>

#include "core/profile.hpp"
#include "gen/battlefield/battlefield.hpp"
#include "gen/voxel/voxel_extents.hpp"
#include "gen/voxel/voxel_toys.hpp"

namespace wildseed {
namespace {

VoxelModel whole_toy(const VoxelProfile& profile, std::uint64_t seed = 1) {
    return merge_parts(make_voxel_toy(profile, Seed{seed}));
}

void expect_sound(const VoxelToy& toy) {
    for (const VoxelPart& part : toy.parts) {
        EXPECT_GT(part.model.voxel_count(), 0U) << part.name;
        EXPECT_EQ(part.model.palette, toy.parts.front().model.palette) << part.name;
        EXPECT_LT(std::ranges::max(part.model.cells()), part.model.palette.size()) << part.name;
    }
}

TEST(VoxelToys, EveryProfileMakesASoundToyOnTheGroundAndMakesItAgain) {
    const std::vector<std::string> names = profile_names(VoxelProfile::kKind);
    ASSERT_GE(std::ssize(names), kVoxelShapeCount);
    for (const std::string& name : names) {
        SCOPED_TRACE(name);
        const VoxelProfile profile = load_profile<VoxelProfile>(name).value();
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const VoxelToy toy = make_voxel_toy(profile, Seed{seed});
            expect_sound(toy);
            const VoxelModel whole = merge_parts(toy);
            EXPECT_NEAR(whole.pivot.y, 0.0F, 1.0F);
            EXPECT_LE(static_cast<float>(whole.size().y) * toy.scale, voxel_extent(profile.shape).height + 2.0F);
            EXPECT_TRUE(whole == whole_toy(profile, seed));
        }
    }
}

TEST(VoxelToys, TheSidesDifferInShapeAndUnitsHaveMuzzlesThatPointAhead) {
    for (const VoxelShape shape :
         {VoxelShape::soldier, VoxelShape::tank, VoxelShape::cannon, VoxelShape::plane, VoxelShape::headquarters}) {
        const VoxelModel blue = whole_toy({shape, VoxelTeam::blue});
        const VoxelModel red = whole_toy({shape, VoxelTeam::red});
        const auto lacking = [](const VoxelModel& one, const VoxelModel& other) {
            return std::ranges::count_if(one.voxels(), [&](const Voxel& voxel) {
                return other.at(other.cell_at(one.centre_of(voxel.cell))) == 0;
            });
        };
        EXPECT_GT(lacking(blue, red) + lacking(red, blue), std::ssize(blue.voxels()) / 25) << static_cast<int>(shape);
        if (shape != VoxelShape::headquarters) {
            const VoxelToy toy = make_voxel_toy({shape, VoxelTeam::red, VoxelStance::aim}, Seed{1});
            ASSERT_FALSE(toy.muzzles.empty());
            EXPECT_GT(toy.muzzles.front().direction.x, 0.5F);
        }
    }
}

TEST(VoxelToys, SeedsVarySceneryAndFieldsHoldAtTheirLimits) {
    for (const VoxelShape shape : {VoxelShape::house, VoxelShape::oak, VoxelShape::hedge}) {
        EXPECT_FALSE(whole_toy({shape}, 1) == whole_toy({shape}, 2));
    }
    EXPECT_GT(whole_toy({.shape = VoxelShape::fence, .length = 100}).size().z, 90);
    EXPECT_GT(whole_toy({.shape = VoxelShape::pine, .height = 70}).size().y, 60);
    for (int shape = 0; shape < kVoxelShapeCount; ++shape) {
        for (const auto& [length, height] : {std::pair(1, 1), {120, 80}}) {
            SCOPED_TRACE(voxel_shape_names()[shape]);
            expect_sound(
                make_voxel_toy({.shape = static_cast<VoxelShape>(shape), .length = length, .height = height}, Seed{1}));
        }
    }
}

TEST(VoxelToys, ArePinned) {
    Hasher hasher;
    for (int shape = 0; shape < kVoxelShapeCount; ++shape) {
        hasher.add_all(whole_toy({static_cast<VoxelShape>(shape)}, 7).cells());
    }
    EXPECT_EQ(hasher.value(), 0x2e15c299e8498309U) << fmt::format("{:#x}", hasher.value());
}

TEST(Battlefield, IsPinned) {
    const front::Battlefield field = front::generate_battlefield(Seed{7});
    Hasher hasher;
    for (const front::Scenery& thing : field.scenery) {
        hasher.add(thing.kind).add(thing.variant).add(thing.place).add(thing.yaw).add(field.soil_at(thing.place).mud);
    }
    hasher.add_all(field.trenches[0]).add_all(field.trenches[1]);
    EXPECT_EQ(hasher.value(), 0xbde3ec8b3daa11a1U) << fmt::format("{:#x}", hasher.value());
}

}  // namespace
}  // namespace wildseed
