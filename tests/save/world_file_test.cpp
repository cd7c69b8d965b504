#include <SQLiteCpp/SQLiteCpp.h>

#include <bit>

#include "core/any_profile.hpp"
#include "save/frozen_land.hpp"
#include "save/sample_world.hpp"
#include "save/state_rows.hpp"

namespace wildseed {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using testing::HasSubstr;

/// Of the ground and all that stands on it, round the start.
std::uint64_t landscape_of(const World& world) {
    const Area area = Area::around(world.spawn().place, 150.0);
    Hasher hasher;
    hasher.add_all(world.terrain().heights(Samples::square(area.low, 10.0, 30)));
    hasher.add_all(world.trees(area)).add_all(world.undergrowth(area)).add_all(world.landmarks(area));
    for (const Specimen& specimen : world.specimens()) {
        hasher.add_all(specimen.solids);
    }
    return hasher.value();
}

Result<> outcome_of(WorldFile& file) {
    while (true) {
        if (auto outcome = file.take_outcome()) {
            return *outcome;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

TEST(WorldFile, ANewWorldIsTheUsualWorldOfItsSeedAndOpensAsItWasMade) {
    const ScratchFolder folder;
    const auto world = must(World::create(Seed{42}));
    const std::uint64_t made = must(create_world(folder / "new/folder/a.world")).wilds.hash();
    const auto opened = must(open_world(folder / "new/folder/a.world"));
    EXPECT_EQ(made, Wilds(world, usual_rules(), {.place = glm::dvec2(0.0)}).hash());
    EXPECT_EQ(opened.wilds.hash(), made);
    EXPECT_EQ(landscape_of(*opened.wilds.world()), landscape_of(*world));
    EXPECT_EQ(opened.card, sample_card());
    EXPECT_EQ(opened.notice, "");
    EXPECT_EQ(opened.file->path(), folder / "new/folder/a.world");
}

TEST(WorldFile, ARichStateComesBackWithTheSameHashAndTheSameFuture) {
    const ScratchFolder folder;
    auto made = must(create_world(folder / "a.world"));
    Wilds first = Wilds::resume(made.wilds.world(), usual_rules(), lived_in(made.wilds));
    for (int tick = 0; tick < 20; ++tick) {
        first.tick({Action::forward, Action::jump});
    }
    first.release_actions();
    ASSERT_EQ(fault_of(made.file->save_now(first.state())), "");
    made.file.reset();

    Wilds second = must(open_world(folder / "a.world")).wilds;
    ASSERT_EQ(second.hash(), first.hash());
    for (int tick = 0; tick < 600; ++tick) {
        first.tick({Action::forward, Action::use});
        second.tick({Action::forward, Action::use});
    }
    EXPECT_EQ(second.hash(), first.hash());
}

TEST(WorldFile, EveryStateThatRandomPlayReachesCanBeSaved) {
    for (const Difficulty difficulty : {Difficulty::harsh, Difficulty::dreamer}) {
        const ScratchFolder folder;
        auto made = must(create_world(folder / "a.world"));
        WildsState start = lived_in(made.wilds);
        start.difficulty = difficulty;
        Wilds wilds = Wilds::resume(made.wilds.world(), usual_rules(), start);
        Rng rng(Seed{7});
        for (int turn = 0; turn < 150; ++turn) {
            wilds.look(rng.range(-180.0F, 180.0F), rng.range(-60.0F, 10.0F));
            std::ignore = wilds.obey({.verb = static_cast<Order::Verb>(rng.below(11)),
                                      .slot = rng.below(4),
                                      .other = rng.below(40),
                                      .recipe = "stone-axe",
                                      .part = static_cast<Part>(rng.below(16))});
            const Actions held{Action::forward, rng.chance(0.5F) ? Action::attack : Action::use,
                               static_cast<Action>(rng.below(static_cast<int>(kActionNames.size())))};
            for (int tick = 0; tick < 30; ++tick) {
                wilds.tick(held);
            }
            wilds.release_actions();
            ASSERT_EQ(turn % 10 == 9 ? fault_of(made.file->save_now(wilds.state())) : "", "") << turn;
        }
        made.file.reset();
        EXPECT_EQ(must(open_world(folder / "a.world")).wilds.hash(), wilds.hash());
    }
}

TEST(StateRows, NumbersAndTextComeBackToTheBit) {
    WildsState state;
    // The fourth is the float whose shortest digits round to its neighbour by way of a double.
    std::vector<float>& floats =
        state.ground[{-3, 4}] = {-0.0F, 0.1F, 1e-45F, 7.038531e-26F, 3.4028235e38F, 16777216.0F};
    Rng rng(Seed{1});
    while (floats.size() < 20'000) {
        const auto any = std::bit_cast<float>(static_cast<std::uint32_t>(rng.bits()));
        const auto wide = std::bit_cast<double>(rng.bits());
        floats.push_back(std::isfinite(any) ? any : 0.0F);
        state.markers.push_back({{std::isfinite(wide) ? wide : -0.0, -0.0}});
    }
    state.explored[{INT64_MIN, INT64_MAX}] = UINT64_MAX;
    state.tallies["\"quo\\te\"\n\t\0[[ Ærø × 木"s] = INT32_MIN;
    EXPECT_EQ(hash_of(must(save::read_state(save::write_state(state)))), hash_of(state));
}

TEST(StateRows, AnAbsentMemberTakesItsDefault) {
    WildsState expected;
    expected.player.needs.food = 3.0F;
    expected.markers = {{.sign = Sign::gem}};
    const save::Rows rows{{"player", R"({"needs":{"food":3}})"}, {"markers", R"([{"sign":"gem"}])"}};
    EXPECT_EQ(hash_of(must(save::read_state(rows))), hash_of(expected));
}

TEST(WorldFile, SaveSoonReportsOnceAndTheNewestStateWins) {
    const ScratchFolder folder;
    auto made = must(create_sparse_world(folder / "a.world"));
    WildsState state = made.wilds.state();
    EXPECT_FALSE(made.file->take_outcome());
    made.file->save_soon(state);
    EXPECT_EQ(fault_of(outcome_of(*made.file)), "");
    EXPECT_FALSE(made.file->take_outcome());

    for (int round = 0; round < 5; ++round) {
        for (int i = 0; i < 20; ++i) {
            ++state.ticks;
            made.file->save_soon(state);
        }
        ++state.ticks;
        ASSERT_EQ(fault_of(made.file->save_now(state)), "");
        EXPECT_EQ(must(save::unpack(folder.read("a.world"))).state["ticks"], std::to_string(state.ticks));
    }
    ++state.ticks;
    made.file->save_soon(state);
    made.file.reset();
    EXPECT_EQ(must(open_world(folder / "a.world")).wilds.ticks(), state.ticks);
    EXPECT_EQ(folder.file_count(), 2);
}

TEST(WorldFile, AStateThatWouldBeRefusedIsNeverWritten) {
    const ScratchFolder folder;
    const auto made = must(create_sparse_world(folder / "a.world"));
    const std::string before = folder.read("a.world");
    WildsState state = made.wilds.state();
    state.player.body.feet.y = std::numeric_limits<double>::quiet_NaN();
    made.file->save_soon(state);
    EXPECT_THAT(fault_of(outcome_of(*made.file)), HasSubstr("a.world: not saved: player.body.feet.y is nan"));
    for (const char* text : {"\xff", "\xc3", "\xc0\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x28\xa1"}) {
        state = made.wilds.state();
        state.player.slots[3].item = text;
        EXPECT_THAT(fault_of(made.file->save_now(state)), HasSubstr("player.slots[3].item is not UTF-8"));
    }
    EXPECT_TRUE(folder.read("a.world") == before);
    state.player.slots[3].item = "é × 木 🌱";
    EXPECT_EQ(fault_of(made.file->save_now(state)), "");
}

TEST(WorldFile, UsersTextStaysText) {
    const ScratchFolder folder;
    const fs::path home = fs::current_path();
    fs::current_path(folder / "");
    const WorldCard card{"'); DROP TABLE state; --\0\xff{}"s, "\"?1\" %s", Seed{UINT64_MAX}, "", "../a b.vrm"};
    for (const char* name : {":memory:", "file:a.world?mode=memory", "it's a \"world\" {0} %20#.world", "-x"}) {
        EXPECT_EQ(fault_of(create_sparse_world(name, card)), "");
        EXPECT_TRUE(fs::is_regular_file(folder / name)) << name;
        EXPECT_EQ(must(open_world(name)).card, card);
    }
    fs::current_path(home);
    EXPECT_EQ(folder.file_count(), 8);
}

TEST(WorldFile, SqliteItselfFindsTheFileSound) {
    const ScratchFolder folder;
    ASSERT_EQ(fault_of(create_sparse_world(folder / "a.world")), "");
    SQLite::Database database(folder / "a.world");
    EXPECT_EQ(database.execAndGet("PRAGMA integrity_check").getString(), "ok");
    EXPECT_EQ(database.execAndGet("PRAGMA user_version").getInt(), save::kFormatVersion);
    EXPECT_EQ(database.execAndGet("SELECT value FROM meta WHERE name = 'generator'").getInt(), kGeneratorVersion);
    EXPECT_EQ(database.execAndGet("SELECT value ->> '$.health.points' FROM state WHERE name = 'player'").getInt(), 100);
}

TEST(WorldFile, SavingThroughALinkKeepsTheLinkAndThePermissions) {
    const ScratchFolder folder;
    ASSERT_EQ(fault_of(create_sparse_world(folder / "real/a.world")), "");
    const fs::perms mine = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder / "real/a.world", mine);
    fs::create_symlink("real/a.world", folder / "link.world");
    const auto opened = must(open_world(folder / "link.world"));
    ASSERT_EQ(fault_of(opened.file->save_now(opened.wilds.state())), "");
    EXPECT_TRUE(fs::is_symlink(folder / "link.world"));
    EXPECT_EQ(fs::status(folder / "real/a.world").permissions(), mine);
    EXPECT_EQ(fs::status(folder / "real/a.world.previous").permissions(), mine);
    EXPECT_THAT(fault_of(open_world(folder / "real/a.world")), HasSubstr("open in another game"));
}

TEST(FrozenLand, LaterEditsToProfilesMoveNothing) {
    const ScratchFolder folder;
    const std::uint64_t before = landscape_of(*must(create_world(folder / "old.world")).wilds.world());
    folder.write("content/terrain/wilds.toml",
                 must(AnyProfile::read(ProfileType::of<TerrainProfile>(), must(find_profile("terrain", "wilds")),
                                       std::array<std::string, 1>{"land.swell_height=60"}))
                     .toml());
    folder.write("content/tree/oak.toml", "[trunk]\nradius = 0.9\n");
    folder.write("content/world/wilds.toml",
                 "tree_spacing = 9\n[[biome]]\nname = \"meadow\"\ntrees = [{ model = \"tree/oak\", woods = 0.5 }]\n");
    ASSERT_EQ(fault_of(set_content_folder(folder / "content")), "");
    const auto old = open_world(folder / "old.world");
    const auto edited = create_world(folder / "edited.world").map([](const auto& made) { return made.wilds.world(); });
    ASSERT_EQ(fault_of(set_content_folder({})), "");

    ASSERT_EQ(fault_of(old) + fault_of(edited), "");
    EXPECT_EQ(landscape_of(*old->wilds.world()), before);
    EXPECT_NE((*edited)->terrain().height_at({900.0, 900.0}), old->wilds.world()->terrain().height_at({900.0, 900.0}));
    EXPECT_EQ(landscape_of(*must(open_world(folder / "edited.world")).wilds.world()), landscape_of(**edited));
}

TEST(FrozenLand, EvenValuesThatEqualTheirDefaultsAreStored) {
    const save::FrozenLand land = must(save::freeze_land(Seed{1}));
    EXPECT_THAT(land.profiles.at("world/wilds"), HasSubstr(R"({ model = "tree/oak", scale = 1.0, variety = 0.25,)"));
    EXPECT_TRUE(must(save::regrow_land(land.profiles, Seed{1}, {})).profiles == land.profiles);
}

/// The save of a base, as an older generator whose ground lay elsewhere would have left it.
WildsState save_on_other_ground(const ScratchFolder& folder) {
    const auto made = must(create_world(folder / "a.world"));
    WildsState state = lived_in(made.wilds);
    for (auto& [chunk, heights] : state.ground) {
        const Samples places = kept_chunk_samples(chunk);
        for (std::size_t i = 0; i < heights.size(); ++i) {
            heights[i] += 4.0F + sine(static_cast<float>(places[i].x + places[i].y) * 0.05F);
        }
    }
    EXPECT_EQ(fault_of(made.file->save_now(state)), "");
    return state;
}

TEST(KeptGround, ABaseKeepsItsHeightsExactlyAndHasNoCliffRoundIt) {
    const ScratchFolder folder;
    const WildsState saved = save_on_other_ground(folder);
    const auto opened = must(open_world(folder / "a.world"));
    const Terrain& terrain = opened.wilds.world()->terrain();
    for (const auto& [chunk, heights] : saved.ground) {
        EXPECT_EQ(terrain.heights(kept_chunk_samples(chunk)), heights);
    }
    constexpr std::size_t kSide = 200;
    const Samples round = Samples::square(glm::floor(flat(saved.pieces[0].position)) - 100.0, 1.0, kSide);
    std::vector<float> lifts = terrain.heights(round);
    std::ranges::transform(lifts, must(World::create(Seed{42}))->terrain().heights(round), lifts.begin(),
                           std::minus<>{});
    float steepest = 0.0F;
    for (std::size_t i = 0; i + kSide < lifts.size(); ++i) {
        steepest = std::max({steepest, std::abs(lifts[i + 1] - lifts[i]), std::abs(lifts[i + kSide] - lifts[i])});
    }
    EXPECT_GT(std::ranges::max(lifts), 3.0F);
    EXPECT_LT(steepest, 0.5F);
    EXPECT_EQ(lifts.front(), 0.0F);
}

TEST(KeptGround, TheGameSettlesIntoChangedLandOnceAndNotAtEveryLoad) {
    const ScratchFolder folder;
    const WildsState saved = save_on_other_ground(folder);
    ASSERT_FALSE(saved.creatures.empty());
    auto opened = must(open_world(folder / "a.world"));
    EXPECT_TRUE(opened.wilds.state().creatures.empty());
    WildsState later = opened.wilds.state();
    later.creatures = saved.creatures;
    ASSERT_EQ(fault_of(opened.file->save_now(later)), "");
    opened.file.reset();
    EXPECT_EQ(hash_of(must(open_world(folder / "a.world")).wilds.state()), hash_of(later));
}

TEST(WorldFile, AnOlderGeneratorsSaveIsSettledEvenIfItsSpecimensWereNumberedOtherwise) {
    const ScratchFolder folder;
    WildsState state = lived_in(must(create_world(folder / "a.world")).wilds);
    state.topples[0].tree.specimen = 99'999;
    rewrite(folder, "a.world", [&](save::Tables& tables) {
        tables.meta["generator"] = std::to_string(kGeneratorVersion - 1);
        tables.state = save::write_state(state);
    });
    const auto opened = must(open_world(folder / "a.world"));
    EXPECT_EQ(opened.notice, "");
    EXPECT_TRUE(opened.wilds.state().creatures.empty());
    EXPECT_EQ(opened.wilds.state().topples.at(0).timber, state.topples[0].timber);
    ASSERT_EQ(fault_of(opened.file->save_now(opened.wilds.state())), "");
    EXPECT_EQ(must(save::unpack(folder.read("a.world"))).meta["generator"], std::to_string(kGeneratorVersion));
}

TEST(WorldFile, CreaturesThatTheRulesNoLongerKnowAreLeftOutButItemsAreKept) {
    const ScratchFolder folder;
    WildsState state = must(create_sparse_world(folder / "a.world")).wilds.state();
    state.creatures = {{.id = ++state.last_id, .kind = "dodo"}};
    state.player.slots[0] = {"dodo-feather", 3};
    rewrite(folder, "a.world", [&](save::Tables& tables) { tables.state = save::write_state(state); });
    const auto opened = must(open_world(folder / "a.world"));
    EXPECT_TRUE(opened.wilds.state().creatures.empty());
    EXPECT_EQ(opened.wilds.player().slots, state.player.slots);
}

}  // namespace
}  // namespace wildseed
