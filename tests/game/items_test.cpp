#include <gmock/gmock.h>

#include "core/content.hpp"
#include "game/bot.hpp"
#include "game/story/lore.hpp"
#include "game/test_world.hpp"
#include "game/wilds/base/pieces.hpp"
#include "game/wilds/harvest.hpp"
#include "game/wilds/items/inventory.hpp"
#include "scratch_folder.hpp"

namespace wildseed {
namespace {

using testing::HasSubstr;

/// All that can be had, starting from nothing.
class Progress {
public:
    Progress() {
        for (const Specimen& specimen : test_world()->specimens()) {
            sources_.push_back(rules_->source_of(specimen.reference));
        }
        for (const Source& source : rules_->sources) {
            sources_.push_back(source.form == Source::Form::forage ? &source : nullptr);
        }
        std::erase(sources_, nullptr);
        for (const Beast& beast : rules_->beasts) {
            take(beast.gives);
        }
        for (const SleeperKind& kind : rules_->sleepers) {
            take(kind.gives);
        }
        for (const StoreyPlan& floor : rules_->storeys) {
            for (const std::vector<Amount>* loot : {&floor.kit, &floor.prizes, &floor.treasure, &floor.supplies}) {
                take(*loot);
            }
        }
    }

    /// One more round of gathering, building and making.
    void advance() {
        const Progress before = *this;
        for (const Source* source : sources_) {
            take(source->bears);
            if (std::ranges::any_of(before.items, [&](const std::string& held) {
                    return check_tool(*source, rules_->item(held)).has_value();
                })) {
                take(source->gives);
            }
        }
        for (const Plan& plan : rules_->plans) {
            if (before.has(plan.needs)) {
                parts.insert(plan.name);
                stations_.insert(station_of(plan.name));
            }
        }
        for (const Recipe& recipe : rules_->recipes) {
            if (before.has(recipe.needs) && before.stations_.contains(recipe.at)) {
                items.insert(recipe.item);
                recipes.insert(recipe.name);
            }
        }
    }

    std::set<std::string> items{std::string(Rules::kSeedItem)};
    std::set<std::string> recipes;
    std::set<Part> parts;

private:
    void take(std::span<const Amount> amounts) {
        std::ranges::transform(amounts, std::inserter(items, items.end()), &Amount::item);
    }

    [[nodiscard]] bool has(std::span<const Amount> needs) const {
        return std::ranges::all_of(needs, [&](const Amount& need) { return items.contains(need.item); });
    }

