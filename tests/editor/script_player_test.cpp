#include "editor/panels/people/script_player.hpp"

#include <gmock/gmock.h>

#include "scratch_folder.hpp"

namespace wildseed::editor {
namespace {

TEST(ScriptPlayer, PlaysAFileAndOutlivesAMistakeInIt) {
    const ScratchFolder folder;
    const auto write = [&](std::string_view line) {
        folder.write("a.yarn",
                     fmt::format("title: Start\n---\n<<gesture wave>>\nMira: Hello.\n-> Key <<if has(\"key\") > 0>>\n"
                                 "  <<jump Door>>\n===\ntitle: Door\n---\n{}\n===\n",
                                 line));
    };
    ScriptPlayer player;
    const auto talk = [&] { return player.conversation().value_or(Conversation{}); };
    write("It opens.");
    player.load(folder / "a.yarn");
    EXPECT_EQ(talk().speech.name, "Mira");
    EXPECT_EQ(talk().speech.cues.at(0).what, "wave");
    player.answer(1);
    EXPECT_EQ(talk().speech.text, "It opens.");

    write("<<gesture wvae>>");
    player.load(folder / "a.yarn");
    EXPECT_THAT(player.problem(), testing::HasSubstr("a.yarn:10: "));
    EXPECT_EQ(talk().speech.text, "It opens.");

    write("It sticks.");
    player.load(folder / "a.yarn");
    EXPECT_EQ(player.problem(), "");
    EXPECT_EQ(talk().speech.text, "It sticks.");
    player.answer(0);
    EXPECT_FALSE(player.conversation());
}

TEST(ScriptPlayer, PlaysEveryNodeOfTheGamesOwnDialogue) {
    ScriptPlayer player;
    player.load("");
    ASSERT_FALSE(player.nodes().empty()) << player.problem();
    for (const std::string& node : player.nodes()) {
        player.start(node);
        EXPECT_EQ(player.problem(), "") << node;
    }
}

}  // namespace
}  // namespace wildseed::editor
