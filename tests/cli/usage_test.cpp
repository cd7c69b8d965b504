#include <gmock/gmock.h>

#include "cli/program.hpp"
#include "exports/kinds.hpp"

namespace wildseed {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using Usage = Program;

TEST_F(Usage, HelpAndVersionGoToStandardOutput) {
    EXPECT_THAT(succeed("--help"), AllOf(HasSubstr("play"), HasSubstr("drive"), HasSubstr("bench")));
    EXPECT_THAT(succeed("export --help"), HasSubstr("--count"));
    EXPECT_THAT(succeed("--version"), ContainsRegex("^wildseed [0-9]"));
}

TEST_F(Usage, WithNoDisplayItNamesWhatNeedsNone) {
    expect_refusal("", 1, "shot, export and drive");
    expect_refusal("play --seed 4", 1, "no display");
    expect_refusal("--seed 4", 1, "no display");
    expect_refusal("edit", 1, "no display");
    expect_refusal("edit missing.toml", 1, "missing.toml");
}

TEST_F(Usage, WrongUsageExitsWithTwoAndNamesTheFlag) {
    expect_refusal("plya", 2, "plya is not a command");
    expect_refusal("shot", 2, "--out");
    expect_refusal("play --speed 3", 2, "--speed");
    expect_refusal("export teapot --out a.glb", 2, "noise, terrain, world, region, tree, rock");
    expect_refusal("export village --out a.glb", 2, "town --profile village");
    expect_refusal("bench jog", 2, "walk, flight, view");
    for (const char* flag : {"--size 0x0", "--size 99999x10", "--size 640", "--at 1", "--at nan,0", "--at 1,5,2,5",
                             "--at 1e300,0", "--time 24:01", "--time noon", "--pitch 91", "--yaw inf", "--threads -1",
                             "--quality ultra", "--simd neon", "--altitude -3"}) {
        expect_refusal(fmt::format("shot --out a.png {}", flag), 2, flag);
    }
    for (const char* flag : {"--count -1", "--count 1.5", "--samples 100000", "--size 0"}) {
        expect_refusal(fmt::format("export terrain --out a.r32 {}", flag), 2, flag);
    }
    expect_refusal("drive --seed ''", 2, "--seed");
}

TEST_F(Usage, WhatDoesNotApplyIsSaidPlainly) {
    expect_refusal("drive --difficulty nightmare", 2, "peaceful");
    expect_refusal("shot tree/oak --mode front --out a.png", 1, "takes no file");
}

TEST_F(Usage, ListShowsEveryKindWithItsProfilesAndFields) {
    const std::string overview = succeed("list");
    for (const Kind& kind : kinds()) {
        EXPECT_THAT(overview, HasSubstr(std::string(kind.name)));
        EXPECT_THAT(succeed(fmt::format("list {}", kind.name)),
                    AllOf(HasSubstr(fmt::format("{} (used", kind.usual_profile)), ContainsRegex(" = .* to ")));
    }
    EXPECT_THAT(succeed("list noise"), AllOf(HasSubstr("node.N.octaves"), HasSubstr("node.N.threshold")));
    EXPECT_THAT(succeed("list noise --profile perlin-fbm"), HasSubstr("node.0.octaves = 6"));
}

TEST_F(Usage, AFullStandardOutputIsAFailure) {
    expect_refusal("list >/dev/full", 1, "standard output");
}

}  // namespace
}  // namespace wildseed
