#include <gtest/gtest.h>

#include "game/bot.hpp"
#include "game/test_world.hpp"
#include "game/wilds/base/pieces.hpp"
#include "game/wilds/base/snapping.hpp"
#include "sim/character_collision.hpp"

namespace wildseed {
namespace {

/// Places are metres from the top of the first foundation's middle.
class Building : public testing::Test {
protected:
    Building() { carry(wilds, {{"plank", 240}, {"stone", 30}, {"stick", 9}, {"fibre", 12}}); }

    [[nodiscard]] glm::dvec3 at(double x, double y, double z) const { return origin + glm::dvec3(x, y, z); }

    bool walk(double x, double z) { return bot.step_to(flat(at(x, 0.0, z))); }

    void lay_first_foundation() {
        walk(0.0, 3.0);
        origin = bot.build(Part::foundation, origin).position;
        ASSERT_TRUE(walk(0.0, 0.0));
    }

    void expect_built(Part part, glm::dvec3 aim, glm::dvec3 wanted) {
        const glm::dvec3 got = bot.build(part, origin + aim).position - origin;
        EXPECT_EQ(got, wanted) << fmt::format("{} at {} {} {}, not {} {} {}", name_of(part), got.x, got.y, got.z,
                                              wanted.x, wanted.y, wanted.z);
    }

    /// The eight outer walls of four bays, each by a look at about chest height from where the bot stands.
    void raise_walls(double level) {
        for (int i = 0; i < 8; ++i) {
            const glm::dvec3 side = kBaySides[i / 2];
            const glm::dvec3 edge =
                glm::dvec3(1.5, level, -1.5) + side * kBay + kBaySides[(i / 2 + 1) % 4] * (i % 2 == 0 ? 1.5 : -1.5);
            const Part plain = i % 3 == 0 ? Part::window : Part::wall;
            expect_built(edge == glm::dvec3(0.0, 0.0, 1.5) ? Part::door : plain, edge + glm::dvec3(0.0, 1.0, 0.0),
                         edge);
        }
    }

    void build_house() {
        lay_first_foundation();
        for (const glm::dvec3 bay : {glm::dvec3(3.0, 0.0, 0.0), {0.0, 0.0, -3.0}, {3.0, 0.0, -3.0}}) {
            expect_built(Part::foundation, bay, bay);
        }
        walk(1.0, -1.0);
        raise_walls(0.0);
        walk(3.3, -3.0);  // The stairs rise the way one looks, so these are turned about.
        bot.build(Part::stairs, at(3.0, 0.0, 0.0), 2);
        walk(1.0, -2.0);
        for (const glm::dvec3 bay : {glm::dvec3(0.0, 3.0, 0.0), {3.0, 3.0, -3.0}, {0.0, 3.0, -3.0}}) {
            expect_built(Part::floor, bay, bay);
        }
        ASSERT_TRUE(walk(0.5, 0.9) && walk(3.0, 0.9) && walk(3.0, -2.5) && walk(1.0, -2.0));
        ASSERT_EQ(bot.feet().y, origin.y + kStorey);
        raise_walls(kStorey);
        for (int i = 0; i < 4; ++i) {
            const glm::dvec3 bay = glm::dvec3(glm::ivec3(i % 2, 2, -(i / 2))) * kBay;
            expect_built(Part::roof, bay, bay);
        }
    }

    /// Returns the refusal, if there is one.
    std::string remove(glm::dvec3 aim) {
        bot.order("build wall");
        bot.aim_at(aim);
        std::ignore = wilds.take_events();
        bot.press(Action::remove);
        bot.order("build");
        const std::vector<Event> events = wilds.take_events();
        const auto refusal = std::ranges::find(events, Event::Kind::refusal, &Event::kind);
        return refusal != events.end() ? refusal->text : "";
    }

