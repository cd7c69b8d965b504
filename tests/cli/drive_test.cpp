#include <fmt/core.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/program.hpp"

namespace wildseed {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

class Drive : public Program {
protected:
    [[nodiscard]] std::vector<Json> answers(std::string_view requests, std::string_view flags = {}) const {
        std::istringstream lines(succeed(fmt::format("drive {}", flags), requests));
        std::vector<Json> parsed;
        for (std::string line; std::getline(lines, line);) {
            parsed.push_back(Json::parse(line));
        }
        return parsed;
    }
};

TEST_F(Drive, LooksWalksAndTogglesFlight) {
    const auto said = answers(R"({}
{"ticks": 30, "hold": ["forward"], "look": [-90, 0]}
{"hold": ["fly"]}
{"hold": ["fly"]}
)",
                              "--at 0,0 --difficulty dreamer");
    ASSERT_EQ(said.size(), 4U);
    EXPECT_EQ(said[0]["tick"], 0);
    EXPECT_EQ(said[0]["health"], 100);
    EXPECT_EQ(said[0]["time"], "10:00");
    EXPECT_EQ(said[0]["on_ground"], true);
    EXPECT_EQ(said[1]["tick"], 30);
    EXPECT_NEAR(said[1]["position"][0].get<double>() - said[0]["position"][0].get<double>(), 2.05, 0.2);
    EXPECT_NE(said[1]["hash"], said[0]["hash"]);
    EXPECT_EQ(said[2]["flying"], true);
    EXPECT_EQ(said[3]["flying"], false);
}

TEST_F(Drive, TheStateDependsOnActionsNotOnHowTheyAreSent) {
    const auto whole = answers(R"({"hold": ["forward", "sprint"], "ticks": 900})", "--at 1e9,-1e9");
    const auto parts = answers(R"({"hold": ["sprint", "forward"], "ticks": 400}
{"hold": ["forward", "sprint"], "ticks": 500.0})",
                               "--at 1e9,-1e9 --threads 1 --simd portable");
    EXPECT_EQ(whole.at(0), parts.at(1));
}

TEST_F(Drive, ABadRequestGetsAnErrorAndChangesNothing) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"walk", "not valid JSON"},
        {"[1]", "expected an object"},
        {"{\"shot\": \"\xff\"}", "UTF-8"},
        {R"({"tick": 5})", "unknown key tick"},
        {R"({"look": [1, 2], "ticks": -1})", "ticks"},
        {R"({"ticks": 1e12})", "216000"},
        {R"({"ticks": 1.5})", "whole number"},
        {R"({"look": [1e999, 0]})", "too large"},
        {R"({"look": [0]})", "[yaw, pitch]"},
        {R"({"hold": "forward"})", "a list"},
        {R"({"hold": ["{}"]})", "unknown action {}"},
        {R"({"ticks": 5, "save": true})", "--world"},
        {R"({"ticks": 5, "do": "juggle"})", "craft RECIPE"},
        {R"({"ticks": 5, "do": "craft stone-axe"})", "Stick: needs 2 more"},
        {R"({"do": "move 0 900"})", "slot"},
        {R"({"menu": "options"})", "seeds"},
        {R"({"ticks": 5, "shot": "nowhere/a.png"})", "nowhere"},
        {std::string(30'000, '[') + std::string(30'000, ']'), "expected an object"},
        {std::string(1'000'000, ' ') + "{}", "limit"},
    };
    std::string requests = "{}\n";
    for (const auto& [request, words] : cases) {
        requests += request + "\n";
    }
    const auto said = answers(requests + "{}\n");
    ASSERT_EQ(said.size(), cases.size() + 2);
    for (std::size_t i = 0; i < cases.size(); ++i) {
        EXPECT_THAT(said[i + 1].value("error", ""), HasSubstr(cases[i].second));
        EXPECT_THAT(said[i + 1].value("error", ""), HasSubstr(fmt::format("line {}:", i + 2)));
    }
    EXPECT_EQ(said.front(), said.back());
}

TEST_F(Drive, AWorldGoesOnAcrossReloadsAsIfThereWereNone) {
    const std::string first = R"({"do": "build foundation", "look": [20, -25]}
{"hold": ["attack"]}
{"do": "craft axe", "hold": ["back"], "ticks": 200}
)";
    const std::string second = R"({"hold": ["left", "jump"], "ticks": 300})";
    const auto unbroken = answers(first + second, "--seed moss --at 0,0 --difficulty dreamer");
    const auto before =
        answers(first + R"({"save": true})", "--seed moss --at 0,0 --difficulty dreamer --world 'my home.world'");
    const auto after = answers("{}\n" + second, "--seed moss --world 'my home.world'");
    EXPECT_EQ(after.at(0), before.back());
    EXPECT_THAT(after[0]["near"].dump(), HasSubstr("part/foundation"));
    EXPECT_EQ(after[0]["inventory"][0]["item"], "axe");
    EXPECT_EQ(after.at(1)["hash"], unbroken.back()["hash"]);
    // The end of the input saves too.
    EXPECT_EQ(answers("{}", "--world 'my home.world'").at(0)["tick"], 501);
    expect_refusal("drive --seed fern --world 'my home.world'", 1, "its seed is moss");
}

TEST_F(Drive, LeavesAloneWhatIsNotItsSave) {
    write("notes.world", "Dear diary");
    expect_refusal("drive --world notes.world", 1, "notes.world");
    EXPECT_EQ(read("notes.world"), "Dear diary");
    expect_refusal("drive --world new.world --avatar nobody", 1, "nobody");
    EXPECT_EQ(read("new.world"), "");
}

TEST_F(Drive, SaysWhenThePreviousCopyIsUsed) {
    succeed("drive --world a.world", R"({"ticks": 5, "save": true})");
    write("a.world", read("a.world").substr(0, 5000));
    const Outcome outcome = run("drive --world a.world", "{}");
    EXPECT_THAT(outcome.err, HasSubstr("previous"));
    EXPECT_THAT(Json::parse(outcome.out)["messages"].dump(), HasSubstr("previous"));
}

TEST_F(Drive, ReadsFilesAsWindowsSavesThem) {
    const auto said = answers("\xEF\xBB\xBF{\"ticks\": 1}\r\n\r\n  \r\n{\"ticks\": 2}");
    ASSERT_EQ(said.size(), 2U);
    EXPECT_EQ(said[1]["tick"], 3);
}

TEST_F(Drive, AnswersBeforeItsInputEnds) {
    const Outcome outcome = shell(R"(mkfifo answers; { echo '{"ticks": 7}'; head -n 1 answers >first; true; } |)"
                                  R"( timeout 120 "$WILDSEED" drive >answers)");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(read("first"), HasSubstr(R"("tick":7)"));
}

}  // namespace
}  // namespace wildseed
