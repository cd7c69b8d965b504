#include <gtest/gtest.h>

#include "game/bot.hpp"
#include "game/test_world.hpp"
#include "game/wilds/base/pieces.hpp"
#include "game/wilds/hints.hpp"
#include "game/wilds/seeds/orchard.hpp"
#include "save/world_file.hpp"
#include "scratch_folder.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

/// A first day and night, from empty hands.
class FirstDay {
public:
    explicit FirstDay(Wilds& wilds) : wilds_(wilds), bot_(wilds) {}

    void play() {
        for (const auto& [name, step] : {std::pair{"axe", &FirstDay::make_an_axe},
                                         {"timber", &FirstDay::cut_timber},
                                         {"stores", &FirstDay::lay_in_stores},
                                         {"house", &FirstDay::build_a_house},
                                         {"seeds", &FirstDay::collect_seeds},
                                         {"water", &FirstDay::drink_and_come_home},
                                         {"night", &FirstDay::sit_out_the_night},
                                         {"planting", &FirstDay::plant_a_cross}}) {
            SCOPED_TRACE(name);
            const std::uint64_t start = wilds_.ticks();
            (this->*step)();
            diary_ += fmt::format("{} {} s; ", name, (wilds_.ticks() - start) / kTicksPerSecond);
        }
    }

    [[nodiscard]] const std::vector<Input>& inputs() const { return bot_.inputs(); }
    [[nodiscard]] const std::string& diary() const { return diary_; }

private:
    [[nodiscard]] glm::dvec3 at(double x, double y, double z) const { return home_ + glm::dvec3(x, y, z); }

    void make_an_axe() {
        bot_.gather("stick", 2);
        bot_.gather("flint", 1);
        bot_.gather("fibre", 3);
        bot_.order("craft rope");
        bot_.order("craft stone-axe");
    }

    void cut_timber() {
        for (int trees = 0; trees < 10 && bot_.carried("log") < 9; ++trees) {
            bot_.fell_a_tree();
        }
        while (bot_.carried("plank") < 24) {
            bot_.order("craft plank");
        }
    }

    void lay_in_stores() {
        bot_.gather("stone", 6);
        bot_.gather("stick", 3);
        bot_.gather("fibre", 6);
        bot_.gather("berries", 6);
    }

    void build_a_house() {
        home_ = level_bay_near(wilds_.realm(), flat(bot_.feet()), 3.0, 0.9);
        ASSERT_TRUE(bot_.go_to(flat(at(0.0, 0.0, 3.0)), 0.4));
        home_ = bot_.build(Part::foundation, home_).position;
        ASSERT_TRUE(bot_.go_to(flat(home_), 0.3));
        for (const glm::dvec3 side : kBaySides) {
            bot_.build(side.z > 0.0 ? Part::door : Part::wall, at(0.0, 0.5, 0.0) + side * 1.5);
        }
        bot_.build(Part::roof, at(0.0, 3.0, -0.8));
        bot_.step_to(flat(at(0.5, 0.0, 0.7)));
        bot_.build(Part::bed, at(-1.0, 0.0, 0.0), 1);
        fire_ = bot_.build(Part::campfire, at(0.8, 0.0, -0.9)).position;
        EXPECT_EQ(wilds_.player().exposure.shelter, 1.0F);
    }

    void go_out() {
        bot_.use_at(at(0.0, 1.2, 1.5));
        bot_.step_to(flat(at(0.1, 0.0, 0.8)));
        ASSERT_TRUE(bot_.step_to(flat(at(0.0, 0.0, 3.0))));
    }

    [[nodiscard]] std::vector<int> seed_slots() const {
        std::vector<int> slots;
        for (int slot = 0; slot < kPackSlots; ++slot) {
            if (wilds_.player().slots[slot].strain != kNoStrain) {
                slots.push_back(slot);
            }
        }
        return slots;
    }

    void collect_seeds() {
        go_out();
        for (int shakes = 0; shakes < 30 && seed_slots().size() < 2; ++shakes) {
            bot_.pick([&](const Thing& thing) {
                return thing.source->is_tree && std::ranges::none_of(seed_slots(), [&](int slot) {
                           return wilds_.state().strains[wilds_.player().slots[slot].strain].wild ==
                                  wilds_.realm().nature.name(thing);
                       });
            });
        }
    }

    void drink_and_come_home() {
        bot_.drink();
        ASSERT_TRUE(bot_.go_to(flat(at(0.0, 0.0, 3.0)), 0.3));
        bot_.step_to(flat(at(0.0, 0.0, 3.0)));
        bot_.aim_at(at(0.0, 1.5, 0.0));
        bot_.hold({Action::forward, Action::jump}, 2);
        bot_.step_to(flat(at(0.0, 0.0, 0.8)));
        ASSERT_TRUE(bot_.step_to(flat(at(0.5, 0.0, 0.5))));
        bot_.use_at(at(0.0, 1.2, 1.5));
        EXPECT_EQ(wilds_.player().exposure.shelter, 1.0F);
        EXPECT_FALSE(wilds_.clock().is_night());
    }

    void sit_out_the_night() {
        double nearest_prowler = 1e9;
        while (wilds_.clock().seconds < DayClock(29, 0).seconds) {
            bot_.aim_at(fire_);
            if (wilds_.clock().is_night() && prompt_of(wilds_.realm()).use == "Add fuel") {
                bot_.press(Action::use);
            }
            if (wilds_.player().needs.food < 50.0F && bot_.carried("berries") > 0) {
                bot_.take_in_hand("berries");
                bot_.press(Action::attack);
            }
            bot_.wait(2 * kTicksPerSecond);
            for (const Creature& creature : wilds_.state().creatures) {
                if (creature.kind == "prowler") {
                    nearest_prowler = std::min(nearest_prowler, glm::distance(creature.body.feet, bot_.feet()));
                }
            }
        }
        EXPECT_LT(nearest_prowler, 20.0);
        EXPECT_GT(wilds_.realm().tally("fed fire"), 0);
        EXPECT_EQ(wilds_.player().health.points, 100.0F);
    }

