#include "sim/damage.hpp"

#include <gtest/gtest.h>

namespace wildseed {
namespace {

TEST(Damage, ArmourAndGraceHelpOnlyAgainstBlows) {
    Health health;
    Character body;
    EXPECT_EQ(strike(health, body, {20.0F, Cause::blow, {}, 1}, 0.25F), 15.0F);
    EXPECT_EQ(strike(health, body, {20.0F}), 0.0F);
    EXPECT_EQ(strike(health, body, {20.0F, Cause::fall}, 0.25F), 20.0F);
    health.tick();
    EXPECT_EQ(strike(health, body, {500.0F}), 65.0F);
    health.heal(50.0F);
    EXPECT_TRUE(health.dead());
}

TEST(Damage, ABlowKnocksAwayAndOffTheGround) {
    Health health;
    Character body{.feet = {2.0, 0.0, 0.0}, .on_ground = true};
    strike(health, body, {1.0F, Cause::blow, knock_back({0.0, 5.0, 0.0}, body.feet, 4.0)});
    EXPECT_EQ(body.velocity.x, 4.0);
    EXPECT_FALSE(body.on_ground);
    EXPECT_EQ(knock_back(body.feet, body.feet, 4.0).x, 0.0);
}

}  // namespace
}  // namespace wildseed
