#include <gmock/gmock.h>

#include "formats/vox/vox_file.hpp"
#include "public_data.hpp"
#include "voxel_samples.hpp"

namespace wildseed {
namespace {

using testing::HasSubstr;

// Files are put together here by hand, from the specification, so that the writer cannot hide a fault of the reader.

std::string wholes(const std::vector<int>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(int)};
}

std::string dictionary(const VoxDictionary& entries = {}) {
    std::string bytes = wholes({static_cast<int>(entries.size())});
    for (const auto& [key, value] : entries) {
        bytes.append(wholes({static_cast<int>(key.size())})).append(key);
        bytes.append(wholes({static_cast<int>(value.size())})).append(value);
    }
    return bytes;
}

std::string chunk(const std::string& id, const std::string& content) {
    return id + wholes({static_cast<int>(content.size()), 0}) + content;
}

std::string vox_file(const std::string& chunks) {
    return "VOX " + wholes({150}) + "MAIN" + wholes({0, static_cast<int>(chunks.size())}) + chunks;
}

std::string one_voxel(glm::ivec3 size, glm::ivec3 cell, int type = 1) {
    return chunk("SIZE", wholes({size.x, size.y, size.z})) +
           chunk("XYZI", wholes({1, cell.x | cell.y << 8 | cell.z << 16 | type << 24}));
}

std::string transform(int id, int child, const VoxDictionary& frame = {}, int layer = -1,
                      const VoxDictionary& own = {}) {
    return chunk("nTRN", wholes({id}) + dictionary(own) + wholes({child, -1, layer, 1}) + dictionary(frame));
}

std::string group(int id, const std::vector<int>& children) {
    return chunk("nGRP", wholes({id}) + dictionary() + wholes({static_cast<int>(children.size())}) + wholes(children));
}

std::string shape(int id, int model = 0) {
    return chunk("nSHP", wholes({id}) + dictionary() + wholes({1, model}) + dictionary());
}

/// In the file's axes.
VoxelSet shown_in(const std::string& chunks) {
    VoxelSet shown;
    for (const auto& [x, y, z, type] : voxel_set(decode_vox(vox_file(chunks), "a.vox").and_then(flatten_vox).value())) {
        shown.insert({x, -1 - z, y, type});
    }
    return shown;
}

std::string encoded(const VoxScene& scene) {
    const std::vector<std::byte> bytes = encode_vox(scene).value();
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::string refusal_of(const std::string& bytes) {
    const auto model = decode_vox(bytes, "a.vox").and_then(flatten_vox);
    return model ? "" : model.error().message;
}

TEST(Vox, AModelTurnsAboutTheFloorOfHalfItsSize) {
    const std::string model = one_voxel({5, 4, 3}, {4, 0, 2});  // Its middle is (2.5, -1.5, 1.5) from the pivot.
    const auto under = [&](const VoxDictionary& frame) { return shown_in(model + transform(0, 1, frame) + shape(1)); };
    EXPECT_EQ(under({}), (VoxelSet{{2, -2, 1, 1}}));
    EXPECT_EQ(under({{"_t", "10 -20 30"}}), (VoxelSet{{12, -22, 31, 1}}));
    EXPECT_EQ(under({{"_r", "105"}}), (VoxelSet{{-2, -2, -3, 1}})) << "the specification's example: (y, -z, -x)";
    EXPECT_EQ(under({{"_r", "20"}}), (VoxelSet{{-3, -2, 1, 1}})) << "a mirror in x";
    EXPECT_EQ(shown_in(model), (VoxelSet{{2, -2, 2, 1}})) << "with no graph it stands on the ground";
}

TEST(Vox, AGroupTurnsThePlacesOfItsChildren) {
    const std::string quarter = transform(0, 1, {{"_r", "17"}, {"_t", "100 0 0"}});  // (-y, x, z)
    EXPECT_EQ(
        shown_in(one_voxel({4, 4, 4}, {3, 2, 2}) + quarter + group(1, {2, 3}) + transform(2, 4, {{"_t", "10 0 0"}}) +
                 transform(3, 4, {{"_r", "20"}, {"_t", "0 7 0"}}) + shape(4)),
        (VoxelSet{{99, 11, 0, 1}, {92, -2, 0, 1}}));
}

TEST(Vox, ThereAre48TurnsAndEachHasAnInverse) {
    int turns = 0;
    for (int bits = 0; bits < 128; ++bits) {
        if (const auto turn = VoxTurn::unpack(bits)) {
            EXPECT_EQ(turn->packed(), bits);
            EXPECT_EQ(turn->inverse().after(*turn), VoxTurn{});
            ++turns;
        }
    }
    EXPECT_EQ(turns, 48);
}

TEST(Vox, HiddenNodesAndLayersAreKeptButNotShown) {
    const VoxDictionary hidden{{"_hidden", "1"}};
    const std::string chunks = one_voxel({1, 1, 1}, {0, 0, 0}) + transform(0, 1) + group(1, {2, 3, 4, 5}) +
                               transform(2, 9, {}, 0) + transform(3, 9, {{"_t", "1 0 0"}}, 0, hidden) +
                               transform(4, 9, {{"_t", "2 0 0"}}, 1) + transform(5, 6, {}, 1) + group(6, {7}) +
                               transform(7, 9, {{"_t", "3 0 0"}}, 0) + shape(9) +
                               chunk("LAYR", wholes({1}) + dictionary(hidden) + wholes({-1}));
    EXPECT_EQ(shown_in(chunks), (VoxelSet{{0, 0, 0, 1}}));
    const VoxScene again = decode_vox(encoded(decode_vox(vox_file(chunks), "a").value()), "b").value();
    EXPECT_EQ(again.instances.size(), 4U);
    EXPECT_EQ(lay_out_vox(again).value().placings.size(), 1U);
}

TEST(Vox, ColoursAreTheDefaultsOrTheFilesFromIndexOne) {
    const std::string model = one_voxel({1, 1, 1}, {0, 0, 0});
    const VoxelPalette usual = decode_vox(vox_file(model), "a").value().palette;
    ASSERT_EQ(usual.size(), 256U);
    for (const auto& [index, rgb] : {std::pair(1, 0xFFFFFFU),
                                     {2, 0xFFFFCCU},
                                     {7, 0xFFCCFFU},
                                     {37, 0xCCFFFFU},
                                     {215, 0x000033U},
                                     {216, 0xEE0000U},
                                     {228, 0x00BB00U},
                                     {245, 0x000011U},
                                     {255, 0x111111U}}) {
        EXPECT_EQ(usual[index].colour.hex, rgb) << index;
    }
    const std::string colours = chunk("RGBA", std::string("\x12\x34\x56\xff").append(1020, '\0'));
    const std::string glass = chunk("MATL", wholes({1}) + dictionary({{"_type", "_glass"}, {"_trans", "0.5"}}));
    const std::string old_metal = chunk("MATT", wholes({2, 1, std::bit_cast<int>(0.25F), 0}));
    const VoxelPalette own =
        decode_vox(vox_file(model + colours + glass + old_metal + chunk("rCAM", "?")), "a")->palette;
    EXPECT_EQ(own[1], (VoxelType{{0x123456}, VoxelMaterial::glass, 0.5F}));
    EXPECT_EQ(own[2], (VoxelType{{0}, VoxelMaterial::metal, 0.25F}));
}

TEST(Vox, AModelComesBackAsItWasWrittenEvenIfItMustBeSplit) {
    Rng rng(Seed{1});
    for (const glm::ivec3 size : {glm::ivec3(1), {7, 4, 9}, {256, 2, 3}, {3, 257, 2}, {600, 2, 300}}) {
        VoxelModel model = random_voxels(rng, size, 0.02F);
        model.set({0, 0, 0}, 1);
        model.set(size - 1, 3);
        model.pivot = {3.0F, -2.0F, 1.0F};
        const VoxScene scene = decode_vox(encoded(vox_scene_of(model, "m")), "a").value();
        EXPECT_EQ(scene.models.size() > 1, std::max({size.x, size.y, size.z}) > 256);
        const VoxelModel again = flatten_vox(scene).value();
        EXPECT_TRUE(voxel_set(again) == voxel_set(model)) << size.x;
        EXPECT_TRUE(std::ranges::equal(std::span(again.palette).first(4), model.palette));
    }
}

TEST(Vox, EveryPublicFileSurvivesARoundTripAndLaysOutAsItFlattens) {
    SKIP_WITHOUT_PUBLIC_DATA();
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(public_data() / "vox")) {
        SCOPED_TRACE(entry.path());
        const VoxScene scene = read_vox(entry.path()).value();
        const VoxScene again = decode_vox(encoded(scene), "again").value();
        EXPECT_TRUE(again.models == scene.models && again.instances == scene.instances);
        EXPECT_TRUE(again.palette == scene.palette && again.materials == scene.materials);

        const VoxelModel whole = flatten_vox(scene).value();
        VoxelModel laid(whole.size());
        const VoxLayout layout = lay_out_vox(again).value();
        for (const VoxLayout::Placing& placing : layout.placings) {
            const VoxelModel& model = layout.models[placing.model];
            for (const Voxel& voxel : model.voxels()) {
                laid.set(whole.cell_at(model.centre_of(voxel.cell) + placing.position), voxel.type);
            }
        }
        EXPECT_TRUE(std::ranges::equal(laid.cells(), whole.cells()));
        ++files;
    }
    EXPECT_GE(files, 11);
}

TEST(Vox, NoCutOrChangedByteDoesWorseThanAnErrorThatNamesTheFile) {
    Rng rng(Seed{2});
    const std::string sound = encoded(vox_scene_of(random_voxels(rng, glm::ivec3(3), 0.5F), "m"));
    for (std::size_t at = 0; at < sound.size(); ++at) {
        ASSERT_THAT(refusal_of(sound.substr(0, at)), testing::StartsWith("a.vox: ")) << at;
        for (const char byte : {'\0', '\x01', '\x7f', '\xff'}) {
            std::string damaged = sound;
            damaged[at] = byte;
            const std::string refusal = refusal_of(damaged);
            ASSERT_TRUE(refusal.empty() || refusal.starts_with("a.vox: ")) << at;
        }
    }
}

TEST(Vox, RefusesWithThePlaceAndTheCause) {
    const std::string model = one_voxel({1, 1, 1}, {0, 0, 0});
    std::string doubling = model;
    std::string deep = model;
    for (int id = 0; id < 300; ++id) {
        doubling += id < 40 ? group(id, {id + 1, id + 1}) : "";
        deep += transform(id, id + 1);
    }
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "it has no model"},
        {one_voxel({2, 2, 2}, {0, 2, 0}), "XYZI chunk at byte 44: voxel (0, 2, 0) lies outside"},
        {one_voxel({257, 1, 1}, {0, 0, 0}), "at most 256 a side"},
        {chunk("SIZE", wholes({1, 1, 1})) + chunk("XYZI", wholes({2'000'000'000})), "claims 2000000000 voxels"},
        {model + transform(0, 1, {{"_r", "3"}}) + shape(1), "which is no rotation"},
        {model + transform(0, 1, {{"_t", "1 2"}}) + shape(1), "expected three whole numbers"},
        {model + transform(0, 5), "has no node 5"},
        {model + transform(0, 1) + shape(1, 4), "shows model 4"},
        {model + transform(0, 1) + group(1, {0}), "loops"},
        {doubling + shape(40), "multiplies out"},
        {deep + shape(300), "more than 256 nodes deep"},
        {model + transform(0, 1, {}, 0, {{"_hidden", "1"}}) + shape(1), "nothing shows"},
        {model + group(0, {1, 2}) + transform(1, 2, {{"_t", "9000 0 0"}}) + shape(2), "span 9001x1x1"}};
    for (const auto& [chunks, words] : cases) {
        EXPECT_THAT(refusal_of(vox_file(chunks)), HasSubstr(words));
    }
    EXPECT_THAT(refusal_of("version https://git-lfs.github.com/spec/v1"), HasSubstr("Git LFS pointer"));
}

}  // namespace
}  // namespace wildseed
