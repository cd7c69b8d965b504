#include <gmock/gmock.h>

#include "game/bot.hpp"
#include "game/test_world.hpp"
#include "game/wilds/seeds/orchard.hpp"
#include "game/wilds/seeds/strains.hpp"

namespace wildseed {
namespace {

/// One of every tree that has seeds. The giants are beyond shaking.
std::vector<Strain> wild_strains() {
    Realm realm(test_world(), test_rules(), on_a_lawn().state());
    for (std::uint32_t i = 0; i < test_world()->specimens().size(); ++i) {
        const std::string& name = test_world()->specimens()[i].reference;
        if (test_rules()->source_of(name)->is_tree && !name.starts_with("tree/giant")) {
            wild_seed(realm, i);
        }
    }
    return realm.state.strains;
}

Strain wild_strain(std::string_view name) {
    static const std::vector<Strain> kAll = wild_strains();
    return *std::ranges::find(kAll, name, &Strain::name);
}

float height_of(const Strain& strain, Stage stage) {
    const Model model = grow_model(at_stage(profile_of(strain), stage), strain.seed, 0);
    float height = 0.0F;
    for (const Vertex& vertex : model.levels[0].vertices) {
        height = std::isfinite(glm::length(vertex.position)) ? std::max(height, vertex.position.y) : 1e9F;
    }
    return height * stage_scale(stage);
}

void expect_a_sound_tree(const Strain& strain) {
    SCOPED_TRACE(strain.parents);
    EXPECT_TRUE(read_profile<TreeProfile>({strain.name, strain.profile}));
    const float grown = height_of(strain, Stage::grown);
    const float sapling = height_of(strain, Stage::sapling);
    EXPECT_GT(grown, 1.5F);
    EXPECT_LT(grown, 28.0F);
    EXPECT_GT(sapling, 0.3F);
    EXPECT_LT(sapling, 0.5F * grown);
    EXPECT_FALSE(grow_solids(profile_of(strain), strain.seed).empty());
}

TEST(Seeds, EveryPairOfNamesBlendsIntoANewOneThatCanBeSaid) {
    const std::vector<Strain> strains = wild_strains();
    EXPECT_GE(strains.size(), 15U);
    for (const Strain& first : strains) {
        for (const Strain& second : strains) {
            const std::string name = blend_names(first.name, second.name);
            EXPECT_THAT(name, testing::MatchesRegex("[A-Z][a-z]{2,11}"));
            EXPECT_THAT(name, testing::Not(testing::ContainsRegex("[^aeiouyAEIOU]{4}|[aeiou]{3}")));
            EXPECT_TRUE(&first == &second || (name != first.name && name != second.name)) << name;
        }
    }
    EXPECT_EQ(blend_names("Cherry", "Willow"), "Cherlow");
    EXPECT_FALSE(blend_names("", "×").empty());
}

TEST(Seeds, ABredTreeGrowsInStagesAndBearsBothParentsFruit) {
    Wilds wilds = on_a_lawn(Difficulty::dreamer);
    stage(wilds, [](WildsState& state) { state.strains = {wild_strain("Cherry"), wild_strain("Oak")}; });
    carry(wilds, {seed_of(0), seed_of(1)});
    Bot bot(wilds);
    bot.order("cross 0 1");
    EXPECT_EQ(wilds.player().held(), seed_of(2, 2));
    expect_a_sound_tree(wilds.state().strains.at(2));
    bot.aim_at(lawn_at(0.0, -2.2));
    bot.press(Action::attack);
    EXPECT_FALSE(planting_spot(wilds.realm()));
    const Planting planting = wilds.state().plantings.at(0);
    for (const auto& [hours, reached] :
         {std::pair{0, Stage::sprout}, {1, Stage::sapling}, {4, Stage::young}, {7, Stage::grown}}) {
        bot.hold({Action::later}, 30 * hours);
        EXPECT_EQ(stage_of(planting, wilds.clock()), reached);
        EXPECT_EQ(wilds.surroundings().obstacles_near(flat(planting.position)).empty(), reached < Stage::young);
        EXPECT_EQ(prompt_of(wilds.realm()).use, reached == Stage::grown ? "Harvest" : "");
    }
    bot.press(Action::use);
    EXPECT_GE(bot.carried("cherries"), 4);
    EXPECT_GE(bot.carried("acorn"), 4);
    EXPECT_EQ(bot.carried("wildseed"), 2);
    EXPECT_EQ(prompt_of(wilds.realm()).note, "Bears in 10 h");
}

TEST(SlowSeeds, EveryPairOfWildTreesAndALongLineOfTheirHeirsGrowSoundly) {
    const std::vector<Strain> strains = wild_strains();
    Strain heir = strains[0];
    for (std::size_t i = 0; i < strains.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const Strain child = cross_strains(strains[i], strains[j], Seed{100 * i + j}).value();
            expect_a_sound_tree(child);
            if (j % 4 == 0) {
                heir = cross_strains(heir, child, Seed{i + 100 * j}).value();
                expect_a_sound_tree(heir);
                EXPECT_LE(heir.bears.size(), kMostFruits);
            }
        }
    }
}

}  // namespace
}  // namespace wildseed
