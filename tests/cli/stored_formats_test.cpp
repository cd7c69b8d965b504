#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cli/program.hpp"
#include "client/settings/preferences.hpp"
#include "editor/document/desk.hpp"
#include "exports/kinds.hpp"

// Files as a release stored them. They are never rewritten: a new format adds its own beside them.
namespace wildseed {
namespace {

using testing::HasSubstr;

class StoredFormat1 : public Program {
protected:
    void SetUp() override {
        Program::SetUp();
        std::filesystem::copy(std::filesystem::path(WILDSEED_FIXTURES) / "format-1", here(),
                              std::filesystem::copy_options::recursive);
    }

    static std::filesystem::path here() { return std::getenv("TEST_FOLDER"); }

    [[nodiscard]] nlohmann::json answer_to(std::string_view flags, const std::string& request) const {
        return nlohmann::json::parse(succeed(fmt::format("drive {}", flags), request + "\n"));
    }
};

TEST_F(StoredFormat1, AProfileOfEveryKindIsRead) {
    for (const Kind& kind : kinds()) {
        const auto profile =
            find_profile(kind.profile_kind, (here() / "profiles" / kind.profile_kind).string() + ".toml")
                .and_then([&](const ProfileText& text) { return AnyProfile::read(kind.type, text); });
        EXPECT_TRUE(profile) << profile.error().message;
    }
}

TEST_F(StoredFormat1, AWorldGoesOnInTheMiddleOfAConversation) {
    const nlohmann::json answer = answer_to("--world talking.world", R"({"do": "next"})");
    EXPECT_EQ(answer["dialogue"]["speaker"], "Tansy");
    EXPECT_EQ(answer["quest"]["name"], "welcome");
    EXPECT_EQ(answer["town"], "Hearth");
}

TEST_F(StoredFormat1, ARunGoesOnFromItsFloor) {
    const nlohmann::json answer = answer_to("--world run.world", R"({"ticks": 60})");
    EXPECT_EQ(answer["depths"]["floor"], 2);
    EXPECT_EQ(answer["tick"], 180);
}

TEST_F(StoredFormat1, ABattleIsFoughtAgain) {
    const nlohmann::json answer = answer_to("--mode front --world toys.battle", "{}");
    EXPECT_EQ(answer["tick"], 600);
    EXPECT_GT(answer["units"]["blue"], 0);
}

TEST_F(StoredFormat1, AContentFolderAddsItsRulesQuestsAndDialogue) {
    const nlohmann::json answer = answer_to("--at 0,0 --content mod", R"({"hold": ["forward"], "ticks": 60})");
    EXPECT_EQ(answer["dialogue"]["text"], "Take this bun.");
    EXPECT_THAT(answer["inventory"].dump(), HasSubstr("Currant bun"));
    EXPECT_THAT(answer["quests"].dump(), HasSubstr("An apple a day"));
}

TEST_F(StoredFormat1, SettingsAreKept) {
    const Preferences settings = Preferences::load(here() / "settings.toml").value();
    EXPECT_EQ(settings.field_of_view, 80.0F);
    EXPECT_EQ(settings.text_speed, Preferences::Pace::fast);
    EXPECT_EQ(settings.bindings[Control::jump][0], kRightClick);
}

TEST_F(StoredFormat1, TheEditorRemembersAndRecovers) {
    editor::Desk desk(here() / "editor", std::nullopt);
    EXPECT_EQ(desk.preferences().scale, 1.25);
    EXPECT_EQ(desk.preferences().recent.at(0).seed, "moss and rain");
    ASSERT_EQ(desk.recover(), 1U);
    EXPECT_THAT(desk.documents().at(0)->toml(), HasSubstr("length = 7.25"));
}

}  // namespace
}  // namespace wildseed
