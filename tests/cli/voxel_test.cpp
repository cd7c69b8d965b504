#include <fmt/core.h>
#include <gmock/gmock.h>
#include <stb_image.h>

#include <fstream>
#include <glm/matrix.hpp>
#include <nlohmann/json.hpp>

#include "cli/program.hpp"
#include "formats/vox/vox_file.hpp"
#include "glb_reading.hpp"
#include "public_data.hpp"
#include "voxel_samples.hpp"

namespace wildseed {
namespace {

/// What a closed mesh encloses, about its own origin.
struct Solid {
    double volume = 0.0;
    glm::dvec3 moment{0.0};
    std::size_t triangles = 0;
};

Solid solid_of(const tinygltf::Model& gltf, int mesh) {
    Solid solid;
    for (const tinygltf::Primitive& primitive : gltf.meshes.at(mesh).primitives) {
        const auto points = read_accessor<glm::vec3>(gltf, primitive.attributes.at("POSITION"));
        const auto indices = read_accessor<std::uint16_t>(gltf, primitive.indices);
        for (std::size_t i = 0; i < indices.size(); i += 3, ++solid.triangles) {
            const glm::dmat3 corners(points[indices[i]], points[indices[i + 1]], points[indices[i + 2]]);
            solid.volume += glm::determinant(corners) / 6.0;
            solid.moment += glm::determinant(corners) / 6.0 * (corners * glm::dvec3(0.25));
        }
    }
    return solid;
}

class VoxelCommands : public Program {
protected:
    void write_scene(std::string_view name, const VoxScene& scene) const {
        const std::vector<std::byte> bytes = encode_vox(scene).value();
        write(name, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    }

    [[nodiscard]] VoxScene scene_in(const std::string& name) const { return decode_vox(read(name), name).value(); }

    [[nodiscard]] tinygltf::Model glb_in(std::string_view name) const {
        const std::string bytes = read(name);
        return read_glb(std::as_bytes(std::span{bytes}));
    }

    /// The pixel in the middle of the picture.
    [[nodiscard]] glm::ivec3 middle_of_shot(std::string_view arguments) const {
        succeed(fmt::format("shot {} --quality low --size 64x48 --out p.png", arguments));
        const std::string png = read("p.png");
        glm::ivec3 size;
        stbi_uc* pixels = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                                                static_cast<int>(png.size()), &size.x, &size.y, &size.z, 3);
        const stbi_uc* middle = pixels + std::ptrdiff_t{24 * 64 + 32} * 3;
        const glm::ivec3 colour(middle[0], middle[1], middle[2]);
        stbi_image_free(pixels);
        return colour;
    }
};

TEST_F(VoxelCommands, InfoGivesTheFactsOfEveryPublicFile) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const auto expected = nlohmann::json::parse(std::ifstream(public_data() / "expected.json"));
    int compared = 0;
    for (const auto& [name, facts] : expected.items()) {
        if (name.starts_with("vox/")) {
            const std::string answer = succeed(fmt::format("info '{}' --json", (public_data() / name).string()));
            EXPECT_EQ(nlohmann::json::parse(answer), facts) << name;
            ++compared;
        }
    }
    EXPECT_GE(compared, 11);
}

TEST_F(VoxelCommands, ConvertMergesFacesAndColoursThemFromThePalette) {
    VoxelModel block({6, 4, 5});
    block.palette = {{}, {{0x123456}}, {{0xFEDCBA}}};
    fill_voxels(block, {0, 0, 0}, {5, 3, 4}, 2);
    write_scene("Block.VOX", vox_scene_of(block, "block"));
    succeed("convert Block.VOX block.glb --voxel-size 0.5");
    const tinygltf::Model gltf = glb_in("block.glb");
    const Solid solid = solid_of(gltf, 0);
    EXPECT_EQ(solid.triangles, 12U);
    EXPECT_NEAR(solid.volume, 15.0, 1e-4);
    const tinygltf::Image& palette = gltf.images.at(0);
    for (const glm::vec2 uv :
         read_accessor<glm::vec2>(gltf, gltf.meshes[0].primitives.at(0).attributes.at("TEXCOORD_0"))) {
        const glm::vec<2, std::size_t> texel = uv * glm::vec2(palette.width, palette.height);
        const std::size_t first = (texel.y * palette.width + texel.x) * palette.component;
        EXPECT_EQ(palette.image.at(first), 0xFE);
        EXPECT_EQ(palette.image.at(first + 2), 0xBA);
    }
    succeed("convert Block.VOX again.vox");
    EXPECT_EQ(scene_in("again.vox").models, scene_in("Block.VOX").models);
}

TEST_F(VoxelCommands, ShatteredPiecesAreNodesAtTheirCentresOfMassAndKeepEveryVoxel) {
    Rng rng(Seed{1});
    VoxScene scene = vox_scene_of(random_voxels(rng, {9, 7, 6}, 0.6F), "lump");
    scene.instances.front().turn = {{1, 2, 0}, {1, -1, 1}};
    write_scene("lump.vox", scene);
    for (const char* format : {"glb", "json", "vox"}) {
        succeed(fmt::format("shatter lump.vox --pieces 7 --seed 3 --voxel-size 1 --out pieces.{}", format));
    }
    const auto pieces = nlohmann::json::parse(read("pieces.json")).at("pieces");
    const tinygltf::Model gltf = glb_in("pieces.glb");
    ASSERT_GE(pieces.size(), 7U);
    ASSERT_EQ(gltf.nodes.size(), pieces.size());
    VoxelSet listed;
    glm::dvec3 moment(0.0);
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        listed.merge(pieces[i].get<VoxelSet>());
        const Solid solid = solid_of(gltf, gltf.nodes[i].mesh);
        EXPECT_NEAR(solid.volume, static_cast<double>(pieces[i].size()), 1e-3);
        EXPECT_LT(glm::length(solid.moment), 1e-3);
        const std::vector<double>& place = gltf.nodes[i].translation;
        moment += solid.volume * glm::dvec3(place.at(0), place.at(1), place.at(2));
    }
    VoxelSet given;
    for (const VoxCell& voxel : scene.models.front().voxels) {
        given.insert({voxel.x, voxel.y, voxel.z, voxel.type});
    }
    EXPECT_EQ(listed, given) << "in the model's own coordinates";
    const VoxelModel whole = flatten_vox(scene).value();
    for (const Voxel& voxel : whole.voxels()) {
        moment -= whole.centre_of(voxel.cell);
    }
    EXPECT_LT(glm::length(moment), 0.05) << "the pieces lie where the model did";
    EXPECT_EQ(scene_in("pieces.vox").instances.size(), pieces.size());
    EXPECT_EQ(voxel_set(flatten_vox(scene_in("pieces.vox")).value()), voxel_set(whole));

