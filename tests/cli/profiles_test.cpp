#include <fmt/core.h>
#include <gmock/gmock.h>

#include "cli/program.hpp"
#include "core/breeding.hpp"
#include "core/files.hpp"
#include "exports/kinds.hpp"

namespace wildseed {
namespace {

using testing::HasSubstr;

class Profiles : public Program {};

std::vector<AnyProfile> built_in(const Kind& kind) {
    std::vector<AnyProfile> profiles;
    for (const std::string& name : profile_names(kind.profile_kind)) {
        profiles.push_back(AnyProfile::read(kind.type, find_profile(kind.profile_kind, name).value()).value());
    }
    return profiles;
}

TEST_F(Profiles, TheFieldReferenceIsCurrent) {
    const auto page = std::filesystem::path(WILDSEED_DOCS) / "fields.md";
    EXPECT_EQ(succeed("list --markdown"), read_file(page, kMaxProfileBytes).value_or(""))
        << "run: ./run list --markdown > docs/fields.md";
}

TEST_F(Profiles, EveryBuiltInOneSurvivesBeingWritten) {
    for (const Kind& kind : kinds()) {
        for (const AnyProfile& profile : built_in(kind)) {
            const auto again = AnyProfile::read(kind.type, {"written", profile.toml()});
            ASSERT_TRUE(again) << again.error().message;
            EXPECT_TRUE(same_values(again->fields(), profile.fields()));
            EXPECT_EQ(again->toml(), profile.toml());
        }
    }
}

TEST_F(Profiles, EveryBuiltInOneHasValidChildrenThatDifferFromIt) {
    for (const Kind& kind : kinds()) {
        const std::vector<AnyProfile> parents = built_in(kind);
        for (std::size_t i = 0; i < parents.size(); ++i) {
            const AnyProfile crossed = cross(parents[i], parents[(i + 1) % parents.size()], {i}).value();
            const AnyProfile child = mutate(crossed, 1.0F, {i});
            const auto read = AnyProfile::read(kind.type, {"child", child.toml()});
            EXPECT_TRUE(read) << read.error().message;
            EXPECT_FALSE(same_values(child.fields(), parents[i].fields()));
        }
    }
}

TEST_F(Profiles, AContentFolderOverridesAndAdds) {
    ASSERT_EQ(shell("mkdir -p 'my mod/rock' 'my mod/terrain'").status, 0);
    write("my mod/rock/boulder.toml", succeed("list rock --profile spire --toml"));
    write("my mod/rock/menhir.toml", "height = 4\n");
    succeed("export rock --content 'my mod' --out modded.glb");
    succeed("export rock --profile 'my mod/rock/boulder.toml' --out direct.glb");
    succeed("export rock --out plain.glb");
    EXPECT_EQ(read("modded.glb").size(), read("direct.glb").size());
    EXPECT_NE(read("modded.glb").size(), read("plain.glb").size());
    EXPECT_THAT(succeed("list rock --content 'my mod'"), HasSubstr("menhir"));

    write("my mod/terrain/wilds.toml", "\n[water]\nlake_depth = 400\n");
    expect_refusal("drive --content 'my mod'", 1,
                   "my mod/terrain/wilds.toml:3: water.lake_depth is 400, expected a number from 0 to 40");
    expect_refusal("list --content nowhere", 1, "nowhere");
}

TEST_F(Profiles, AMisspeltKeyNamesItsLineAndTheNearest) {
    write("mine.toml", "kind = \"tree\"\n[trunk]\nlenght = 3\n");
    expect_refusal("export tree --profile mine.toml --out a.glb", 1,
                   "mine.toml:3: unknown key trunk.lenght; the nearest valid one is trunk.length");
}

}  // namespace
}  // namespace wildseed
