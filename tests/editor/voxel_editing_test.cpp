#include <gmock/gmock.h>

#include "core/files.hpp"
#include "core/random.hpp"
#include "editor/document/desk.hpp"
#include "editor/panels/voxel/sculptor.hpp"
#include "editor/panels/voxel/shattering.hpp"
#include "formats/vox/vox_file.hpp"
#include "scratch_folder.hpp"
#include "sim/voxel/fracture.hpp"
#include "voxel_samples.hpp"

namespace wildseed::editor {
namespace {

/// Five by one by three, of type 1 but for its last column.
std::shared_ptr<const VoxelModel> slab() {
    VoxelModel model({5, 1, 3});
    model.palette = {{}, {{0xff0000}}, {{0x00ff00}, VoxelMaterial::metal, 0.5F}};
    for (const glm::ivec3 cell : places_in({{0, 0, 0}, {4, 0, 2}})) {
        model.set(cell, cell.x == 4 ? 2 : 1);
    }
    return std::make_shared<const VoxelModel>(model);
}

SculptRay down_on(int x, int z) {
    return {glm::vec3(x, 50, z) + 0.5F, -kUp};
}

class Sculpting : public testing::Test {
protected:
    Sculpting() { sculptor.follow(slab()); }

    void stroke(SculptTool tool, SculptShape shape, glm::ivec2 from, glm::ivec2 to) {
        sculptor.tool = tool;
        sculptor.shape = shape;
        sculptor.press(down_on(from.x, from.y));
        sculptor.drag(down_on(to.x, to.y));
        sculptor.release();
    }

    [[nodiscard]] int at(int x, int y, int z) const { return type_at(*sculptor.model(), {x, y, z}); }
    [[nodiscard]] std::size_t count() const { return sculptor.model()->voxel_count(); }