    void plant_a_cross() {
        go_out();
        const std::vector<int> seeds = seed_slots();
        bot_.order(fmt::format("cross {} {}", seeds.at(0), seeds.at(1)));
        const int bred =
            std::ranges::max(seed_slots(), {}, [&](int slot) { return wilds_.player().slots[slot].strain; });
        bot_.order(fmt::format("move {} 0", bred));
        bot_.order("select 0");
        const glm::dvec3 plot = level_bay_near(wilds_.realm(), flat(at(0.0, 0.0, 9.0)), 1.0, 2.0);
        bot_.go_to(flat(plot), 1.8);
        bot_.aim_at(plot);
        bot_.press(Action::attack);
    }

    Wilds& wilds_;
    Bot bot_;
    glm::dvec3 home_{0.0};
    glm::dvec3 fire_{0.0};
    std::string diary_;
};

void expect_the_day_done(const Wilds& wilds) {
    const WildsState& state = wilds.state();
    EXPECT_EQ(wilds.realm().tally("dawns"), 1);
    EXPECT_EQ(wilds.realm().tally("died") + wilds.realm().tally("slept"), 0);
    EXPECT_EQ(current_hint(wilds.realm()), nullptr);
    std::vector<Part> parts;
    std::ranges::transform(state.pieces, std::back_inserter(parts), &Piece::part);
    EXPECT_EQ(parts, (std::vector{Part::foundation, Part::door, Part::wall, Part::wall, Part::wall, Part::roof,
                                  Part::bed, Part::campfire}));
    ASSERT_EQ(state.plantings.size(), 1U);
    EXPECT_EQ(state.strains.at(state.plantings[0].strain).generation, 1);
}

void expect_a_first_day(std::uint64_t seed) {
    SCOPED_TRACE(seed);
    const ScratchFolder folder;
    const WildsStart start{.place = test_world(seed)->spawn().place};
    auto game =
        WorldFile::create(folder / "bot.world", {.name = "Bot", .seed = Seed{seed}}, test_rules(), start).value();
    FirstDay day(game.wilds);
    day.play();
    fmt::print("seed {}: {}\n", seed, day.diary());
    expect_the_day_done(game.wilds);

    Wilds again(game.wilds.world(), test_rules(), start);
    replay(again, day.inputs());
    EXPECT_EQ(again.hash(), game.wilds.hash());

    ASSERT_TRUE(game.file->save_now(game.wilds.state()));
    game.file.reset();
    auto loaded = WorldFile::open(folder / "bot.world", test_rules()).value();
    EXPECT_EQ(loaded.wilds.hash(), game.wilds.hash());
    expect_the_day_done(loaded.wilds);

    Bot bot(game.wilds);
    const glm::dvec3 door = game.wilds.state().pieces.at(1).position;
    bot.go_to(flat(door) + glm::dvec2(0.0, 1.5), 0.3);
    bot.use_at(door + glm::dvec3(0.0, 1.0, 0.0));
    bot.fell_a_tree();
    bot.wait(3600);
    replay(loaded.wilds, bot.inputs());
    EXPECT_EQ(loaded.wilds.hash(), game.wilds.hash());
    EXPECT_EQ(stage_of(loaded.wilds.state().plantings.at(0), loaded.wilds.clock()), TreeStage::sapling);
}

TEST(Playthrough, ABotLivesADayAndANightAndFindsItAllAgainAfterLoading) {
    expect_a_first_day(1);
}

TEST(SlowPlaythrough, InThirtyWorlds) {
    for (std::uint64_t seed = 2; seed < 32; ++seed) {
        EXPECT_NO_THROW(expect_a_first_day(seed)) << seed;
    }
}

/// From the spawn to the nearest thing that is sure to give one of them.
double metres_to(const Wilds& wilds, std::span<const Thing> things, const std::function<bool(const Item&)>& wanted) {
    double least = 1e9;
    for (const Thing& thing : things) {
        if (std::ranges::any_of(thing.source->bears, [&](const Amount& amount) {
                return amount.chance >= 1.0F && wanted(test_rules()->item(amount.item));
            })) {
            least = std::min(least, glm::distance(thing.placement.position, wilds.player().body.feet));
        }
    }
    return least;
}

TEST(SlowPlaythrough, WhatTheFirstHintsAskForIsAShortWalkAway) {
    std::map<std::string, std::vector<double>> walks;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Wilds wilds = at_the_overlook(test_world(seed));
        const glm::dvec2 start = wilds.player().origin;
        const std::vector<Thing> things = wilds.realm().nature.things(Area::around(start, 120.0));
        for (const std::string name : {"stick", "flint", "fibre", "stone"}) {
            walks[name].push_back(metres_to(wilds, things, [&](const Item& item) { return item.name == name; }));
        }
        walks["food"].push_back(metres_to(wilds, things, [](const Item& item) { return item.food >= 5.0F; }));
        walks["water"].push_back(glm::distance(water_near(*wilds.world(), start).value_or(start + 1e4), start));
    }
    for (auto& [name, metres] : walks) {
        std::ranges::sort(metres);
        fmt::print("{}: median {:.0f} m, nine in ten {:.0f} m, most {:.0f} m\n", name, metres[50], metres[90],
                   metres.back());
        EXPECT_LT(metres.back(), name == "water" ? 300.0 : 50.0) << name;
    }
}

}  // namespace
}  // namespace wildseed
