#include "formats/gltf_writer.hpp"

#include <limits>

#include "glb_reading.hpp"

namespace wildseed {
namespace {

GltfScene one_triangle() {
    GltfScene scene{.name = "elm", .nodes = {{"group"}, {"elm", 0, 0, {1.0, 2.0, 3.0}, 180.0F, 2.0F}}};
    scene.materials.push_back(
        {.name = "leaf", .colour = Image::blank(4, 4, 4), .alpha = GltfMaterial::Alpha::cut_out, .two_sided = true});
    scene.materials[0].colour.at(2, 1)[3] = 200;
    scene.meshes.push_back({"elm",
                            {{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 2, -1}},
                              .uvs = {{0, 0}, {1, 0}, {0, 1}},
                              .winds = {{0, 0}, {0, 0}, {1, 1}},
                              .indices = {0, 1, 2}}}});
    return scene;
}

TEST(Glb, ReadsBackWithItsGeometryMaterialAndNodes) {
    const GltfScene scene = one_triangle();
    const tinygltf::Model gltf = read_glb(encode_glb(scene).value());
    const tinygltf::Primitive& part = gltf.meshes.at(0).primitives.at(0);
    EXPECT_EQ(read_accessor<glm::vec3>(gltf, part.attributes.at("POSITION")), scene.meshes[0].primitives[0].positions);
    EXPECT_EQ(read_accessor<glm::vec2>(gltf, part.attributes.at("TEXCOORD_1")), scene.meshes[0].primitives[0].winds);
    EXPECT_EQ(read_accessor<std::uint16_t>(gltf, part.indices), (std::vector<std::uint16_t>{0, 1, 2}));
    EXPECT_EQ(gltf.accessors.at(part.attributes.at("POSITION")).minValues, (std::vector{0.0, 0.0, -1.0}));

    EXPECT_EQ(gltf.materials.at(0).alphaMode, "MASK");
    EXPECT_TRUE(gltf.materials.at(0).doubleSided);
    EXPECT_EQ(gltf.images.at(0).image, scene.materials[0].colour.pixels);

    EXPECT_EQ(gltf.scenes.at(0).nodes, std::vector{0});
    EXPECT_EQ(gltf.nodes.at(0).children, std::vector{1});
    EXPECT_EQ(gltf.nodes.at(1).translation, (std::vector{1.0, 2.0, 3.0}));
    EXPECT_NEAR(gltf.nodes.at(1).rotation.at(1), 1.0, 1e-6);
    EXPECT_TRUE(gltf.extensionsUsed.empty());
}

TEST(Glb, TakesANameThatIsNotUtf8) {
    GltfScene scene = one_triangle();
    scene.nodes[0].name = "ch\xeane";
    EXPECT_EQ(read_glb(encode_glb(scene).value()).nodes.at(0).name, "ch\uFFFDne");
}

TEST(Glb, RefusesUnsoundScenes) {
    EXPECT_FALSE(encode_glb({}));
    const auto refuses = [](void (*spoil)(GltfPrimitive&)) {
        GltfScene scene = one_triangle();
        spoil(scene.meshes[0].primitives[0]);
        return !encode_glb(scene);
    };
    EXPECT_TRUE(refuses([](GltfPrimitive& part) { part.indices[1] = 3; }));
    EXPECT_TRUE(refuses([](GltfPrimitive& part) { part.indices.pop_back(); }));
    EXPECT_TRUE(refuses([](GltfPrimitive& part) { part.positions[1].y = std::numeric_limits<float>::infinity(); }));
    EXPECT_TRUE(refuses([](GltfPrimitive& part) { part.uvs.clear(); }));
    EXPECT_TRUE(refuses([](GltfPrimitive& part) { part.material = 1; }));
}

}  // namespace
}  // namespace wildseed
