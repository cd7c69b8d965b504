#include "core/random.hpp"

#include <gtest/gtest.h>

#include <array>
#include <set>

namespace wildseed {
namespace {

TEST(Seed, WholeNumbersAreThemselves) {
    EXPECT_EQ(Seed::parse(" 42\n").value, 42U);
    EXPECT_EQ(Seed::parse("18446744073709551615").value, UINT64_MAX);
    EXPECT_EQ(Seed::parse("-1").value, UINT64_MAX);
}

TEST(Seed, OtherTextIsHashed) {
    EXPECT_EQ(Seed::parse(" fern "), Seed::parse("fern"));
    std::set<std::uint64_t> values{0, 1};
    for (const char* text : {"", "fern", "Fern", "1.0", "1x", "18446744073709551616", "もり"}) {
        EXPECT_TRUE(values.insert(Seed::parse(text).value).second) << text;
    }
}

TEST(Seed, PurposesAndPlacesGiveDistinctSeeds) {
    std::set<std::uint64_t> values;
    for (const Seed seed : {Seed{0}, Seed{1}, Seed{0}.derive("trees"), Seed{0}.derive("rocks")}) {
        for (int x = -20; x < 20; ++x) {
            for (int z = -20; z < 20; ++z) {
                values.insert(seed.at(x, z).value);
            }
        }
    }
    EXPECT_EQ(values.size(), 4U * 40 * 40);
}

// Every saved world depends on these.
TEST(Seed, DerivationIsPinned) {
    EXPECT_EQ(Seed::parse("fern").value, 8318144047048346749U);
    EXPECT_EQ(Rng(Seed{42}.derive("trees").at(-3, 7)).bits(), 2929215272951322431U);
}

TEST(Rng, MatchesSplitMix64) {
    Rng rng(Seed{0});
    EXPECT_EQ(rng.bits(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(rng.bits(), 0x6e789e6aa1b965f4U);
}

TEST(Rng, DrawsAreEvenAndInRange) {
    Rng rng(Seed{7});
    std::array<int, 10> faces{};
    std::array<int, 10> tenths{};
    for (int i = 0; i < 50000; ++i) {
        ++faces.at(rng.below(10));
        ++tenths.at(floor_to_int(rng.unit() * 10.0));
    }
    for (std::size_t i = 0; i < faces.size(); ++i) {
        EXPECT_NEAR(faces[i], 5000, 250);
        EXPECT_NEAR(tenths[i], 5000, 250);
    }
}

TEST(Rng, DirectionsAreUnitVectorsWithNoBias) {
    Rng rng(Seed{7});
    glm::vec3 sum{0.0F};
    for (int i = 0; i < 10000; ++i) {
        const glm::vec3 direction = rng.direction();
        ASSERT_NEAR(glm::length(direction), 1.0F, 1e-5F);
        sum += direction;
    }
    EXPECT_LT(glm::length(sum), 300.0F);
}

}  // namespace
}  // namespace wildseed
