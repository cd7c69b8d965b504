#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cli/program.hpp"

namespace wildseed {
namespace {

using Json = nlohmann::json;

class DepthsRun : public Program {
protected:
    [[nodiscard]] Json drive(const std::string& flags, std::string_view request = "{}") const {
        return Json::parse(succeed("drive " + flags, request));
    }
};

TEST_F(DepthsRun, StartsOnTheFloorThatIsAskedForWithAWeaponInHand) {
    const Json first = drive("--mode depths --seed 4");
    EXPECT_EQ(first["depths"]["floor"], 1);
    EXPECT_EQ(first["depths"]["key"], "lying");
    EXPECT_EQ(first["inventory"][0]["item"], "pipe");
    const Json deep = drive("--mode depths --seed 4 --floor 5");
    EXPECT_EQ(deep["depths"]["floor"], 5);
    EXPECT_EQ(deep["inventory"][0]["item"], "pipe");
    EXPECT_GT(deep["depths"]["map"].size(), first["depths"]["map"].size());
    EXPECT_TRUE(drive("")["depths"].is_null());
}

TEST_F(DepthsRun, IsSavedWithItsMapAndOpensWithoutTheFlag) {
    const Json start = drive("--mode depths --seed 4 --world run.world");
    const Json walked = drive("--world run.world", R"({"hold": ["forward"], "ticks": 200})");
    const Json again = drive("--world run.world");
    EXPECT_NE(walked["position"], start["position"]);
    EXPECT_EQ(again["depths"], walked["depths"]);
    EXPECT_EQ(again["hash"], walked["hash"]);
}

TEST_F(DepthsRun, RefusesWhatDoesNotBelongToIt) {
    expect_refusal("drive --floor 2", 1, "--floor needs --mode depths");
    expect_refusal("drive --mode depths --floor 0", 2, "--floor");
    succeed("drive --world home.world");
    expect_refusal("drive --mode depths --world home.world", 1, "not a run");
}

TEST_F(DepthsRun, ATripIsNotEndedByAFlag) {
    const Json below = drive("--seed 4 --at 48.4,16.2 --world trip.world", R"({"hold": ["use"]})");
    ASSERT_FALSE(below["depths"].is_null());
    expect_refusal("drive --world trip.world --at 5,53", 1, "on a trip to the Depths");
    EXPECT_EQ(drive("--world trip.world")["hash"], below["hash"]);
}

TEST_F(DepthsRun, ASkitterGoesRoundABoilerToAPlayerWedgedBehindIt) {
    succeed("drive --mode depths --seed 12 --floor 2 --at 32,21 --world run.world",
            R"({"look": [53, 0], "hold": ["forward", "sprint"], "ticks": 50}
               {"hold": ["forward", "right"], "ticks": 50})");
    EXPECT_LT(drive("--world run.world", R"({"ticks": 300})")["health"], 90);
}

TEST_F(DepthsRun, IsPicturedWithAndWithoutItsHud) {
    succeed("drive --mode depths --size 160x90 --quality low",
            R"({"hold": ["attack"], "ticks": 12, "shot": "hud.png"})");
    succeed("shot --mode depths --size 160x90 --quality low --out bare.png");
    EXPECT_GT(read("bare.png").size(), 5000U);
    EXPECT_NE(read("hud.png"), read("bare.png"));
}

}  // namespace
}  // namespace wildseed
