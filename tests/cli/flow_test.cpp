#include <fmt/format.h>
#include <gmock/gmock.h>

#include <fstream>
#include <numbers>

#include "cli/program.hpp"
#include "formats/moving_ai_map.hpp"
#include "public_data.hpp"
#include "sim/navigation/flow_field.hpp"

namespace wildseed {
namespace {

using testing::HasSubstr;

constexpr std::string_view kSmallMap = "type octile\nheight 3\nwidth 5\nmap\n.G.@.\n.TS@W\n...OW\n";

/// Infinite if it enters a wall, jumps or cuts a corner.
double walked_length(const CostGrid& grid, std::span<const glm::ivec2> path) {
    double length = 0.0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const glm::ivec2 a = path[i - 1];
        const glm::ivec2 b = path[i];
        if (std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) != 1 || !grid.is_open(b) || !grid.is_open({a.x, b.y}) ||
            !grid.is_open({b.x, a.y})) {
            return std::numeric_limits<double>::infinity();
        }
        length += a.x != b.x && a.y != b.y ? std::numbers::sqrt2 : 1.0;
    }
    return length;
}

/// Returns how many it tried.
int expect_optimal_on(const std::string& name, int every) {
    const std::filesystem::path file = public_data() / "movingai" / (name + ".map");
    const MovingAiMap map = read_moving_ai_map(file).value();
    std::ifstream scenarios(file.string() + ".scen");
    std::string word;
    std::getline(scenarios, word);
    glm::ivec2 from;
    glm::ivec2 to;
    double optimum = 0.0;
    int tried = 0;
    CostGrid grid{map.size};
    for (int i = 0; scenarios >> word >> word >> word >> word >> from.x >> from.y >> to.x >> to.y >> optimum; ++i) {
        if (i == 0) {
            grid.costs = map.costs_from(from);
        }
        if (i % every == 0) {
            const std::vector<glm::ivec2> path = FlowField(grid, to).path(from);
            EXPECT_TRUE(!path.empty() && path.back() == to) << name << " " << i;
            EXPECT_NEAR(walked_length(grid, path), optimum, optimum * 0.001) << name << " " << i;
            ++tried;
        }
    }
    return tried;
}

int expect_optimal(int every) {
    int tried = 0;
    for (const char* name : {"Aftershock", "arena", "den520d", "maze512-32-0", "random512-10-0"}) {
        tried += expect_optimal_on(name, every);
    }
    return tried;
}

TEST(MovingAi, ASampleOfTheScenariosIsOptimal) {
    SKIP_WITHOUT_PUBLIC_DATA();
    EXPECT_GT(expect_optimal(50), 200);
}

TEST(SlowMovingAi, EveryScenarioIsOptimal) {
    SKIP_WITHOUT_PUBLIC_DATA();
    EXPECT_GT(expect_optimal(1), 10000);
}

TEST(MovingAi, AMapReadsHoweverItWasSavedButNotCutShort) {
    const MovingAiMap plain = decode_moving_ai_map(kSmallMap, "m").value();
    const auto untidy = decode_moving_ai_map(
        "\xef\xbb\xbfType Octile\r\nWIDTH\t5 \r\n\r\nheight  3\rMap\r\n.G.@. \r\n.TS@W\r\n...OW", "m");
    EXPECT_EQ(untidy.value().cells, plain.cells);
    EXPECT_EQ(plain.size, glm::ivec2(5, 3));
    for (std::size_t length = 0; length + 1 < kSmallMap.size(); ++length) {
        EXPECT_FALSE(decode_moving_ai_map(kSmallMap.substr(0, length), "m")) << length;
    }
}

using Flow = Program;

TEST_F(Flow, PrintsThePathOrThatThereIsNone) {
    write("a {map}.map", kSmallMap);
    const auto flow = [&](std::string_view flags) { return succeed(fmt::format("flow 'a {{map}}.map' {}", flags)); };
    EXPECT_EQ(flow("--from 0,0 --to 2,1 --json --simd portable"),
              "{\"reachable\":true,\"cost\":3.00000,\"path\":[[0,0],[1,0],[2,0],[2,1]]}\n");
    EXPECT_THAT(flow("--from 4,1 --to 4,2 --out f.png"), HasSubstr("costs 1.00"));
    EXPECT_THAT(read("f.png"), testing::StartsWith("\x89PNG"));
    EXPECT_THAT(flow("--from 2,2 --to 2,2 --json"), HasSubstr("\"cost\":0.00000,\"path\":[[2,2]]"));
    for (const char* ends :
         {"0,0 --to 4,0", "0,0 --to 1,1", "1,1 --to 0,0", "4,0 --to 4,1", "0,0 --to 0,2 --radius 0.6"}) {
        EXPECT_EQ(flow(fmt::format("--json --from {}", ends)), "{\"reachable\":false,\"cost\":null,\"path\":[]}\n");
    }
}

TEST_F(Flow, RefusesWithThePlaceAndTheCause) {
    write("a.map", kSmallMap);
    expect_refusal("flow a.map --from 0,0 --to 5,0", 1, "--to 5,0 is outside the map");
    expect_refusal("flow a.map --from 0.5,0 --to 1,0", 2, "whole cells");
    expect_refusal("flow a.map --from 0,0", 2, "--to");
    for (const auto& [text, words] : std::initializer_list<std::pair<const char*, const char*>>{
             {"type hex\n", "b.map:1: type is \"hex\""},
             {"height 99999999\n", "b.map:1: height is \"99999999\", expected 1 to 4096"},
             {"height 1\nwidth 2\nmap\n.x\n", "b.map:4: cell 1,0 is \"x\""},
             {"height 1\nwidth 2\nmap\n...\n", "b.map:4: the row has 3 cells"},
             {"height 1\nwidth 2\nmap\n..\n..\n", "b.map:5: more rows"},
             {"version 1\n", "scenarios"}}) {
        write("b.map", text);
        expect_refusal("flow b.map --from 0,0 --to 1,0", 1, words);
    }
}

}  // namespace
}  // namespace wildseed
