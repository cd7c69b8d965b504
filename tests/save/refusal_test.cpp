#include <SQLiteCpp/SQLiteCpp.h>
#include <sys/stat.h>

#include "save/held_file.hpp"
#include "save/sample_world.hpp"
#include "save/state_rows.hpp"
#include "save/world_list.hpp"

namespace wildseed {
namespace {

using testing::HasSubstr;

/// A world that has been saved at tick 1 and at tick 2.
class Refusal : public testing::Test {
protected:
    void SetUp() override {
        const auto made = must(create_sparse_world(path));
        state = lived_in(made.wilds);
        rock = specimen_of(*made.wilds.world(), "rock/boulder");
        for (const std::uint64_t ticks : {1, 2}) {
            state.ticks = ticks;
            ASSERT_EQ(fault_of(made.file->save_now(state)), "");
        }
        sound = folder.read("a.world");
    }

    void lose_previous() const { std::filesystem::remove(path + ".previous"); }

    void expect_refused_untouched(std::string_view cause) const {
        const auto on_disk = [&] {
            return std::tuple{folder.read("a.world"), folder.read("a.world.previous"), folder.file_count()};
        };
        const auto before = on_disk();
        const std::string fault = fault_of(open_world(path));
        EXPECT_THAT(fault, testing::StartsWith(path + ": "));
        EXPECT_THAT(fault, HasSubstr(std::string(cause)));
        EXPECT_EQ(fault.find('\n'), std::string::npos);
        EXPECT_TRUE(on_disk() == before) << cause;
    }

    void expect_refused_after(const std::function<void(save::Tables&)>& change, std::string_view cause) const {
        folder.write("a.world", sound);
        rewrite(folder, "a.world", change);
        expect_refused_untouched(cause);
    }

    void expect_refused_with(std::string_view row, std::string_view json, std::string_view cause) const {
        expect_refused_after([&](save::Tables& tables) { tables.state[std::string(row)] = json; }, cause);
    }

