#include "game/wilds/exploring.hpp"
#include "save/frozen_land.hpp"
#include "save/sample_world.hpp"
#include "save/world_list.hpp"

namespace wildseed {
namespace {

std::filesystem::path fixture_of(int format) {
    return std::filesystem::path(WILDSEED_SAVE_FIXTURES) / fmt::format("format-{}.world", format);
}

/// For a new format. It never replaces a fixture.
TEST(Fixtures, DISABLED_WriteTheCurrentFormat) {
    const ScratchFolder folder;
    const auto made = must(create_world(folder / "a.world"));
    ASSERT_EQ(fault_of(made.file->save_now(lived_in(made.wilds))), "");
    std::filesystem::copy_file(folder / "a.world", fixture_of(save::kFormatVersion));
}

void expect_the_base(const WildsState& state) {
    ASSERT_EQ(state.pieces.size(), 5U);
    EXPECT_EQ(state.pieces[0].part, Part::foundation);
    EXPECT_TRUE(state.pieces[1].open);
    EXPECT_EQ(state.player.bed, state.pieces[2].id);
    EXPECT_EQ(state.pieces[3].burns_until, state.clock.after(3.0F));
    EXPECT_EQ(state.pieces[4].contents.at(0), (Stack{"wood", 40}));
    EXPECT_EQ(state.pieces[4].contents.at(23), seed_of(2, 3));

    const Strain& bred = state.strains.at(state.plantings.at(0).strain);
    EXPECT_EQ(bred.parents, "Oak × Birch");
    EXPECT_EQ(bred.generation, 1);
    EXPECT_EQ(state.plantings[0].yaw, 33.3F);
}

void expect_the_travels(const WildsState& state) {
    EXPECT_EQ(state.ticks, 123'456U);
    EXPECT_EQ(state.clock.day(), 3);
    EXPECT_EQ(state.difficulty, Difficulty::harsh);
    EXPECT_EQ(state.player.slots[0], (Stack{"stone-axe", 1, 17}));
    EXPECT_EQ(state.player.building, Part::roof);
    EXPECT_EQ(state.markers.at(1).place, glm::dvec2(-9e9, 1234.5));
    EXPECT_EQ(state.markers.at(1).sign, Sign::gem);
    EXPECT_TRUE(is_explored(state, Cell::containing(state.markers[0].place, kMapSquare)));
    EXPECT_TRUE(state.drops.at(0).is_pack);
    EXPECT_EQ(state.topples.at(0).length, 7.5F);
    EXPECT_FALSE(state.gone.empty() || state.picked.empty() || state.ground.empty());
    EXPECT_EQ(state.tallies.at("felled"), 12);
}

TEST(Fixtures, ASaveOfEveryFormatOpensWholeAndPlaysOn) {
    for (int format = 1; format <= save::kFormatVersion; ++format) {
        SCOPED_TRACE(format);
        const ScratchFolder folder;
        std::filesystem::copy_file(fixture_of(format), folder / "a.world");
        std::filesystem::permissions(folder / "a.world", std::filesystem::perms::owner_all);
        EXPECT_EQ(list_worlds(folder / "").at(0).day, 3);
        auto opened = must(open_world(folder / "a.world"));
        EXPECT_EQ(opened.card, sample_card());
        expect_the_base(opened.wilds.state());
        expect_the_travels(opened.wilds.state());
        for (const auto& [chunk, heights] : opened.wilds.state().ground) {
            EXPECT_EQ(opened.wilds.world()->terrain().heights(kept_chunk_samples(chunk)), heights);
        }
        if (must(save::unpack(folder.read("a.world"))).meta["generator"] == std::to_string(kGeneratorVersion)) {
            EXPECT_EQ(save::mending_of(*opened.wilds.world(), opened.wilds.state().ground), 0U)
                << "The same profiles now give other ground: raise kGeneratorVersion.";
        }
        for (int tick = 0; tick < 200; ++tick) {
            opened.wilds.tick({Action::forward});
        }
        EXPECT_EQ(fault_of(opened.file->save_now(opened.wilds.state())), "");
    }
}

}  // namespace
}  // namespace wildseed
