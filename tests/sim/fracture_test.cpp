#include "sim/voxel/fracture.hpp"

#include <gtest/gtest.h>

#include "core/hash.hpp"
#include "sim/voxel/carving.hpp"
#include "voxel_samples.hpp"

namespace wildseed {
namespace {

/// With no help from the code under test.
bool is_joined(std::span<const Voxel> voxels) {
    std::vector<Voxel> left(voxels.begin(), voxels.end());
    auto reached = left.begin() + 1;
    for (auto next = left.begin(); next != reached; ++next) {
        reached = std::partition(reached, left.end(), [&](const Voxel& other) {
            const glm::ivec3 apart = glm::abs(other.cell - next->cell);
            return apart.x + apart.y + apart.z == 1;
        });
    }
    return reached == left.end();
}

void expect_partition(const VoxelModel& model, std::span<const VoxelPiece> pieces) {
    VoxelSet all;
    for (const VoxelPiece& piece : pieces) {
        ASSERT_TRUE(!piece.voxels.empty() && is_joined(piece.voxels));
        all.merge(voxel_set(model, piece.voxels));
        glm::vec3 moment(0.0F);
        for (const Voxel& voxel : piece.voxels) {
            moment += model.centre_of(voxel.cell) - piece.centre_of_mass;
        }
        ASSERT_LT(glm::length(moment), 1e-2F);
    }
    ASSERT_EQ(all, voxel_set(model));
}

/// Walls, and a roof that hangs above them.
VoxelModel church_with_loose_roof() {
    VoxelModel model({12, 10, 8});
    fill_voxels(model, {0, 0, 0}, {11, 5, 7});
    fill_voxels(model, {1, 0, 1}, {10, 5, 6}, 0);
    fill_voxels(model, {0, 8, 0}, {11, 8, 7}, 2);
    return model;
}

TEST(Fracture, EveryVoxelLandsInExactlyOneConnectedPiece) {
    Rng rng(Seed{1});
    for (int trial = 0; trial < 150; ++trial) {
        VoxelModel model = random_voxels(rng, 9, 0.2F + 0.2F * static_cast<float>(trial % 5));
        model.pivot = {1.0F, 2.0F, -3.0F};
        const auto total = static_cast<int>(model.voxel_count());
        for (const int count : {1, 2 + rng.below(20), total, total + 7}) {
            const std::vector<VoxelPiece> pieces = fracture(model, count, Seed{rng.bits()});
            ASSERT_GE(std::ssize(pieces), std::min(count, total));
            ASSERT_LE(pieces.size(), count + connected_parts(model).size());
            ASSERT_NO_FATAL_FAILURE(expect_partition(model, pieces)) << trial << " " << count;
        }
    }
    EXPECT_TRUE(fracture({}, 5, Seed{1}).empty());
}

TEST(Fracture, ASolidBlockBreaksIntoThatManyVoronoiCells) {
    Rng rng(Seed{2});
    const VoxelModel block = random_voxels(rng, glm::ivec3(20), 1.0F);
    const std::vector<VoxelPiece> pieces = fracture(block, 12, Seed{3});
    ASSERT_EQ(pieces.size(), 12U);
    for (const VoxelPiece& piece : pieces) {
        for (const Voxel& voxel : piece.voxels) {
            const auto from_seed = [&](const VoxelPiece& of) {
                return glm::length(glm::vec3(of.voxels.front().cell - voxel.cell));
            };
            // Only a sliver too thin to be joined by faces goes to a neighbour.
            ASSERT_LT(from_seed(piece), from_seed(*std::ranges::min_element(pieces, {}, from_seed)) + 0.6F);
        }
    }
}

TEST(Fracture, ARoofThatNoSeedReachesIsAPieceOfItsOwn) {
    const VoxelModel church = church_with_loose_roof();
    const std::array<glm::ivec3, 5> seeds{{{0, 0, 0}, {11, 5, 7}, {11, 5, 7}, {5, 3, 3}, {-4, 0, 99}}};
    const std::vector<VoxelPiece> pieces = fracture_from(church, seeds);
    ASSERT_EQ(pieces.size(), 3U);
    EXPECT_EQ(pieces.back().voxels.size(), 96U);
    EXPECT_EQ(pieces.back().centre_of_mass, glm::vec3(6.0F, 8.5F, 4.0F));
    EXPECT_EQ(model_of_piece(church, pieces.back()).pivot, glm::vec3(6.0F, 0.5F, 4.0F));
    expect_partition(church, pieces);
}

TEST(Fracture, IsPinnedForASeedAndDiffersForAnother) {
    const auto hash_of = [](Seed seed) {
        Hasher hasher;
        for (const VoxelPiece& piece : fracture(church_with_loose_roof(), 9, seed)) {
            for (const Voxel& voxel : piece.voxels) {
                hasher.add(voxel.cell);
            }
            hasher.add(piece.centre_of_mass);
        }
        return hasher.value();
    };
    EXPECT_EQ(hash_of(Seed{1}), 0x970b1b290a322292U);
    EXPECT_NE(hash_of(Seed{2}), hash_of(Seed{1}));
}

TEST(Carving, TakesExactlyTheBall) {
    Rng rng(Seed{4});
    for (int trial = 0; trial < 40; ++trial) {
        const VoxelModel before = random_voxels(rng, 12, 0.7F);
        VoxelModel after = before;
        const glm::vec3 centre = rng.direction() * 5.0F + 4.0F;
        const std::vector<Voxel> taken = carve_ball(after, centre, 4.0F);
        for (const Voxel& voxel : before.voxels()) {
            ASSERT_EQ(after.at(voxel.cell) == 0, glm::distance(before.centre_of(voxel.cell), centre) <= 4.0F);
        }
        VoxelSet both = voxel_set(after);
        both.merge(voxel_set(before, taken));
        ASSERT_EQ(both, voxel_set(before));
    }
}

TEST(Carving, AnArchStandsOnOneLegAndFallsWithNone) {
    VoxelModel arch({11, 9, 1});
    fill_voxels(arch, {0, 0, 0}, {10, 8, 0});
    fill_voxels(arch, {1, 0, 0}, {9, 7, 0}, 0);
    carve_ball(arch, {0.5F, 3.5F, 0.5F}, 1.0F);
    EXPECT_TRUE(take_unsupported(arch).empty());
    carve_ball(arch, {10.5F, 3.5F, 0.5F}, 1.0F);
    const std::vector<VoxelPiece> fallen = take_unsupported(arch);
    ASSERT_EQ(fallen.size(), 1U);
    EXPECT_EQ(fallen.front().voxels.size(), 17U);
    EXPECT_EQ(arch.voxel_count(), 4U);
}

TEST(Carving, WhatFallsIsWhatNoChainOfTouchesJoinsToTheGround) {
    Rng rng(Seed{5});
    for (int trial = 0; trial < 60; ++trial) {
        VoxelModel model = random_voxels(rng, 10, 0.13F);
        std::vector<Voxel> voxels = model.voxels();
        auto held = std::ranges::partition(voxels, [](const Voxel& voxel) { return voxel.cell.y == 0; }).begin();
        for (auto next = voxels.begin(); next != held; ++next) {
            held = std::partition(held, voxels.end(), [&](const Voxel& other) {
                return glm::clamp(other.cell, next->cell - 1, next->cell + 1) == other.cell;
            });
        }
        VoxelSet fallen;
        for (const VoxelPiece& piece : take_unsupported(model)) {
            fallen.merge(voxel_set(model, piece.voxels));
        }
        ASSERT_EQ(voxel_set(model), voxel_set(model, {voxels.begin(), held})) << trial;
        ASSERT_EQ(fallen, voxel_set(model, {held, voxels.end()})) << trial;
    }
}

}  // namespace
}  // namespace wildseed
