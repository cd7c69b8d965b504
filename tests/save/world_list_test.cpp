#include "save/world_list.hpp"

#include "save/sample_world.hpp"

namespace wildseed {
namespace {

TEST(WorldList, TellsOfEachWorldLatestFirstAndChangesNothing) {
    const ScratchFolder folder;
    EXPECT_TRUE(list_worlds(folder / "none").empty());
    const auto first = must(create_sparse_world(folder / "a.world"));
    ASSERT_EQ(fault_of(create_sparse_world(folder / "b.world", {"Second", "moss", Seed::parse("moss")})), "");
    folder.write("notes.txt", "not listed");
    folder.write("junk.world", "junk");
    std::filesystem::last_write_time(folder / "junk.world", std::chrono::file_clock::now() - std::chrono::hours(1));
    EXPECT_EQ(list_worlds(folder / "").at(0).name, "Second");

    const auto before = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    ASSERT_EQ(fault_of(first.file->save_now(lived_in(first.wilds))), "");
    const std::vector<WorldSummary> worlds = list_worlds(folder / "");
    ASSERT_EQ(worlds.size(), 3U);
    EXPECT_EQ(worlds[0].path, folder / "a.world");
    EXPECT_EQ(worlds[0].name, "Mossy Hollow");
    EXPECT_EQ(worlds[0].difficulty, Difficulty::harsh);
    EXPECT_EQ(worlds[0].day, 3);
    EXPECT_EQ(worlds[0].ticks, 123'456U);
    EXPECT_EQ(worlds[0].biome, first.wilds.player().exposure.biome);
    EXPECT_TRUE(worlds[0].played >= before);
    EXPECT_EQ(worlds[0].problem, "");
    EXPECT_EQ(worlds[1].seed_text, "moss");
    EXPECT_EQ(worlds[2].name, "junk");
    EXPECT_EQ(worlds[2].problem, "not a Wildseed world");
    EXPECT_EQ(folder.file_count(), 6);
}

TEST(WorldList, AnyNameGivesASafeUnusedPath) {
    const ScratchFolder folder;
    const auto file_for = [&](std::string_view name) {
        const std::filesystem::path path = free_world_path(folder / "worlds", name);
        EXPECT_EQ(path.parent_path(), folder / "worlds");
        return path.filename().string();
    };
    EXPECT_EQ(file_for("Ærø's 森"), "Ærø's 森.world");
    EXPECT_EQ(file_for("../../up/there"), "up-there.world");
    EXPECT_EQ(file_for("file:a?b\n\"c\" "), "file-a-b--c.world");
    EXPECT_EQ(file_for(":memory:"), "memory.world");
    EXPECT_EQ(file_for(std::string_view("a\0b", 3)), "a-b.world");
    EXPECT_EQ(file_for(""), "World.world");
    EXPECT_EQ(file_for(" .. "), "World.world");
    EXPECT_EQ(file_for(std::string(79, 'a') + "森森森"), std::string(79, 'a') + "森.world");
    folder.write("worlds/Home.world", "");
    folder.write("worlds/Home 2.world.previous", "");
    EXPECT_EQ(file_for("Home"), "Home 3.world");
}

TEST(WorldList, DiscardingMovesAWorldAsideAndNeverOverAnother) {
    const ScratchFolder folder;
    for (const std::string kept_as : {"deleted/a.world", "deleted/a 2.world"}) {
        ASSERT_EQ(fault_of(create_sparse_world(folder / "a.world", {.name = kept_as})), "");
        ASSERT_EQ(fault_of(discard_world(folder / "a.world")), "");
        EXPECT_EQ(folder.file_count(), 1);
        EXPECT_EQ(must(open_world(folder / kept_as)).card.name, kept_as);
        EXPECT_TRUE(std::filesystem::exists(folder / (kept_as + ".previous")));
    }
    EXPECT_EQ(list_worlds(folder / "deleted").size(), 2U);
    EXPECT_THAT(fault_of(discard_world(folder / "a.world")), testing::HasSubstr("a.world: cannot open: No such file"));
}

}  // namespace
}  // namespace wildseed