    std::shared_ptr<const Rules> rules_ = test_rules();
    std::vector<const Source*> sources_;
    std::set<Station> stations_{Station::none};
};

TEST(Rules, EverythingCanBeReachedFromNothingInASensibleOrder) {
    Progress progress;
    std::map<std::string, int> first_round;
    for (int round = 0; round < 20; ++round) {
        progress.advance();
        for (const std::string& item : progress.items) {
            first_round.emplace(item, round);
        }
    }
    for (const Hoard& hoard : test_rules()->lore->hoards) {
        for (const Amount& amount : hoard.gives) {
            progress.items.insert(amount.item);
        }
    }
    progress.items.insert({"letter", "slipper", "bell", "lens", "watering-can"});  // The story's bot is given these.
    EXPECT_GE(progress.items.size(), 40U);
    EXPECT_GE(progress.recipes.size(), 25U);
    EXPECT_EQ(progress.items.size(), test_rules()->items.size());
    EXPECT_EQ(progress.recipes.size(), test_rules()->recipes.size());
    EXPECT_EQ(progress.parts.size(), kPartNames.size());
    EXPECT_LT(first_round["plank"], first_round["axe"]);
    const std::array ladder{"rope", "stone-axe", "log", "plank", "cloth", "coat"};
    for (std::size_t i = 1; i < ladder.size(); ++i) {
        EXPECT_LT(first_round[ladder[i - 1]], first_round[ladder[i]]) << ladder[i];
    }
}

TEST(Rules, EveryBiomeThatIsNamedExists) {
    std::vector<std::string> lists;
    std::ranges::transform(test_rules()->sources, std::back_inserter(lists), &Source::biomes);
    std::ranges::transform(test_rules()->beasts, std::back_inserter(lists), &Beast::biomes);
    for (const std::string& list : lists) {
        const auto known = std::ranges::count_if(test_world()->terrain().profile().biomes,
                                                 [&](const Biome& biome) { return lists_biome(list, biome.name); });
        EXPECT_TRUE(list.empty() || known == std::ranges::count(list, ' ') + 1) << list;
    }
}

Result<std::shared_ptr<const Rules>> load_with(std::string_view entries) {
    const ScratchFolder folder;
    folder.write("rules/a-mod.toml", fmt::format("format = 1\nkind = \"rules\"\n{}", entries));
    EXPECT_TRUE(set_content_folder(folder / ""));
    auto rules = Rules::load();
    EXPECT_TRUE(set_content_folder({}));
    return rules;
}

TEST(Rules, AContentFolderAddsAndReplaces) {
    const std::size_t built_in = test_rules()->items.size();
    const auto rules = load_with(R"(
        item = [{ name = "Trail mix", use = "food", food = 30, look.shape = "nut" }, { name = "stick", stack = 5 }]
        recipe = [{ item = "trail mix", needs = [{ item = "nut" }] }]
        creature = [{ name = "wolf", look = "fox", temper = "hunter", hours = "night", damage = 9 }])")
                           .value();
    EXPECT_EQ(rules->items.size(), built_in + 1);
    EXPECT_EQ(rules->item("stick").stack, 5);
    EXPECT_EQ(rules->item("trail mix").title, "trail mix");
    EXPECT_EQ(rules->beast("wolf")->damage, 9.0F);
    Wilds wilds(test_world(), rules, {.place = test_world()->spawn().place});
    carry(wilds, {{"nut", 1}});
    Bot(wilds).order("craft Trail  Mix");
    EXPECT_EQ(count_carried(wilds.player(), "trail mix"), 1);
}

TEST(Rules, AMistakeIsNamedWithItsFileAndLine) {
    for (const auto& [entries, problem] : {std::pair{"[[recipe]]\nitem = 'stik'", "the nearest is stick"},
                                           {"[[item]]\nstack = 0\nname = 'a'", "stack"},
                                           {"[[item]]\nfule = 1\nname = 'a'", "fule"},
                                           {"[[item]]\nuse = 'fod'\nname = 'a'", "food"},
                                           {"[[creature]]\nlook = 'dear'\nname = 'a'", "the nearest is deer"},
                                           {"recipe = [{ item = 'rope' },\n{ item = 'rope' }]", "the same name"},
                                           {"[[item]]\nname = 'a", ""}}) {
        const auto rules = load_with(entries);
        ASSERT_FALSE(rules) << entries;
        EXPECT_THAT(rules.error().message, testing::AllOf(HasSubstr("a-mod.toml:4"), HasSubstr(problem)));
    }
}

TEST(Orders, BadOnesSayWhyAndChangeNothing) {
    Wilds wilds = on_a_lawn();
    carry(wilds, {{"fibre", 2}, {"meat", 1}});
    const std::uint64_t before = wilds.hash();
    for (const auto& [text, problem] : {std::pair{"", "expected one of"},
                                        {"move 1", "expected move SLOT OTHER"},
                                        {"drop 0 -1", "expected drop"},
                                        {"build tower", "expected build"},
                                        {"mark nan 0", "expected mark"},
                                        {"select 8", "0 to 7"},
                                        {"craft rope", "Fibre: needs 1 more"},
                                        {"craft roast", "Needs a fire"},
                                        {"craft sock", "no recipe named sock"},
                                        {"move 0 32", "not worn there"},
                                        {"move 0 40", "no slot 40"},
                                        {"drop 9", "nothing in that slot"},
                                        {"consume 0", "not something to eat"},
                                        {"cross 0 1", "two wildseeds"}}) {
        const Result<> done = parse_order(text).and_then([&](const Order& order) { return wilds.obey(order); });
        ASSERT_FALSE(done) << text;
        EXPECT_THAT(done.error().message, HasSubstr(problem));
    }
    EXPECT_FALSE(wilds.obey({.verb = Order::Verb::drop, .count = -3}));
    EXPECT_EQ(wilds.hash(), before);
}

/// Of all that is carried, stored or lying about.
std::map<std::pair<std::string, int>, int> census(const WildsState& state) {
    std::vector<Stack> stacks = state.player.slots;
    stacks.insert(stacks.end(), state.pieces[0].contents.begin(), state.pieces[0].contents.end());
    for (const Drop& drop : state.drops) {
        stacks.insert(stacks.end(), drop.stacks.begin(), drop.stacks.end());
    }
    std::map<std::pair<std::string, int>, int> counts;
    for (const Stack& stack : stacks) {
        EXPECT_TRUE(stack == Stack{} || (stack.count > 0 && stack.count <= test_rules()->item(stack.item).stack));
        counts[{stack.item, stack.wear}] += stack.count;
    }
    counts.erase({"", 0});
    return counts;
}

TEST(Inventory, NoShufflingMakesOrLosesAnything) {
    using Verb = Order::Verb;
    Wilds wilds = on_a_lawn();
    carry(wilds, {{"stick", 200},
                  {"fibre", 290},
                  {"coat", 2},
                  {"cuirass", 1},
                  {"boots", 1},
                  {"axe", 1, 7},
                  {"axe", 2},
                  {"egg", 100}});
    stage(wilds, [](WildsState& state) { state.player.opened = add_piece(state, Part::chest, lawn_at(2.0, 0.0)); });
    const auto before = census(wilds.state());
    Rng rng(Seed{1});
    int obeyed = 0;
    for (int i = 0; i < 2000; ++i) {
        Order order{rng.chance(0.7F) ? Verb::move : Verb::shift, rng.below(66) - 2, rng.below(66) - 2};
        order.verb = rng.chance(0.01F) ? Verb::drop : order.verb;
        order.count = rng.chance(0.5F) ? std::optional(rng.below(40) - 2) : std::nullopt;
        const std::vector<Stack> slots = wilds.player().slots;
        const bool done = wilds.obey(order).has_value();
        obeyed += done ? 1 : 0;
        ASSERT_TRUE(done || wilds.player().slots == slots) << i;
        ASSERT_EQ(census(wilds.state()), before) << i;
    }
    EXPECT_GT(obeyed, 500);
}

TEST(Inventory, AChestKeepsThingsAndShutsWhenLeft) {
    Wilds wilds = on_a_lawn();
    carry(wilds, {{"log", 9}});
    stage(wilds, [](WildsState& state) { add_piece(state, Part::chest, lawn_at(0.0, -2.0)); });
    Bot bot(wilds);
    bot.use_at(lawn_at(0.0, -2.0));
    bot.order("shift 0");
    bot.step_to(flat(lawn_at(0.0, 5.0)));
    EXPECT_EQ(bot.carried("log"), 0);
    EXPECT_FALSE(wilds.obey({Order::Verb::shift, kFirstChestSlot}));
    bot.step_to(flat(lawn_at(0.0, 0.0)));
    bot.use_at(lawn_at(0.0, -2.0));
    bot.order(fmt::format("shift {}", kFirstChestSlot));
    EXPECT_EQ(bot.carried("log"), 9);
}

TEST(Cooking, TakesAFireThatBurnsAndFeedsBetter) {
    Wilds wilds = on_a_lawn();
    carry(wilds, {{"meat", 1}, {"log", 1}});
    stage(wilds, [](WildsState& state) {
        add_piece(state, Part::campfire, lawn_at(0.0, -2.0));
        state.pieces[0].burns_until = 0;
        state.player.needs.food = 30.0F;
    });
    EXPECT_FALSE(wilds.obey({.verb = Order::Verb::craft, .recipe = "roast"}));
    Bot bot(wilds);
    bot.use_at(lawn_at(0.0, -2.0));
    EXPECT_NEAR(wilds.clock().hours_until(wilds.state().pieces[0].burns_until), 4.0F, 0.01F);
    bot.order("craft roast");
    bot.take_in_hand("roast");
    bot.press(Action::attack);
    EXPECT_NEAR(wilds.player().needs.food, 66.0F, 0.1F);
}

TEST(Harvest, ATreeTopplesAwayFromTheAxeAndLeavesAStumpLogsAndASeed) {
    Wilds wilds = at_the_overlook(test_world());
    carry(wilds, {{"stone-axe", 1}});
    Bot bot(wilds);
    Wilds watched = Wilds::resume(wilds.world(), test_rules(), wilds.state());
    bot.fell_a_tree();
    EXPECT_GE(bot.carried("log"), 2);
    EXPECT_EQ(bot.carried("wildseed"), 1);
    EXPECT_NEAR(wilds.player().held().wear, 7, 3);
    ASSERT_EQ(wilds.state().gone.size(), 1U);
    const Stump stump = wilds.state().gone.begin()->second;
    EXPECT_GT(stump.radius, 0.0F);
    EXPECT_TRUE(bot.step_to(flat(stump.position)));

    for (std::size_t i = 0; watched.state().topples.empty(); ++i) {
        replay(watched, {&bot.inputs().at(i), 1});
    }
    const Topple& topple = watched.state().topples[0];
    EXPECT_GT(
        glm::dot(glm::dvec3(heading(topple.towards)), glm::normalize(stump.position - watched.player().body.feet)),
        0.8);
    EXPECT_EQ(topple_angle(watched.realm(), topple, 0.0F), 0.0F);
    EXPECT_NEAR(topple_angle(watched.realm(), topple, kToppleTicks), 84.0F, 25.0F);
}

TEST(Harvest, ARockYieldsOnlyToAPickAndWhatIsPickedGrowsBack) {
    Wilds wilds = at_the_overlook(test_world());
    carry(wilds, {{"stone-axe", 1}, {"stone-pick", 1}});
    Bot bot(wilds);
    bot.pick([](const Thing& thing) { return thing.source->name == "rock"; });
    const Thing rock = target_of(wilds.realm()).thing;
    EXPECT_TRUE(wilds.realm().is_picked(rock));
    EXPECT_EQ(prompt_of(wilds.realm()).note, "Needs a pick in hand");
    bot.hold({Action::attack}, 3 * kSwingTicks);
    EXPECT_EQ(wilds.state().notch.done, 0.0F);
    stage(wilds, [](WildsState& state) { state.clock.advance(2 * DayClock::kSecondsPerDay); });
    EXPECT_EQ(prompt_of(wilds.realm()).use, "Gather");
    bot.take_in_hand("stone-pick");
    bot.hold({Action::attack}, 14 * kSwingTicks);
    bot.go_to(flat(rock.placement.position), 0.3);
    EXPECT_TRUE(wilds.realm().is_gone(rock.placement));
    EXPECT_GE(bot.carried("stone"), 4);
}

}  // namespace
}  // namespace wildseed
