#include <gtest/gtest.h>

#include "core/voxel/voxel_mesh.hpp"
#include "core/voxel/voxel_toy.hpp"
#include "voxel_samples.hpp"

namespace wildseed {
namespace {

using FaceSet = std::multiset<std::array<int, 5>>;  // A cell, a face and a type.

FaceSet bare_faces(const VoxelModel& model) {
    FaceSet faces;
    for (const auto& [cell, type] : model.voxels()) {
        for (int face = 0; face < 6; ++face) {
            if (model.at(cell + kVoxelFaceNormals[face]) == 0) {
                faces.insert({cell.x, cell.y, cell.z, face, type});
            }
        }
    }
    return faces;
}

FaceSet covered_faces(const VoxelModel& model, std::span<const VoxelQuad> quads) {
    FaceSet faces;
    for (const VoxelQuad& quad : quads) {
        const glm::vec3 u = (quad.corners[1] - quad.corners[0]) / static_cast<float>(quad.width);
        const glm::vec3 v = (quad.corners[3] - quad.corners[0]) / static_cast<float>(quad.height);
        const glm::vec3 outward = glm::cross(u, v);
        EXPECT_EQ(glm::ivec3(outward), kVoxelFaceNormals[quad.face]);
        for (int i = 0; i < quad.width * quad.height; ++i) {
            const glm::vec2 along = glm::vec2(i % quad.width, i / quad.width) + 0.5F;
            const glm::ivec3 cell = model.cell_at(quad.corners[0] + u * along.x + v * along.y - outward / 2.0F);
            faces.insert({cell.x, cell.y, cell.z, quad.face, quad.type});
        }
    }
    return faces;
}

TEST(VoxelMesh, CoversEveryBareFaceOnceAndFacesOutwards) {
    Rng rng(Seed{1});
    for (int trial = 0; trial < 60; ++trial) {
        VoxelModel model = random_voxels(rng, 9, 0.1F + 0.2F * static_cast<float>(trial % 5));
        fill_voxels(model, {0, 0, 0}, model.size() / 2);
        model.pivot = {2.5F, -1.0F, 3.0F};
        const FaceSet bare = bare_faces(model);
        ASSERT_EQ(count_exposed_faces(model), bare.size());
        for (const VoxelMerging merging : {VoxelMerging::shaded, VoxelMerging::full}) {
            ASSERT_EQ(covered_faces(model, mesh_voxels(model, merging)), bare) << trial;
        }
    }
    EXPECT_TRUE(mesh_voxels({}, VoxelMerging::full).empty());
}

TEST(VoxelMesh, ABlockIsSixQuadsAndAnInnerCornerIsShaded) {
    VoxelModel model({12, 7, 9});
    fill_voxels(model, {0, 0, 0}, model.size() - 1);
    EXPECT_EQ(mesh_voxels(model, VoxelMerging::full).size(), 6U);
    const std::vector<VoxelQuad> shaded = mesh_voxels(model, VoxelMerging::shaded);
    ASSERT_EQ(shaded.size(), 6U);
    EXPECT_TRUE(std::ranges::all_of(shaded, [](const VoxelQuad& quad) { return quad.edges == 15; }));

    fill_voxels(model, {4, 1, 0}, model.size() - 1, 0);
    for (const VoxelQuad& quad : mesh_voxels(model, VoxelMerging::shaded)) {
        for (std::size_t i = 0; i < 4 && quad.face == 2; ++i) {
            EXPECT_EQ(quad.occlusion[i] < 255, quad.corners[i].y == 1.0F && quad.corners[i].x < 5.5F)
                << quad.corners[i].x;
        }
    }
}

TEST(VoxelMesh, ExportsKeepWhatIsSeenThroughGlass) {
    VoxelModel model({3, 3, 3});
    model.palette = {{}, {{0xFFFFFF}, VoxelMaterial::glass, 0.7F}, {{0xFF0000}}};
    fill_voxels(model, {0, 0, 0}, {2, 2, 2});
    model.set({1, 1, 1}, 2);
    EXPECT_EQ(mesh_voxels(model, VoxelMerging::full).size(), 12U);
    model.palette[1].strength = 0.0F;
    EXPECT_EQ(mesh_voxels(model, VoxelMerging::full).size(), 6U);
}

TEST(VoxelModel, CroppingKeepsEveryVoxelInItsPlace) {
    VoxelModel model({9, 8, 7});
    model.pivot = {4.0F, 1.0F, -2.0F};
    fill_voxels(model, {2, 3, 1}, {5, 3, 2});
    model.set({-1, 0, 99}, 1);
    EXPECT_EQ(model.voxel_count(), 8U);
    EXPECT_EQ(cropped(model).size(), glm::ivec3(4, 1, 2));
    EXPECT_EQ(voxel_set(cropped(model)), voxel_set(model));
    EXPECT_TRUE(cropped(VoxelModel({3, 3, 3})).cells().empty());
    EXPECT_TRUE(fits_voxel_grid({2048, 16, 2048}));
    EXPECT_FALSE(fits_voxel_grid({2048, 17, 2048}) || fits_voxel_grid({2049, 1, 1}) || fits_voxel_grid({-1, 1, 1}));
}

TEST(VoxelModel, AFullPaletteAnswersWithItsNearestColour) {
    VoxelPalette palette;
    for (std::uint32_t red = 1; red <= kMostVoxelTypes; ++red) {
        ASSERT_EQ(find_or_add_type(palette, {{red << 16U}}), red);
    }
    EXPECT_EQ(find_or_add_type(palette, {{0x070000}}), 7);
    EXPECT_EQ(find_or_add_type(palette, {{0x400102}}), 0x40);
    EXPECT_EQ(palette.size(), 256U);
}

TEST(VoxelModel, CoarseningKeepsAThinPoleAndTheColourOfTheSkin) {
    VoxelModel model({4, 8, 4});
    fill_voxels(model, {0, 0, 0}, {3, 2, 3}, 1);
    fill_voxels(model, {0, 3, 0}, {3, 3, 3}, 2);
    fill_voxels(model, {1, 4, 1}, {1, 7, 1}, 3);
    const VoxelModel coarse = coarsened(model, 2);
    EXPECT_EQ(coarse.size(), glm::ivec3(2, 4, 2));
    EXPECT_EQ(coarse.at({1, 1, 1}), 2);
    EXPECT_EQ(coarse.at({0, 3, 0}), 3);
    EXPECT_EQ(coarse.at({1, 3, 1}), 0);
}

TEST(VoxelModel, ARayStopsAtTheFirstVoxelOnItsWay) {
    constexpr float kStride = 0.01F;
    Rng rng(Seed{2});
    int hits = 0;
    for (int trial = 0; trial < 200; ++trial) {
        VoxelModel model = random_voxels(rng, glm::ivec3(8), 0.1F);
        model.pivot = glm::vec3(4.0F);
        const glm::vec3 from = rng.direction() * 12.0F;
        const glm::vec3 way = glm::normalize(rng.direction() * 4.0F - from);
        const auto hit = first_voxel_hit(model, from, way);
        const float clear = hit ? hit->distance : 24.0F;
        for (int step = 1; static_cast<float>(step + 1) * kStride < clear; ++step) {
            ASSERT_EQ(model.at(model.cell_at(from + way * static_cast<float>(step) * kStride)), 0) << trial;
        }
        if (hit) {
            const glm::vec3 offset = from + way * hit->distance - model.centre_of(hit->cell);
            ASSERT_NE(model.at(hit->cell), 0);
            ASSERT_NEAR(glm::dot(offset, glm::vec3(hit->normal)), 0.5F, 1e-3F);
            ++hits;
        }
    }
    EXPECT_GT(hits, 50);
}

TEST(VoxelToy, PartsMergeWhereTheyRestAndMoveAboutTheirOwnOrigin) {
    VoxelModel bar({4, 1, 1});
    fill_voxels(bar, {0, 0, 0}, {3, 0, 0});
    bar.pivot = glm::vec3(0.5F);
    VoxelToy toy = toy_of_model(bar);
    toy.parts.push_back({"barrel", bar, {kUp, rotation_about(kUnitZ, kPi / 2.0F)}, VoxelMotion::recoil});
    const VoxelModel whole = merge_parts(toy);
    EXPECT_EQ(whole.size(), glm::ivec3(4, 5, 1));
    EXPECT_EQ(whole.voxel_count(), 8U);
    EXPECT_NEAR(toy.parts[1].matrix(3.0F)[3].y, -2.0F, 1e-4F);
}

}  // namespace
}  // namespace wildseed
