#include "gen/character/makeover.hpp"

#include <gtest/gtest.h>

#include "core/any_profile.hpp"
#include "gen/character/casting.hpp"

namespace wildseed {
namespace {

CharacterProfile someone(std::string_view race) {
    return cast_person(load_profile<CharacterProfile>(race).value(), {3});
}

bool same_group(const CharacterProfile& a, const CharacterProfile& b, std::string_view key) {
    return same_values(*AnyProfile::of(a)->fields().find(key), *AnyProfile::of(b)->fields().find(key));
}

TEST(Makeover, EachAspectChangesItselfAlone) {
    const CharacterProfile before = someone("horned");
    constexpr std::array kGroups{std::pair{Aspect::body, "body"}, std::pair{Aspect::face, "face"},
                                 std::pair{Aspect::hair, "hair"}, std::pair{Aspect::clothes, "outfit"}};
    for (const auto& [aspect, changed] : kGroups) {
        const CharacterProfile after = randomised(before, aspect, {11}).value();
        for (const auto& [other, key] : kGroups) {
            EXPECT_EQ(same_group(before, after, key), other != aspect) << changed << " and " << key;
        }
        EXPECT_EQ(after.colours.skin, before.colours.skin);
        EXPECT_EQ(after.body.sex, before.body.sex);
    }
}

TEST(Makeover, AnotherRaceKeepsTheHaircutAndIsRecognised) {
    const CharacterProfile before = someone("human");
    for (const std::string& race : race_names()) {
        const CharacterProfile after = of_race(before, race, {1}).value();
        EXPECT_EQ(race_of(after), race);
        EXPECT_TRUE(same_group(before, after, "hair"));
        EXPECT_EQ(same_group(before, after, "outfit"), race != "sleepless");
    }
}

}  // namespace
}  // namespace wildseed
