#include <fmt/core.h>
#include <gmock/gmock.h>

#include "cli/program.hpp"

namespace wildseed {
namespace {

using Creatures = Program;

TEST_F(Creatures, AnExportedOneKeepsItsClips) {
    succeed("export creature --profile finch --out finch.glb");
    const auto shot = [&](const std::string& arguments) {
        succeed(fmt::format("shot {} --quality low --size 120x120 --out f.png", arguments));
        return read("f.png");
    };
    EXPECT_NE(shot("finch.glb --clip fly"), shot("finch.glb --clip sleep"));
    EXPECT_NE(shot("creature/finch --clip fly --count 2"), shot("creature/finch --clip fly --frames 2"));
}

}  // namespace
}  // namespace wildseed
