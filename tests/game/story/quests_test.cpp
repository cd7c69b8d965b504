#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/content.hpp"
#include "game/story/conversation.hpp"
#include "game/story/errands.hpp"
#include "game/story/journal.hpp"
#include "game/story/lore.hpp"
#include "game/story/places.hpp"
#include "game/story/quests.hpp"
#include "game/story/wanderer.hpp"
#include "game/test_world.hpp"
#include "game/towns/encounters.hpp"
#include "game/towns/folk.hpp"
#include "game/towns/settlements.hpp"
#include "game/towns/trade.hpp"
#include "game/towns/waystones.hpp"
#include "game/wilds/base/bedside.hpp"
#include "game/wilds/items/inventory.hpp"
#include "gen/world/atlas.hpp"
#include "scratch_folder.hpp"

namespace wildseed {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using ModFiles = std::map<std::string, std::string>;

Result<std::shared_ptr<const Rules>> rules_with(const ModFiles& files) {
    const ScratchFolder folder;
    for (const auto& [name, text] : files) {
        folder.write(name, text);
    }
    auto rules = set_content_folder(folder / "").and_then([] { return Rules::load(); });
    EXPECT_TRUE(set_content_folder({}));
    return rules;
}

ModFiles marrin_says(const std::string& body) {
    return {{"dialogue/My Talk.yarn", "title: Mine\n---\n" + body + "\n===\n"},
            {"story/mine.toml", R"(talk = [{ person = "Marrin", node = "Mine" }])"}};
}

/// In Hearth, past the first scene.
Wilds newcomer(const std::shared_ptr<const Rules>& rules = test_rules(), std::uint64_t seed = 1) {
    Wilds wilds(test_world(seed), rules, {.sky = Sky::clear});
    Wanderer(wilds).converse();
    return wilds;
}

TEST(Lodging, ThereIsRoomToGetUpBesideItsBed) {
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const Wilds wilds = newcomer(test_rules(), seed);
        const Piece& bed = *find_entity(wilds.state().pieces, wilds.player().bed);
        EXPECT_GT(glm::distance(flat(bedside(wilds.realm(), bed)), flat(bed.position)), 0.9) << seed;
    }
}

Conversation talk_in(const Wilds& wilds) {
    return wilds.state().story.conversation.value_or(Conversation{});
}

town::Settlement nearest_of(const Wilds& wilds, town::SettlementKind kind) {
    const std::vector<town::Settlement> near = wilds.world()->atlas().near(glm::dvec2(0.0), 3000.0);
    return *std::ranges::find(near, kind, &town::Settlement::kind);
}

Wilds visitor_to(town::SettlementKind kind) {
    Wilds wilds = newcomer();
    const town::Settlement there = nearest_of(wilds, kind);
    wilds.travel_to(flat(there.centre) + glm::dvec2(flat(wilds.world()->atlas().layout(there)->arrival)));
    hold(wilds, {}, 31);
    return wilds;
}

TEST(Conversations, ANewGameOpensWithOneDuringWhichNoTimePasses) {
    Wilds wilds(test_world(), test_rules(), {});
    EXPECT_EQ(talk_in(wilds).speech.who, "marrin");
    const glm::dvec3 feet = wilds.player().body.feet;
    hold(wilds, {Action::forward}, 100);
    EXPECT_EQ(wilds.player().body.feet, feet);
    EXPECT_EQ(wilds.clock().text(), "10:00");
    EXPECT_THAT(wilds.obey({Order::Verb::next}).error().message, HasSubstr("Choose a reply"));
    EXPECT_FALSE(wilds.obey({Order::Verb::choose, 4}));
    EXPECT_TRUE(wilds.obey({Order::Verb::choose, 2}));
    EXPECT_EQ(wilds.state().story.log[1].text, "Who am I?");
}

TEST(Conversations, WhoeverBeginsElsewhereIsFreeToMoveAndCanStillFindTheStory) {
    Wilds wilds = at_the_overlook(test_world());
    EXPECT_FALSE(wilds.state().story.conversation);
    EXPECT_EQ(open_quests(wilds.realm()).front().person, "marrin");
    Wanderer(wilds).play_quest("welcome");
    EXPECT_GT(count_carried(wilds.player(), "stone-axe"), 0);
}

