#include <gmock/gmock.h>

#include "editor/document/export_plan.hpp"
#include "editor/editing.hpp"

namespace wildseed::editor {
namespace {

using testing::HasSubstr;

class FileDocument : public testing::Test {
protected:
    Document open() {
        folder.write("my tree.toml", kShortTree);
        return Document::open(folder / "my tree.toml", "1").value();
    }

    void rewrite(int length) { folder.write("my tree.toml", fmt::format("[trunk]\nlength = {}\n", length)); }

    ScratchFolder folder;
};

TEST_F(FileDocument, ADragIsOneStepOfHistoryAndSoIsASeed) {
    Document document = open();
    for (const double length : {3.0, 4.0, 5.0}) {
        ASSERT_TRUE(set_field(document, "trunk.length", length));
    }
    document.reseed("moss");
    document.undo();
    EXPECT_EQ(document.seed_text(), "1");
    EXPECT_EQ(length_of(document), 5.0);
    document.undo();
    EXPECT_EQ(length_of(document), 2.0);
    EXPECT_FALSE(document.unsaved());
    document.redo();
    EXPECT_EQ(length_of(document), 5.0);
    set_length(document, 6.0);
    EXPECT_EQ(document.redo_label(), "");
}

TEST_F(FileDocument, AValueOutOfRangeIsRefusedAndChangesNothing) {
    Document document = open();
    EXPECT_THAT(set_field(document, "trunk.length", 900.0).error().message, HasSubstr("0.02 to 80"));
    EXPECT_EQ(length_of(document), 2.0);
    EXPECT_EQ(document.undo_label(), "");
}

TEST_F(FileDocument, SavesTidilyAndAFailedSaveStaysUnsaved) {
    Document document = open();
    set_length(document, 0.1);
    EXPECT_FALSE(document.save_as(folder / "nowhere/a.toml"));
    EXPECT_TRUE(document.unsaved());
    ASSERT_TRUE(document.save_as(folder / "b.toml"));
    EXPECT_FALSE(document.unsaved());
    EXPECT_THAT(folder.read("b.toml"), HasSubstr("\nlength = 0.1 "));
    EXPECT_EQ(Document::open(folder / "b.toml", "1").value().fingerprint(), document.fingerprint());
}

TEST_F(FileDocument, FollowsItsFileUnlessThatWouldLoseChanges) {
    Document document = open();
    rewrite(7);
    EXPECT_TRUE(document.follow_disk());
    EXPECT_EQ(length_of(document), 7.0);

    set_length(document, 8.0);
    rewrite(9);
    EXPECT_FALSE(document.save_as(document.file()));
    EXPECT_EQ(document.disk(), DiskState::changed);
    EXPECT_EQ(length_of(document), 8.0);
    document.take_theirs();
    EXPECT_EQ(length_of(document), 9.0);
    document.undo();
    EXPECT_EQ(length_of(document), 8.0);
    EXPECT_TRUE(document.save_as(document.file()));
}

TEST_F(FileDocument, OutlivesAFileThatBreaksOrGoes) {
    Document document = open();
    rewrite(999);
    EXPECT_FALSE(document.follow_disk());
    EXPECT_THAT(document.disk_problem(), HasSubstr("my tree.toml:2"));
    std::filesystem::remove(document.file());
    EXPECT_FALSE(document.follow_disk());
    EXPECT_TRUE(document.unsaved());
    EXPECT_EQ(length_of(document), 2.0);
    EXPECT_TRUE(document.save_as(document.file()));
}

TEST(ExportPlan, ItsCommandSaysWhatChangedInWordsThatAShellKeeps) {
    Document document = Document::open("tree/birch", "it's").value();
    set_length(document, 3.5);
    ASSERT_TRUE(set_field(document, "colours.leaf", Colour{0x102030}));
    EXPECT_EQ(plan_export(document, {"tree", "-a {}.glb", 3, {.level = 1}}).command,
              R"(wildseed export tree --profile birch --seed 'it'\''s' --set trunk.length=3.5 )"
              R"(--set 'colours.leaf=#102030' --level 1 --count 3 --out='-a {}.glb')");
}

TEST(ExportPlan, HasNoCommandForWhatSetCannotSayButStillExportsIt) {
    Document document = Document::open("noise/perlin-fbm", "1").value();
    Field fields = document.fields();
    std::vector<Field>& nodes = fields.find("node")->children;
    nodes.push_back(nodes.front());
    nodes.back().find("name")->value = "second";
    ASSERT_TRUE(document.edit(fields, "Add"));
    const ExportPlan plan = plan_export(document, {"noise", "a.png"});
    EXPECT_FALSE(plan.command);
    EXPECT_EQ(plan.request.profile.value_or(ProfileText{}).toml, document.toml());
}

}  // namespace
}  // namespace wildseed::editor
