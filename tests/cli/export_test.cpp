#include <fmt/core.h>

#include <cstring>
#include <set>
#include <vector>

#include "cli/program.hpp"
#include "gen/world/world.hpp"

namespace wildseed {
namespace {

class Export : public Program {
protected:
    [[nodiscard]] std::string bytes_of(std::string_view arguments, std::string_view name) const {
        EXPECT_EQ(succeed(fmt::format("export {} --out {}", arguments, name)), "");
        return read(name);
    }

    [[nodiscard]] std::vector<float> tile(std::string_view arguments) const {
        const std::string bytes = bytes_of(fmt::format("terrain {}", arguments), "tile.r32");
        std::vector<float> heights(bytes.size() / sizeof(float));
        std::memcpy(heights.data(), bytes.data(), heights.size() * sizeof(float));
        return heights;
    }
};

TEST_F(Export, ThreadsAndSimdNeverChangeAFileButTheSeedDoes) {
    for (const auto& [what, name] : {std::pair{"noise --samples 100", "a.r32"},
                                     {"terrain --samples 70 --at -1e9,1e9", "a.r32"},
                                     {"terrain --samples 33 --size 32", "a.glb"},
                                     {"region --at 0,500 --size 8 --level 2", "a.glb"},
                                     {"tree", "a.glb"},
                                     {"rock", "a.glb"}}) {
        std::set<std::string> files;
        for (const char* flags : {"", "--threads 1 --simd portable", "--threads 7 --simd sse4", "--simd avx2"}) {
            files.insert(bytes_of(fmt::format("{} --seed 'mossy {{}}' {}", what, flags), name));
        }
        EXPECT_EQ(files.size(), 1U) << what;
        EXPECT_FALSE(files.contains(bytes_of(what, name))) << what;
    }
}

TEST_F(Export, NeighbouringTilesShareTheirEdge) {
    constexpr std::size_t kSamples = 37;
    const std::vector<float> home = tile("--at -0.1,0.1 --size 700.2 --samples 37");
    const std::vector<float> east = tile("--at 700.1,0.1 --size 700.2 --samples 37");
    const std::vector<float> south = tile("--at -0.1,700.3 --size 700.2 --samples 37");
    ASSERT_EQ(home.size(), kSamples * kSamples);
    for (std::size_t i = 0; i < kSamples; ++i) {
        EXPECT_EQ(home[i * kSamples + kSamples - 1], east.at(i * kSamples));
        EXPECT_EQ(home[(kSamples - 1) * kSamples + i], south.at(i));
    }
    EXPECT_NE(home, east);
}

TEST_F(Export, TerrainIsTheLandThatTheGameWalksOn) {
    const auto world = World::create(Seed{9}).value();
    const std::vector<float> heights = tile("--seed 9 --at 100,-300 --size 200 --samples 3");
    ASSERT_EQ(heights.size(), 9U);
    EXPECT_EQ(heights[0], world->terrain().height_at({100.0, -300.0}));
    EXPECT_EQ(heights[5], world->terrain().height_at({300.0, -200.0}));
}

TEST_F(Export, CountNamesEachFileBySeed) {
    succeed("export rock --seed 8 --count 3 --out 'r{}-{x}%s.GLB'");
    EXPECT_EQ(read("r10-{x}%s.GLB").substr(0, 4), "glTF");
    EXPECT_TRUE(read("r9-{x}%s.GLB") == bytes_of("rock --seed 9", "alone.glb"));
    EXPECT_EQ(read("r11-{x}%s.GLB"), "");
    expect_refusal("export rock --count 2 --out same.glb", 1, "{}");
}

TEST_F(Export, AProfileFileAndSetReachTheGenerator) {
    write("flat.toml", "kind = \"noise\"\n[[node]]\nname = \"level\"\ntype = \"constant\"\nvalue = 1\n");
    succeed(
        "export --set node.level.value=1 --set node.level.value=2 noise --profile flat.toml --samples 1 --out a.r32");
    EXPECT_EQ(read("a.r32"), std::string("\0\0\0\x40", 4));
}

TEST_F(Export, AFullDiskIsAnErrorAndLeavesAnOlderFileAlone) {
    write("a.glb", "older");
    const Outcome outcome = shell(R"(ulimit -f 16; "$WILDSEED" export tree --out a.glb)");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_NE(outcome.err.find("a.glb: cannot write"), std::string::npos) << outcome.err;
    EXPECT_EQ(read("a.glb"), "older");
    EXPECT_EQ(shell("ls -A | grep part").out, "");
    expect_refusal("export rock --count 4 --out nowhere/{}.glb", 1, "nowhere");
}

TEST_F(Export, OnlyATerminalGetsAProgressBar) {
    constexpr std::string_view kArguments = "export rock --count 2 --out {}.glb";
    EXPECT_EQ(run(kArguments).err, "");
    EXPECT_NE(shell(fmt::format(R"(script -qec '"$WILDSEED" {}' /dev/null)", kArguments)).out.find("#] 100%"),
              std::string::npos);
}

TEST_F(Export, BadInputGetsOneLineAndLeavesAnOlderFileAlone) {
    write("a.glb", "older");
    write("bad.toml", "kind = \"tree\"\nhieght = 3\n");
    expect_refusal("export tree --profile bad.toml --out a.glb", 1, "bad.toml:2");
    write("empty.toml", "\n");
    expect_refusal("export tree --profile empty.toml --out a.glb", 1, "empty.toml: the file is empty");
    expect_refusal("export tree --profile okk --out a.glb", 1, "oak");
    expect_refusal("export tree --set nonsense=1 --out a.glb", 1, "nonsense");
    expect_refusal("export tree --samples 9 --out a.glb", 1, "--samples");
    expect_refusal("export tree --out a.obj", 1, ".glb");
    expect_refusal("export tree --out nowhere/a.glb", 1, "nowhere");
    expect_refusal("export terrain --samples 1 --out a.r32", 1, "--samples");
    EXPECT_EQ(read("a.glb"), "older");
}

}  // namespace
}  // namespace wildseed