TEST(Conversations, OneThatIsBrokenOffLosesNoGiftEvenToAFullPack) {
    Wilds wilds(test_world(), test_rules(), {});
    Wanderer wanderer(wilds);
    wanderer.converse();
    stage(wilds, [](WildsState& state) { std::fill_n(state.player.slots.begin(), kPackSlots - 1, Stack{"pipe", 1}); });
    wanderer.speak_to("tansy");
    ASSERT_TRUE(wilds.state().story.conversation);
    wilds.travel_to({0.0, 0.0});
    EXPECT_EQ(count_carried(wilds.player(), "bread"), 4);
    ASSERT_EQ(wilds.state().drops.size(), 1U);
    EXPECT_EQ(wilds.state().drops[0].stacks.at(0).item, "flask");
    EXPECT_TRUE(wilds.state().drops[0].is_pack);
}

TEST(Conversations, OskReplacesOneAxeADay) {
    Wilds wilds(test_world(), test_rules(), {});
    Wanderer wanderer(wilds);
    wanderer.converse();
    for (const int expected : {1, 0}) {
        wanderer.speak_to("osk");
        wanderer.converse({"I've lost"});
        EXPECT_EQ(count_carried(wilds.player(), "stone-axe"), expected);
        stage(wilds, [](WildsState& state) { std::ranges::fill(state.player.slots, Stack{}); });
    }
}

TEST(Journal, LeadsToTheDoorOfSomeoneWhoIsIndoors) {
    Wilds wilds(test_world(), test_rules(), {});
    Wanderer(wilds).converse();
    stage(wilds, [](WildsState& state) { state.story.quests.at(0).step = 2; });
    const Inhabitant smith = inhabitant_named(wilds.realm(), "osk").value_or(Inhabitant{});
    ASSERT_TRUE(smith.indoors);
    const glm::dvec3 door = open_quests(wilds.realm()).front().marker.value_or(smith.position);
    EXPECT_EQ(building_round(wilds.realm(), door), "");
    EXPECT_LT(glm::distance(door, smith.position), 12.0);
    wilds.travel_to(flat(door));
    EXPECT_EQ(open_quests(wilds.realm()).front().marker, smith.position);
}

TEST(Townspeople, WalkRoundThePlayer) {
    Wilds wilds(test_world(), test_rules(), {});
    Wanderer(wilds).converse();
    double nearest = 9.0;
    for (int look = 0; look < 300; ++look) {
        const glm::dvec2 feet = flat(wilds.player().body.feet);
        for (const Inhabitant& one : folk_near(wilds.realm(), feet, 5.0)) {
            nearest = std::min(nearest, glm::distance(flat(one.position), feet));
        }
        hold(wilds, {}, 10);
    }
    EXPECT_THAT(nearest, testing::DoubleNear(0.9, 0.1));
}

TEST(Conversations, OneFileAndOneLineAddOneThatActsOnTheGame) {
    ModFiles files = marrin_says(
        "<<gesture wave>>\nMarrin: Καλημέρα, [pause=250/][b]друг[/b]! [give=apple count=3/]\n"
        "<<begin my-quest>>\nMarrin: You have {has(\"apple\")}.\n<<take apple 2>>\n<<advance my-quest>>");
    files["quest/My-Quest.toml"] =
        "title = \"Mine\"\nrewards = [{ item = \"rope\" }]\n"
        "step = [{ goal = \"defeat\", what = \"boar\", count = 9, text = \"Never\" }]";
    Wilds wilds = newcomer(rules_with(files).value());
    Wanderer wanderer(wilds);
    wanderer.speak_to("marrin");
    const Speech speech = talk_in(wilds).speech;
    EXPECT_THAT(speech.text, testing::StartsWith("Καλημέρα, друг!"));
    ASSERT_EQ(speech.cues.size(), 4U);
    EXPECT_EQ(speech.cues[0].who + speech.cues[0].what, "marrinwave");
    EXPECT_EQ(speech.cues[1].seconds, 0.25F);
    EXPECT_EQ(speech.text.substr(speech.cues[2].at, speech.cues[3].at - speech.cues[2].at), "друг");
    wanderer.converse();
    EXPECT_EQ(wilds.state().story.log.back().text, "You have 3.");
    EXPECT_EQ(count_carried(wilds.player(), "apple"), 1);
    EXPECT_EQ(count_carried(wilds.player(), "rope"), 1);
}

