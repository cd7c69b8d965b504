#include <fmt/core.h>
#include <gmock/gmock.h>

#include "cli/program.hpp"
#include "glb_reading.hpp"

namespace wildseed {
namespace {

using PropCommands = Program;

TEST_F(PropCommands, ExportsTexturedModelsAndIcons) {
    succeed("export prop --profile lantern --out lantern.glb");
    const std::string bytes = read("lantern.glb");
    const tinygltf::Model gltf = read_glb(std::as_bytes(std::span{bytes}));
    ASSERT_EQ(gltf.materials.size(), 2U);
    EXPECT_EQ(gltf.images.size(), 2U);
    EXPECT_EQ(gltf.materials[0].emissiveFactor.at(2), 0.0);
    EXPECT_GT(gltf.materials[1].emissiveFactor.at(2), 0.4);

    succeed("export prop --set shape=apple --samples 48 --out apple.png");
    constexpr std::size_t kHeader = 16;  // Then come the width, the height, the depth and the colour type.
    EXPECT_EQ(read("apple.png").substr(kHeader, 10), std::string("\0\0\0\x30\0\0\0\x30\x08\x06", 10));
}

TEST_F(PropCommands, ShootsFromOutsideAndInside) {
    const auto shot = [&](const std::string& arguments) {
        succeed(fmt::format("shot prop/cottage {} --quality low --size 96x64 --out p.png", arguments));
        return read("p.png");
    };
    EXPECT_NE(shot(""), shot("--at 0,0 --altitude 2"));
}

}  // namespace
}  // namespace wildseed
