#include <gtest/gtest.h>

#include <set>

#include "gen/dungeon/furniture_looks.hpp"
#include "gen/props/muzzles.hpp"
#include "gen/props/prop_support.hpp"

namespace wildseed {
namespace {

constexpr std::uint64_t kHouseSeeds = 24;
constexpr float kHair = 0.001F;

std::vector<Furniture> all_furniture() {
    std::vector<Furniture> kinds;
    kinds.reserve(kFurnitureBoxes.size());
    for (std::size_t i = 0; i < kFurnitureBoxes.size(); ++i) {
        kinds.push_back(static_cast<Furniture>(i));
    }
    return kinds;
}

Assembly assembly_of(PropShape shape) {
    Assembly assembly;
    assembly.add(usual_prop(shape).fine);
    return assembly;
}

void expect_within(const Prop& prop, glm::vec3 low, glm::vec3 high) {
    for (int axis = 0; axis < 3; ++axis) {
        EXPECT_GE(prop.low[axis], low[axis] - kHair) << "axis " << axis;
        EXPECT_LE(prop.high[axis], high[axis] + kHair) << "axis " << axis;
    }
}

TEST(HouseProps, FurnitureKeepsInsideItsBoxAndFillsIt) {
    for (const Furniture kind : all_furniture()) {
        const auto& [name, size] = box_of(kind);
        ASSERT_EQ(name_of(shape_of(kind)), name);
        for (std::uint64_t seed = 1; seed <= kHouseSeeds; ++seed) {
            SCOPED_TRACE(testing::Message() << name << ", seed " << seed);
            const Prop prop = make_furniture(kind, Seed{seed});
            expect_within(prop, size * glm::vec3(-0.5F, 0, -0.5F), size * glm::vec3(0.5F, 1, 0.5F));
            const glm::vec3 filled = (prop.high - prop.low) / size;
            EXPECT_GT(std::min({filled.x, filled.y, filled.z}), 0.9F);
            EXPECT_LT(prop.low.y, kHair);
        }
    }
}

TEST(HouseProps, AllKeepToTheirTriangleBudgets) {
    for (const PropShape shape : shapes_between(PropShape::crate, PropShape::trinket)) {
        // Only one of each of these is ever near.
        const bool alone = shape == PropShape::lone_door || shape == PropShape::shotgun;
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            const Prop prop = usual_prop(shape, seed);
            EXPECT_LE(prop.fine.triangle_count(), alone ? 2900U : 2500U) << name_of(shape);
            EXPECT_LE(prop.coarse.triangle_count(), 300U) << name_of(shape);
        }
    }
}

TEST(HouseProps, TheSeedVariesContentsAndDyes) {
    for (const Furniture kind : {Furniture::bookcase, Furniture::rack, Furniture::desk, Furniture::lockers}) {
        std::set<std::uint64_t> geometries;
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            Hasher hasher;
            for (const PropVertex& vertex : make_furniture(kind, Seed{seed}).fine.vertices) {
                hasher.add(vertex.position);
            }
            geometries.insert(hasher.value());
        }
        EXPECT_EQ(geometries.size(), 8U) << box_of(kind).name;
    }
    std::set<std::array<std::uint8_t, 3>> velvets;
    for (std::uint64_t seed = 1; seed <= kHouseSeeds; ++seed) {
        velvets.insert(make_furniture(Furniture::sofa, Seed{seed}).fine.vertices.front().colour);
    }
    EXPECT_EQ(velvets.size(), 5U);
}

TEST(HouseProps, EachLightHasAFlameOrALampBesideIt) {
    for (const Furniture kind : all_furniture()) {
        const std::optional<FurnitureLight> light = light_of(kind);
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            float nearest = 99.0F;
            for (const PropVertex& vertex : make_furniture(kind, Seed{seed}).coarse.vertices) {
                if (vertex.glow >= 2.0F) {
                    nearest = std::min(nearest, glm::distance(vertex.position, light ? light->place : kUp));
                }
            }
            EXPECT_EQ(nearest < 99.0F, light.has_value()) << box_of(kind).name;
            EXPECT_TRUE(!light || nearest < 0.35F) << box_of(kind).name;
        }
    }
}