TEST(Conversations, MistakesAreNamedByFileAndLineBeforePlay) {
    const auto problem = [](const ModFiles& files) {
        const auto rules = rules_with(files);
        return rules ? "" : rules.error().message;
    };
    EXPECT_THAT(problem(marrin_says("Hi.\n<<give aple>>")), AllOf(HasSubstr("My Talk.yarn:4"), HasSubstr("apple")));
    EXPECT_THAT(problem(marrin_says("<<gesutre wave>>")), AllOf(HasSubstr("My Talk.yarn:3"), HasSubstr("gesture")));
    EXPECT_THAT(problem(marrin_says("[mood=glee/]Hi.")), AllOf(HasSubstr("My Talk.yarn:3"), HasSubstr("glee")));
    EXPECT_THAT(problem(marrin_says("{step(\"nope\")}")), AllOf(HasSubstr("My Talk.yarn:3"), HasSubstr("no quest")));
    EXPECT_THAT(problem({{"story/x.toml", "\ntalk = [{ person = \"osk\", node = \"Oks\" }]"}}),
                AllOf(HasSubstr("x.toml:2"), HasSubstr("Osk")));
    EXPECT_THAT(
        problem({{"quest/q.toml", "title = \"Q\"\n[[step]]\ngoal = \"breed\"\ntext = \"T\"\nwhat = \"flies\""}}),
        AllOf(HasSubstr("q.toml:5"), HasSubstr("bears ITEM")));
}

TEST(Conversations, OneThatLoopsInSilenceIsStoppedWithAMessage) {
    Wilds wilds = newcomer(
        rules_with(marrin_says("Hi.\n<<jump Round>>\n===\ntitle: Round\n---\n<<heal>>\n<<jump Round>>")).value());
    Wanderer(wilds).speak_to("marrin");
    std::ignore = wilds.take_events();
    EXPECT_TRUE(wilds.obey({Order::Verb::next}));
    EXPECT_FALSE(wilds.state().story.conversation);
    EXPECT_TRUE(has_event(wilds.take_events(), Event::Kind::refusal));
}

TEST(Conversations, AChangedScriptBeginsAgainAndALostOneEnds) {
    Wilds wilds = newcomer(rules_with(marrin_says("One.\nTwo.")).value());
    Wanderer(wilds).speak_to("marrin");
    EXPECT_TRUE(wilds.obey({Order::Verb::next}));
    wilds.reload_lore(rules_with(marrin_says("One.\nTwo.")).value()->lore);
    EXPECT_EQ(talk_in(wilds).speech.text, "Two.");
    wilds.reload_lore(rules_with(marrin_says("Uno.\nDos.")).value()->lore);
    EXPECT_EQ(talk_in(wilds).speech.text, "Uno.");
    wilds.reload_lore(test_rules()->lore);
    EXPECT_FALSE(wilds.state().story.conversation);
}

/// Every node, with every run of replies that some dice come to, at each stage of the story.
TEST(Conversations, AllThatIsWrittenPlaysToItsEndWithoutComplaint) {
    const Wilds start = newcomer();
    Realm realm(start.world(), test_rules(), start.state());
    Rng rng(Seed{1});
    for (int round = 0; round < 12; ++round) {
        realm.state.story.quests = {{.quest = "morning", .finished = round % 2 == 1}};
        realm.state.clock.advance(7200);
        for (const std::string& node : realm.lore->script.nodes()) {
            realm.state.player = start.player();
            realm.events.clear();
            open_conversation(realm, node, "sixpence");
            for (int turns = 0; realm.state.story.conversation; ++turns) {
                ASSERT_LT(turns, 100) << node;
                const Conversation talk = realm.state.story.conversation.value_or(Conversation{});
                const auto replies = static_cast<int>(talk.replies.size());
                EXPECT_EQ(talk.speech.text.find_first_of("[]{}<>"), std::string::npos) << talk.speech.text;
                EXPECT_EQ(talk.speech.name.empty(), talk.speech.role.empty()) << talk.speech.name;
                ASSERT_TRUE(replies == 0 ? go_on(realm) : choose_reply(realm, 1 + rng.below(replies))) << node;
            }
            EXPECT_FALSE(has_event(realm.events, Event::Kind::refusal)) << node << ": " << realm.events.back().text;
        }
    }
}

