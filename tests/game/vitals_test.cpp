#include "game/wilds/vitals.hpp"

#include <gtest/gtest.h>

#include "game/bot.hpp"
#include "game/test_world.hpp"
#include "game/wilds/base/bedside.hpp"
#include "game/wilds/base/pieces.hpp"
#include "game/wilds/exploring.hpp"

namespace wildseed {
namespace {

using Change = std::function<void(WildsState&)>;

/// The player after standing still for an hour. Only the needs are tended, which is quick.
Player after_an_hour(Wilds wilds, const Change& change = [](WildsState& /*state*/) {}) {
    stage(wilds, [&](WildsState& state) {
        state.player.needs.warmth = 50.0F;
        change(state);
    });
    Realm realm(wilds.world(), test_rules(), wilds.state());
    for (int minute = 0; minute < 60; ++minute) {
        survey_exposure(realm);
        tend_needs(realm, 60);
    }
    return realm.state.player;
}

Wilds at_night(Difficulty difficulty = Difficulty::normal) {
    return on_a_lawn(difficulty, {2, 30});
}

glm::dvec2 place_in(std::string_view biome) {
    const auto world = test_world();
    for (int i = 0; i < 40'000; ++i) {
        const glm::dvec2 place = glm::dvec2(glm::ivec2(i % 200, i / 200)) * 300.0;
        if (world->terrain().biome_at(place) == biome && world->terrain().height_at(place) > 2.0F &&
            world->terrain().biome_at(place + 100.0) == biome && world->terrain().biome_at(place - 100.0) == biome) {
            return place;
        }
    }
    throw std::runtime_error(fmt::format("no {} was found", biome));
}

void wear(WildsState& state, std::string_view item) {
    state.player.slots[kPackSlots + static_cast<int>(test_rules()->item(item).worn)] = {std::string(item), 1};
}

TEST(Vitals, FoodAndWaterRunOutAtTheDifficultysPace) {
    for (const auto& [difficulty, pace] : {std::pair{Difficulty::normal, 1.0F},
                                           {Difficulty::harsh, 1.4F},
                                           {Difficulty::peaceful, 0.5F},
                                           {Difficulty::dreamer, 0.0F}}) {
        const Needs needs = after_an_hour(on_a_lawn(difficulty)).needs;
        EXPECT_NEAR(needs.food, 85.0F - 3.0F * pace, 0.01F);
        EXPECT_NEAR(needs.water, 85.0F - 3.6F * pace, 0.01F);
    }
}

TEST(Vitals, NightChillsAndDayClothesFireAndWallsWarm) {
    const float bare = after_an_hour(at_night()).needs.warmth;
    EXPECT_LT(bare, 45.0F);
    EXPECT_GT(after_an_hour(on_a_lawn()).needs.warmth, 60.0F);
    EXPECT_GT(after_an_hour(at_night(), [](WildsState& state) { wear(state, "coat"); }).needs.warmth, 50.0F);
    EXPECT_GT(after_an_hour(at_night(), add_hut).needs.warmth, bare + 20.0F);
    const auto by_a_fire = [](double metres) {
        return after_an_hour(at_night(),
                             [=](WildsState& state) { add_piece(state, Part::campfire, lawn_at(metres, 0.0)); })
            .needs.warmth;
    };
    EXPECT_EQ(by_a_fire(2.0), 100.0F);
    EXPECT_EQ(by_a_fire(8.0), bare);
}

TEST(Vitals, RainSoaksAndChillsUnlessUnderAHatOrARoof) {
    const auto in_rain = [](const Change& change) {
        return after_an_hour(at_night(),
                             [&](WildsState& state) {
                                 state.sky = Sky::rain;
                                 change(state);
                             })
            .needs;
    };
    const Needs soaked = in_rain([](WildsState& /*state*/) {});
    const Needs hatted = in_rain([](WildsState& state) { wear(state, "straw-hat"); });
    EXPECT_EQ(soaked.wetness, 1.0F);
    EXPECT_EQ(hatted.wetness, 0.0F);
    EXPECT_LT(soaked.warmth, hatted.warmth - 10.0F);
    EXPECT_EQ(in_rain(add_hut).wetness, 0.0F);
}

TEST(Vitals, TheSnowsFreezeAndTheDesertParches) {
    const auto at_noon_in = [](std::string_view biome) {
        return after_an_hour(
            Wilds(test_world(), test_rules(), {.place = place_in(biome), .clock = {14, 0}, .sky = Sky::clear}));
    };
    EXPECT_LT(at_noon_in("snow").needs.warmth, 50.0F);
    EXPECT_LT(at_noon_in("desert").needs.water, after_an_hour(on_a_lawn()).needs.water - 2.0F);
}

TEST(Vitals, AnEmptyNeedCostsHealthExceptOnPeacefulAndAFedPlayerMends) {
    const auto starve = [](WildsState& state) { state.player.needs.food = 0.0F; };
    EXPECT_NEAR(after_an_hour(on_a_lawn(), starve).health.points, 78.0F, 0.01F);
    EXPECT_EQ(after_an_hour(on_a_lawn(Difficulty::peaceful), starve).health.points, 100.0F);
    EXPECT_NEAR(after_an_hour(on_a_lawn(), [](WildsState& state) { state.player.health.points = 50.0F; }).health.points,
                70.0F, 0.01F);
}

TEST(Vitals, SprintingWindsAndRestBringsBreathBack) {
    Wilds wilds = on_a_lawn();
    stage(wilds, [](WildsState& state) { state.player.needs.stamina = 7.0F; });
    hold(wilds, {Action::forward, Action::sprint}, 90);
    EXPECT_TRUE(wilds.player().needs.winded);
    EXPECT_NEAR(glm::length(wilds.player().body.velocity), kPlayerTuning.walk_speed, 0.01);
    hold(wilds, {}, 360);
    EXPECT_FALSE(wilds.player().needs.winded);
    EXPECT_EQ(wilds.player().needs.stamina, 100.0F);
}

void fall(Wilds& wilds, double metres) {
    stage(wilds, [&](WildsState& state) {
        state.player.body = {.feet = state.player.body.feet + glm::dvec3(0.0, metres, 0.0)};
    });
    hold(wilds, {}, 1);
    while (!wilds.player().body.on_ground && !wilds.player().body.swimming) {
        hold(wilds, {}, 1);
    }
}

TEST(Vitals, FallsHurtByTheirHeight) {
    for (const auto& [metres, left] : {std::pair{3.5, 100.0F}, {10.0, 59.0F}, {25.0, 0.0F}}) {
        Wilds wilds = on_a_lawn();
        fall(wilds, metres);
        EXPECT_NEAR(wilds.player().health.points, left, 2.0F) << metres;
    }
}

TEST(Vitals, DeepWaterBreaksAFallAndDrownsWhoeverStaysUnder) {
    Wilds wilds = on_a_lawn();
    glm::dvec2 lake = wilds.player().origin;
    while (wilds.surroundings().ground_height(lake) > -4.0) {
        lake += flat(heading(wilds.world()->spawn().yaw)) * 5.0F;
    }
    wilds.travel_to(lake);
    fall(wilds, 30.0);
    hold(wilds, {Action::dive}, 25 * 60);
    EXPECT_EQ(wilds.player().health.points, 100.0F);
    hold(wilds, {Action::dive}, 15 * 60);
    EXPECT_EQ(wilds.player().posture, Posture::dead);
    EXPECT_EQ(wilds.player().last_harm, Cause::drowning);
}

TEST(Vitals, DeathDropsThePackAndOneWakesAtTheBedAndCanFetchIt) {
    Wilds wilds = on_a_lawn();
    carry(wilds, {{"log", 40}, {"stone-axe", 1, 17}});
    stage(wilds, [](WildsState& state) {
        wear(state, "coat");
        state.player.bed = add_piece(state, Part::bed, lawn_at(5.0, 0.0));
    });
    const std::vector<Stack> before = wilds.player().slots;
    fall(wilds, 30.0);
    EXPECT_EQ(wilds.player().slots, std::vector<Stack>(kFirstChestSlot));
    EXPECT_FALSE(wilds.obey({.verb = Order::Verb::select}));
    Bot bot(wilds);
    bot.wait(kVitals.dead_ticks + 5);
    EXPECT_NEAR(glm::distance(bot.feet(), lawn_at(5.0, 0.0)), 1.05, 0.05) << "beside it, and not on it";
    EXPECT_EQ(wilds.player().health.points, 100.0F);
    ASSERT_TRUE(bot.step_to(flat(lawn_at(5.0, 2.0))));
    ASSERT_TRUE(bot.step_to(flat(lawn_at(1.5, 0.0))));
    bot.use_at(lawn_at(0.0, 0.0));
    EXPECT_TRUE(std::ranges::is_permutation(wilds.player().slots, before));
    EXPECT_TRUE(std::equal(before.begin() + kPackSlots, before.end(), wilds.player().slots.begin() + kPackSlots));
    EXPECT_TRUE(wilds.state().drops.empty());
}

TEST(Vitals, WithoutABedOneWakesWhereOneBegan) {
    Wilds wilds = on_a_lawn();
    fall(wilds, 30.0);
    hold(wilds, {}, kVitals.dead_ticks + 5);
    EXPECT_EQ(flat(wilds.player().body.feet), wilds.world()->spawn().place);
}

TEST(Vitals, ABedPassesTheNightButNotTheDay) {
    for (const int hour : {12, 21}) {
        Wilds wilds = on_a_lawn(Difficulty::peaceful, {hour, 0});
        stage(wilds, [](WildsState& state) { add_piece(state, Part::bed, lawn_at(0.0, -2.0)); });
        Bot bot(wilds);
        bot.use_at(lawn_at(0.0, -2.0));
        bot.wait(600);
        EXPECT_EQ(wilds.player().bed, wilds.state().pieces[0].id);
        EXPECT_EQ(wilds.player().posture, Posture::up);
        EXPECT_EQ(static_cast<int>(wilds.clock().hour()), hour == 12 ? 12 : 6);
        if (hour != 12) {
            const glm::dvec3 beside = bedside(wilds.realm(), wilds.state().pieces[0]);
            EXPECT_LT(glm::distance(flat(wilds.player().body.feet), flat(beside)), 0.05);
        }
    }
}

/// The share of many hours that has each kind of weather.
std::map<std::string_view, double> weather_shares(std::string_view biome) {
    constexpr int kHours = 24 * 300;
    const Climate climate = test_world()->terrain().cover_at(place_in(biome)).climate;
    std::map<std::string_view, double> shares;
    for (int hour = 0; hour < kHours; ++hour) {
        shares[weather_at(Seed{1}, {30 + hour, 0}, climate).name()] += 1.0 / kHours;
    }
    return shares;
}

TEST(Weather, FollowsTheBiome) {
    auto meadow = weather_shares("meadow");
    auto marsh = weather_shares("marsh");
    auto snow = weather_shares("snow");
    EXPECT_GT(meadow["clear"], 0.45);
    EXPECT_NEAR(meadow["rain"], 0.18, 0.1);
    EXPECT_GT(meadow["fog"], 0.02);
    EXPECT_GT(marsh["rain"] + marsh["fog"], meadow["rain"] + meadow["fog"] + 0.05);
    EXPECT_LT(weather_shares("desert")["rain"], 0.02);
    EXPECT_GT(snow["snow"], 2.0 * snow["rain"] + 0.1);
}

TEST(Weather, TheFirstDayAndNightAreFair) {
    for (int i = 0; i < 20 * 30; ++i) {
        EXPECT_EQ(weather_at(Seed{static_cast<std::uint64_t>(i / 20)}, {10 + i % 20, 0}, {}).name(), "clear");
    }
}

TEST(Exploring, TheMapHoldsWhatWasSeenAndTheMarkers) {
    Wilds wilds(test_world(), test_rules(), {.place = glm::dvec2(-1000.0, 1000.0)});
    const auto seen = [&](double x) { return is_explored(wilds.state(), Cell::containing({x, 1000.0}, kMapSquare)); };
    EXPECT_TRUE(seen(-1100.0) && seen(-900.0));
    EXPECT_FALSE(seen(-1200.0) || seen(-600.0));
    wilds.travel_to({-500.0, 1000.0});
    EXPECT_TRUE(seen(-1100.0) && seen(-600.0));
    EXPECT_FALSE(seen(-750.0));

    Bot bot(wilds);
    bot.order("mark 5 -7 home");
    bot.order("mark 100 100");
    bot.order("unmark 90 90");
    ASSERT_EQ(wilds.state().markers.size(), 1U);
    EXPECT_EQ(wilds.state().markers[0].sign, Sign::home);
    EXPECT_FALSE(wilds.obey({.verb = Order::Verb::mark, .marker = {{std::nan(""), 0.0}}}));
}

}  // namespace
}  // namespace wildseed