    Sculptor sculptor;
};

TEST_F(Sculpting, ABrushAddsOneUnbrokenLayerAndTheGridGrowsRoundIt) {
    stroke(SculptTool::add, SculptShape::brush, {0, 1}, {4, 1});
    EXPECT_EQ(sculptor.take_edit(), "Add");
    EXPECT_EQ(count(), 20U);
    EXPECT_EQ(sculptor.model()->size(), glm::ivec3(5, 2, 3));
    stroke(SculptTool::add, SculptShape::brush, {-7, -9}, {-7, -9});
    EXPECT_EQ(at(-7, 0, -9), 1);
    EXPECT_EQ(at(4, 0, 2), 2);
    stroke(SculptTool::erase, SculptShape::brush, {-7, -9}, {-7, -9});
    stroke(SculptTool::erase, SculptShape::line, {0, 1}, {4, 1});
    EXPECT_EQ(*sculptor.model(), *slab());
}

TEST_F(Sculpting, BoxesFillsPicksAndMirrors) {
    stroke(SculptTool::pick, SculptShape::brush, {4, 0}, {4, 0});
    EXPECT_EQ(sculptor.type(), 2);
    EXPECT_EQ(sculptor.take_edit(), "");
    sculptor.set_mirror(0, true);
    sculptor.box_depth = 3;
    stroke(SculptTool::add, SculptShape::box, {0, 0}, {0, 2});
    EXPECT_EQ(count(), 15U + 18U);
    EXPECT_EQ(at(4, 3, 2), 2);
    sculptor.set_mirror(0, false);
    stroke(SculptTool::add, SculptShape::fill, {2, 1}, {2, 1});
    EXPECT_EQ(count(), 33U + 9U);
    stroke(SculptTool::erase, SculptShape::fill, {2, 1}, {2, 1});
    EXPECT_EQ(count(), 12U);
    stroke(SculptTool::paint, SculptShape::fill, {0, 0}, {0, 0});
    EXPECT_EQ(at(3, 0, 2), 2);
    EXPECT_EQ(count(), 12U);
}

TEST_F(Sculpting, ASelectionIsDraggedOverOtherVoxelsWithoutEatingThem) {
    sculptor.select_patch(down_on(4, 1), false);
    ASSERT_EQ(sculptor.selection().size(), 3U);
    stroke(SculptTool::select, SculptShape::brush, {4, 1}, {2, 1});
    EXPECT_EQ(at(2, 0, 0), 2);
    EXPECT_EQ(count(), 12U);
    sculptor.move({-3, -5, 0});
    EXPECT_EQ(at(2, 0, 0), 1);
    EXPECT_EQ(at(-1, 0, 0), 2);
    sculptor.copy_selection();
    EXPECT_EQ(count(), 18U);
    sculptor.erase_selection();
    EXPECT_EQ(count(), 15U);
    sculptor.select([](const Voxel&) { return true; });
    sculptor.follow(slab());
    EXPECT_TRUE(sculptor.selection().empty());
}

TEST_F(Sculpting, FlipsAndTurnsComeHomeAndTheLimitsAreToldOf) {
    sculptor.flip(0);
    EXPECT_EQ(at(0, 0, 0), 2);
    sculptor.flip(0);
    sculptor.turn();
    EXPECT_EQ(at(1, 0, -1), 2);
    for (int i = 0; i < 3; ++i) {
        sculptor.turn();
    }
    EXPECT_EQ(*sculptor.model(), *slab());
    sculptor.select_patch(down_on(4, 1), false);
    sculptor.move({5000, 0, 0});
    EXPECT_EQ(sculptor.take_edit().error().code, ErrorCode::too_large);
    EXPECT_EQ(*sculptor.model(), *slab());

    for (int i = 0; i < 300; ++i) {
        sculptor.add_type();
    }
    sculptor.change_type({{0x123456}});
    EXPECT_EQ(sculptor.model()->palette.size(), 256U);
    EXPECT_EQ(sculptor.model()->palette[1], slab()->palette[1]);
    EXPECT_EQ(sculptor.model()->palette[sculptor.type()].colour.hex, 0x123456U);
}

TEST(Sculptor, StartsWithTheCommonestType) {
    VoxelModel green = *slab();
    fill_voxels(green, {1, 0, 0}, {4, 0, 2}, 2);
    Sculptor sculptor;
    sculptor.follow(std::make_shared<const VoxelModel>(green));
    EXPECT_EQ(sculptor.type(), 2);
}

TEST(VoxelEdits, ALineIsOnePieceFromEndToEnd) {
    Rng rng(Seed{1});
    for (int i = 0; i < 100; ++i) {
        const glm::ivec3 to{rng.below(21) - 10, rng.below(10), rng.below(21) - 10};
        std::vector<Voxel> voxels;
        for (const glm::ivec3 place : places_along({0, 3, 0}, to)) {
            voxels.push_back({place, 1});
        }
        ASSERT_EQ(voxels.back().cell, to);
        ASSERT_EQ(connected_parts(with_voxels(stood_up({}), voxels).value()).size(), 1U);
    }
}

TEST(Shards, KeepEveryVoxelAndComeToRest) {
    for (const int pieces : {1, 4, 15}) {
        const auto shards = std::make_shared<const Shards>(Shards::of(*slab(), pieces, Seed{1}, false));
        ASSERT_EQ(std::ssize(shards->shards), pieces);
        ShardBurst burst(shards);
        while (!burst.at_rest()) {
            burst.advance(0.05);
        }
        VoxelScene scene;
        burst.show(scene);
        EXPECT_EQ(scene.movers.size() + scene.cubes.size(), shards->shards.size());
        EXPECT_LT(burst.tick(), 600);
    }
}

TEST(SculptedDocument, IsUndoneSavedReopenedAndFollowsItsFile) {
    const ScratchFolder folder;
    Document document = Document::open("voxel/blue-tank", "1").value();
    document.sculpt(slab(), "Add");
    EXPECT_TRUE(document.unsaved());
    document.undo();
    EXPECT_FALSE(document.unsaved() || document.voxels());
    document.redo();
    EXPECT_FALSE(document.save_as(folder / "slab.toml"));
    ASSERT_TRUE(document.save_as(folder / "slab.vox"));
    EXPECT_TRUE(document.saves_in_place() && !document.unsaved());

    const Document again = Document::open(folder / "slab.vox", "1").value();
    EXPECT_EQ(placed_voxels(*again.voxels()), placed_voxels(*slab()));
    EXPECT_EQ(again.voxels()->palette[2], slab()->palette[2]);

    const VoxelModel taller = with_voxels(*slab(), std::array{Voxel{{0, 1, 0}, 1}}).value();
    ASSERT_TRUE(write_file(folder / "slab.vox", encode_vox(vox_scene_of(taller, "slab")).value()));
    EXPECT_TRUE(document.follow_disk());
    EXPECT_EQ(document.voxels()->voxel_count(), 16U);
    document.sculpt(std::make_shared<const VoxelModel>(stood_up({})), "Erase");
    EXPECT_THAT(document.save_as(folder / "slab.vox").error().message, testing::HasSubstr("no voxels"));
}

TEST(SculptedDocument, SurvivesACrashAndNeverFlattensASceneUnasked) {
    const ScratchFolder folder;
    VoxScene scene = vox_scene_of(*slab(), "one");
    scene.instances.push_back({.shift = {0, 20, 0}});
    ASSERT_TRUE(write_file(folder / "scene.vox", encode_vox(scene).value()));
    {
        Desk desk(folder / "state", {});
        ASSERT_TRUE(desk.open(folder / "scene.vox"));
        EXPECT_EQ(desk.current()->voxels()->voxel_count(), 30U);
        desk.current()->sculpt(slab(), "Erase");
        ASSERT_TRUE(desk.autosave());
    }
    Desk desk(folder / "state", {});
    ASSERT_EQ(desk.recover(), 1U);
    EXPECT_EQ(placed_voxels(*desk.current()->voxels()), placed_voxels(*slab()));
    EXPECT_TRUE(desk.current()->unsaved());
    EXPECT_FALSE(desk.current()->saves_in_place());
}

}  // namespace
}  // namespace wildseed::editor