TEST(Quests, LosingEverythingNeverBlocksTheStory) {
    Wilds wilds = newcomer();
    stage(wilds, [](WildsState& state) {
        state.story.quests = {{.quest = "welcome", .finished = true}, {.quest = "the-swing", .step = 2}};
    });
    const auto has_sword = [&] { return count_carried(wilds.player(), "sword") > 0; };
    struct Armed {};
    Wanderer wanderer(wilds, [&] {
        if (has_sword()) {
            throw Armed{};
        }
    });
    EXPECT_THROW(wanderer.play_quest("the-swing"), Armed);
    EXPECT_EQ(wilds.realm().tally("crossed"), 1);
}

TEST(Quests, OneWhoseFileHasGoneIsKeptUntilItIsBack) {
    Wilds wilds = newcomer();
    stage(wilds, [](WildsState& state) { state.story.quests.push_back({.quest = "from-a-mod", .step = 7}); });
    hold(wilds, {}, 61);
    EXPECT_EQ(journal_of(wilds.realm()).size(), 1U);
    wilds.reload_lore(
        rules_with({{"quest/from-a-mod.toml", "title = \"Back\"\n[[step]]\nperson = \"osk\"\ntext = \"Hm\""}})
            .value()
            ->lore);
    EXPECT_TRUE(wilds.obey({Order::Verb::follow, 1}));
    EXPECT_EQ(open_quests(wilds.realm()).front().task, "Hm");
}

TEST(Errands, VillagersAskForOneAfterAnotherOfEverySort) {
    const Wilds wilds = visitor_to(town::SettlementKind::village);
    Realm realm(wilds.world(), test_rules(), wilds.state());
    const std::string giver = folk_near(realm, flat(wilds.player().body.feet), 200.0).front().id;
    std::set<std::string> sorts;
    for (int done = 0; done < 60; ++done) {
        take_errand(realm, giver);
        ASSERT_NE(errand_taken(realm.state.story, giver), nullptr);
        EXPECT_FALSE(errand_offered(realm, giver));
        const JournalEntry entry = open_quests(realm).front();
        EXPECT_EQ((entry.title + entry.about + entry.task + entry.heading).find('{'), std::string::npos);
        sorts.insert(realm.state.story.quests.back().quest);
        while (errand_taken(realm.state.story, giver) != nullptr) {
            advance_quest(realm, entry.index);
        }
    }
    EXPECT_GE(sorts.size(), 7U);
    EXPECT_LT(realm.state.story.quests.size(), 25U);
    EXPECT_GT(count_carried(realm.state.player, kMoney), 600);
}

TEST(Errands, OneIsTakenAndHandedInByTalking) {
    Wilds wilds = visitor_to(town::SettlementKind::village);
    const std::string giver = folk_near(wilds.realm(), flat(wilds.player().body.feet), 200.0).front().id;
    while (errand_offered(wilds.realm(), giver).value_or(QuestProgress{}).quest != "errand-mending") {
        stage(wilds, [&](WildsState& state) { ++state.tallies["errands of " + giver]; });
    }
    Wanderer wanderer(wilds);
    wanderer.speak_to(giver);
    wanderer.converse({"Do you need", "I'll do it"});
    const Errand errand = wilds.state().story.quests.back().errand.value_or(Errand{});
    EXPECT_FALSE(has_news(wilds.realm(), giver));
    carry(wilds, {{errand.what, errand.count}});
    EXPECT_TRUE(has_news(wilds.realm(), giver));
    wanderer.play_quest(1);
    EXPECT_EQ(count_carried(wilds.player(), errand.what), 0);
    EXPECT_GE(count_carried(wilds.player(), kMoney), 10);
}

TEST(Trade, ButtonsBuyWaresAndGoodsSellForLess) {
    Wilds wilds = newcomer();
    EXPECT_THAT(wilds.obey({.verb = Order::Verb::buy, .recipe = "flask"}).error().message, HasSubstr("Nobody"));
    carry(wilds, {{"button", 10}, {"letter", 1}});
    Wanderer wanderer(wilds);
    wanderer.speak_to("sixpence");
    wanderer.converse({"Show me"});
    EXPECT_TRUE(wilds.obey({.verb = Order::Verb::buy, .recipe = "flask"}));
    EXPECT_EQ(count_carried(wilds.player(), kMoney), 2);
    EXPECT_FALSE(wilds.obey({.verb = Order::Verb::buy, .recipe = "flask"}));
    const auto sell_all = [&](std::string_view item) {
        const std::vector<Stack>& slots = wilds.player().slots;
        return wilds.obey(
            {Order::Verb::sell, static_cast<int>(std::ranges::find(slots, item, &Stack::item) - slots.begin())});
    };
    EXPECT_FALSE(sell_all("letter"));
    EXPECT_TRUE(sell_all("flask"));
    EXPECT_EQ(count_carried(wilds.player(), kMoney), 5);
    hold(wilds, {Action::back}, 2);
    EXPECT_TRUE(wilds.state().story.trader.empty());
}

