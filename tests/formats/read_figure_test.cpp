#include "formats/figure/read_figure.hpp"

#include "core/figure/pose.hpp"
#include "formats/figure_support.hpp"
#include "formats/png.hpp"
#include "public_data.hpp"
#include "scratch_folder.hpp"

namespace wildseed {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string kPrimitive = "/meshes/0/primitives/0";

template <class T>
int add_integers(GlbParts& parts, const std::vector<T>& values, int component, const std::string& type, int count) {
    return parts.add_accessor(std::as_bytes(std::span{values}), component, type, count);
}

void add_channel(GlbParts& parts, const std::string& path, const std::string& interpolation,
                 const std::vector<float>& times, int output) {
    parts["/animations/0/samplers/0"] = {
        {"input", parts.add_floats(times, 1)}, {"output", output}, {"interpolation", interpolation}};
    parts["/animations/0/channels/0"] = {{"sampler", 0}, {"target", {{"node", 0}, {"path", path}}}};
}

TEST(ReadFigure, KnowsItsExtensionsInAnyCase) {
    for (const char* name : {"a.gltf", "a.GLB", "b/a.Vrm", "a.vrma"}) {
        EXPECT_TRUE(is_figure_file(name)) << name;
    }
    for (const char* name : {"a.toml", "glb", "a.glb.bak"}) {
        EXPECT_FALSE(is_figure_file(name)) << name;
    }
}

TEST(ReadFigure, GivesABareTriangleFlatNormalsAndAMaterial) {
    const Figure figure = GlbParts::triangle().figure();
    EXPECT_EQ(figure.triangle_count(), 1);
    EXPECT_THAT(figure.vertices.at(2).normal, IsNear(kUnitZ));
    EXPECT_EQ(figure.materials.size(), 1);
}

TEST(ReadFigure, TurnsFlatNormalsWithAMorph) {
    GlbParts parts = GlbParts::triangle();
    parts[kPrimitive + "/targets/0/POSITION"] = parts.add_floats({0, 0, 0, 0, 0, 0, 0, -1, 1}, 3);
    const Figure figure = parts.figure();
    ASSERT_EQ(figure.morphs.at(0).deltas.size(), 3);
    EXPECT_THAT(figure.vertices[0].normal + figure.morphs[0].deltas[0].normal, IsNear(-kUp));
}

TEST(ReadFigure, TakesIntegersThatAreWrittenWithAPoint) {
    GlbParts parts = GlbParts::triangle();
    parts["/accessors/0/count"] = 3.0;
    parts["/nodes/0/mesh"] = 0.0;
    EXPECT_EQ(parts.figure().triangle_count(), 1);
    parts["/accessors/0/count"] = 2.5;
    EXPECT_THAT(parts.refusal(), HasSubstr("accessors[0].count"));
}

TEST(ReadFigure, HeedsTheLeastVersionAndIgnoresChunksOfOtherTypes) {
    GlbParts parts;
    parts["/asset/version"] = "2.1";
    parts["/nodes/0/name"] = "lone";
    std::string bytes = parts.glb();
    bytes.replace(bytes.size() - 4, 4, "NEXT");
    EXPECT_EQ(expect_figure(figure_from(bytes)).rig.joints.at(0).name, "lone");
    parts["/asset/minVersion"] = "2.1";
    EXPECT_THAT(parts.refusal(), HasSubstr("asset.minVersion: it needs glTF 2.1"));
}

TEST(ReadFigure, PutsParentsFirstAndShowsOnlyTheDefaultScene) {
    GlbParts parts = GlbParts::triangle();
    parts["/nodes/1"] = {{"children", {0}}, {"matrix", {0, 2, 0, 0, -2, 0, 0, 0, 0, 0, 2, 0, 5, 0, 0, 1}}};
    parts["/nodes/2/mesh"] = 0;
    parts["/scenes/0/nodes"] = {2};
    parts["/scenes/1/nodes"] = {1};
    parts["/scene"] = 1;
    const Figure figure = parts.figure();
    EXPECT_THAT(posed_positions(figure, rest_pose(figure)),
                ElementsAre(IsNear(glm::vec3(5, 0, 0)), IsNear(glm::vec3(5, 2, 0)), IsNear(glm::vec3(3, 0, 0))));
}

TEST(ReadFigure, RewindsAMirroredMesh) {
    GlbParts parts = GlbParts::triangle();
    parts["/nodes/0/scale"] = {-1, 1, 1};
    const Figure figure = parts.figure();
    EXPECT_THAT(figure.parts.at(0).levels[0], ElementsAre(0, 2, 1));
    EXPECT_THAT(figure.vertices[0].normal, IsNear(kUnitZ));
}

TEST(ReadFigure, TurnsEveryModeIntoAList) {
    const std::vector<std::vector<std::uint32_t>> lists{{0, 1, 2, 3},       {0, 1, 2, 3}, {0, 1, 1, 2, 2, 3, 3, 0},
                                                        {0, 1, 1, 2, 2, 3}, {0, 1, 2},    {0, 1, 2, 1, 3, 2},
                                                        {1, 2, 0, 2, 3, 0}};
    GlbParts parts = GlbParts::triangle();
    const int corners = parts.add_floats({0, 0, 1, 1, 0, 0, 0, 1, 0, 1, 1, 0}, 3);
    parts[kPrimitive + "/attributes"] = {{"POSITION", corners}, {"NORMAL", corners}};
    for (std::size_t mode = 0; mode < lists.size(); ++mode) {
        parts[kPrimitive + "/mode"] = mode;
        EXPECT_EQ(parts.figure().parts.at(0).levels[0], lists[mode]) << mode;
    }
}

TEST(ReadFigure, UnpacksQuantisedInterleavedAndSparseAccessors) {
    GlbParts parts = GlbParts::triangle();
    const int shorts =
        add_integers<std::int16_t>(parts, {0, 0, 0, 9, 32767, 0, 0, 9, 0, -32768, 0, 9}, 5122, "VEC3", 3);
    parts["/bufferViews/1/byteStride"] = 8;
    parts["/accessors/1/normalized"] = true;
    add_integers<std::uint8_t>(parts, {0}, 5121, "SCALAR", 1);
    add_integers<std::int16_t>(parts, {0, 0, 32767}, 5122, "VEC3", 1);
    parts["/accessors/1/sparse"] = {
        {"count", 1}, {"indices", {{"bufferView", 2}, {"componentType", 5121}}}, {"values", {{"bufferView", 3}}}};
    const int colours = add_integers<std::uint8_t>(parts, {255, 0, 51, 102, 0, 0, 0, 0, 0, 0, 0, 0}, 5121, "VEC4", 3);
    parts["/accessors/4/normalized"] = true;
    parts[kPrimitive + "/attributes"] = {{"POSITION", shorts}, {"COLOR_0", colours}};
    parts["/extensionsRequired/0"] = "KHR_mesh_quantization";
    const Figure figure = parts.figure();
    EXPECT_THAT(posed_positions(figure, rest_pose(figure)), ElementsAre(kUnitZ, kUnitX, -kUp));
    EXPECT_THAT(figure.vertices.at(0).colour, IsNear(glm::vec4(1.0F, 0.0F, 0.2F, 0.4F)));
}

TEST(ReadFigure, KeepsTheFourStrongestJointsAndIgnoresASkinnedNodesPlace) {
    GlbParts parts = GlbParts::triangle();
    for (int joint = 1; joint <= 5; ++joint) {
        parts["/nodes"][joint]["translation"] = {joint, 0, 0};
        parts["/skins/0/joints"].push_back(joint);
    }
    parts["/nodes/0"].update({{"skin", 0}, {"translation", {0, 9, 0}}});
    nlohmann::json& attributes = parts[kPrimitive + "/attributes"];
    attributes["JOINTS_0"] = add_integers<std::uint8_t>(parts, {0, 1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0}, 5121, "VEC4", 3);
    attributes["JOINTS_1"] = add_integers<std::uint8_t>(parts, {4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}, 5121, "VEC4", 3);
    attributes["WEIGHTS_0"] = parts.add_floats({0.04F, 0.24F, 0.24F, 0.24F, 1, 0, 0, 0, 1, 0, 0, 0}, 4);
    attributes["WEIGHTS_1"] = parts.add_floats({0.24F, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}, 4);
    const Figure figure = parts.figure();
    EXPECT_THAT(posed_positions(figure, rest_pose(figure)).at(0), IsNear(glm::vec3(3.5F, 0.0F, 0.0F)));

    parts["/skins/0/joints"].erase(4);
    EXPECT_THAT(parts.refusal(), HasSubstr("JOINTS_1: vertex 0 uses joint 4 of a skin of 4"));
}

TEST(ReadFigure, GivesEachMorphItsNameAndItsOwnTrack) {
    GlbParts parts = GlbParts::triangle();
    parts[kPrimitive + "/targets/0/POSITION"] = 0;
    parts[kPrimitive + "/targets/1/NORMAL"] = 0;
    parts["/meshes/0"].update({{"weights", {0.5, 0.0}}, {"extras", {{"targetNames", {"grow"}}}}});
    add_channel(parts, "weights", "CUBICSPLINE", {0, 2}, parts.add_floats({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, 1));
    const Figure figure = parts.figure();
    ASSERT_EQ(figure.morphs.size(), 2);
    EXPECT_EQ(figure.morphs[0].name, "grow");
    EXPECT_EQ(figure.morphs[1].name, "morph_1");
    EXPECT_THAT(posed_positions(figure, rest_pose(figure))[1], IsNear(kUnitX * 1.5F));
    const Track& second = figure.clips.at(0).tracks.at(1);
    EXPECT_EQ(figure.clips[0].seconds, 2.0F);
    EXPECT_EQ(second.interpolation, Track::Interpolation::cubic);
    EXPECT_EQ(second.target, 1);
    EXPECT_EQ(second.values.at(1).x, 4.0F);
    EXPECT_EQ(second.values.at(5).x, 12.0F);
}

TEST(ReadFigure, PartsKeysOfOneTimeButRefusesTimeThatRunsBackwards) {
    GlbParts parts = GlbParts::triangle();
    add_channel(parts, "scale", "STEP", {0, 1, 1}, 0);
    EXPECT_GT(parts.figure().clips.at(0).tracks.at(0).times.at(2), 1.0F);
    add_channel(parts, "scale", "STEP", {0, 2, 1}, 0);
    EXPECT_THAT(parts.refusal(), HasSubstr("animations[0].samplers[0].input: time runs backwards at key 2"));
    add_channel(parts, "scale", "LINEAR", {0, 1}, 0);
    EXPECT_THAT(parts.refusal(), HasSubstr("output: it has 3 values, but 2 keys need 2"));
}

TEST(ReadFigure, ReadsLinkedFilesWithTheirSamplersAndTransforms) {
    GlbParts parts = GlbParts::triangle();
    parts[kPrimitive + "/attributes/TEXCOORD_1"] = parts.add_floats({0.25F, 0.75F, 0, 0, 0, 0}, 2);
    parts[kPrimitive + "/material"] = 0;
    parts["/buffers/0/uri"] = "a+b%20c.bin";
    parts["/images/0/uri"] = "maps/grey.png";
    parts["/samplers/0"] = {{"wrapS", 33648}, {"wrapT", 33071}, {"magFilter", 9728}};
    parts["/textures/0"] = {{"source", 0}, {"sampler", 0}};
    parts["/materials/0/alphaMode"] = "BLEND";
    parts["/materials/0/pbrMetallicRoughness/baseColorTexture"] = {
        {"index", 0}, {"texCoord", 1}, {"extensions", {{"KHR_texture_transform", {{"scale", {2, 3}}}}}}};
    const ScratchFolder folder;
    folder.write("model.gltf", "\xEF\xBB\xBF" + parts.json.dump());
    folder.write("a+b c.bin", parts.binary + "padding");
    EXPECT_THAT(read_figure(folder / "model.gltf").error().message, HasSubstr("images[0].uri: "));

    const std::vector<std::byte> png = encode_png(Image{1, 1, 1, {77}}).value();
    folder.write("maps/grey.png", {reinterpret_cast<const char*>(png.data()), png.size()});
    const Figure figure = expect_figure(read_figure(folder / "model.gltf"));
    const FigureTexture& texture = figure.textures.at(0);
    EXPECT_THAT(texture.image.pixels, ElementsAre(77, 77, 77, 255));
    EXPECT_EQ(texture.wrap_u, FigureTexture::Wrap::mirror);
    EXPECT_EQ(texture.wrap_v, FigureTexture::Wrap::clamp);
    EXPECT_TRUE(texture.nearest);
    EXPECT_EQ(figure.materials[0].alpha, FigureMaterial::Alpha::blended);
    EXPECT_EQ(figure.materials[0].uv.scale, glm::vec2(2, 3));
    EXPECT_EQ(glm::vec2(figure.vertices[0].uv), glm::vec2(0.25F, 0.75F));
}

TEST(ReadFigure, NamesThePlaceAndTheCauseOfAFault) {
    struct Fault {
        std::string pointer;
        nlohmann::json value;
        std::string message;
    };
    const std::vector<Fault> faults{
        {"/asset/version", "1.0", "asset.version: glTF 1.0 is not read"},
        {"/extensionsRequired/0", "KHR_draco_mesh_compression", "extensionsRequired[0]: Draco"},
        {"/extensionsRequired/0", "EXT_meshopt_compression", "extensionsRequired[0]: EXT_meshopt_compression is not"},
        {"/buffers/0/byteLength", 40, "buffers[0]: it needs 40 bytes, but the binary chunk has 36"},
        {"/buffers/0/uri", "https://example.invalid/a.bin", "buffers[0].uri: \"https://example.invalid/a.bin\" is not"},
        {"/buffers/0/uri", "/a.bin", "buffers[0].uri: \"/a.bin\" is not a relative path"},
        {"/buffers/0/uri", "data:application/octet-stream;base64,AAAA", "buffers[0].uri: it is not base64 of"},
        {"/bufferViews/0/byteOffset", 4, "bufferViews[0]: it ends at byte 40 of a buffer of 36"},
        {"/bufferViews/0/byteOffset", -4, "bufferViews[0].byteOffset: it is -4"},
        {"/bufferViews/0/byteStride", 4, "accessors[0]: its elements of 12 bytes overlap"},
        {"/accessors/0/count", 4, "accessors[0]: it ends at byte 48 of a buffer view of 36"},
        {"/accessors/0/count", 1ULL << 62U, "accessors[0].count: it is 4611686018427387904"},
        {"/accessors/0/type", "VEC2", "meshes[0].primitives[0].attributes.POSITION: expected elements of 3"},
        {kPrimitive + "/indices", 0, "meshes[0].primitives[0].indices: expected unsigned whole numbers"},
        {kPrimitive + "/material", 0, "meshes[0].primitives[0].material: it is 0, but the number of materials is 0"},
        {"/nodes/0/mesh", "0", "nodes[0].mesh: expected a whole number, not \"0\""},
        {"/nodes/0/children/0", 0, "nodes[0]: its ancestors form a cycle"},
        {"/nodes/1/children", {0, 0}, "nodes[1].children: node 0 is already a child of node 1"},
        {"/nodes/0/scale", {1, 1}, "nodes[0].scale: expected 3 numbers, not 2"},
        {"/nodes/0/scale", {1, 1e300, 1}, "nodes[0].scale[1]: 1e+300 is beyond the limit"},
        {"/materials/0/alphaMode", "mask", "materials[0].alphaMode: expected one of OPAQUE, MASK, BLEND"},
    };
    for (const Fault& fault : faults) {
        GlbParts parts = GlbParts::triangle();
        parts[fault.pointer] = fault.value;
        EXPECT_THAT(parts.refusal(), HasSubstr("model.glb: " + fault.message));
    }
}

TEST(ReadFigure, RefusesBadNumbersInBuffers) {
    GlbParts parts = GlbParts::triangle();
    parts[kPrimitive + "/indices"] = add_integers<std::uint16_t>(parts, {0, 1, 3}, 5123, "SCALAR", 3);
    EXPECT_THAT(parts.refusal(), HasSubstr("indices: it uses vertex 3 of 3"));

    parts = GlbParts::triangle();
    parts[kPrimitive + "/attributes/NORMAL"] = parts.add_floats({0, 0, 1, 0, std::nanf(""), 1, 0, 0, 1}, 3);
    EXPECT_THAT(parts.refusal(), HasSubstr("accessors[1]: element 1 holds nan"));
}

TEST(ReadFigure, HoldsASmallFileToItsLimits) {
    GlbParts parts = GlbParts::triangle();
    parts["/accessors/0"] = {{"componentType", 5126}, {"type", "VEC3"}, {"count", 6'000'000}};
    EXPECT_THAT(parts.refusal(), HasSubstr("over the limit of 4000000 vertices"));
    EXPECT_THAT(figure_from(std::string(100'000, '['), "deep.gltf").error().message, HasSubstr("nested deeper"));

    parts = GlbParts::triangle();
    const std::vector<std::byte> png = encode_png(Image::blank(8193, 1, 1)).value();
    parts["/images/0/bufferView"] = parts.add_view(png);
    parts["/textures/0/source"] = 0;
    parts["/materials/0/emissiveTexture/index"] = 0;
    EXPECT_THAT(parts.refusal(), HasSubstr("images[0]: 8193 x 1 pixels is over the limit"));
}

TEST(ReadFigure, RefusesAJpegWithAnOverfullHuffmanTable) {
    std::vector<std::uint8_t> jpeg{0xFF, 0xD8, 0xFF, 0xC4, 0x02, 0x13, 0x00};
    jpeg.resize(jpeg.size() + 16, 32);
    jpeg.resize(jpeg.size() + 512, 0);
    GlbParts parts = GlbParts::triangle();
    parts["/images/0/bufferView"] = parts.add_view(std::as_bytes(std::span{jpeg}));
    parts["/textures/0/source"] = 0;
    parts["/materials/0/emissiveTexture/index"] = 0;
    EXPECT_THAT(parts.refusal(), HasSubstr("images[0]: a segment of the JPEG is damaged"));
}

TEST(ReadFigure, ReadsAChainOfManyNodes) {
    GlbParts parts = GlbParts::triangle();
    for (int node = 1; node < 30'000; ++node) {
        parts.json["nodes"][node]["children"] = {node - 1};
    }
    EXPECT_EQ(parts.figure().bindings.at(0).joint, 29'999);
}

TEST(ReadFigure, PublicModelsAreSound) {
    SKIP_WITHOUT_PUBLIC_DATA();
    int read = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(public_data())) {
        if (is_figure_file(entry) && entry.path().string().find("Draco") == std::string::npos) {
            SCOPED_TRACE(entry.path());
            read += expect_figure(read_figure(entry)).rig.joints.empty() ? 0 : 1;
        }
    }
    EXPECT_GE(read, 25);
}

TEST(ReadFigure, APublicSkinnedManStandsUpright) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const Figure man = public_figure("gltf/CesiumMan.glb");
    const Bounds bounds = bounds_of(man, rest_pose(man));
    EXPECT_NEAR(bounds.low.y, 0.0F, 0.05F);
    EXPECT_NEAR(bounds.high.y, 1.5F, 0.05F);
    EXPECT_EQ(man.textures.at(0).image.width, 1024);
}

}  // namespace
}  // namespace wildseed
