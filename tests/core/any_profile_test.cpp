#include "core/any_profile.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <bit>
#include <cstdlib>

#include "core/breeding.hpp"
#include "core/content.hpp"
#include "core/files.hpp"
#include "core/garden.hpp"
#include "core/random.hpp"

namespace wildseed::garden {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

AnyProfile parse(std::string_view toml) {
    return AnyProfile::read(ProfileType::of<Garden>(), {"g.toml", std::string(toml)}).value();
}

std::string any_text(Rng& rng) {
    constexpr std::array<std::string_view, 12> kPieces{"a",  " ",  "\"", "\\",   "#",  "'",
                                                       "\n", "\t", "é",  "\x7f", "{}", "="};
    std::string text;
    for (int count = rng.below(6); count > 0; --count) {
        text += kPieces[rng.below(kPieces.size())];
    }
    return text;
}

Bed any_bed(Rng& rng) {
    Bed bed{any_text(rng), static_cast<Shape>(rng.below(2))};
    bed.rows = bed.shape == Shape::tall ? rng.below(100) : bed.rows;
    bed.plants.resize(rng.below(5));
    std::ranges::generate(bed.plants, [&] { return Plant{any_text(rng), rng.range(0.0F, 10.0F)}; });
    return bed;
}

Garden any_garden(std::uint64_t seed) {
    Rng rng(Seed{seed});
    Garden garden{.height = rng.range(0.1F, 120.0F)};
    garden.wall = -std::bit_cast<float>(rng.below(std::bit_cast<int>(1e9F)));  // Of any magnitude.
    garden.reach = static_cast<double>(rng.bits() >> 5U) / static_cast<double>(std::uint64_t{1} << (seed % 64));
    garden.open = rng.chance(0.5F);
    garden.paint.hex = rng.below(1 << 24);
    garden.path.resize(1 + rng.below(3));
    std::ranges::generate(garden.path, [&] { return glm::vec2{rng.range(-1.0F, 1.0F), rng.unit()}; });
    garden.border = any_bed(rng);
    garden.beds.resize(rng.below(4));
    std::ranges::generate(garden.beds, [&] { return any_bed(rng); });
    return garden;
}

RC_GTEST_PROP(ProfileWriter, WhatIsWrittenReadsBackTheSame, (std::uint64_t seed)) {
    const Garden garden = any_garden(seed);
    const std::string toml = AnyProfile::of(garden).value().toml();
    RC_ASSERT(read_profile<Garden>({"g.toml", toml}).value() == garden);
    RC_ASSERT(parse(toml).toml() == toml);
}

TEST(ProfileWriter, IsTidy) {
    EXPECT_EQ(parse("wall = 0.1\nbed = [{shape = 'tall', plants = [{name = 'fig'}]}]\nborder.plants = []").toml(),
              R"(format = 1
kind = "garden"
height = 2.0                # Of the hedge (0.1 to 120)
wall = 0.1                  # Of the wall (-1000000000 to 1000000000)
reach = 0.0                 # How far it goes (-1e+18 to 1e+18)
budget = 50                 # Coins (1 to 1000)
open = false                # To visitors
paint = "#72a844"           # Of the gate
path = [[0.1, 0.5]]         # The way through

[border]                    # Round the edge
name = ""                   # What it is called
shape = "round"             # Its outline (round, tall)
plants = []                 # What grows in it

[[bed]]                     # The beds
name = ""                   # What it is called
shape = "tall"              # Its outline (round, tall)
rows = 3                    # Rows of plants (0 to 99)
plants = [                  # What grows in it
    { name = "fig" },
]
)");
}

TEST(ProfileWriter, KeepsTheAuthorsComments) {
    const std::string toml =
        parse(
            "\xEF\xBB\xBF# My garden.\r\nkind = 'garden'\r\n# Was 3.\r\nheight = 4 # Ask first.\r\n"
            "paint = '#112233'\r\n\r\n# Sunny.\r\n[[bed]]\r\nplants = [\r\n# Sweet.\r\n"
            "{name = 'fig'}]\r\n# The end.")
            .toml();
    EXPECT_THAT(toml, StartsWith("# My garden.\n# The end.\nformat = 1\n"));
    EXPECT_THAT(toml, HasSubstr("\n# Was 3.\n# Ask first.\nheight = 4.0"));
    EXPECT_THAT(toml, HasSubstr("\n# Sunny.\n[[bed]]"));
    EXPECT_THAT(toml, HasSubstr("\n    # Sweet.\n    { name = \"fig\" }"));
    EXPECT_THAT(toml, Not(HasSubstr("# 112233")));
    EXPECT_EQ(parse(toml).toml(), toml);
}

TEST(FieldTree, RefusesWhatAFileMayNotHold) {
    const AnyProfile garden = parse("[[bed]]");
    const auto refusal = [&](std::string_view path, FieldValue value) {
        Field fields = garden.fields();
        fields.find(path)->value = std::move(value);
        return AnyProfile::make(garden.type(), fields).error().message;
    };
    EXPECT_EQ(refusal("height", 500.0), "height: expected 0.1 to 120, not 500");
    EXPECT_EQ(refusal("budget", 1.5), "budget: expected 1 to 1000, not 1.5");
    EXPECT_EQ(refusal("wall", 3.0), "wall: must not top the hedge");
    EXPECT_EQ(refusal("bed.0.shape", std::string("flat")), "bed.0.shape: expected round, tall, not \"flat\"");
    EXPECT_THAT(refusal("path", Points{}), StartsWith("path: expected 1 to 3 points"));
}

TEST(FieldTree, AnOutlineHasTheFieldsOfEveryChoice) {
    Garden garden;
    const Field outline = outline_fields([&](Fields& fields) { garden.declare(fields); });
    EXPECT_EQ(outline.find("bed.0.rows")->note, "tall");
    EXPECT_EQ(outline.find("bed.0.name")->note, "");
    EXPECT_EQ(outline.find("bed.0.plants.0.height")->accepted(), "0 to 10");
}

RC_GTEST_PROP(Breeding, ChildrenAreValidAndRepeatable, (std::uint64_t a, std::uint64_t b, std::uint64_t seed)) {
    const auto breed = [&] {
        const auto child = cross(AnyProfile::of(any_garden(a)).value(), AnyProfile::of(any_garden(b)).value(), {seed});
        return mutate(child.value(), 1.0F, {seed}).toml();
    };
    RC_ASSERT(read_profile<Garden>({"child", breed()}).has_value());
    RC_ASSERT(breed() == breed());
}

TEST(Breeding, AMutantIsNearItsParentAndKeepsItsSettingsAndRules) {
    const AnyProfile parent = parse("");
    int regrown = 0;
    int repainted = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Garden child = mutate(parent, 0.5F, {seed}).as<Garden>();
        EXPECT_NEAR(child.height, 2.0F, 1.0F);
        EXPECT_LE(child.wall, child.height);
        EXPECT_EQ(child.reach, 0.0);
        EXPECT_EQ(child.budget, 50);
        regrown += child.height != 2.0F ? 1 : 0;
        repainted += child.paint != Garden{}.paint ? 1 : 0;
    }
    EXPECT_GT(regrown, 50);  // The wall stops many from shrinking.
    EXPECT_GT(repainted, 90);
    EXPECT_EQ(mutate(parent, 0.0F, {1}).toml(), parent.toml());
}

