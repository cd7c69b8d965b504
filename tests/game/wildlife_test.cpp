#include <gtest/gtest.h>

#include "game/bot.hpp"
#include "game/test_world.hpp"
#include "game/wilds/base/pieces.hpp"
#include "game/wilds/hints.hpp"

namespace wildseed {
namespace {

/// The player and one creature.
struct Meeting {
    Meeting(std::string_view kind, double metres, DayClock clock = {10, 0}, Difficulty difficulty = Difficulty::normal)
        : wilds(on_a_lawn(difficulty, clock)) {
        stage(wilds, [&](WildsState& state) { id = add_creature(state, kind, lawn_at(0.0, -metres)); });
    }

    [[nodiscard]] const Creature* find() const { return find_entity(wilds.state().creatures, id); }
    [[nodiscard]] double gap() const { return find() != nullptr ? glm::distance(find()->body.feet, bot.feet()) : 1e9; }
    [[nodiscard]] bool in_mood(Mood mood) const { return find() != nullptr && find()->mood == mood; }
    [[nodiscard]] bool player_hurt() const { return wilds.player().health.points < 100.0F; }

    /// False if it has not come about in so many seconds.
    bool until(int seconds, const std::function<bool()>& done, Actions held = {}) {
        for (int tick = 0; tick < 60 * seconds && !done(); ++tick) {
            wilds.tick(held);
        }
        return done();
    }

