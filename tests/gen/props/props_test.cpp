#include <gtest/gtest.h>

#include <set>

#include "core/profile.hpp"
#include "gen/props/catalogue.hpp"
#include "gen/props/finishes.hpp"
#include "gen/props/icon.hpp"
#include "gen/props/prop_support.hpp"

namespace wildseed {
namespace {

using enum PropShape;

void expect_sound(const PropMesh& mesh) {
    ASSERT_GT(mesh.triangle_count(), 0U);
    ASSERT_EQ(mesh.indices.size() % 3, 0U);
    ASSERT_LT(std::ranges::max(mesh.indices), mesh.vertices.size());
    for (const PropVertex& v : mesh.vertices) {
        ASSERT_TRUE(std::isfinite(v.position.x + v.position.y + v.position.z + v.uv.x + v.uv.y + v.glow));
        ASSERT_NEAR(glm::length(glm::vec3(v.normal[0], v.normal[1], v.normal[2])), 127.0F, 2.0F);
    }
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        ASSERT_EQ(mesh.vertices[mesh.indices[i]].finish, mesh.vertices[mesh.indices[i / 3 * 3]].finish);
    }
}

TEST(Props, RecipesFollowTheOrderOfShapes) {
    ASSERT_EQ(props::all_recipes().size(), shapes_between(log, glider).size());
    for (const PropShape shape : shapes_between(log, glider)) {
        EXPECT_EQ(props::recipe_of(shape).shape, shape) << name_of(shape);
    }
}

TEST(Props, EveryShapeIsSoundAndHasItsOwnGeometry) {
    std::set<std::uint64_t> geometries;
    for (const PropShape shape : shapes_between(log, glider)) {
        SCOPED_TRACE(name_of(shape));
        const Prop prop = usual_prop(shape);
        expect_sound(prop.fine);
        expect_sound(prop.coarse);
        EXPECT_LE(prop.coarse.triangle_count(), prop.fine.triangle_count());
        Hasher hasher;
        for (const PropVertex& vertex : prop.fine.vertices) {
            hasher.add(vertex.position);
        }
        EXPECT_TRUE(geometries.insert(hasher.value()).second);
    }
}

TEST(Props, ItemsStandOnTheirOrigin) {
    for (const auto& family : {shapes_between(log, salve), shapes_between(hat, scarf), shapes_between(bullets, cog)}) {
        for (const PropShape shape : family) {
            const Prop prop = usual_prop(shape);
            EXPECT_EQ(prop.low.y, 0.0F) << name_of(shape);
            EXPECT_LT(glm::length(flat(prop.low + prop.high)), 1e-5F) << name_of(shape);
            EXPECT_LT(glm::distance(prop.low, prop.high), 1.2F) << name_of(shape);
        }
    }
}

TEST(Props, ToolsAreGrippedAtTheirOriginAndFaceForwards) {
    for (const PropShape shape : shapes_between(stone_axe, flask)) {
        Assembly tool;
        tool.add(usual_prop(shape).fine);
        const auto hits = tool.cast({1.0F, 0.001F, 0.001F}, {-1.0F, 0.0F, 0.0F});
        ASSERT_FALSE(hits.empty()) << name_of(shape);
        EXPECT_GT(hits.front().distance, 0.97F) << name_of(shape);
    }
    for (const PropShape shape : {stone_axe, axe, stone_pick, knife}) {
        const Prop prop = usual_prop(shape);
        EXPECT_GT(prop.high.z, -prop.low.z) << name_of(shape);
        EXPECT_GT(prop.high.y, -prop.low.y) << name_of(shape);
    }
}

TEST(Props, WildThingsAreCheapAndRiseAboveTheGrass) {
    for (const PropShape shape : shapes_between(pack, mound)) {
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            const Prop prop = usual_prop(shape, seed);
            EXPECT_LE(prop.fine.triangle_count(), 500U) << name_of(shape);
            EXPECT_LE(prop.coarse.triangle_count(), 120U) << name_of(shape);
            EXPECT_GT(prop.high.y, 0.4F) << name_of(shape);
        }
    }
}

