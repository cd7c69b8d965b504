#include <fmt/core.h>
#include <gmock/gmock.h>

#include "cli/program.hpp"
#include "public_data.hpp"

namespace wildseed {
namespace {

using testing::HasSubstr;

class Figures : public Program {
protected:
    std::string shot(const std::string& arguments) {
        succeed(fmt::format("shot {} --quality low --size 160x160 --out f.png", arguments));
        return read("f.png");
    }
};

TEST_F(Figures, EachFlagChangesThePicture) {
    const std::string plain = shot("character/elf --face --time 04:45");
    EXPECT_EQ(shot("character/elf --face --time 04:45"), plain);
    EXPECT_NE(shot("character/elf --face --time 04:45 --no-subsurface"), plain);
    EXPECT_NE(shot("character/elf --face --time 04:45 --clip JOY"), plain);
}

TEST_F(Figures, OurOwnVrmCanBeShotAndPlayed) {
    succeed("export character --level 2 --out 'my hero.vrm'");
    EXPECT_NE(shot("'my hero.vrm' --clip run --frames 2"), shot("'my hero.vrm' --sides 2"));
    EXPECT_THAT(succeed("drive --at 0,0 --avatar 'my hero.vrm'", R"({"hold": ["forward"], "ticks": 30})"),
                HasSubstr(R"("clip":"run")"));
}

TEST_F(Figures, OtherPeoplesClipsPlayOnOurPeople) {
    SKIP_WITHOUT_PUBLIC_DATA();
    for (const auto& entry : std::filesystem::recursive_directory_iterator(public_data() / "vrm")) {
        if (entry.path().extension() == ".vrma") {
            EXPECT_NE(shot(fmt::format("'{}' --seconds 0.5", entry.path().string())),
                      shot("character/human --seconds 0.5"));
        }
    }
}

TEST_F(Figures, MistakesAreNamed) {
    succeed("export rock --out rock.glb");
    expect_refusal("shot character/human --clip waltz --out f.png", 1, "waltz: no such clip");
    expect_refusal("shot tree/oak --clip run --out f.png", 1, "need a character or a model");
    expect_refusal("shot rock.glb --clip run --out f.png", 1, "rock.glb is no humanoid");
    expect_refusal("shot character/human --count 48 --frames 48 --out f.png", 1, "more than 144");
    expect_refusal("drive --avatar rock.glb", 1, "rock.glb: it has no humanoid bones");
    expect_refusal("drive --avatar dwarf", 1, "dwarf");
}

}  // namespace
}  // namespace wildseed
