#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

#include "cli/program.hpp"
#include "glb_reading.hpp"

namespace wildseed {
namespace {

using BuildingCommands = Program;

TEST_F(BuildingCommands, ExportsNamedPartsWithAHingedDoorAndCollision) {
    succeed("export building --profile cottage --set purpose=bakery --out bakery.glb");
    const std::string bytes = read("bakery.glb");
    const tinygltf::Model gltf = read_glb(std::as_bytes(std::span{bytes}));
    std::vector<std::string> names;
    for (const tinygltf::Node& node : gltf.nodes) {
        names.push_back(node.name);
        if (node.name == "bakery_door_0") {
            EXPECT_GT(node.translation.at(2), 2.0);
            EXPECT_GT(node.extras.Get("degrees").GetNumberAsDouble(), 80.0);
        }
    }
    EXPECT_THAT(names, testing::IsSupersetOf({"bakery", "bakery_outside", "bakery_inside", "bakery_door_0",
                                              "bakery_body-colonly", "bakery_work_0", "bakery_lamp_0"}));
    expect_refusal("export building --set massing.least_storeys=4 --out tower.glb", 1, "least_storeys");
}

TEST_F(BuildingCommands, ShootsFromTheStreetFromAboveAndFromWithin) {
    std::set<std::string> pictures;
    for (const char* view : {"--count 2", "--cutaway 1", "--at 0,0"}) {
        succeed(fmt::format("shot building/log {} --quality low --size 96x64 --out p.png", view));
        pictures.insert(read("p.png"));
    }
    EXPECT_EQ(pictures.size(), 3U);
    expect_refusal("shot prop/chest --cutaway 1 --out p.png", 1, "--cutaway needs a building");
}

}  // namespace
}  // namespace wildseed