TEST(HouseProps, DressingKeepsToItsSideOfWallsCeilingsAndFloors) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        for (const PropShape shape : {PropShape::sconce, PropShape::picture, PropShape::drapes}) {
            EXPECT_NEAR(usual_prop(shape, seed).low.z, 0.0F, kHair) << name_of(shape);
        }
        expect_within(usual_prop(PropShape::pendant, seed), {-0.38F, -1.33F, -0.38F}, {0.38F, 0, 0.38F});
        expect_within(usual_prop(PropShape::vines, seed), {-0.85F, -1.75F, -0.35F}, {0.85F, 0.1F, 0.35F});
        expect_within(usual_prop(PropShape::rug, seed), {-1.5F, 0.01F, -2.2F}, {1.5F, 0.02F, 2.2F});
        expect_within(usual_prop(PropShape::open_coffer, seed), {-0.475F, 0, -0.3F}, {0.475F, 1, 0.3F});
    }
}

TEST(HouseProps, DoorLeavesFillTheirArchFromBothSides) {
    for (const PropShape shape : {PropShape::hall_door, PropShape::iron_door}) {
        const Assembly leaf = assembly_of(shape);
        for (int cell = 0; cell < 18 * 30 * 2; ++cell) {
            const glm::vec2 at = glm::vec2(glm::ivec2(cell / 2 % 18, cell / 36)) * 0.1F + glm::vec2(-0.113F, 0.031F);
            const float side = cell % 2 == 0 ? 1.0F : -1.0F;
            const float outside = glm::length(glm::vec2(at.x - 0.75F, std::max(at.y - 2.0F, 0.0F))) - 0.75F;
            const auto hits = leaf.cast({at, side}, {0, 0, -side});
            if (std::abs(outside) > 0.01F) {
                ASSERT_EQ(!hits.empty() && hits.front().front, outside < 0.0F) << name_of(shape) << " " << cell;
            }
        }
    }
}

TEST(HouseProps, TheLoneDoorIsSlimAndLetsLightOutOnBothSides) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const Prop door = usual_prop(PropShape::lone_door, seed);
        expect_within(door, {-0.9F, -0.6F, -0.65F}, {0.9F, 4, 0.65F});
        EXPECT_NEAR(door.low.y, -0.6F, kHair);
        for (const PropVertex& vertex : door.fine.vertices) {
            ASSERT_TRUE(vertex.position.y < 0.17F || std::abs(vertex.position.z) <= 0.25F) << vertex.position.y;
        }
    }
    // The light is a sheet at z = 0, which the gap shows and the leaf hides.
    const Assembly door = assembly_of(PropShape::lone_door);
    for (const float side : {-1.0F, 1.0F}) {
        EXPECT_NEAR(door.cast({0.45F, 1.23F, side}, {0, 0, -side}).at(0).distance, 1.0F, 0.005F);
        EXPECT_LT(door.cast({0.0F, 1.23F, side}, {0, 0, -side}).at(0).distance, 0.9F);
    }
}

TEST(HouseProps, WeaponsAreGrippedAtTheirOriginAndShootFromTheirMuzzles) {
    for (const PropShape shape : shapes_between(PropShape::pipe, PropShape::shotgun)) {
        const float half_grip = 1.0F - assembly_of(shape).cast({1, 0.001F, 0.001F}, {-1, 0, 0}).at(0).distance;
        EXPECT_NEAR(half_grip, 0.019F, 0.007F) << name_of(shape);
    }
    for (const PropShape shape : shapes_between(PropShape::pipe, PropShape::poker)) {
        EXPECT_GT(usual_prop(shape).high.y, 0.45F) << name_of(shape);
    }
    for (const auto& [shape, bore] : {std::pair(PropShape::pistol, kPistolMuzzlePlace),
                                      std::pair(PropShape::shotgun, kShotgunMuzzlePlace + glm::vec3(0.0155F, 0, 0))}) {
        EXPECT_NEAR(usual_prop(shape).high.z, bore.z, kHair) << name_of(shape);
        const auto hits = assembly_of(shape).cast(bore + glm::vec3(kHair, kHair, 1), {0, 0, -1});
        EXPECT_NEAR(hits.at(0).distance, 1.01F, 0.005F) << name_of(shape);
    }
}

TEST(HouseProps, PinnedHash) {
    Hasher meshes;
    for (const PropShape shape : shapes_between(PropShape::crate, PropShape::trinket)) {
        const Prop prop = usual_prop(shape, 7);
        meshes.add_all(prop.fine.vertices).add_all(prop.fine.indices).add_all(prop.coarse.vertices);
    }
    EXPECT_EQ(meshes.value(), 3136566787609572097ULL);
}

}  // namespace
}  // namespace wildseed
