#include "game/wilds/fronts.hpp"

#include <gtest/gtest.h>

#include "game/test_world.hpp"
#include "game/wilds/items/inventory.hpp"

namespace wildseed {
namespace {

/// At the long side of the board nearest to the spawn, facing it.
Wilds beside_the_toys() {
    Wilds wilds = at_the_overlook(test_world(), {.difficulty = Difficulty::peaceful});
    const ToyFront toys = wilds.realm().fronts_near(wilds.world()->spawn().place, 700.0).at(0);
    const double back = ToyFront::kHalf.y + 1.0;
    wilds.travel_to(toys.place() + (toys.turned ? glm::dvec2(back, 0.0) : glm::dvec2(0.0, back)));
    wilds.look(toys.turned ? 90.0 : 0.0, -10.0);
    hold(wilds, {}, 40);
    return wilds;
}

front::MatchRecord take_the_toys(Wilds& wilds) {
    hold(wilds, {Action::use}, 1);
    hold(wilds, {}, 1);
    EXPECT_TRUE(wilds.state().sortie);
    return wilds.state().sortie.value_or(Sortie{}).match;
}

TEST(ToyFronts, StandOnLevelOpenGroundAndOneIsAWalkFromTheSpawn) {
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        const Wilds wilds = at_the_overlook(test_world(seed));
        const World& world = *wilds.world();
        EXPECT_FALSE(wilds.realm().fronts_near(world.spawn().place, 700.0).empty());
        const std::vector<ToyFront> fronts = wilds.realm().fronts_near(world.spawn().place, 1500.0);
        EXPECT_GE(fronts.size(), 4U);
        for (const ToyFront& toys : fronts) {
            EXPECT_TRUE(world.trees(toys.ground()).empty());
            for (int sample = 0; sample < 81; ++sample) {
                const glm::dvec2 share = glm::dvec2(glm::ivec2(sample % 9, sample / 9)) / 4.0 - 1.0;
                const double below = toys.top.y - world.terrain().height_at(toys.place() + toys.half() * share);
                EXPECT_GT(below, 0.0);
                EXPECT_LT(below, ToyFront::kHeight);
            }
        }
    }
}

TEST(ToyFronts, AreMarkedOnceSeenAndARetreatCostsNothing) {
    Wilds wilds = beside_the_toys();
    ASSERT_EQ(wilds.state().fronts.size(), 1U);
    EXPECT_EQ(prompt_of(wilds.realm()).use, "Take command");
    front::MatchRecord record = take_the_toys(wilds);
    EXPECT_EQ(record.opponent, front::Opponent::recruit);
    const std::uint64_t before = wilds.ticks();
    record.ticks = 100;
    wilds.leave_sortie(front::Match(record));
    EXPECT_FALSE(wilds.state().sortie);
    EXPECT_EQ(wilds.ticks(), before + 100);
    EXPECT_EQ(wilds.state().fronts[0].wins + wilds.state().fronts[0].losses, 0);
}

TEST(ToyFronts, AVictoryIsRewardedAndBringsAStrongerEnemy) {
    Wilds wilds = beside_the_toys();
    front::MatchRecord idle = take_the_toys(wilds);
    idle.ticks = 30'000;
    wilds.leave_sortie(front::Match(idle));
    EXPECT_EQ(wilds.state().fronts.at(0).losses, 1);
    EXPECT_EQ(count_carried(wilds.player(), "ingot"), 0);

    front::Match match(take_the_toys(wilds));
    front::Commander marshal(front::Team::blue, front::Strength::marshal, Seed{1});
    while (!match.winner()) {
        match.tick({marshal.press(match.battle()), front::Button{}});
    }
    wilds.leave_sortie(match);
    EXPECT_EQ(wilds.state().fronts.at(0).wins, 1);
    EXPECT_EQ(count_carried(wilds.player(), "ingot"), 2);
    EXPECT_EQ(prompt_of(wilds.realm()).note, "A captain leads the red army. Won 1, lost 1");
}

}  // namespace
}  // namespace wildseed