    succeed("shatter lump.vox --pieces 7 --seed 3 --threads 1 --simd portable --out same.json");
    EXPECT_EQ(read("same.json"), read("pieces.json"));
    succeed("shatter lump.vox --pieces 100000 --out dust.json");
    EXPECT_EQ(nlohmann::json::parse(read("dust.json")).at("pieces").size(), given.size());
}

TEST_F(VoxelCommands, AToyExportsWithItsMovingPartsOrAsOneModel) {
    succeed("export voxel --profile red-cannon --out cannon.glb");
    std::vector<std::string> names;
    for (const tinygltf::Node& node : glb_in("cannon.glb").nodes) {
        names.push_back(node.name);
    }
    EXPECT_THAT(names, testing::IsSupersetOf({"cannon", "barrel", "muzzle_0"}));
    succeed("export voxel --profile house --count 2 --out 'house-{}.vox'");
    EXPECT_NE(scene_in("house-1.vox").models, scene_in("house-2.vox").models);
}

TEST_F(VoxelCommands, ShotShowsEachSideOfAModelAndWhatIsBehindGlass) {
    VoxelModel die({5, 5, 5});
    die.palette = {{}, {{0xFF0000}}, {{0x00FF00}}, {{0x0000FF}}, {{0xFF0000}, VoxelMaterial::glass, 1.0F}};
    fill_voxels(die, {0, 0, 0}, {4, 4, 4}, 1);
    fill_voxels(die, {4, 0, 0}, {4, 4, 4}, 2);
    fill_voxels(die, {0, 0, 0}, {4, 0, 4}, 3);
    write_scene("die.vox", vox_scene_of(die, "die"));
    const auto expect_mostly = [&](std::string_view arguments, int channel) {
        const glm::ivec3 colour = middle_of_shot(arguments);
        EXPECT_GT(colour[channel], std::max(colour[(channel + 1) % 3], colour[(channel + 2) % 3]) + 40) << arguments;
    };
    expect_mostly("die.vox --yaw 0 --pitch 0", 0);
    expect_mostly("die.vox --yaw 90 --pitch 0", 1);
    expect_mostly("die.vox --pitch 90", 2);
    fill_voxels(die, {0, 0, 1}, {4, 4, 4}, 4);
    fill_voxels(die, {0, 0, 0}, {4, 4, 3}, 2);
    write_scene("die.vox", vox_scene_of(die, "die"));
    expect_mostly("die.vox --yaw 0 --pitch 0", 1);
    expect_mostly("voxel/crate --set 'main=\"#00ff00\"' --pitch -20", 1);
}

TEST_F(VoxelCommands, RefuseWithTheFileAndTheCauseAndLeaveOlderFilesAlone) {
    succeed("export voxel --out tank.vox");
    write("cut.vox", read("tank.vox").substr(0, 500));
    write("old.glb", "older");
    for (const char* command : {"info cut.vox", "convert cut.vox old.glb", "shatter cut.vox --pieces 2 --out old.glb",
                                "shot cut.vox --out p.png"}) {
        expect_refusal(command, 1, "cut.vox: the MAIN chunk at byte 8: it is cut short");
    }
    EXPECT_EQ(read("old.glb"), "older");
    expect_refusal("convert absent.vox a.glb", 1, "absent.vox: cannot open");
    expect_refusal("convert tank.vox ./tank.vox", 1, "choose another name");
    expect_refusal("convert old.glb a.vox", 1, "must end in .vox");
    expect_refusal("convert tank.vox a.obj", 1, "must end in .glb or .vox");
    expect_refusal("shatter tank.vox --pieces 0 --out a.json", 2, "--pieces");
    expect_refusal("shot tank.vox --count 2 --out p.png", 1, "apply to a profile");
    expect_refusal("shot voxel/oak --time 12:00 --out p.png", 1, "do not apply to voxels");
}

}  // namespace
}  // namespace wildseed
