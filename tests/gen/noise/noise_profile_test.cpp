#include <gmock/gmock.h>

#include <limits>

#include "gen/noise/noise_testing.hpp"

namespace wildseed::noise_testing {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string complaint(const std::string& toml, const std::vector<std::string>& overrides = {}) {
    const auto profile = read_profile<NoiseProfile>({"test.toml", toml}, overrides);
    return profile ? "accepted" : profile.error().message;
}

/// Three lines, then `rest`.
std::string node(std::string_view name, std::string_view type, std::string_view rest = "") {
    return fmt::format("[[node]]\nname = '{}'\ntype = '{}'\n{}", name, type, rest);
}

TEST(NoiseProfile, NodesMayComeInAnyOrder) {
    EXPECT_EQ(complaint(node("folded", "abs", "input = 'hills'\n") + node("hills", "perlin")), "accepted");
}

TEST(NoiseProfile, BadLinksNameTheirLine) {
    const std::string hills = node("hills", "perlin");
    EXPECT_EQ(complaint(hills + node("folded", "abs", "input = 'hils'\n")),
              R"(test.toml:7: node.folded.input: no node is named "hils"; the nearest is "hills")");
    EXPECT_THAT(complaint(hills + node("folded", "abs")), StartsWith("test.toml:4: node.folded.input: missing"));
    EXPECT_THAT(complaint(hills + hills), StartsWith("test.toml:5: node.hills.name: an earlier node"));
    EXPECT_THAT(complaint(hills + "[[node]]\n"), StartsWith("test.toml:4: node.1.name: every node needs"));
    EXPECT_THAT(complaint("\noutput = 'dunes'\n" + hills), StartsWith("test.toml:2: output: no node is named"));
    EXPECT_THAT(complaint(hills, {"output=dunes"}), StartsWith("--set: output: no node is named"));
    EXPECT_THAT(complaint("node = []"), HasSubstr("at least one"));
}

TEST(NoiseProfile, CyclesAreRefused) {
    EXPECT_THAT(complaint(node("p", "abs", "input = 'p'\n")), StartsWith("test.toml:4: node.p.input: makes a cycle"));
    EXPECT_THAT(complaint(node("p", "abs", "input = 'q'\n") + node("q", "abs", "input = 'p'\n")),
                StartsWith("test.toml:8: node.q.input: makes a cycle"));
}

TEST(NoiseProfile, RulesThatSpanFieldsAreChecked) {
    const std::string hills = node("hills", "perlin");
    EXPECT_THAT(complaint(hills + "wavelength = 1\noctaves = 12"),
                StartsWith("test.toml:5: node.hills.octaves: the last"));
    EXPECT_THAT(complaint(hills + "jitter = 1"), HasSubstr("unknown key node.hills.jitter"));
    EXPECT_THAT(complaint(hills + node("c", "curve", "input = 'hills'\npoints = [[1, 0], [1, 2]]")),
                StartsWith("test.toml:8: node.c.points"));
    EXPECT_THAT(complaint(hills + node("r", "remap", "input = 'hills'\nfrom_max = -1")), HasSubstr("must differ"));
    EXPECT_THAT(complaint("tile = 1e-9"), StartsWith("test.toml:1: tile"));
}

TEST(NoiseProfile, SharedInputsAreCheapButNestedWarpsHitTheWorkLimit) {
    std::string sums = node("0", "perlin");
    std::string warps = sums;
    for (int i = 1; i < 100; ++i) {
        sums += node(std::to_string(i), "add", fmt::format("a = '{0}'\nb = '{0}'\n", i - 1));
        warps += node(std::to_string(i), "warp", fmt::format("input = '{0}'\nx = '{0}'\nz = '{0}'\n", i - 1));
    }
    EXPECT_EQ(complaint(sums), "accepted");
    EXPECT_THAT(complaint(warps), HasSubstr("node.10.name: needs 2047 octaves and operators"));
}

TEST(NoiseProfile, TheNodeCountIsLimited) {
    std::string toml;
    for (std::size_t i = 0; i < kMaxNoiseNodes; ++i) {
        toml += node(std::to_string(i), "constant");
    }
    EXPECT_EQ(complaint(toml), "accepted");
    EXPECT_THAT(complaint(toml + node("extra", "constant")), HasSubstr("at most 256"));
}

TEST(NoiseProfile, ProfilesBuiltInCodeAreCheckedToo) {
    const auto refusal = [](const NoiseNode& only) { return Noise::compile({.nodes = {only}}, kSeed).error().message; };
    EXPECT_EQ(refusal({.name = "n", .octaves = 13}), "node.0.octaves is 13, expected 1 to 12");
    EXPECT_THAT(refusal({.name = "n", .gain = std::numeric_limits<float>::quiet_NaN()}), HasSubstr("gain"));
    EXPECT_THAT(refusal({.name = "n", .type = NoiseType::abs, .input = "n"}), HasSubstr("cycle"));
    EXPECT_THAT(refusal({.name = "n", .type = NoiseType::curve, .points = {}}), HasSubstr("points"));
    EXPECT_EQ(Noise::compile({.nodes = {}}, kSeed).error().code, ErrorCode::bad_value);
    EXPECT_EQ(Noise::compile({}, kSeed, "absent").error().code, ErrorCode::not_found);
}

}  // namespace
}  // namespace wildseed::noise_testing
