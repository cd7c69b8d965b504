#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "cli/program.hpp"
#include "core/math.hpp"
#include "core/profile.hpp"
#include "gen/world/atlas.hpp"
#include "gen/world/world.hpp"
#include "glb_reading.hpp"

namespace wildseed {
namespace {

class TownCommands : public Program {
protected:
    /// By their names, which must be unique.
    std::map<std::string, tinygltf::Node> nodes_of(const std::string& file) {
        const std::string bytes = read(file);
        std::map<std::string, tinygltf::Node> nodes;
        for (const tinygltf::Node& node : read_glb(std::as_bytes(std::span{bytes})).nodes) {
            EXPECT_TRUE(nodes.emplace(node.name, node).second) << node.name;
        }
        return nodes;
    }
};

using SlowTownCommands = TownCommands;

TEST_F(TownCommands, ExportsHearthWithNamedLotsThatShareMeshes) {
    succeed("export town --profile hearth --level 1 --out hearth.glb");
    const auto nodes = nodes_of("hearth.glb");
    for (const char* name : {"ground-col", "paving", "plants", "warden_1", "warden_1_spinning_0", "warden_1_work_0",
                             "warden_1_body-colonly", "inn_1_outside", "waystone_1_waystone_0"}) {
        EXPECT_TRUE(nodes.contains(name)) << name;
    }
    std::vector<int> meshes;
    for (const auto& [name, node] : nodes) {
        if (name.ends_with("_outside")) {
            meshes.push_back(node.mesh);
        }
    }
    EXPECT_LT(std::set(meshes.begin(), meshes.end()).size(), meshes.size());
    expect_refusal("export town --set style.0.building=igloo --out t.glb", 1, "igloo");
}

TEST_F(SlowTownCommands, RegionsSideBySideHoldEachLotOnce) {
    const auto world = World::create(load_profile<WorldProfile>(World::kUsualProfile).value(), Seed{1}).value();
    const town::Settlement& hearth = world->atlas().hearth();
    const double size = hearth.radius;
    std::size_t lots = 0;
    for (const glm::dvec2 step : {glm::dvec2(0, 0), {-1, 0}, {0, -1}, {-1, -1}}) {
        const glm::dvec2 corner = flat(hearth.centre) + step * size;
        succeed(fmt::format("export region --at {},{} --size {} --samples 9 --level 2 --out r.glb", corner.x, corner.y,
                            size));
        for (const auto& [name, node] : nodes_of("r.glb")) {
            lots += static_cast<std::size_t>(name.starts_with("hearth") && name.ends_with("_outside"));
        }
    }
    EXPECT_EQ(lots, world->atlas().layout(hearth)->lots.size());
}

TEST_F(TownCommands, ShootsTownsAndFeatures) {
    std::set<std::string> pictures;
    for (const char* subject : {"town/camp", "town/camp --at 0,6", "feature/well,tent"}) {
        succeed(fmt::format("shot {} --quality low --size 96x64 --out p.png", subject));
        pictures.insert(read("p.png"));
    }
    EXPECT_EQ(pictures.size(), 3U);
    expect_refusal("shot feature/well,teapot --out p.png", 1, "feature/teapot: no such feature");
}

}  // namespace
}  // namespace wildseed