TEST(Trade, NoRecipeTurnsButtonsIntoMoreButtons) {
    const Wilds wilds = at_the_overlook(test_world());
    for (const Recipe& recipe : test_rules()->recipes) {
        float cost = 0.0F;
        for (const Amount& need : recipe.needs) {
            cost += test_rules()->item(need.item).worth * static_cast<float>(need.count);
        }
        EXPECT_LE(price_offered(wilds.realm(), {recipe.item, recipe.count}, recipe.count), cost) << recipe.name;
    }
}

TEST(Places, TheLodgingIsReachedAtItsMarkerButNotInItsDoorway) {
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
        const Wilds wilds = newcomer(test_rules(), seed);
        Realm realm(wilds.world(), test_rules(), wilds.state());
        const town::Settlement& hearth = wilds.world()->atlas().hearth();
        const std::shared_ptr<const town::Layout> layout = wilds.world()->atlas().layout(hearth);
        const town::Lot& lot = *std::ranges::find(layout->lots, "lodging", &town::Lot::role);
        const auto stand_at = [&](glm::vec3 own) {
            realm.state.player.body.feet = hearth.centre + glm::dvec3(lot.at + turned(own, lot.yaw));
        };
        stand_at(glm::vec3(0.0F));
        EXPECT_TRUE(is_at(realm, "lodging")) << seed;
        glm::vec3 doorway = lot.blueprint.entrance * glm::vec3(1.0F, 0.0F, 1.0F);
        for (stand_at(doorway); building_round(realm, realm.state.player.body.feet).empty(); stand_at(doorway)) {
            doorway *= 0.95F;
        }
        EXPECT_FALSE(is_at(realm, "lodging")) << seed;
    }
}

TEST(Folk, TheBakerKeepsTheStallThatHerRoundNames) {
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
        const Wilds wilds = newcomer(test_rules(), seed);
        Realm realm(wilds.world(), test_rules(), wilds.state());
        realm.state.clock = {11, 0};
        const town::Settlement& hearth = wilds.world()->atlas().hearth();
        std::vector<town::Lot> stalls = wilds.world()->atlas().layout(hearth)->lots;
        std::erase_if(stalls, [](const town::Lot& lot) { return lot.role != "stall"; });
        const glm::dvec3 baker = inhabitant_named(realm, "tansy").value_or(Inhabitant{}).position;
        EXPECT_LT(glm::distance(baker, hearth.centre + glm::dvec3(stalls.at(1).at)), 1.0) << seed;
    }
}

TEST(Folk, WalkTheirRoundsWithoutJumpingOrPassingThroughWalls) {
    for (const std::uint64_t seed : {1U, 2U}) {
        const Wilds wilds = newcomer(test_rules(), seed);
        Realm realm(wilds.world(), test_rules(), wilds.state());
        std::map<std::string, Inhabitant> before;
        std::map<std::string, std::set<Pastime>> pastimes;
        int brushes = 0;
        int steps = 0;
        for (int moments = 0; moments < 24 * 60; ++moments, realm.state.clock.advance(60)) {
            for (const Inhabitant& one : folk_near(realm, flat(wilds.player().body.feet), 200.0)) {
                pastimes[one.id].insert(one.pastime);
                const Inhabitant was = std::exchange(before.try_emplace(one.id, one).first->second, one);
                ASSERT_LT(glm::distance(one.position, was.position), 4.0)
                    << one.id << " at " << realm.state.clock.text();
                steps += one.pastime == Pastime::walk ? 1 : 0;
                brushes +=
                    one.pastime == Pastime::walk &&
                            std::ranges::any_of(realm.surroundings.obstacles_near(flat(one.position)),
                                                [&](const Obstacle& solid) {
                                                    return contact_with(solid, one.position + glm::dvec3(0.0, 0.6, 0.0),
                                                                        0.15, 1.0)
                                                               .depth > 0.0;
                                                })
                        ? 1
                        : 0;
            }
        }
        EXPECT_LE(brushes, 3) << "of " << steps;
        ASSERT_GE(realm.lore->people.size(), 6U);
        for (const Resident& person : realm.lore->people) {
            EXPECT_THAT(pastimes[person.name], testing::IsSupersetOf({Pastime::walk, Pastime::work, Pastime::sleep}))
                << person.name;
        }
    }
}

