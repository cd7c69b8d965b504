#include <fmt/core.h>
#include <gmock/gmock.h>
#include <stb_image.h>

#include <nlohmann/json.hpp>
#include <numeric>

#include "cli/program.hpp"
#include "core/image.hpp"

namespace wildseed {
namespace {

class Picture : public Program {
protected:
    /// As grey; empty if it is not a picture.
    [[nodiscard]] Image load(std::string_view name) const {
        const std::string bytes = read(name);
        Image image{.channels = 1};
        stbi_uc* pixels =
            stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                                  &image.width, &image.height, nullptr, 1);
        image.pixels.assign(pixels, pixels + image.offset(0, image.height));
        stbi_image_free(pixels);
        return image;
    }
};

double brightness(const Image& image) {
    return std::accumulate(image.pixels.begin(), image.pixels.end(), 0.0) / static_cast<double>(image.pixels.size());
}

TEST_F(Picture, SettlementsAreListedFromHearthOutwardsAndCanBeStoodIn) {
    const auto towns = nlohmann::json::parse(succeed("towns --seed 5 --count 4 --json"));
    ASSERT_EQ(towns.size(), 4U);
    EXPECT_EQ(towns[0]["name"], "Hearth");
    EXPECT_THAT(succeed("towns --seed 5"), testing::HasSubstr(towns[3]["name"].get<std::string>()));
    succeed("shot --seed 5 --town 3 --quality low --size 96x54 --out there.png");
    EXPECT_GT(brightness(load("there.png")), 50.0);
    expect_refusal("shot tree/oak --town 1 --out oak.png", 1, "--town");
}

TEST_F(Picture, AShotHasItsSizeAndNightIsDarkerThanNoon) {
    succeed("shot --quality low --size 161x90 --out noon.png");
    succeed("shot --quality low --size 161x90 --time 00:00 --out night.png");
    const Image noon = load("noon.png");
    EXPECT_EQ(noon.width, 161);
    EXPECT_EQ(noon.height, 90);
    EXPECT_GT(brightness(noon), 70.0);
    EXPECT_LT(brightness(load("night.png")), 0.7 * brightness(noon));
}

TEST_F(Picture, AProfileFileIsDrawnLikeABuiltInOne) {
    write("mine.toml", "kind = \"rock\"\n");
    succeed("shot mine.toml --quality low --size 96x96 --out rock.png");
    succeed("shot tree/oak --quality low --size 96x96 --level 3 --out tree.png");
    EXPECT_EQ(load("rock.png").width, 96);
    EXPECT_EQ(load("tree.png").width, 96);
    EXPECT_NE(load("rock.png").pixels, load("tree.png").pixels);
}

TEST_F(Picture, ATerrainProfileChangesTheLand) {
    constexpr std::string_view kView = "--quality low --size 96x54 --out";
    succeed(fmt::format("shot {} usual.png", kView));
    succeed(fmt::format("shot terrain/wilds {} same.png", kView));
    succeed(fmt::format("shot terrain/wilds --set vales.peak_height=300 {} lower.png", kView));
    EXPECT_EQ(load("same.png").pixels, load("usual.png").pixels);
    EXPECT_NE(load("lower.png").pixels, load("usual.png").pixels);
}

TEST_F(Picture, BadShotsAreRefused) {
    expect_refusal("shot --out a.jpg", 1, ".png");
    expect_refusal("shot --out nowhere/a.png", 1, "nowhere");
    expect_refusal("shot missing.toml --out a.png", 1, "missing.toml");
    expect_refusal("shot tree/okk --out a.png", 1, "oak");
    expect_refusal("shot noise/perlin-fbm --out a.png", 1, "export noise");
    expect_refusal("shot --level 1 --out a.png", 1, "--level");
}

TEST_F(Picture, DriveShowsTheHudAndADreamersHintUntilItGoes) {
    succeed("drive --at 0,0 --quality low --size 480x270 --difficulty dreamer", R"({"look": [0, 80], "shot": "hint.png"}
{"ticks": 1000, "shot": "bare.png"})");
    const auto strip = [&](std::string_view name) {
        const Image image = load(name);
        return image.height == 270 ? brightness({.pixels = {image.at(22, 110), image.at(174, 110)}}) : 0.0;
    };
    EXPECT_LT(strip("hint.png"), 0.7 * strip("bare.png"));
}

TEST_F(Picture, BenchReportsEveryFrameAndBudget) {
    const auto json = nlohmann::json::parse(succeed("bench flight --seconds 2 --quality low --size 160x90 --json"));
    const auto& scene = json.at("scenes").at(0);
    EXPECT_EQ(scene.at("frames"), 120);
    EXPECT_GT(scene.at("distance"), 150.0);
    EXPECT_GT(scene.at("triangles").at("least"), 1000.0);
    EXPECT_EQ(scene.at("budgets").at("most_triangles").at("measured"), scene.at("triangles").at("worst"));
    EXPECT_GT(scene.at("memory_mb").at("peak"), 10.0);
    EXPECT_FALSE(scene.at("passes").empty());
}

TEST_F(Picture, ARealWindowHearsTheMouseAndKeys) {
    if (shell("command -v xvfb-run && command -v xdotool").status != 0) {
        GTEST_SKIP() << "xvfb-run and xdotool are not installed";
    }
    // From yaw 0, a quarter turn to the right faces +X. Flying keeps trees out of the way.
    write("play.sh", R"(
        timeout 300 "$WILDSEED" play --seed 1 --at 0,0 --size 320x180 --quality low --difficulty dreamer 2>log &
        window=$(timeout 280 xdotool search --sync --name 'Wildseed: seed 1') || exit 9
        xdotool windowfocus --sync "$window" sleep 2 mousemove_relative 818 0 sleep 1
        xdotool key f key F3 windowsize "$window" 400 200 keydown w sleep 6 keyup w
        xdotool key Escape sleep 2
        while kill -0 $! 2>/dev/null; do xdotool key Down sleep 0.7 key Down sleep 0.7 key Return sleep 1; done
        wait $!)");
    const Outcome outcome = shell("xvfb-run --auto-servernum bash play.sh");
    const std::string log = read("log");
    ASSERT_EQ(outcome.status, 0) << outcome.err << log;
    double x = 0.0;
    double z = 0.0;
    ASSERT_EQ(std::sscanf(log.substr(log.rfind("--at")).c_str(), "--at %lf,%lf", &x, &z), 2) << log;
    EXPECT_GT(x, 3.0) << log;
    EXPECT_LT(std::abs(z), 0.3 * x) << log;
}

class SlowBench : public Program, public testing::WithParamInterface<const char*> {};

TEST_P(SlowBench, HoldsEveryCountedBudget) {
    const auto json = nlohmann::json::parse(succeed(fmt::format("bench {} --json", GetParam())));
    const auto& budgets = json.at("scenes").at(0).at("budgets");
    EXPECT_GE(budgets.size(), 4U);
    for (const auto& [name, budget] : budgets.items()) {
        // Times are for the benchmark to report; they depend on the machine and its load.
        EXPECT_TRUE(name.ends_with("_ms") || budget.at("held") == true) << name << ": " << budget;
    }
}

INSTANTIATE_TEST_SUITE_P(Slow, SlowBench,
                         testing::Values("walk", "flight", "view", "view --quality medium", "view --quality high",
                                         "walk --quality medium --seconds 20", "walk --quality high --seconds 20",
                                         "depths", "depths --quality high --seconds 10", "town",
                                         "town --quality medium"));

// Its memory is left out: a software driver's textures take it past the budget, as docs/performance.md says.
using SlowTownBench = Program;
TEST_F(SlowTownBench, HoldsItsTrianglesAndCallsAtHighQuality) {
    const auto scene = nlohmann::json::parse(succeed("bench town --quality high --json")).at("scenes").at(0);
    EXPECT_EQ(scene.at("budgets").at("most_triangles").at("held"), true);
    EXPECT_EQ(scene.at("budgets").at("most_draw_calls").at("held"), true);
}

}  // namespace
}  // namespace wildseed