TEST(Breeding, ACrossLiesBetweenItsParentsAndNeverBlendsUnlikeTables) {
    const AnyProfile low = parse("height = 2\nborder = {shape = 'tall', rows = 40}");
    const AnyProfile high = parse("height = 20\nborder = {shape = 'round'}");
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        const Garden child = cross(low, high, {seed}).value().as<Garden>();
        EXPECT_GT(child.height, 2.0F);
        EXPECT_LT(child.height, 20.0F);
        EXPECT_EQ(child.border.rows, child.border.shape == Shape::tall ? 40 : 3);
    }
}

TEST(Breeding, PinnedChild) {
    const auto child = cross(AnyProfile::of(any_garden(1)).value(), AnyProfile::of(any_garden(2)).value(), {3});
    EXPECT_EQ(Hasher{}.add_text(mutate(child.value(), 0.7F, {4}).toml()).value(), 8011670916422843950U);
}

class ContentFolder : public testing::Test {
protected:
    void SetUp() override {
        std::string pattern = std::filesystem::temp_directory_path() / "wildseed content-XXXXXX";
        ASSERT_NE(mkdtemp(pattern.data()), nullptr);
        folder = pattern;
    }

    void TearDown() override {
        EXPECT_TRUE(set_content_folder({}));
        std::filesystem::remove_all(folder);
    }

    void put(const std::filesystem::path& name, std::string_view text) const {
        std::filesystem::create_directories((folder / name).parent_path());
        ASSERT_TRUE(write_file(folder / name, std::as_bytes(std::span{text})));
    }

    std::filesystem::path folder;
};

TEST_F(ContentFolder, OverridesAndAddsAndDraftsComeFirst) {
    put("tree/oak.toml", "# mine");
    put("tree/Old Elm.TOML", "# elm");
    ASSERT_TRUE(set_content_folder(folder));
    EXPECT_EQ(find_profile("tree", "oak")->toml, "# mine");
    EXPECT_EQ(find_profile("tree", "old elm")->origin, folder / "tree/Old Elm.TOML");
    EXPECT_EQ(find_profile("tree", "birch")->origin, "content/tree/birch.toml");
    EXPECT_THAT(profile_names("tree"), testing::IsSupersetOf({"birch", "oak", "old elm"}));
    {
        const Drafts drafts{{"tree/oak", {"draft", "# unsaved"}}};
        const DraftScope scope(drafts);
        EXPECT_EQ(find_profile("tree", "Oak")->toml, "# unsaved");
    }
    EXPECT_EQ(find_profile("tree", "oak")->toml, "# mine");
}

TEST_F(ContentFolder, TheWrongFolderIsRefused) {
    put("oak.toml", "");
    EXPECT_THAT(set_content_folder(folder).error().message, HasSubstr("tree/oak.toml"));
    EXPECT_THAT(set_content_folder(folder / "none").error().message, HasSubstr("No such file"));
    EXPECT_THAT(set_content_folder(folder / "oak.toml").error().message, HasSubstr("Not a directory"));
}

}  // namespace
}  // namespace wildseed::garden
