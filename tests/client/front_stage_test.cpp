#include <gtest/gtest.h>

#include "client/front/battle_camera.hpp"
#include "client/front/battle_stage.hpp"
#include "client/front/diorama.hpp"
#include "game/front/staging.hpp"
#include "sim/tick.hpp"

namespace wildseed::front {
namespace {

constexpr int kChurchLot = 2;

TEST(FrontStage, AShellCarvesAHoleAndAFallLeavesFootingsAndPieces) {
    const Battle battle(generate_battlefield({1}));
    ToyChest chest;
    Village village(battle, chest, battle.field().half);
    Wreckage wreckage(EffectBudget::of(Quality::high), {1});
    const glm::vec2 church = battle.field().scenery[kChurchLot].place;
    const glm::vec3 wall(church.x, 10.0F, church.y + 20.0F);

    Fireworks fireworks(EffectBudget::of(Quality::high), {1});
    const auto pass = [&](int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            village.follow(battle, wreckage, fireworks);
        }
    };

    const std::size_t whole = village.voxels_of(kChurchLot);
    village.carve(kChurchLot, {wall, -kUnitZ, 8.0F}, wreckage);
    const std::size_t holed = village.voxels_of(kChurchLot);
    EXPECT_LT(holed, whole - 50);
    EXPECT_GT(holed, whole * 8 / 10);
    pass(Village::kTicksToBreak - 1);
    EXPECT_EQ(wreckage.cubes().count(), 0U) << "it shows on its tick, however soon the work is done";
    pass(1);
    EXPECT_GT(wreckage.cubes().count(), 10U);

    village.fell(kChurchLot, wall, false, wreckage);
    pass(Village::kTicksToBreak);
    std::vector<GroundMark> marks;
    wreckage.step(marks);
    EXPECT_GT(village.voxels_of(kChurchLot), 0U);
    EXPECT_LT(village.voxels_of(kChurchLot), whole / 4);
    EXPECT_GT(wreckage.piece_count(), 10U);
}

TEST(FrontStage, ThingsBreakIntoFewerPiecesAsTheBudgetFills) {
    const EffectBudget budget = EffectBudget::of(Quality::medium);
    ToyChest chest;
    Wreckage wreckage(budget, {1});
    const Breakage breakage{.pieces = 16.0F};
    const int at_first = wreckage.allowance().pieces_for(breakage);
    for (int tank = 0; tank < 200; ++tank) {
        wreckage.shatter(chest.unit(UnitKind::tank, Team::red), breakage);
    }
    std::vector<GroundMark> marks;
    wreckage.step(marks);
    EXPECT_GE(at_first, 10);
    EXPECT_LE(wreckage.allowance().pieces_for(breakage), at_first / 3);
    EXPECT_LE(wreckage.piece_count(), budget.pieces);
    EXPECT_LE(wreckage.cubes().count(), budget.cubes);
}

TEST(FrontStage, ABattleBurnsAndScarsTheFieldAndALateViewSeesTheSameRuins) {
    Exhibition fight({2});
    ToyChest chest;
    const glm::vec2 half = fight.battle().field().half;
    BattleStage stage(fight.battle(), chest, EffectBudget::of(Quality::low), half);
    VoxelScene scene;
    std::array<std::size_t, 4> most{};
    for (int tick = 0; tick < 70 * kTicksPerSecond; ++tick) {
        fight.tick();
        stage.follow(fight.battle());
        if (tick % 20 == 0) {
            stage.show(fight.battle(), 1.0F, scene);
            const std::array now{scene.smoke.size(), scene.flames.size(), scene.glows.size(), scene.cubes.size()};
            std::ranges::transform(most, now, most.begin(), std::ranges::max);
        }
    }
    EXPECT_GT(std::ranges::min(most), 20U);
    using enum GroundMark::Kind;
    for (const GroundMark::Kind kind : {crater, scorch, tread, speck}) {
        EXPECT_GT(std::ranges::count(scene.new_marks, kind, &GroundMark::kind), 10) << static_cast<int>(kind);
    }
    const Village late(fight.battle(), chest, half);
    for (int lot = 0; lot <= kChurchLot; ++lot) {
        EXPECT_EQ(late.voxels_of(lot), stage.village().voxels_of(lot));
    }
}

TEST(FrontCamera, KeepsThoseWhoShootInThePictureAndNeverJumps) {
    Exhibition fight({3});
    BattleCamera camera;
    camera.reset(fight.battle());
    int shots = 0;
    int seen = 0;
    for (int tick = 0; tick < 150 * kTicksPerSecond; ++tick) {
        const glm::vec3 before = camera.view().target;
        fight.tick();
        camera.follow(fight.battle());
        ASSERT_LT(glm::distance(camera.view().target, before), 4.0F);
        for (const BattleEvent& event : fight.battle().events()) {
            if (event.kind == BattleEvent::Kind::fired) {
                const glm::vec4 clip = camera.view().to_clip(16.0F / 9.0F) * glm::vec4(event.position, 1.0F);
                ++shots;
                seen += std::max(std::abs(clip.x), std::abs(clip.y)) < clip.w ? 1 : 0;
            }
        }
    }
    EXPECT_GT(shots, 500);
    EXPECT_GT(seen * 100, shots * 90);
}

TEST(FrontDiorama, StaysOnItsBoardFarFromTheOriginAndThinsWithDistance) {
    const Battle battle = battle_after({1}, 30 * kTicksPerSecond);
    const glm::dvec3 origin(1e9, 20.0, -1e9);
    Diorama diorama(battle, {origin, 0.02F, 90.0F}, Quality::low);
    const auto seen_from = [&](double metres) {
        Moment moment;
        moment.camera.position = origin + glm::dvec3(metres, 2.0, 0.0);
        diorama.show(battle, moment);
        return moment.fixtures;
    };
    const auto near = seen_from(6.0);
    for (const auto& fixture : near) {
        EXPECT_LT(std::abs(fixture.position.x - origin.x), 5.2);
        EXPECT_LT(std::abs(fixture.position.z - origin.z), 8.9);
    }
    EXPECT_LT(seen_from(200.0).size() * 3, near.size());
}

}  // namespace
}  // namespace wildseed::front