TEST(Props, PartsAndFurnitureFillTheirStatedBoxes) {
    struct Stated {
        PropShape shape;
        glm::vec3 low;
        glm::vec3 high;
        std::size_t triangles;
    };
    const std::vector<Stated> all{{foundation, {-1.75F, -3, -1.75F}, {1.75F, 0, 1.75F}, 450},
                                  {floor, {-1.5F, -0.2F, -1.5F}, {1.5F, 0, 1.5F}, 200},
                                  {post, {-0.13F, 0, -0.13F}, {0.13F, 3, 0.13F}, 120},
                                  {wall, {-1.5F, 0, -0.1F}, {1.5F, 3, 0.1F}, 600},
                                  {doorway, {-1.5F, 0, -0.16F}, {1.5F, 3, 0.16F}, 800},
                                  {door, {0, 0, -0.07F}, {1.3F, 2.3F, 0.07F}, 400},
                                  {fence, {-1.57F, -0.3F, -0.08F}, {1.57F, 1.1F, 0.08F}, 400},
                                  {stairs, {-0.9F, 0, -1.5F}, {0.9F, 4.02F, 1.5F}, 700},
                                  {bed, {-0.55F, 0, -1.05F}, {0.55F, 1.06F, 1.05F}, 900},
                                  {workbench, {-0.9F, 0, -0.4F}, {0.9F, 1.11F, 0.4F}, 1100},
                                  {chest, {-0.5F, 0, -0.3F}, {0.5F, 0.6F, 0.3F}, 600},
                                  {kiln, {-0.64F, -0.1F, -0.62F}, {0.64F, 1.7F, 0.62F}, 700}};
    for (const Stated& stated : all) {
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            const Prop prop = usual_prop(stated.shape, seed);
            EXPECT_LT(glm::distance(prop.low, stated.low), 0.025F) << name_of(stated.shape);
            EXPECT_LT(glm::distance(prop.high, stated.high), 0.025F) << name_of(stated.shape);
            EXPECT_LE(prop.fine.triangle_count(), stated.triangles) << name_of(stated.shape);
        }
    }
}

TEST(Props, ColoursDefaultToTheShapesOwnAndSizeScales) {
    const auto read = [](const std::string& toml) {
        return read_profile<PropProfile>({"test", "format = 1\nkind = \"prop\"\n" + toml}).value();
    };
    const PropProfile green = read("shape = \"apple\"\nmain = \"#80c040\"\nsize = 2");
    EXPECT_EQ(green.colours().main, Colour{0x80c040});
    EXPECT_EQ(green.colours().trim, props::recipe_of(apple).colours.trim);
    EXPECT_NE(read("shape = \"apple\"").colours().main, read("shape = \"coal\"").colours().main);
    EXPECT_NEAR(make_prop(green, Seed{1}).high.y, usual_prop(apple).high.y * 2.0F, 1e-5F);
    for (const std::string& name : profile_names(PropProfile::kKind)) {
        EXPECT_TRUE(load_profile<PropProfile>(name)) << name;
    }
}

TEST(Props, IconsFillTheirSquareWithoutTouchingItsEdge) {
    constexpr int kSide = 48;
    for (const PropShape shape : shapes_between(log, glider)) {
        const Image icon = draw_icon(usual_prop(shape), kSide);
        int solid = 0;
        int soft = 0;
        int on_edge = 0;
        for (int i = 0; i < kSide * kSide; ++i) {
            const glm::ivec2 at{i % kSide, i / kSide};
            const int alpha = icon.at(at.x, at.y)[3];
            solid += static_cast<int>(alpha == 255);
            soft += static_cast<int>(alpha % 255 != 0);
            on_edge += alpha * static_cast<int>(at.x % (kSide - 1) == 0 || at.y % (kSide - 1) == 0);
        }
        EXPECT_GT(solid, kSide * kSide / 10) << name_of(shape);
        EXPECT_GT(soft, kSide) << name_of(shape);
        EXPECT_EQ(on_edge, 0) << name_of(shape);
    }
    EXPECT_EQ(draw_icon(Prop{}, 1).at(0, 0)[3], 0);
}

TEST(Props, FinishesTile) {
    constexpr int kSide = 256;
    for (const FinishMaps& maps : make_finishes(kSide)) {
        // No seam may be sharper than the sharpest step inside the map.
        std::array<std::array<int, kSide>, 2> steps{};
        for (int i = 0; i < kSide * kSide; ++i) {
            const glm::ivec2 at{i % kSide, i / kSide};
            const int green = maps.colour.at(at.x, at.y)[1];
            steps[0][at.x] += std::abs(green - maps.colour.at((at.x + 1) % kSide, at.y)[1]);
            steps[1][at.y] += std::abs(green - maps.colour.at(at.x, (at.y + 1) % kSide)[1]);
        }
        for (const auto& line : steps) {
            EXPECT_LE(line.back(), *std::max_element(line.begin(), line.end() - 1) * 5 / 4);
        }
    }
}

TEST(Props, PinnedHashes) {
    Hasher meshes;
    for (const PropShape shape : shapes_between(log, cottage)) {
        const Prop prop = usual_prop(shape, 7);
        meshes.add_all(prop.fine.vertices).add_all(prop.fine.indices).add_all(prop.coarse.vertices);
    }
    Hasher pictures;
    for (const FinishMaps& maps : make_finishes(64)) {
        pictures.add_all(maps.colour.pixels).add_all(maps.slope.pixels);
    }
    pictures.add_all(draw_icon(usual_prop(chest), 48).pixels);
    EXPECT_EQ(meshes.value(), 0xd321a12076bce79dU);
    EXPECT_EQ(pictures.value(), 0x88d52620833154beU);
}

}  // namespace
}  // namespace wildseed
