#include "core/math.hpp"

#include <gtest/gtest.h>

#include <limits>
#include <vector>

#include "core/area.hpp"
#include "core/image.hpp"

namespace wildseed {
namespace {

TEST(Math, SineAndCosineMatchTheLibrary) {
    for (int i = -20000; i <= 20000; ++i) {
        const float angle = static_cast<float>(i) * (2.0F * kTau / 20000.0F);
        ASSERT_NEAR(sine(angle), std::sin(static_cast<double>(angle)), 2e-6) << angle;
        ASSERT_NEAR(cosine(angle), std::cos(static_cast<double>(angle)), 2e-6) << angle;
    }
}

TEST(Math, PowersAndAnglesMatchTheLibrary) {
    for (int i = 1; i <= 4000; ++i) {
        const float x = static_cast<float>(i) * 0.001F;
        ASSERT_NEAR(logarithm(x), std::log(static_cast<double>(x)), 2e-6) << x;
        ASSERT_NEAR(power(x, 2.45F) / std::pow(static_cast<double>(x), 2.45), 1.0, 2e-5) << x;
        const double angle = (x - 2.0005) * 1.57;
        ASSERT_NEAR(arc_tangent(static_cast<float>(std::sin(angle)), static_cast<float>(std::cos(angle))), angle, 2e-6);
    }
    EXPECT_EQ(power(0.0F, 0.5F), 0.0F);
    EXPECT_NEAR(arc_cosine(-1.0F), kPi, 1e-6);
}

TEST(Math, ExponentialMatchesTheLibraryAndClamps) {
    for (int i = -8000; i <= 8000; ++i) {
        const float x = static_cast<float>(i) * 0.01F;
        ASSERT_NEAR(exponential(x) / std::exp(static_cast<double>(x)), 1.0, 1e-5) << x;
    }
    EXPECT_EQ(exponential(1e9F), exponential(80.0F));
    EXPECT_EQ(exponential(-1e9F), exponential(-80.0F));
}

TEST(Math, FloorsAndRemaindersGoDownBelowZero) {
    EXPECT_EQ(floor_to_int(-0.5), -1);
    EXPECT_EQ(floor_to_int(-2.0), -2);
    EXPECT_EQ(floor_to_int(1e10 + 0.5), 10'000'000'000);
    EXPECT_EQ(wrap_index(-1, 4), 3);
    EXPECT_EQ(wrap_index(8, 4), 0);
}

TEST(Math, RampRunsEitherWay) {
    EXPECT_EQ(ramp(1.0F, 3.0F, 0.0F), 0.0F);
    EXPECT_EQ(ramp(1.0F, 3.0F, 2.0F), 0.5F);
    EXPECT_EQ(ramp(3.0F, 1.0F, 0.0F), 1.0F);
}

TEST(Math, HeadingTurnsLeftFromMinusZ) {
    EXPECT_LT(glm::distance(heading(0.0F), glm::vec3(0.0F, 0.0F, -1.0F)), 1e-6F);
    EXPECT_LT(glm::distance(heading(90.0F), glm::vec3(-1.0F, 0.0F, 0.0F)), 1e-6F);
    EXPECT_LT(glm::distance(heading(30.0F, 90.0F), kUp), 1e-6F);
}

TEST(Math, BytesRoundAndClamp) {
    EXPECT_EQ(to_byte(0.5F), 128);
    EXPECT_EQ(to_byte(-3.0F), 0);
    EXPECT_EQ(to_byte(3.0F), 255);
    EXPECT_EQ(to_byte(std::numeric_limits<float>::quiet_NaN()), 0);
}

TEST(Area, HoldsItsLowEdgeOnlyAndVisitsCellsAcrossZero) {
    const Area area = Area::around({0.0, 12.0}, 1.0);
    EXPECT_TRUE(area.contains({-1.0, 11.0}));
    EXPECT_FALSE(area.contains({1.0, 12.0}));
    EXPECT_EQ(area.distance_to({4.0, 17.0}), 5.0);
    std::vector<Cell> cells;
    area.for_each_cell(8.0, [&](Cell cell) { cells.push_back(cell); });
    EXPECT_EQ(cells, (std::vector<Cell>{{-1, 1}, {0, 1}}));
}

}  // namespace
}  // namespace wildseed
