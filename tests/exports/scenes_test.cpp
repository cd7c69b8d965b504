#include <gmock/gmock.h>

#include <set>

#include "exports/export.hpp"
#include "gen/world/world.hpp"
#include "glb_reading.hpp"
#include "scratch_folder.hpp"

namespace wildseed {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

tinygltf::Model exported(ExportRequest request) {
    const ScratchFolder folder;
    request.out = folder / "a.glb";
    const auto report = export_files(request);
    EXPECT_TRUE(report) << report.error().message;
    const std::string bytes = folder.read("a.glb");
    return read_glb(std::as_bytes(std::span{bytes}));
}

std::vector<std::string> names_of(const auto& things) {
    std::vector<std::string> names(things.size());
    std::ranges::transform(things, names.begin(), [](const auto& thing) { return thing.name; });
    return names;
}

std::size_t triangles_of(const tinygltf::Model& gltf, int node) {
    std::size_t count = 0;
    for (const tinygltf::Primitive& part : gltf.meshes.at(gltf.nodes.at(node).mesh).primitives) {
        count += gltf.accessors.at(part.indices).count / 3;
    }
    return count;
}

TEST(TreeExport, HasLevelsCollisionAndNamedTexturedMaterials) {
    const tinygltf::Model gltf = exported({.kind = "tree"});
    EXPECT_THAT(names_of(gltf.nodes),
                ElementsAre("tree_LOD0", "tree_LOD1-noimp", "tree_LOD2-noimp", "tree_body-colonly"));
    EXPECT_THAT(gltf.scenes.at(0).nodes, ElementsAre(0, 3));
    EXPECT_GT(triangles_of(gltf, 0), 2 * triangles_of(gltf, 1));
    EXPECT_GT(triangles_of(gltf, 1), 2 * triangles_of(gltf, 2));
    EXPECT_THAT(names_of(gltf.materials),
                testing::IsSupersetOf({StartsWith("tree_bark_"), StartsWith("tree_foliage_")}));
    const tinygltf::Model birch = exported({.kind = "tree", .profile = find_profile("tree", "birch").value()});
    EXPECT_NE(gltf.materials.at(0).name, birch.materials.at(0).name);
    for (const tinygltf::Material& material : gltf.materials) {
        EXPECT_EQ(material.pbrMetallicRoughness.baseColorTexture.index >= 0, material.name != "collision");
    }
    EXPECT_THAT(names_of(exported({.kind = "tree", .extent = {.level = 2}}).nodes),
                ElementsAre("tree_LOD2", "tree_body-colonly"));
}

TEST(TreeExport, StandsOnItsOriginAndSwaysMoreAtTheTop) {
    const tinygltf::Model gltf = exported({.kind = "tree", .seed = {5}});
    const tinygltf::Primitive& bark = gltf.meshes.at(0).primitives.at(0);
    const auto positions = read_accessor<glm::vec3>(gltf, bark.attributes.at("POSITION"));
    const auto winds = read_accessor<glm::vec2>(gltf, bark.attributes.at("TEXCOORD_1"));
    const auto [lowest, highest] = std::ranges::minmax_element(positions, {}, [](glm::vec3 at) { return at.y; });
    EXPECT_NEAR(lowest->y, -0.3F, 0.5F);
    EXPECT_GT(highest->y, 5.0F);
    EXPECT_EQ(winds.at(lowest - positions.begin()).x, 0.0F);
    EXPECT_GT(winds.at(highest - positions.begin()).x, 0.3F);
}

TEST(RegionExport, PlacesTheGamesTreesAsNodesThatShareMeshes) {
    const glm::dvec2 corner{-32.0, 468.0};
    const tinygltf::Model gltf = exported({.kind = "region", .extent = {.at = corner, .size = 64.0, .level = 2}});
    const std::vector<Placement> trees = World::create(Seed{1}).value()->trees({corner, corner + 64.0});
    const auto group = std::ranges::find(gltf.nodes, "trees", &tinygltf::Node::name);
    ASSERT_NE(group, gltf.nodes.end());
    ASSERT_EQ(group->children.size(), trees.size());
    std::set<int> meshes;
    for (std::size_t i = 0; i < trees.size(); ++i) {
        const tinygltf::Node& node = gltf.nodes.at(group->children[i]);
        const glm::dvec3 place = trees[i].position - glm::dvec3(corner.x, 0.0, corner.y);
        EXPECT_THAT(node.translation, ElementsAre(place.x, place.y, place.z));
        meshes.insert(node.mesh);
    }
    EXPECT_LT(meshes.size(), trees.size());
    EXPECT_TRUE(gltf.extensionsUsed.empty());
}

TEST(TerrainExport, NeighbouringMeshesShareHeightsAndNormals) {
    static constexpr std::size_t kSide = 17;
    const auto tile = [](double x, const char* attribute) {
        const tinygltf::Model gltf =
            exported({.kind = "terrain", .extent = {.samples = kSide, .at = glm::dvec2(x, -1e9), .size = 50.1}});
        return read_accessor<glm::vec3>(gltf, gltf.meshes.at(0).primitives.at(0).attributes.at(attribute));
    };
    for (const char* attribute : {"POSITION", "NORMAL"}) {
        const auto west = tile(0.1, attribute);
        const auto east = tile(50.2, attribute);
        for (std::size_t row = 0; row < kSide * kSide; row += kSide) {
            EXPECT_EQ(west.at(row + kSide - 1).y, east.at(row).y) << attribute;
            EXPECT_EQ(west.at(row + kSide - 1).z, east.at(row).z) << attribute;
        }
    }
}

TEST(SlowModelExport, EveryProfileExportsOnManySeeds) {
    for (const std::string kind : {"tree", "rock"}) {
        for (const std::string& name : profile_names(kind)) {
            const ScratchFolder folder;
            const auto report = export_files(
                {.kind = kind, .profile = find_profile(kind, name).value(), .count = 20, .out = folder / "{}.glb"});
            EXPECT_TRUE(report) << name << ": " << report.error().message;
        }
    }
}

}  // namespace
}  // namespace wildseed
