#include <gtest/gtest.h>

#include <set>

#include "gen/flora/flora_support.hpp"
#include "gen/flora/impostor.hpp"
#include "gen/flora/leaf_outline.hpp"
#include "gen/flora/skeleton.hpp"

namespace wildseed::flora {
namespace {

std::uint64_t hash_of(const Model& model) {
    Hasher hasher;
    for (const Mesh& mesh : model.levels) {
        hasher.add_all(mesh.vertices).add_all(mesh.indices);
    }
    return hasher.add_all(model.card.pixels)
        .add_all(model.impostor.views.pixels)
        .add(model.centre)
        .add(model.radius)
        .value();
}

void expect_sound_and_in_budget(const FloraProfile& profile, const Model& model) {
    for (int level = 0; level < kDetailLevels; ++level) {
        EXPECT_TRUE(is_sound(model, level)) << "level " << level;
        EXPECT_LE(model.levels[level].triangle_count(), budget_of(profile, level)) << "level " << level;
    }
}

/// The share of one-sided area whose winding agrees with its normals.
float share_facing_outwards(const Mesh& mesh) {
    float outwards = 0.0F;
    float total = 0.0F;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const Vertex& a = mesh.vertices[mesh.indices[i]];
        const Vertex& b = mesh.vertices[mesh.indices[i + 1]];
        const Vertex& c = mesh.vertices[mesh.indices[i + 2]];
        if (a.surface != Surface::leaf) {
            const glm::vec3 face = glm::cross(b.position - a.position, c.position - a.position);
            const glm::vec3 normal =
                unpack_direction(a.normal) + unpack_direction(b.normal) + unpack_direction(c.normal);
            total += glm::length(face);
            outwards += glm::dot(face, normal) > 0.0F ? glm::length(face) : 0.0F;
        }
    }
    return outwards / total;
}

/// Coverage and shade, summed over all the views of one level.
glm::vec2 look_of(Model model, int level) {
    model.levels[1] = model.levels[level];
    const Image views = bake_impostor(model, 128).views;
    glm::vec2 sum{0.0F};
    for (std::size_t i = 0; i < views.pixels.size(); i += 4) {
        sum += glm::vec2(views.pixels[i + 3], views.pixels[i + 2]);
    }
    return {sum.x, sum.y / sum.x};
}

TEST(Flora, BuiltInModelsAreSoundAndInBudget) {
    ASSERT_GE(built_in_flora().size(), 30U);
    for (const std::string& reference : built_in_flora()) {
        SCOPED_TRACE(reference);
        const FloraProfile profile = built_in(reference);
        const Model model = grow_model(profile, Seed{7}, 0);
        expect_sound_and_in_budget(profile, model);
        for (const Mesh& mesh : model.levels) {
            EXPECT_GT(share_facing_outwards(mesh), 0.97F);
            EXPECT_TRUE(
                std::ranges::is_partitioned(mesh.vertices, [](const Vertex& v) { return v.surface == Surface::bark; }));
        }
        EXPECT_TRUE(model.impostor.views.pixels.empty());
    }
}

TEST(Flora, AnyValidTreeProfileGrowsWithinItsBudget) {
    for (std::uint64_t i = 0; i < 100; ++i) {
        SCOPED_TRACE(i);
        const auto profile = random_profile<TreeProfile>(Seed{i}, 4000);
        const Model model = grow_model(profile, Seed{i}, i % 20 == 0 ? 16 : 0);
        expect_sound_and_in_budget(profile, model);

        // The budget bounds what is grown too, and so time and memory. One strand can be a thousand cards long.
        const Skeleton skeleton = grow_skeleton(profile, Seed{i});
        EXPECT_LE(skeleton.rings.size() + skeleton.sprigs.size() + skeleton.leaves.size() + skeleton.leaflets.size(),
                  12U * profile.triangle_budget + 3000U);
        for (const Capsule& capsule : grow_solids(profile, Seed{i})) {
            EXPECT_TRUE(is_finite(capsule.from + capsule.to) && capsule.radius > 0.0F);
        }
    }
}

TEST(Flora, AnyValidRockProfileMakesAClosedMeshWithinItsBudget) {
    for (std::uint64_t i = 0; i < 60; ++i) {
        SCOPED_TRACE(i);
        const auto profile = random_profile<RockProfile>(Seed{i}, 600);
        const Model model = grow_model(profile, Seed{i}, 0);
        expect_sound_and_in_budget(profile, model);

        const std::vector<std::uint32_t>& indices = model.levels[0].indices;
        std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
        for (std::size_t k = 0; k < indices.size(); ++k) {
            edges.emplace(indices[k], indices[k - k % 3 + (k + 1) % 3]);
        }
        EXPECT_EQ(edges.size(), indices.size());
        EXPECT_TRUE(std::ranges::all_of(edges, [&](auto edge) { return edges.contains({edge.second, edge.first}); }));
        for (const Capsule& capsule : grow_solids(profile, Seed{i})) {
            EXPECT_TRUE(is_finite(capsule.from + capsule.to) && capsule.radius > 0.0F);
        }
    }
}

TEST(Flora, EachSeedGrowsAnotherTreeAndAlwaysTheSameOne) {
    const FloraProfile oak = built_in("tree/oak");
    const Model first = grow_model(oak, Seed{1}, 64);
    EXPECT_EQ(hash_of(grow_model(oak, Seed{1}, 64)), hash_of(first));
    for (const std::uint64_t seed : {2, 3, 4}) {
        const Model other = grow_model(oak, Seed{seed}, 64);
        int either = 0;
        int both = 0;
        for (std::size_t i = 3; i < first.impostor.views.pixels.size(); i += 4) {
            either += std::max(first.impostor.views.pixels[i], other.impostor.views.pixels[i]);
            both += std::min(first.impostor.views.pixels[i], other.impostor.views.pixels[i]);
        }
        EXPECT_LT(ratio(both, either), 0.75F) << seed;
    }
}

TEST(Flora, LevelsOfDetailKeepTheAreaAndShadeOfTheCrown) {
    for (const char* name : {"oak", "beech", "birch", "maple", "poplar", "willow", "spruce", "snow-fir", "pine",
                             "cherry", "acacia", "palm", "dreamwood", "glowcap", "giant", "bush"}) {
        const Model model = grow_model(built_in(fmt::format("tree/{}", name)), Seed{3}, 0);
        const glm::vec2 finest = look_of(model, 0);
        for (const int level : {1, 2}) {
            const glm::vec2 coarse = look_of(model, level);
            EXPECT_NEAR(coarse.x / finest.x, 1.0F, model.card.pixels.empty() ? 0.25F : 0.12F)
                << name << " level " << level;
            EXPECT_NEAR(coarse.y, finest.y, 0.1F) << name << " level " << level;
        }
    }
}

TEST(Flora, TrunksReachUnderTheGround) {
    for (const char* reference : {"tree/oak", "tree/palm", "tree/spruce", "tree/stump"}) {
        for (const Mesh& mesh : grow_model(built_in(reference), Seed{5}, 0).levels) {
            const auto lowest = std::ranges::min(mesh.vertices, {}, [](const Vertex& v) { return v.position.y; });
            EXPECT_NEAR(lowest.position.y, -0.5F, 0.01F) << reference;
        }
    }
}

TEST(Leaves, TheOutlineFollowsItsBezierCurve) {
    const std::array controls{glm::vec2(0.4F, 0.2F), glm::vec2(0.2F, 0.6F)};
    const LeafOutline outline = tessellate_leaf(controls, 3);
    EXPECT_NEAR(outline.edge[1].x, (3 * 0.4F + 3 * 0.2F) / 8, 1e-6F);
    EXPECT_NEAR(outline.edge[1].y, (3 * 0.2F + 3 * 0.6F + 1) / 8, 1e-6F);
    EXPECT_EQ(outline.edge[3], glm::vec2(0.0F, 1.0F));
}

TEST(Leaves, AreMirroredAboutTheMidribAndMappedFromBaseToTip) {
    TreeProfile profile;
    profile.leaves = {.count = 50, .length = 0.5F, .segments = 4};
    const Model model = grow_model(profile, Seed{1}, 0);
    const std::vector<Vertex>& vertices = model.levels[0].vertices;
    constexpr std::size_t kPerLeaf = 10;
    const std::span<const Vertex> leaves{std::ranges::find(vertices, Surface::leaf, &Vertex::surface), vertices.end()};
    ASSERT_EQ(leaves.size(), 50 * kPerLeaf);

    for (std::size_t first = 0; first < leaves.size(); first += kPerLeaf) {
        const Vertex& stalk = leaves[first];
        const Vertex& tip = leaves[first + 1];
        const glm::vec3 midrib = tip.position - stalk.position;
        EXPECT_EQ(stalk.uv, glm::vec2(0.0F, 0.0F));
        EXPECT_EQ(tip.uv, glm::vec2(0.0F, 1.0F));
        EXPECT_NEAR(glm::length(midrib), 0.5F, 0.08F);
        for (std::size_t i = first + 2; i < first + kPerLeaf; i += 2) {
            const glm::vec3 right = leaves[i].position - stalk.position;
            const glm::vec3 left = leaves[i + 1].position - stalk.position;
            EXPECT_EQ(leaves[i].uv, leaves[i + 1].uv);
            EXPECT_EQ(leaves[i].uv.x, 1.0F);
            EXPECT_NEAR(leaves[i].uv.y, glm::dot(right, midrib) / glm::dot(midrib, midrib), 1e-3F);
            EXPECT_NEAR(glm::dot(right - left, midrib), 0.0F, 1e-4F);
            EXPECT_NEAR(glm::length(right), glm::length(left), 1e-4F);
            EXPECT_GT(glm::distance(right, left), 0.05F);
        }
    }
}

TEST(Cards, AreDrawnFromTheProfilesLeaf) {
    const auto coverage = [](float width) {
        TreeProfile profile;
        profile.leaves.outline = {{width, 0.3F}, {width, 0.7F}};
        const Image card = grow_model(profile, Seed{1}, 0).card;
        int covered = 0;
        for (std::size_t i = 0; i < card.pixels.size(); i += 2) {
            EXPECT_LE(card.pixels[i], card.pixels[i + 1]);
            covered += card.pixels[i + 1] / 255;
        }
        return ratio(covered, kCardTextureSize * kCardTextureSize);
    };
    EXPECT_NEAR(coverage(0.2F) / coverage(0.1F), 2.0F, 0.15F);
    EXPECT_TRUE(grow_model(built_in("tree/dead"), Seed{1}, 0).card.pixels.empty());
}

TEST(Impostors, ShowEachViewTheRightWayRound) {
    // A disc of leaves above the centre, on the +X side, facing +X.
    Model model{.card = Image::blank(kCardTextureSize, kCardTextureSize, 2), .radius = 4.0F};
    std::ranges::fill(model.card.pixels, 255);
    const Vertex card{{2.0F, 1.0F, 0.0F}, {127, 0, 0}, 255, {0, 127, 0}, Surface::card, {0.0F, 0.0F}, 50};
    model.levels[1] = {{card}, {0, 0, 0}};
    const Image views = bake_impostor(model, 32).views;
    ASSERT_EQ(views.width, 32 * Impostor::kColumns);
    ASSERT_EQ(views.height, 32 * Impostor::kRows);

    const auto texel = [&](int column, int row, int x, int y) {
        const std::uint8_t* at = views.at(column * 32 + x, row * 32 + y);
        return glm::ivec4(at[0], at[1], at[2], at[3]);
    };
    EXPECT_EQ(texel(0, 0, 24, 20), glm::ivec4(255, 128, 255, 255));  // From +Z it is on the right, facing right.
    EXPECT_EQ(texel(0, 0, 8, 20), glm::ivec4(0));
    EXPECT_EQ(texel(2, 0, 8, 20).r, 0);     // From -Z it is on the left, facing left.
    EXPECT_EQ(texel(1, 0, 16, 20).a, 255);  // From +X it is in the middle,
    EXPECT_LT(texel(1, 2, 16, 9).g, 10);    // and from high above that side it is low down, facing down.
    EXPECT_EQ(texel(1, 2, 16, 9).a, 255);
}

TEST(FloraProfiles, BadOnesAreRefusedWithTheReason) {
    EXPECT_EQ(load_flora("oak").error().code, ErrorCode::bad_value);
    EXPECT_EQ(load_flora("tree/no-such-tree").error().code, ErrorCode::not_found);
    for (const std::string setting :
         {"branches.depth=40", "leaves.outline=[[-0.2, 0.5]]", "branches.crown=[[1, 1], [0, 1]]"}) {
        const auto profile = load_profile<TreeProfile>("oak", std::span{&setting, 1});
        ASSERT_FALSE(profile) << setting;
        EXPECT_NE(profile.error().message.find(setting.substr(0, setting.find('='))), std::string::npos);
    }
}

// These profiles are the defaults and not the built-in ones, so that tuning the art does not move the hashes.
TEST(Flora, OutputIsPinned) {
    using Style = FoliageProfile::Style;
    const auto tree = [](Style style, int depth, BranchProfile::Pattern pattern = BranchProfile::Pattern::fractal) {
        return TreeProfile{.branches = {.pattern = pattern, .depth = depth}, .foliage = {.style = style, .strands = 1}};
    };
    const std::vector<std::pair<FloraProfile, std::uint64_t>> pinned{
        {tree(Style::clumps, 3), 0xaf62edd3c3ed5d9aULL},
        {tree(Style::sprays, 1, BranchProfile::Pattern::whorls), 0x2f195b48d6dfd373ULL},
        {tree(Style::fronds, 0), 0xfb91bdb2f42c09a1ULL},
        {tree(Style::caps, 0), 0xeeff33bebaeaf170ULL},
        {tree(Style::moss, 1), 0xf582c979d7f891e9ULL},
        {RockProfile{.strata = 2, .crags = 0.3F}, 0x5ece3dcddcbcdacdULL},
        {RockProfile{.form = RockProfile::Form::isle, .crags = 1.0F}, 0xb546ee2cd6e8744fULL},
    };
    for (const auto& [profile, expected] : pinned) {
        const std::uint64_t hash =
            Hasher{}.add(hash_of(grow_model(profile, Seed{42}, 32))).add_all(grow_solids(profile, Seed{42})).value();
        EXPECT_EQ(hash, expected) << fmt::format("{:#x} is now {:#x}", expected, hash);
    }
}

}  // namespace
}  // namespace wildseed::flora