    Wilds wilds;
    Bot bot{wilds};
    EntityId id = 0;
};

constexpr DayClock kEvening(20, 30);

TEST(Wildlife, AGrazerWatchesAndThenFleesFromAWalker) {
    Meeting deer("deer", 18.0);
    EXPECT_TRUE(deer.until(3, [&] { return deer.in_mood(Mood::alert); }, {Action::forward}));
    EXPECT_TRUE(deer.until(3, [&] { return deer.in_mood(Mood::flee); }, {Action::forward}));
    EXPECT_TRUE(deer.until(4, [&] { return deer.gap() > 20.0; }));
}

TEST(Wildlife, ASneakGetsWoolFromASheepAndSurprisesADeer) {
    Meeting sheep("sheep", 8.0);
    EXPECT_TRUE(
        sheep.until(6, [&] { return sheep.bot.carried("wool") == 2; }, {Action::forward, Action::dive, Action::use}));
    Meeting deer("deer", 12.0);
    carry(deer.wilds, {{"spear", 1}});
    deer.until(8, [&] { return deer.gap() < 3.6; }, {Action::forward, Action::dive});
    EXPECT_TRUE(deer.until(1, [&] { return deer.in_mood(Mood::dead); }, {Action::dive, Action::attack}));
    deer.bot.wait(150);
    deer.bot.step_to(flat(deer.wilds.state().drops.at(0).position));
    EXPECT_EQ(deer.bot.carried("meat"), 3);
}

TEST(Wildlife, ABirdTakesWingAndLandsFarOff) {
    Meeting finch("finch", 2.0);
    const auto height = [&] {
        return finch.find()->body.feet.y - finch.wilds.surroundings().ground_height(flat(finch.find()->body.feet));
    };
    EXPECT_TRUE(finch.until(4, [&] { return finch.in_mood(Mood::fly) && height() > 3.0; }));
    EXPECT_TRUE(finch.until(15, [&] { return finch.find()->body.on_ground; }));
    EXPECT_GT(finch.gap(), 15.0);
}

TEST(Wildlife, ABoarFightsOnlyOnceStruckAndNeverOnPeaceful) {
    for (const Difficulty difficulty : {Difficulty::normal, Difficulty::peaceful}) {
        Meeting boar("boar", 2.0, {10, 0}, difficulty);
        EXPECT_FALSE(boar.until(3, [&] { return boar.player_hurt(); }));
        boar.bot.press(Action::attack);
        EXPECT_EQ(boar.until(8, [&] { return boar.player_hurt(); }), difficulty == Difficulty::normal);
    }
}

TEST(Prowler, ComesByNightButNotOnPeaceful) {
    for (const Difficulty difficulty : {Difficulty::normal, Difficulty::peaceful}) {
        Meeting night("hare", 50.0, kEvening, difficulty);
        const auto prowls = [&] {
            return std::ranges::count(night.wilds.state().creatures, "prowler", &Creature::kind) > 0;
        };
        EXPECT_EQ(night.until(150, prowls), difficulty == Difficulty::normal);
    }
}

TEST(Prowler, FindsItsWayRoundALongWall) {
    Meeting prowler("prowler", 6.0, kEvening);
    stage(prowler.wilds, [](WildsState& state) {
        for (const double x : {-6.0, -3.0, 0.0, 3.0, 6.0}) {
            add_piece(state, Part::wall, lawn_at(x, -1.5) - glm::dvec3(0.0, 0.3, 0.0));
        }
    });
    EXPECT_TRUE(prowler.until(10, [&] { return prowler.player_hurt(); }));
}

TEST(Prowler, KeepsFromAFireUntilItGoesOut) {
    Meeting prowler("prowler", 20.0, kEvening);
    stage(prowler.wilds, [](WildsState& state) {
        add_piece(state, Part::campfire, lawn_at(2.0, 0.0));
        state.pieces[0].burns_until = state.clock.after(1.0F);
    });
    EXPECT_FALSE(prowler.until(59, [&] { return prowler.gap() < 7.0; }));
    EXPECT_TRUE(prowler.until(15, [&] { return prowler.player_hurt(); }));
}

TEST(Prowler, CannotBiteIntoAShutHouseButComesInAtAnOpenDoor) {
    Meeting prowler("prowler", 2.1, kEvening);
    stage(prowler.wilds, [](WildsState& state) {
        add_hut(state);
        state.player.body.feet.z -= 0.95;
        state.creatures[0].mood = Mood::attack;
        state.creatures[0].patience = 50;
        state.creatures[0].yaw = 180.0F;
    });
    EXPECT_FALSE(prowler.until(40, [&] { return prowler.player_hurt(); }));
    stage(prowler.wilds, [](WildsState& state) { state.pieces.back().open = true; });
    EXPECT_TRUE(prowler.until(25, [&] { return prowler.player_hurt(); }));
}

TEST(Prowler, HintsWarnOfTheDarkThenOfTheChaseThenOfTheLostPack) {
    const auto hint_of = [](const Wilds& wilds) { return current_hint(wilds.realm())->name; };
    EXPECT_EQ(hint_of(on_a_lawn(Difficulty::normal, {17, 0})), "walk");
    EXPECT_EQ(hint_of(on_a_lawn(Difficulty::peaceful, {19, 0})), "walk");
    Wilds dusk = on_a_lawn(Difficulty::normal, {19, 0});
    EXPECT_EQ(hint_of(dusk), "dusk");
    carry(dusk, {{"torch", 1}});
    EXPECT_EQ(hint_of(dusk), "walk");

    Meeting idle("prowler", 12.0, kEvening);
    carry(idle.wilds, {{"log", 1}});
    ASSERT_TRUE(idle.until(30, [&] { return idle.player_hurt(); }));
    EXPECT_EQ(hint_of(idle.wilds), "hunted");
    ASSERT_TRUE(idle.until(60, [&] { return idle.wilds.player().health.dead(); }));
    ASSERT_TRUE(idle.until(20, [&] { return !idle.wilds.player().health.dead(); }));
    stage(idle.wilds, [](WildsState& state) { state.clock = {10, 0}; });
    EXPECT_EQ(hint_of(idle.wilds), "pack");
}

TEST(Prowler, LeavesAtDawn) {
    Meeting prowler("prowler", 15.0, {4, 29});
    EXPECT_TRUE(prowler.until(20, [&] { return prowler.find() == nullptr; }));
    EXPECT_FALSE(prowler.player_hurt());
}

TEST(Prowler, KillsWhoeverStandsStillAndLosesToAWellTimedAxe) {
    Meeting idle("prowler", 12.0, kEvening);
    EXPECT_FALSE(idle.until(12, [&] { return idle.wilds.player().health.dead(); }));
    EXPECT_TRUE(idle.until(40, [&] { return idle.wilds.player().health.dead(); }));

    Meeting armed("prowler", 12.0, kEvening);
    carry(armed.wilds, {{"stone-axe", 1}});
    armed.bot.fight(armed.id);
    EXPECT_EQ(armed.wilds.realm().tally("slew prowler"), 1);
    EXPECT_GT(armed.wilds.player().health.points, 80.0F);
}

}  // namespace
}  // namespace wildseed