    Wilds wilds = on_a_lawn();
    Bot bot{wilds};
    glm::dvec3 origin = lawn_at(0.0, 0.0);
};

TEST_F(Building, AHouseOfTwoStoreysIsBuiltByLookingAndCanBeWalkedThrough) {
    ASSERT_NO_FATAL_FAILURE(build_house());
    EXPECT_EQ(wilds.player().exposure.shelter, 1.0F);
    ASSERT_TRUE(walk(3.0, -2.5) && walk(3.0, 0.9) && walk(0.0, 0.5));
    EXPECT_EQ(bot.feet().y, origin.y);
    EXPECT_FALSE(walk(0.0, 4.0));
    bot.use_at(at(0.0, 1.3, 1.5));
    EXPECT_EQ(wilds.player().exposure.shelter, 0.5F);
    EXPECT_TRUE(walk(0.0, 4.0));
    bot.wait(30);
    EXPECT_EQ(wilds.player().exposure.shelter, 0.0F);
    EXPECT_EQ(wilds.player().health.points, 100.0F);
}

TEST_F(Building, TheSameHouseIsBuiltInFirstPerson) {
    bot.press(Action::view);
    ASSERT_NO_FATAL_FAILURE(build_house());
    EXPECT_EQ(wilds.player().exposure.shelter, 1.0F);
}

TEST_F(Building, NoRunningOrJumpingGetsThroughAShutHouseOrStuckInIt) {
    ASSERT_NO_FATAL_FAILURE(build_house());
    Rng rng(Seed{4});
    for (int dash = 0; dash < 400; ++dash) {
        wilds.look(rng.range(0.0F, 360.0F), 0.0);
        hold(wilds, {Action::forward, Action::sprint, rng.chance(0.5F) ? Action::jump : Action::forward}, 35);
        ASSERT_TRUE(Area::around(flat(at(1.5, 0.0, -1.5)), 2.55).contains(flat(bot.feet()))) << dash;
        ASSERT_LT(deepest_overlap(wilds.surroundings().obstacles_near(flat(bot.feet())), bot.feet(), kPlayerTuning),
                  0.03)
            << dash;
    }
}

TEST_F(Building, RemovalRefundsAndSparesWhatHoldsSomethingUp) {
    lay_first_foundation();
    bot.build(Part::wall, at(0.0, 1.0, -1.5));
    bot.build(Part::roof, at(0.0, 3.0, -0.5));
    EXPECT_EQ(bot.carried("plank"), 230);
    EXPECT_EQ(remove(at(0.0, 0.3, -1.5)), "Take down the roof first");
    EXPECT_EQ(remove(at(0.5, 0.0, 0.8)), "Take down the wall first");
    EXPECT_EQ(remove(at(0.0, 3.4, 0.8)), "");
    EXPECT_EQ(remove(at(0.0, 0.3, -1.5)), "");
    EXPECT_EQ(remove(at(0.5, 0.0, 0.8)), "");
    EXPECT_TRUE(wilds.state().pieces.empty());
    EXPECT_EQ(bot.carried("plank"), 240);
    EXPECT_EQ(bot.carried("stone"), 30);
}

TEST_F(Building, AChestGivesUpWhatItHeldAndAFireKeepsWhatItBurnt) {
    bot.use_at(bot.build(Part::chest, at(0.0, 0.0, -2.0)).position);
    bot.order("shift 0");
    remove(at(0.0, 0.3, -2.0));
    EXPECT_EQ(bot.carried("plank"), 240);
    remove(bot.build(Part::campfire, at(0.0, 0.0, -2.0)).position);
    EXPECT_EQ(bot.carried("stone"), 30);
    EXPECT_EQ(bot.carried("stick"), 6);
}

TEST_F(Building, TheGhostSaysWhyNot) {
    bot.aim_at(at(0.0, 0.0, -3.0));
    EXPECT_EQ(ghost_of(wilds.realm(), Part::wall).problem, "It needs a foundation or a floor");
    EXPECT_EQ(ghost_of(wilds.realm(), Part::roof).problem, "It needs a wall to rest on");
    EXPECT_EQ(ghost_of(wilds.realm(), Part::lamp).problem, "Resin: needs 2 more");
    bot.build(Part::table, at(0.0, 0.0, -3.0));
    EXPECT_EQ(ghost_of(wilds.realm(), Part::foundation).problem, "The table is in the way");
    wilds.look(0.0, -89.0);
    EXPECT_EQ(ghost_of(wilds.realm(), Part::workbench).problem, "You are standing in the way");
}

TEST_F(Building, FurnitureAimedAtAWallStandsAgainstIt) {
    lay_first_foundation();
    bot.build(Part::wall, at(0.0, 1.0, -1.5));
    const glm::dvec3 bench = bot.build(Part::workbench, at(0.0, 1.0, -1.5)).position - origin;
    EXPECT_EQ(bench.y, 0.0);
    EXPECT_NEAR(bench.z, -1.5 + kHalfWall + 0.4, 0.05);
}

TEST_F(Building, ARaisedFoundationLiftsWhatLayThereAndIsReachedByStairs) {
    bot.order("drop 0 1");
    walk(0.0, 5.5);
    origin = bot.build(Part::foundation, origin, 3).position;
    EXPECT_GT(origin.y, bot.feet().y + 1.3);
    EXPECT_NEAR(wilds.state().drops.at(0).position.y, origin.y, 1e-9);
    bot.build(Part::stairs, at(0.0, -0.8, 1.5));
    EXPECT_TRUE(walk(0.0, 0.0));
    EXPECT_EQ(bot.feet().y, origin.y);
}

}  // namespace
}  // namespace wildseed