    void run_sql(const char* sql) const {
        SQLite::Database(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
    }

    ScratchFolder folder;
    std::string path = folder / "a.world";
    WildsState state;
    std::uint32_t rock = 0;
    std::string sound;
};

TEST_F(Refusal, WhatIsNotASave) {
    lose_previous();
    folder.write("a.world", "");
    expect_refused_untouched("not a Wildseed world: the file is empty");
    folder.write("a.world", std::string(5000, 'x'));
    expect_refused_untouched("not a Wildseed world");
}

TEST_F(Refusal, AnotherProgramsDatabaseEvenWithAPreviousCopy) {
    std::filesystem::remove(path);
    run_sql("PRAGMA journal_mode = WAL; CREATE TABLE meta (name, value)");
    expect_refused_untouched("another program's database");
}

TEST_F(Refusal, NotAWorldThatADatabaseBrowserLeftInWalMode) {
    run_sql("PRAGMA journal_mode = WAL");
    ASSERT_NE(folder.read("a.world"), sound);
    const auto opened = must(open_world(path));
    EXPECT_EQ(opened.notice, "");
    EXPECT_EQ(opened.wilds.state().ticks, 2U);
}

TEST_F(Refusal, WhatANewerVersionSavedEvenWithAPreviousCopy) {
    run_sql("PRAGMA user_version = 99");
    expect_refused_untouched("saved by a newer version of Wildseed: its format is 99");
    expect_refused_after([](save::Tables& tables) { tables.meta["generator"] = "99"; },
                         "newer version of Wildseed: its generator is 99");
    expect_refused_with("quests", "[]", "newer version of Wildseed: \"quests\" in its state");
    expect_refused_with("markers", R"([{"sign":"dragon"}])",
                        "newer version of Wildseed: \"dragon\" in markers[0].sign");
    expect_refused_after([](save::Tables& tables) { tables.profiles["tree/oak"].insert(0, "sings = true\n"); },
                         "newer version");
}

TEST_F(Refusal, WhatIsOpenInAnotherGameHoweverOftenThatSaves) {
    auto first = must(open_world(path));
    expect_refused_untouched("open in another game");
    for (int i = 0; i < 500; ++i) {
        first.file->save_soon(state);
        ASSERT_THAT(fault_of(open_world(path)), HasSubstr("open in another game"));
    }
    EXPECT_THAT(fault_of(discard_world(path)), HasSubstr("a.world: open in another game"));
    EXPECT_EQ(list_worlds(folder / "").at(0).problem, "");
    first.file.reset();
    EXPECT_EQ(fault_of(open_world(path)), "");
}

TEST_F(Refusal, WhatIsMissingOrNoPlainFileOrTooLarge) {
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    folder.write("huge", "");
    std::filesystem::resize_file(folder / "huge", save::kMostSaveBytes + 1);
    EXPECT_THAT(fault_of(open_world(folder / "no\nne")), HasSubstr("no?ne: cannot open: No such file"));
    EXPECT_THAT(fault_of(open_world(folder / "")), HasSubstr("it is a folder"));
    EXPECT_THAT(fault_of(open_world(folder / "pipe")), HasSubstr("pipe: not a Wildseed world"));
    EXPECT_THAT(fault_of(open_world(folder / "huge")), HasSubstr("huge: larger than the limit of 256 MiB"));
    EXPECT_EQ(folder.file_count(), 4);
}

TEST_F(Refusal, CreatingNeverReplacesAndLeavesNothingWhenItFails) {
    EXPECT_THAT(fault_of(create_sparse_world(path)), HasSubstr("a.world: already exists"));
    EXPECT_THAT(fault_of(save::HeldFile::create(path, "late")), HasSubstr("File exists"));
    EXPECT_THAT(fault_of(create_sparse_world(path + "/b.world")), HasSubstr("cannot make its folder"));
    EXPECT_THAT(fault_of(create_sparse_world(folder / std::string(250, 'n'))), HasSubstr("File name too long"));
    EXPECT_THAT(fault_of(create_sparse_world(folder / "b.world", {.name = std::string(5000, 'n')})),
                HasSubstr("b.world: the name is 5000 bytes long; the limit is 4096"));
    EXPECT_TRUE(folder.read("a.world") == sound);
    EXPECT_EQ(folder.file_count(), 2);
}

TEST_F(Refusal, ANewWorldSetsAsideThePreviousCopyOfAnOldOneOfItsName) {
    const std::string orphan = folder.read("a.world.previous");
    std::filesystem::remove(path);
    ASSERT_EQ(fault_of(create_sparse_world(path)), "");
    EXPECT_TRUE(folder.read("deleted/a.world.previous") == orphan);
    EXPECT_TRUE(folder.read("a.world.previous") == folder.read("a.world"));
}

TEST_F(Refusal, ASaveComesBackIfItWasDeletedButNeverReplacesAnotherFile) {
    const auto opened = must(open_world(path));
    std::filesystem::remove(path);
    EXPECT_EQ(fault_of(opened.file->save_now(state)), "");
    EXPECT_TRUE(std::filesystem::remove(path));
    folder.write("a.world", "someone else's");
    EXPECT_THAT(fault_of(opened.file->save_now(state)), HasSubstr("another file has taken its place"));
    EXPECT_EQ(folder.read("a.world"), "someone else's");
}

TEST_F(Refusal, ThePreviousCopyStandsInForADamagedFileWhichIsKept) {
    std::string flipped = sound;
    flipped[flipped.find("stone-axe")] = 'S';
    const std::array<std::pair<std::string, std::string>, 3> cases{
        {{flipped, "a.world.damaged"},
         {sound.substr(0, sound.size() / 2), "a.world.damaged-2"},
         {"", "a.world.damaged-3"}}};
    for (const auto& [bytes, aside] : cases) {
        folder.write("a.world", bytes);
        EXPECT_EQ(list_worlds(folder / "").at(0).ticks, 1U);
        auto opened = must(open_world(path));
        EXPECT_EQ(opened.wilds.ticks(), 1U);
        EXPECT_EQ(
            opened.notice,
            "The save was damaged, so this is its previous copy, from day 3 at 10:00. The damaged file is kept as " +
                aside);
        EXPECT_TRUE(std::filesystem::exists(folder / aside) && folder.read(aside) == bytes);
        expect_refused_untouched("open in another game");
        opened.file.reset();
        EXPECT_EQ(must(open_world(path)).notice, "");
    }
}

TEST_F(Refusal, TwoDamagedCopies) {
    folder.write("a.world", sound.substr(0, 5000));
    folder.write("a.world.previous", sound.substr(0, 50));
    expect_refused_untouched("its previous copy cannot be used either");
}

TEST_F(Refusal, DamageWhilePlayingNeverSpreadsToThePreviousCopy) {
    const auto opened = must(open_world(path));
    folder.write("a.world", "scribble");
    ASSERT_EQ(fault_of(opened.file->save_now(state)), "");
    EXPECT_TRUE(folder.read("a.world.previous") == sound);
}

TEST_F(Refusal, AViewThatNeverEnds) {
    lose_previous();
    run_sql(
        "DROP TABLE state; CREATE VIEW state AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) "
        "SELECT i AS name, i AS value FROM n WHERE i < 0");
    expect_refused_untouched("damaged: the table state is missing or altered");
}

TEST_F(Refusal, AProfileThatIsMissingIsNeverLookedForElsewhere) {
    lose_previous();
    for (const std::string name : {"world/wilds", "terrain/wilds", "tree/birch", "rock/boulder"}) {
        expect_refused_after([&](save::Tables& tables) { tables.profiles.erase(name); },
                             "damaged: the profile " + name + " is missing");
    }
    expect_refused_after([](save::Tables& tables) { tables.profiles["tree/oak"] = "= ="; }, "damaged: tree/oak");
    expect_refused_after([](save::Tables& tables) { tables.meta["seed"] = "-1"; }, "damaged: meta.seed");
}

TEST_F(Refusal, RowsOfTheWrongShape) {
    lose_previous();
    expect_refused_with("pieces", "[{", "pieces is not the JSON of a world");
    expect_refused_with("pieces", std::string(100'000, '[') + std::string(100'000, ']'), "pieces is not the JSON");
    expect_refused_with("pieces", "{}", "pieces is not a list");
    expect_refused_with("pieces", "[7]", "pieces[0] is not an object");
    expect_refused_with("pieces", R"([{"part":3}])", "pieces[0].part is not text");
    expect_refused_with("gone", "[[{}]]", "gone[0] is not a key and a value");
    expect_refused_with("ticks", "-1", "ticks is not a whole number in range");
    expect_refused_with("player", R"({"busy":3000000000})", "player.busy is not a whole number in range");
    expect_refused_with("player", R"({"yaw":1e300})", "player.yaw is not a number in range");
}

TEST_F(Refusal, StatesThatTheRulesCannotRunOn) {
    lose_previous();
    const std::vector<std::pair<std::string_view, std::function<void(WildsState&)>>> spoilers{
        {"player.slots has 3 entries", [](auto& s) { s.player.slots.resize(3); }},
        {"player.selected is 8", [](auto& s) { s.player.selected = 8; }},
        {"player.body.feet.x is 1e+300", [](auto& s) { s.player.body.feet.x = 1e300; }},
        {"player.body.velocity is", [](auto& s) { s.player.body.velocity.x = 1e9; }},
        {"player.health.most is 0", [](auto& s) { s.player.health.most = 0.0F; }},
        {"player.seat is no piece", [](auto& s) { s.player.posture = Posture::seated; }},
        {"player.slots[0].strain is 3", [](auto& s) { s.player.slots[0].strain = 3; }},
        {"player.slots[0].count is -1", [](auto& s) { s.player.slots[0].count = -1; }},
        {"clock.seconds is -1", [](auto& s) { s.clock.seconds = -1; }},
        {"pieces[4].contents has 25 entries", [](auto& s) { s.pieces[4].contents.resize(25); }},
        {"pieces[1].id is used twice", [](auto& s) { s.pieces[1].id = s.pieces[0].id; }},
        {"pieces[0].id is 0", [](auto& s) { s.pieces[0].id = 0; }},
        {"plantings[0].strain is -1", [](auto& s) { s.plantings[0].strain = kNoStrain; }},
        {"strains[2].profile", [](auto& s) { s.strains[2].profile = "[trunk]\nradius = -4"; }},
        {"drops[0].stacks is empty", [](auto& s) { s.drops[0].stacks.clear(); }},
        {"ground[0] has 4 entries", [](auto& s) { s.ground.begin()->second.resize(4); }},
        {"topples[0].strain is 9", [](auto& s) { s.topples[0].strain = 9; }},
        {"topples[0].tree.specimen is 500", [](auto& s) { s.topples[0].tree.specimen = 500; }},
        {"topples[0].tree.specimen is", [this](auto& s) { s.topples[0].tree.specimen = rock; }},
        {"the number of markers is 999", [](auto& s) { s.markers.resize(999); }}};
    for (const auto& [cause, spoil] : spoilers) {
        WildsState spoilt = state;
        spoil(spoilt);
        expect_refused_after([&](save::Tables& tables) { tables.state = save::write_state(spoilt); },
                             fmt::format("damaged: {}", cause));
    }
}

TEST_F(Refusal, CutOrScrambledBytesAreRefusedOrReadAsTheyWere) {
    const save::Tables whole = must(save::unpack(sound));
    for (std::size_t size = 0; size < sound.size(); size += size < 200 ? 1 : 97) {
        const auto cut = save::unpack(std::string_view(sound).substr(0, size));
        ASSERT_TRUE(!cut || *cut == whole) << size;
    }
    Rng rng(Seed{3});
    int refused = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        std::string bytes = sound;
        constexpr int kPage = 4096;
        for (int hits = 1 + rng.below(4); hits > 0; --hits) {  // Half of them where SQLite keeps a page's structure.
            const int at =
                rng.below(static_cast<int>(bytes.size()) / kPage) * kPage + rng.below(trial % 2 == 0 ? kPage : 128);
            bytes[at] = static_cast<char>(rng.below(256));
        }
        const auto read = save::unpack(bytes);
        ASSERT_TRUE(!read || *read == whole) << trial;
        refused += read ? 0 : 1;
    }
    EXPECT_GT(refused, 1000);
}

TEST_F(Refusal, AStateWithAnyNumberAtAnExtremeIsRefusedOrPlays) {
    lose_previous();
    constexpr std::array kExtremes{"0", "-1", "2", "999", "-99999", "2000000000", "-9e9", "999999999999999", "1e-300"};
    Rng rng(Seed{4});
    int played = 0;
    for (int trial = 0; trial < 150; ++trial) {
        folder.write("a.world", sound);
        rewrite(folder, "a.world", [&](save::Tables& tables) {
            std::string& json =
                std::next(tables.state.begin(), rng.below(static_cast<int>(tables.state.size())))->second;
            if (const std::size_t at = json.find_first_of("-0123456789", rng.below(static_cast<int>(json.size())));
                at < json.size()) {
                const std::size_t first = json.find_last_not_of("-0123456789.e", at) + 1;
                json.replace(first, json.find_first_not_of("-0123456789.e", at) - first,
                             kExtremes[rng.below(kExtremes.size())]);
            }
        });
        if (auto opened = open_world(path)) {
            for (int tick = 0; tick < 30; ++tick) {
                opened->wilds.tick({Action::forward, Action::use});
            }
            ++played;
        }
    }
    EXPECT_GT(played, 30);
    EXPECT_LT(played, 150);
}

}  // namespace
}  // namespace wildseed
