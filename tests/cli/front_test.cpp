#include <fmt/core.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/program.hpp"

namespace wildseed {
namespace {

class FrontProgram : public Program {
protected:
    [[nodiscard]] std::vector<nlohmann::json> driven(std::string_view flags, std::string_view requests) const {
        std::istringstream lines(succeed(fmt::format("drive {}", flags), requests));
        std::vector<nlohmann::json> parsed;
        for (std::string line; std::getline(lines, line);) {
            parsed.push_back(nlohmann::json::parse(line));
        }
        return parsed;
    }
};

TEST_F(FrontProgram, TheButtonBuysAndTheMatchEnds) {
    const auto said = driven("--mode front", R"({}
{"hold": ["button"], "ticks": 44}
{"hold": ["button"], "ticks": 90}
{"do": "craft rope"}
{"ticks": 30000}
{"hold": ["button"], "ticks": 60}
{"hold": ["use"]})");
    ASSERT_EQ(said.size(), 7U);
    EXPECT_EQ(said[0]["winner"], nullptr);
    EXPECT_EQ(said[0]["units"], nlohmann::json::parse(R"({"blue": 0, "red": 0})"));
    EXPECT_EQ(said[0]["dial"][1]["ticks"], 44);
    EXPECT_EQ(said[1]["armies"]["blue"]["alive"]["tank"], 1);
    EXPECT_EQ(said[2]["units"]["blue"], 4);
    EXPECT_THAT(said[3]["error"], testing::HasSubstr("only its button"));
    EXPECT_EQ(said[4]["health"], 0);
    EXPECT_EQ(said[5]["winner"], "red");
    EXPECT_EQ(said[6]["winner"], nullptr);
    EXPECT_EQ(said[6]["tick"], 30195);
}

TEST_F(FrontProgram, ASavedBattleGoesOnAsIfItHadNotStopped) {
    const std::string first = R"({"hold": ["button"], "ticks": 200}
{"hold": ["button"], "ticks": 700, "save": true}
)";
    const std::string second = R"({"hold": ["button"], "ticks": 900})";
    const auto whole = driven("--mode front --seed 5 --opponent marshal --world whole", first + second);
    const auto before = driven("--mode front --seed 5 --opponent marshal --world 'my war' --simd portable", first);
    const auto after = driven("--world 'my war'", "{}\n" + second);
    EXPECT_EQ(after.at(0), before.at(1));
    EXPECT_EQ(after.at(1), whole.at(2));

    expect_refusal("drive --mode front --seed 6 --world whole", 1, "its seed is 5");
    expect_refusal("drive --mode wilds --world whole", 1, "--mode front");
    expect_refusal("drive --opponent marshal", 1, "--mode front");
    const std::string text = read("whole");
    std::string typed = "\xEF\xBB\xBF\r\n";
    for (const char letter : text) {
        typed += letter == '\n' ? std::string("\r\n\r\n") : std::string(1, static_cast<char>(std::toupper(letter)));
    }
    write("typed", typed);
    EXPECT_EQ(driven("--world typed", "{}").at(0), whole.at(2));
    write("cut", text.substr(0, text.size() / 2));
    expect_refusal("drive --mode front --world cut", 1, "cut: it is damaged: line");
    EXPECT_EQ(read("cut"), text.substr(0, text.size() / 2));
}

TEST_F(FrontProgram, ABattleInTheWildsIsSavedWithThem) {
    const auto found = driven("--at 270.8,133.4 --difficulty peaceful --world wilds", R"({"look": [0, -10], "ticks": 40}
{"hold": ["use"]}
{"hold": ["button"], "ticks": 300})");
    EXPECT_EQ(found.at(0)["target"]["use"], "Take command");
    EXPECT_FALSE(found.at(0).contains("units"));
    EXPECT_EQ(found.at(1)["units"]["blue"], 0);
    EXPECT_EQ(found.at(2)["armies"]["blue"]["alive"]["plane"], 1);
    expect_refusal("drive --mode front --world wilds", 1, "a saved world");

    const auto again = driven("--world wilds", R"({}
{"ticks": 20000}
{"hold": ["use"]})");
    for (const char* key : {"tick", "hash", "armies"}) {
        EXPECT_EQ(again.at(0)[key], found.at(2)[key]) << key;
    }
    EXPECT_EQ(again.at(1)["winner"], "red");
    EXPECT_FALSE(again.at(2).contains("units"));
    EXPECT_EQ(again.at(2)["tick"], 20342);
    EXPECT_THAT(driven("--world wilds", "{}").at(0)["target"]["note"], testing::HasSubstr("Won 0, lost 1"));
}

TEST_F(FrontProgram, PrintsTheCountersAndDrawsPictures) {
    EXPECT_THAT(succeed("duels"), testing::ContainsRegex("plane +-[0-9]+% +\\+[0-9]+% +\\+[0-9]+%"));
    succeed("shot --mode front --seconds 12 --quality low --size 160x90 --out a.png");
    succeed("drive --mode front --quality low --size 160x90", R"({"ticks": 200, "shot": "b.png"})");
    EXPECT_GT(read("a.png").size(), 10'000U);
    EXPECT_GT(read("b.png").size(), 10'000U);
}

using SlowFrontProgram = FrontProgram;

TEST_F(SlowFrontProgram, TheBenchesKeepTheirNumbersAndHoldTheirCountedBudgets) {
    for (const char* scene : {"front --seconds 3 --size 160x90", "match"}) {
        const auto json = nlohmann::json::parse(succeed(fmt::format("bench {} --quality low --json", scene)));
        const auto& budgets = json.at("scenes").at(0).at("budgets");
        EXPECT_GE(budgets.size(), 3U);
        for (const auto& [name, budget] : budgets.items()) {
            EXPECT_TRUE(name.ends_with("_ms") || budget.at("held") == true) << name << ": " << budget;
        }
    }
}

TEST_F(FrontProgram, OneKeyLeadsFromTheLobbyIntoBattleInARealWindow) {
    if (shell("command -v xvfb-run && command -v xdotool").status != 0) {
        GTEST_SKIP() << "xvfb-run and xdotool are not installed";
    }
    // Without --foreground, timeout passes a signal on twice, and the second can kill the game as it shuts down.
    write("play.sh", R"(
        timeout --foreground 300 "$WILDSEED" play --mode front --seed 1 --world battle --size 320x180 --quality low 2>log &
        window=$(timeout 280 xdotool search --sync --name 'the Front, lobby') || exit 9
        xdotool windowfocus --sync "$window" key space
        timeout 280 xdotool search --sync --name 'the Front, against recruit' || exit 8
        xdotool keydown space sleep 3 keyup space sleep 2
        kill $!
        wait $!)");
    const Outcome outcome = shell("xvfb-run --auto-servernum bash play.sh");
    ASSERT_EQ(outcome.status, 0) << outcome.err << read("log");
    const nlohmann::json saved = driven("--world battle", "{}").at(0);
    EXPECT_EQ(saved["opponent"], "recruit");
    EXPECT_GT(saved["units"]["blue"], 0);
}

}  // namespace
}  // namespace wildseed
