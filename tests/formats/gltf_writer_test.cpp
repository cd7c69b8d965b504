#include "formats/gltf_writer.hpp"

#include <gtest/gtest.h>
#include <tiny_gltf.h>

#include <cstring>
#include <glm/geometric.hpp>
#include <limits>

namespace wildseed {
namespace {

/// One card, a metre wide and three up, and one triangle of each other surface.
Model sample_model() {
    Model model{.card = Image::blank(8, 8, 2)};
    std::fill_n(model.card.at(2, 1), 2, 255);
    Mesh& mesh = model.levels[0];
    for (const glm::vec2 uv : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(1, 1)}) {
        mesh.vertices.push_back({{0.0F, 3.0F, 0.0F}, {0, 0, 127}, 255, {0, 127, 0}, Surface::card, uv, 50});
    }
    mesh.indices = {0, 1, 2, 1, 3, 2};
    for (const Surface surface : {Surface::bark, Surface::leaf, Surface::stone, Surface::flesh}) {
        for (const glm::vec2 corner : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(0, 2)}) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back({{corner, 0.0F}, {0, 20, 120}, 200, {0, 127, 0}, surface, corner});
        }
    }
    return model;
}

tinygltf::Model write_and_read(const Model& model, std::string_view name) {
    const std::vector<std::byte> glb = model_to_glb(model, name).value();
    tinygltf::Model gltf;
    std::string error;
    std::string warning;
    EXPECT_TRUE(tinygltf::TinyGLTF().LoadBinaryFromMemory(&gltf, &error, &warning,
                                                          reinterpret_cast<const unsigned char*>(glb.data()),
                                                          static_cast<unsigned>(glb.size())));
    EXPECT_EQ(error + warning, "");
    return gltf;
}

template <class T>
std::vector<T> read_accessor(const tinygltf::Model& gltf, int index) {
    const tinygltf::Accessor& accessor = gltf.accessors.at(index);
    const tinygltf::BufferView& view = gltf.bufferViews.at(accessor.bufferView);
    std::vector<T> values(view.byteLength / sizeof(T));
    EXPECT_EQ(values.size(), accessor.count);
    std::memcpy(values.data(), &gltf.buffers.at(0).data.at(view.byteOffset), values.size() * sizeof(T));
    return values;
}

TEST(Glb, HasANamedMaterialForEachSurface) {
    const tinygltf::Model gltf = write_and_read(sample_model(), "elm");
    ASSERT_EQ(gltf.meshes.size(), 1U);
    EXPECT_EQ(gltf.nodes.at(0).name, "elm");
    std::vector<std::string> names;
    for (const tinygltf::Primitive& primitive : gltf.meshes[0].primitives) {
        names.push_back(gltf.materials.at(primitive.material).name);
        for (const glm::vec3 normal : read_accessor<glm::vec3>(gltf, primitive.attributes.at("NORMAL"))) {
            EXPECT_NEAR(glm::length(normal), 1.0F, 1e-5F);
        }
    }
    EXPECT_EQ(names, (std::vector<std::string>{"elm bark", "elm foliage", "elm leaves", "elm stone", "elm flesh"}));

    const tinygltf::Primitive& bark = gltf.meshes[0].primitives[0];
    EXPECT_EQ(read_accessor<std::uint32_t>(gltf, bark.indices), (std::vector<std::uint32_t>{0, 1, 2}));
    EXPECT_EQ(read_accessor<glm::vec3>(gltf, bark.attributes.at("POSITION")).at(2), glm::vec3(0.0F, 2.0F, 0.0F));
}

TEST(Glb, TurnsCardsIntoMaskedTwoSidedQuads) {
    const tinygltf::Model gltf = write_and_read(sample_model(), "elm");
    const tinygltf::Primitive& cards = gltf.meshes.at(0).primitives.at(1);
    const auto corners = read_accessor<glm::vec3>(gltf, cards.attributes.at("POSITION"));
    ASSERT_EQ(corners.size(), 4U);
    EXPECT_NEAR(glm::distance(corners[0], corners[1]), 1.1F, 0.1F);
    EXPECT_NEAR(corners[2].y - corners[0].y, 1.1F, 0.1F);
    EXPECT_GT(glm::cross(corners[1] - corners[0], corners[2] - corners[0]).z, 0.0F);

    const tinygltf::Material& material = gltf.materials.at(cards.material);
    EXPECT_EQ(material.alphaMode, "MASK");
    EXPECT_TRUE(material.doubleSided);
    const std::vector<double>& colour = material.pbrMetallicRoughness.baseColorFactor;
    EXPECT_GT(colour[1], colour[0] + colour[2]);  // Green, even without its vertex colours.

    const tinygltf::Image& picture =
        gltf.images.at(gltf.textures.at(material.pbrMetallicRoughness.baseColorTexture.index).source);
    EXPECT_EQ(picture.image.at((8 + 2) * 4 + 3), 255);
    EXPECT_EQ(picture.image.at(3), 0);
}

TEST(Glb, TakesANameThatIsNotUtf8) {
    EXPECT_EQ(write_and_read(sample_model(), "ch\xeane").nodes.at(0).name, "ch\uFFFDne");
}

TEST(Glb, RefusesUnsoundModels) {
    EXPECT_FALSE(model_to_glb(Model{}, "empty"));

    Model model = sample_model();
    model.levels[0].indices[4] = 99;
    EXPECT_EQ(model_to_glb(model, "elm").error().code, ErrorCode::out_of_range);

    model = sample_model();
    model.levels[0].vertices[5].position.x = std::numeric_limits<float>::infinity();
    EXPECT_FALSE(model_to_glb(model, "elm"));

    model = sample_model();
    model.card = {};
    EXPECT_FALSE(model_to_glb(model, "elm"));
}

}  // namespace
}  // namespace wildseed
