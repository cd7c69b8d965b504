#include <gmock/gmock.h>

#include <clocale>
#include <cmath>
#include <limits>
#include <locale>

#include "scratch_folder.hpp"
#include "wildseed/wildseed.hpp"

// Written as a user's program is, and so part of the promise: these must keep compiling and passing.
namespace {

using testing::HasSubstr;
using wildseed::Profile;
using wildseed::World;

constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

TEST(Api, ACharacterGrowsAndPerforms) {
    const auto elf = wildseed::Character::grow(*Profile::load("character", "elf"), 5, 2);
    ASSERT_TRUE(elf);
    EXPECT_EQ(elf->textures()[elf->parts().front().texture.value_or(99)].width, 2048);
    wildseed::Performer performer(*elf);
    const std::vector<wildseed::Float3> idle = performer.positions();
    ASSERT_EQ(idle.size(), elf->vertices().size());
    ASSERT_TRUE(performer.play("sit"));
    ASSERT_TRUE(performer.play("joy"));
    performer.update(1.0F);
    performer.update(1.0F, {kNan, 0, 0});
    EXPECT_LT(performer.positions().front()[1], idle.front()[1] - 0.3F);
    EXPECT_THAT(performer.morph_weights(), testing::Contains(testing::FloatNear(1.0F, 0.01F)));
    EXPECT_THAT(wildseed::Performer::clips(), testing::Contains("dance"));

    EXPECT_THAT(performer.play("waltz").error().message, HasSubstr("no such clip"));
    EXPECT_FALSE(wildseed::Character::grow(*Profile::load("tree", "oak"), 1));
    EXPECT_THAT(wildseed::Character::load("lost.vrm").error().message, HasSubstr("lost.vrm"));
}

TEST(Api, ProfilesChangeByCopyAndSayWhatIsWrong) {
    const Profile oak = *Profile::load("tree", "oak");
    const Profile tall = *oak.with("trunk.length", 9.25);
    EXPECT_EQ(*tall.get("trunk.length"), "9.25");
    EXPECT_NE(oak.toml(), tall.toml());
    EXPECT_EQ(Profile::parse(tall.toml())->toml(), tall.toml());
    EXPECT_THAT(Profile::names("tree"), testing::Contains("willow"));
    EXPECT_EQ(oak.mutated(0.5F, 3).toml(), oak.mutated(0.5F, 3).toml());

    EXPECT_THAT(oak.with("trunk.lenght", 1.0).error().message, HasSubstr("trunk.length"));
    EXPECT_THAT(oak.with("trunk.length", 900.0).error().message, HasSubstr("0.02 to 80"));
    EXPECT_FALSE(oak.get("trunk"));
    EXPECT_FALSE(Profile::load("teapot", "oak"));
    EXPECT_FALSE(oak.crossed(*Profile::load("rock", "slab"), 1));
    EXPECT_FALSE(wildseed::Noise::create(oak, 1));
    EXPECT_FALSE(World::create(oak, 1));
    EXPECT_FALSE(wildseed::grow(*Profile::load("noise", "cells"), 1));
}

TEST(Api, NoiseGridsPointsAndExportsAgree) {
    const Profile profile = *Profile::load("noise", "perlin-fbm");
    const wildseed::Noise noise = *wildseed::Noise::create(profile, 7);
    const std::vector<float> grid = *noise.grid({{1e9, -5.0}, 1.0, 4, 4});
    EXPECT_EQ(grid.at(6), noise.at({1e9 + 2.0, 0.0, -4.0}));

    const wildseed::ScratchFolder folder;
    ASSERT_TRUE(export_asset(profile, folder / "a.r32", {.seed = 7, .at = {{1e9, -5.0}}, .samples = 4}));
    EXPECT_EQ(folder.read("a.r32"), std::string(reinterpret_cast<const char*>(grid.data()), 64));
    EXPECT_FALSE(export_asset(profile, folder / "nowhere/a.r32"));
    EXPECT_FALSE(noise.grid({.columns = 0}));
    EXPECT_FALSE(noise.grid({.spacing = kNan}));
}

TEST(Api, AGrownModelIsWholeAndEncodes) {
    wildseed::Model model = *wildseed::grow(*Profile::load("tree", "birch"), 2);
    ASSERT_EQ(model.levels.size(), 3U);
    for (const wildseed::Mesh& mesh : model.levels[0]) {
        EXPECT_LT(std::ranges::max(mesh.indices), mesh.positions.size());
        EXPECT_EQ(mesh.winds.size(), mesh.positions.size());
        EXPECT_TRUE(to_png(model.materials.at(mesh.material).colour));
    }
    EXPECT_FALSE(model.collision.indices.empty());
    EXPECT_GT(to_glb(model)->size(), to_glb(model, 2)->size());
    EXPECT_FALSE(to_glb(model, 3));
    model.materials[0].colour.pixels.pop_back();
    EXPECT_FALSE(to_glb(model));
}

TEST(Api, ThingsStandOnTheGroundAndSquaresShareNone) {
    const World world = *World::create(1);
    const auto things = *world.things({0.0, 480.0}, 64.0);
    ASSERT_GT(things.size(), 20U);
    for (const wildseed::Thing& thing : things) {
        EXPECT_NEAR(thing.position.y, world.height_at({thing.position.x, thing.position.z}), 1.5);
    }
    std::size_t in_quarters = 0;
    for (const wildseed::Place corner : {wildseed::Place{0, 480}, {32, 480}, {0, 512}, {32, 512}}) {
        in_quarters += world.things(corner, 32.0)->size();
    }
    EXPECT_EQ(in_quarters, things.size());
    EXPECT_TRUE(world.model(things.front().specimen));
    EXPECT_FALSE(world.model(world.specimens().size()));
    EXPECT_FALSE(world.things({}, 1e6));
    EXPECT_EQ(World::create(*Profile::load("terrain", "wilds"), 1)->heights({{3.0, 4.0}})->at(0),
              world.height_at({3.0, 4.0}));
    EXPECT_TRUE(std::isfinite(world.height_at({kNan, 1e300})));
}

TEST(Api, AWalkerMovesAtWalkingPaceWhateverItIsAsked) {
    const World world = *World::create(wildseed::seed_from("1"));
    wildseed::Walker walker(world, world.spawn());
    walker.tick({.direction = {kNan, 0.0, 0.0}});
    for (int tick = 0; tick < wildseed::Walker::kTicksPerSecond; ++tick) {
        walker.tick({.direction = {1000.0, 0.0, 0.0}});
    }
    EXPECT_NEAR(walker.feet().x - world.spawn().x, 4.2, 0.5);
    EXPECT_TRUE(walker.on_ground());
}

/// Text and files of every sort that holds numbers.
std::string all_that_is_written(const wildseed::ScratchFolder& folder) {
    const Profile oak = *Profile::parse("kind = 'tree'\n[trunk]\nlength = 2.5")->with("trunk.radius", "0.25");
    std::string all = oak.with("trunk.lean", 1.5)->toml() + oak.with("trunk.length", 1234.5).error().message;
    const auto add = [&](const Profile& profile, const char* name, const wildseed::ExportOptions& options) {
        const std::vector<std::string> files = *wildseed::export_asset(profile, folder / name, options);
        for (const std::string& file : files) {
            all += folder.read(file);
        }
    };
    add(oak, "a.glb", {.level = 2});
    add(*Profile::load("terrain", "wilds"), "a.png", {.at = wildseed::Place{1234.5, 0.5}, .samples = 9});
    add(*Profile::load("dungeon", "depths"), "a.tmx", {});
    add(*Profile::load("dungeon", "depths"), "a.json", {});
    add(*Profile::load("music", "meadow"), "a.wav", {.seconds = 0.5});
    EXPECT_LT(folder.read("a.wav").size(), 200'000U);
    add(*Profile::load("voxel", "blue-tank"), "a.vox", {});
    add(*Profile::load("character", "human"), "a.vrm", {.level = 2});
    return all + std::to_string(wildseed::Character::load(folder / "a.vrm")->vertices().size());
}

TEST(Api, AHostWithADecimalCommaGetsTheSameBytes) {
    const wildseed::ScratchFolder folder;
    setenv("LOCPATH", (folder / "").c_str(), 1);
    if (std::system(R"(localedef -i de_DE -f ISO-8859-1 "$LOCPATH/comma")") != 0) {
        GTEST_SKIP() << "the German locale cannot be made";
    }
    const std::string usual = all_that_is_written(folder);
    const std::locale before = std::locale::global(std::locale("comma"));
    EXPECT_STREQ(std::localeconv()->decimal_point, ",");
    const std::string german = all_that_is_written(folder);
    std::locale::global(before);
    EXPECT_TRUE(german == usual);
}

}  // namespace
