#include <gmock/gmock.h>
#include <stb_image.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/program.hpp"
#include "gen/dungeon/generate.hpp"
#include "glb_reading.hpp"

namespace wildseed {
namespace {

using testing::HasSubstr;

class DungeonFiles : public Program {
protected:
    [[nodiscard]] glm::ivec2 picture_size(std::string_view name) const {
        const std::string png = read(name);
        glm::ivec2 size(0);
        int channels = 0;
        stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(png.data()), static_cast<int>(png.size()), &size.x,
                              &size.y, &channels);
        return size;
    }
};

void expect_place(const nlohmann::json& written, glm::vec2 place) {
    EXPECT_NEAR(written.at(0).get<float>(), place.x, 1e-3F);
    EXPECT_NEAR(written.at(1).get<float>(), place.y, 1e-3F);
}

TEST_F(DungeonFiles, JsonHoldsTheFloorThatTheGameMakes) {
    succeed("export dungeon --seed 9 --set depth=48 --out floor.json");
    const auto json = nlohmann::json::parse(read("floor.json"));
    const Dungeon dungeon = make_dungeon({.depth = 48}, Seed{9}).value();
    EXPECT_EQ(json["tile_size"], 2.0);
    EXPECT_EQ(json["agent_radius"], 0.4);
    const auto rows = json["tiles"].get<std::vector<std::string>>();
    ASSERT_EQ(rows.size(), 48U);
    for (int i = 0; i < 64 * 48; ++i) {
        ASSERT_EQ(rows[i / 64].at(i % 64) == '#', dungeon.tiles[i] == DungeonTile::wall) << i;
    }
    expect_place(json["start"], dungeon.start.place);
    expect_place(json["exit"], dungeon.exit.place);
    const Room& room = dungeon.rooms.back();
    EXPECT_EQ(json["rooms"].back()["rect"], nlohmann::json({room.low.x, room.low.y, room.size.x, room.size.y}));
    ASSERT_EQ(json["props"].size(), dungeon.furnishings.size());
    for (std::size_t i = 0; i < dungeon.furnishings.size(); ++i) {
        expect_place(json["props"][i]["min"], dungeon.furnishings[i].min);
        expect_place(json["props"][i]["max"], dungeon.furnishings[i].max);
    }
    EXPECT_EQ(json["graph"].size(), dungeon.links.size());
    EXPECT_EQ(json["doors"].size(), dungeon.doorways.size());
    const auto count = [&](const char* list, const char* kind) {
        return std::ranges::count_if(json[list], [&](const nlohmann::json& entry) { return entry["kind"] == kind; });
    };
    EXPECT_EQ(count("doors", "locked"), 1);
    EXPECT_EQ(count("spawns", "key"), 1);
    EXPECT_EQ(count("props", "coffer"), count("spawns", "treasure"));
}

TEST_F(DungeonFiles, AModelStandsEachPropInItsBox) {
    succeed("export dungeon --profile cellar --seed 3 --out floor.glb");
    succeed("export dungeon --profile cellar --seed 3 --out floor.json");
    const std::string glb = read("floor.glb");
    const tinygltf::Model gltf = read_glb(std::as_bytes(std::span(glb)));
    const auto json = nlohmann::json::parse(read("floor.json"));
    const auto group = [&](std::string_view name) {
        return std::ranges::find(gltf.nodes, name, &tinygltf::Node::name)->children;
    };
    const std::vector<int> furniture = group("furniture");
    ASSERT_EQ(furniture.size(), json["props"].size());
    for (std::size_t i = 0; i < furniture.size(); ++i) {
        const tinygltf::Node& node = gltf.nodes[furniture[i]];
        const nlohmann::json& prop = json["props"][i];
        EXPECT_THAT(node.name, testing::StartsWith(prop["kind"]));
        EXPECT_NEAR(2.0 * node.translation.at(0), prop["min"][0].get<double>() + prop["max"][0].get<double>(), 0.01);
        EXPECT_NEAR(2.0 * node.translation.at(2), prop["min"][1].get<double>() + prop["max"][1].get<double>(), 0.01);
    }
    EXPECT_EQ(group("places").size(), json["spawns"].size() + 2);
    EXPECT_LT(gltf.meshes.size() * 3, gltf.nodes.size()) << "nodes share meshes";
}

TEST_F(DungeonFiles, TheBenchMeshesAFloorWhileItWalks) {
    const auto json = nlohmann::json::parse(succeed("bench depths --seconds 1 --quality low --size 160x90 --json"));
    const auto& scene = json.at("scenes").at(0);
    EXPECT_EQ(scene.at("frames"), 60);
    EXPECT_GT(scene.at("triangles").at("least"), 1000.0);
    EXPECT_GT(scene.at("meshes_pending").at("worst"), scene.at("meshes_pending").at("least"));
    EXPECT_EQ(scene.at("budgets").at("worst_furnishing_ms").at("measured"), scene.at("furnishing_ms").at("worst"));
}

TEST_F(DungeonFiles, AShotFromInsideAWallIsRefused) {
    expect_refusal("shot dungeon/cellar --at 0,0 --out wall.png", 1, "inside a wall");
}

TEST_F(DungeonFiles, ATiledMapNamesThePictureBesideIt) {
    succeed("export dungeon --profile cellar --out 'salt & \"coal\".tmx'");
    EXPECT_THAT(read("salt & \"coal\".tmx"),
                HasSubstr(R"(<image source="salt &#38; &#34;coal&#34;.tiles.png" width="320" height="32"/>)"));
    EXPECT_EQ(picture_size("salt & \"coal\".tiles.png"), glm::ivec2(320, 32));
}

TEST_F(DungeonFiles, APlanHasWholePixelsToATile) {
    succeed("export dungeon --profile cellar --set depth=20 --out plan.png");
    EXPECT_EQ(picture_size("plan.png"), glm::ivec2(28, 20) * 45);
}

TEST_F(DungeonFiles, AnImpossibleProfileIsRefused) {
    expect_refusal("export dungeon --set rooms=900 --out floor.json", 1, "rooms: is 900");
    EXPECT_EQ(read("floor.json"), "");
}

}  // namespace
}  // namespace wildseed
