#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "game/story/land_route.hpp"
#include "game/story/places.hpp"
#include "game/story/quests.hpp"
#include "game/story/wanderer.hpp"
#include "game/test_world.hpp"
#include "game/towns/settlements.hpp"
#include "gen/world/atlas.hpp"
#include "save/world_file.hpp"
#include "scratch_folder.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

/// Plays a new game to its credits. At every pause the game is saved, shut and opened again.
void play_the_story(std::uint64_t seed) {
    const ScratchFolder folder;
    auto game = WorldFile::create(folder / "bot.world", {.name = "Bot", .seed = Seed{seed}}, test_rules(), {}).value();
    int reloads = 0;
    Wanderer wanderer(game.wilds, [&] {
        const std::uint64_t hash = game.wilds.hash();
        const Result<> saved = game.file->save_now(game.wilds.state());
        ASSERT_TRUE(saved) << saved.error().message;
        game.file.reset();
        game = WorldFile::open(folder / "bot.world", test_rules()).value();
        EXPECT_EQ(game.wilds.hash(), hash);
        ++reloads;
    });
    const auto story = [&]() -> const StoryState& { return game.wilds.state().story; };
    ASSERT_TRUE(story().conversation);
    wanderer.play_quest("welcome");
    EXPECT_FALSE(story().gifts.double_jump);
    wanderer.play_quest("the-gate");
    EXPECT_TRUE(story().gifts.double_jump && !story().gifts.glide);
    wanderer.play_quest("the-swing");
    EXPECT_TRUE(story().gifts.glide && !story().gifts.flight);
    wanderer.play_quest("the-chair");
    EXPECT_TRUE(story().gifts.flight);
    wanderer.play_quest("morning");
    EXPECT_TRUE(story().credits);
    EXPECT_GT(reloads, 40);
    for (const std::string keepsake : {"letter", "slipper", "bell", "lens", "watering-can"}) {
        EXPECT_GE(game.wilds.realm().tally("got " + keepsake), 1) << keepsake;
    }

    ASSERT_TRUE(game.wilds.obey({Order::Verb::close}));
    const double height = game.wilds.player().body.feet.y;
    hold(game.wilds, {Action::fly}, 1);
    hold(game.wilds, {Action::jump}, 120);
    EXPECT_GT(game.wilds.player().body.feet.y, height + 20.0);
    const Realm& realm = game.wilds.realm();
    fmt::print("seed {}: {} minutes, {} deaths, {} battles lost, {} reloads\n", seed,
               game.wilds.ticks() / kTicksPerSecond / 60, realm.tally("died"), realm.tally("battles lost"), reloads);
}

constexpr double kShortSwim = 60.0;

double metres_swum(const std::vector<glm::dvec3>& route) {
    const auto is_deep = [](glm::dvec3 point) { return point.y < kWaterLevel - 1.0; };
    return 4.0 * static_cast<double>(std::ranges::count_if(route, is_deep));
}

void expect_places_within_a_walk(std::uint64_t seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    const Wilds wilds(test_world(seed), test_rules(), {});
    const World& world = *wilds.world();
    const glm::dvec3 home = wilds.player().body.feet;
    EXPECT_TRUE(is_in_hearth(wilds.realm()) && wilds.player().body.on_ground);
    for (const town::Lot& lot : world.atlas().layout(world.atlas().hearth())->lots) {
        EXPECT_GT(world.atlas().hearth().centre.y + lot.at.y, kWaterLevel) << lot.role;
    }
    std::set<Cell> distinct;
    for (const std::string name : {"door-1", "front-1", "memory-1", "door-2", "front-2", "memory-2", "base", "door-3",
                                   "front-3", "memory-3", "overlook"}) {
        const std::optional<glm::dvec3> found = place_named(wilds.realm(), name);
        EXPECT_TRUE(found) << name;
        const glm::dvec2 place = flat(found.value_or(home));
        EXPECT_TRUE(distinct.insert(Cell::containing(place, 1.0)).second) << name;
        EXPECT_GT(world.terrain().height_at(place), kWaterLevel) << name;
        const std::vector<glm::dvec3> route = land_route(world, flat(home), place);
        EXPECT_FALSE(route.empty()) << name;
        EXPECT_LT(route.size(), 700U) << name;
        if (metres_swum(route) > kShortSwim) {
            EXPECT_LE(metres_swum(driest_route(world, flat(home), place)), kShortSwim) << name;
        }
    }
}

TEST(Story, ABotPlaysItFromTheFirstSceneToTheCredits) {
    play_the_story(1);
}

TEST(Story, ItsPlacesAreOnDryGroundThatCanBeWalkedTo) {
    expect_places_within_a_walk(2);
}

class SlowStory : public testing::TestWithParam<std::uint64_t> {};

TEST_P(SlowStory, ABotPlaysIt) {
    play_the_story(GetParam());
}
INSTANTIATE_TEST_SUITE_P(SlowSeeds, SlowStory,
                         testing::Values(2, 3, 4, 5, 6, 7, 40));  // The last has places across water.

TEST(SlowStoryPlaces, AreOnDryGroundThatCanBeWalkedToOnTwoHundredSeeds) {
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
        expect_places_within_a_walk(seed);
    }
}

}  // namespace
}  // namespace wildseed