TEST(Waystones, OneThatIsFoundLeadsToHearthAndBack) {
    Wilds wilds = visitor_to(town::SettlementKind::village);
    const PlacedSpot stone =
        spots_near(*wilds.world(), flat(wilds.player().body.feet), 150.0, town::Spot::Kind::waystone).front();
    EXPECT_TRUE(waystone_destinations(wilds.state()).empty());
    wilds.travel_to(flat(stone.feet));
    Bot bot(wilds);
    bot.wait(31);
    bot.use_at(stone.thing + glm::dvec3(0.0, 1.2, 0.0));
    Wanderer(wilds).converse({"Hearth"});
    ASSERT_TRUE(is_in_hearth(wilds.realm()));
    bot.use_at(home_stone(*wilds.world()).thing + glm::dvec3(0.0, 1.2, 0.0));
    Wanderer(wilds).converse({stone.settlement});
    EXPECT_LT(glm::distance(bot.feet(), stone.feet), 1.0);
}

TEST(Loot, ARuinsCofferGivesOnce) {
    Wilds wilds = visitor_to(town::SettlementKind::ruin);
    const PlacedSpot coffer =
        spots_near(*wilds.world(), flat(wilds.player().body.feet), 100.0, town::Spot::Kind::loot).front();
    wilds.travel_to(flat(coffer.feet));
    Bot bot(wilds);
    for (int tries = 0; tries < 2; ++tries) {
        bot.use_at(coffer.thing + glm::dvec3(0.0, 0.4, 0.0));
        bot.wait(40);
        EXPECT_EQ(bot.carried(kMoney), 14);
    }
    EXPECT_TRUE(is_looted(wilds.state(), coffer.thing));
}

TEST(Gifts, FlightStopsAtWallsAndEndsOnComingDown) {
    Wilds wilds = on_a_lawn();
    const glm::dvec3 start = wilds.player().body.feet;
    hold(wilds, {Action::fly}, 1);
    EXPECT_FALSE(wilds.player().flying);
    stage(wilds, [&](WildsState& state) {
        state.story.gifts.flight = true;
        add_hut(state);
    });
    hold(wilds, {Action::fly}, 1);
    hold(wilds, {Action::forward, Action::jump, Action::sprint}, 120);
    EXPECT_TRUE(wilds.player().flying);
    EXPECT_LT(glm::distance(wilds.player().body.feet, start), 4.0);
    hold(wilds, {Action::dive}, 120);
    EXPECT_FALSE(wilds.player().flying);
    EXPECT_EQ(wilds.player().health.points, 100.0F);
}

TEST(Gifts, ASecondJumpGoesHigherAndAGlideGoesFurtherAndNeitherHurts) {
    const auto leap = [](Gifts gifts) {
        Wilds wilds = on_a_lawn();
        stage(wilds, [&](WildsState& state) { state.story.gifts = gifts; });
        const glm::dvec3 start = wilds.player().body.feet;
        hold(wilds, {Action::forward, Action::jump}, 1);
        hold(wilds, {Action::forward}, 20);
        double top = 0.0;
        while (!wilds.player().body.on_ground) {
            hold(wilds, {Action::forward, Action::jump}, 1);
            top = std::max(top, wilds.player().body.feet.y - start.y);
        }
        EXPECT_EQ(wilds.player().health.points, 100.0F);
        return glm::dvec2(glm::distance(start, wilds.player().body.feet), top);
    };
    const glm::dvec2 plain = leap({});
    const glm::dvec2 twice = leap({.double_jump = true});
    EXPECT_GT(twice.y, 2.5 * plain.y);
    EXPECT_GT(leap({.double_jump = true, .glide = true}).x, 2.5 * twice.x);
}

}  // namespace
}  // namespace wildseed
