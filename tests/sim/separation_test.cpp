#include "sim/separation.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "core/math.hpp"
#include "sim/tick.hpp"

namespace wildseed {
namespace {

void expect_to_part_calmly(std::size_t count, double origin) {
    constexpr double kSpeed = 2.0;
    std::vector<Body> bodies(count, Body{.feet = {origin, 3.0, origin}});
    for (int tick = 0; tick < 300; ++tick) {
        const std::vector<Body> before = bodies;
        separate_bodies(bodies, kSpeed);
        for (std::size_t i = 0; i < count; ++i) {
            ASSERT_LE(glm::distance(before[i].feet, bodies[i].feet), kSpeed * kTickSeconds + 1e-6);
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        EXPECT_EQ(bodies[i].feet.y, 3.0);
        for (std::size_t j = 0; j < i; ++j) {
            EXPECT_GT(glm::distance(bodies[i].feet, bodies[j].feet), 0.77);
        }
    }
}

TEST(Separation, BodiesAtTheVerySamePointPartCalmly) {
    expect_to_part_calmly(2, 0.0);
    expect_to_part_calmly(2, 1e9);
    expect_to_part_calmly(20, -1e9);
}

TEST(Separation, TheLighterBodyGivesWay) {
    std::vector<Body> bodies{{.mass = 9.0}, {.feet = {0.79, 0.0, 0.0}}};
    separate_bodies(bodies);
    EXPECT_NEAR(bodies[0].feet.x, -0.001, 1e-9);
    EXPECT_NEAR(bodies[1].feet.x, 0.799, 1e-9);
}

TEST(Separation, BodiesAboveOneAnotherStayPut) {
    std::vector<Body> bodies{{}, {.feet = {0.0, 2.0, 0.0}}};
    separate_bodies(bodies);
    EXPECT_EQ(bodies[0].feet, glm::dvec3(0.0));
}

}  // namespace
}  // namespace wildseed
