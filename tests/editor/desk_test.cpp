#include "editor/document/desk.hpp"

#include "editor/editing.hpp"

namespace wildseed::editor {
namespace {

class Desks : public testing::Test {
protected:
    [[nodiscard]] Desk start() const { return {folder / "state", std::nullopt}; }

    ScratchFolder folder;
};

TEST_F(Desks, BrowsingReplacesOnlyAnUntouchedTab) {
    Desk desk = start();
    ASSERT_TRUE(desk.open("tree/oak", true) && desk.open("tree/birch", true));
    EXPECT_EQ(desk.documents().size(), 1U);
    set_length(*desk.current(), 3.0);
    ASSERT_TRUE(desk.open("rock/slab", true) && desk.open("tree/birch"));
    EXPECT_EQ(desk.documents().size(), 2U);
    EXPECT_EQ(length_of(*desk.current()), 3.0);
    EXPECT_TRUE(desk.drafts().contains("tree/birch"));
    EXPECT_FALSE(desk.drafts().contains("rock/slab"));
    desk.close(*desk.current());
    EXPECT_EQ(desk.current()->name(), "slab");
    desk.keep_current();
    ASSERT_TRUE(desk.open("rock/spire", true));
    EXPECT_EQ(desk.documents().size(), 2U);
}

TEST_F(Desks, UnsavedWorkComesBackAfterACrashButNotToAnEditorBesideIt) {
    folder.write("a.toml", kShortTree);
    {
        Desk crashed = start();
        ASSERT_TRUE(crashed.open(folder / "a.toml"));
        set_length(*crashed.current(), 7.0);
        ASSERT_TRUE(crashed.autosave());
        EXPECT_EQ(start().recover(), 0U);
    }
    EXPECT_EQ(start().recover(), 1U);  // A second crash, before any autosave.
    {
        Desk desk = start();
        ASSERT_EQ(desk.recover(), 1U);
        EXPECT_EQ(length_of(*desk.current()), 7.0);
        EXPECT_EQ(folder.read("a.toml"), kShortTree);
        ASSERT_TRUE(desk.save(*desk.current(), folder / "a.toml") && desk.autosave());
    }
    EXPECT_EQ(start().recover(), 0U);
}

TEST_F(Desks, WorkIsRecoveredEvenIfItsFileHasGone) {
    folder.write("a.toml", kShortTree);
    {
        Desk crashed = start();
        ASSERT_TRUE(crashed.open(folder / "a.toml"));
        set_length(*crashed.current(), 7.0);
        ASSERT_TRUE(crashed.autosave());
    }
    std::filesystem::remove(folder / "a.toml");
    Desk desk = start();
    ASSERT_EQ(desk.recover(), 1U);
    EXPECT_EQ(length_of(*desk.current()), 7.0);
    EXPECT_TRUE(desk.current()->unsaved());
}

TEST_F(Desks, RecentFilesTheirSeedsAndTheScaleAreRemembered) {
    folder.write("a.toml", kShortTree);
    Desk desk = start();
    ASSERT_TRUE(desk.open(folder / "a.toml") && desk.open("tree/oak"));
    EXPECT_FALSE(desk.save(*desk.current(), folder / "a.toml"));
    desk.current()->reseed("wet moss");
    ASSERT_TRUE(desk.save(*desk.current(), folder / "b c.toml"));
    desk.remember_scale(1.5);
    const Preferences kept = start().preferences();
    EXPECT_EQ(kept.recent, (std::vector<Preferences::Recent>{{folder / "b c.toml", "wet moss"}, {folder / "a.toml"}}));
    Desk later = start();
    ASSERT_TRUE(later.open(folder / "b c.toml"));
    EXPECT_EQ(later.current()->seed_text(), "wet moss");
    EXPECT_EQ(kept.scale, 1.5);
}

}  // namespace
}  // namespace wildseed::editor
