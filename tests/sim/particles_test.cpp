#include "sim/particles.hpp"

#include <gtest/gtest.h>

namespace wildseed {
namespace {

TEST(Particles, AFractionalRateAddsUpAndAllDieInTime) {
    static constexpr ParticleStyle kLasting{.life = 100.0F};
    Particles particles(Seed{1});
    for (int frame = 0; frame < 4000; ++frame) {
        particles.emit(kLasting, {}, 0.25F);
    }
    EXPECT_NEAR(static_cast<double>(particles.size()), 1000.0, 80.0);
    particles.emit(kLasting, {}, 1e5F);
    EXPECT_EQ(particles.size(), Particles::kMost);
    particles.advance(131.0F, {});
    EXPECT_EQ(particles.size(), 0U);
}

TEST(Particles, TheyFallAndTakeUpTheWind) {
    static constexpr ParticleStyle kStone{.life = 10.0F, .gravity = 10.0F};
    static constexpr ParticleStyle kDown{.life = 10.0F, .drag = 50.0F};
    Particles particles(Seed{1});
    particles.emit(kStone, {}, 1.0F);
    particles.emit(kDown, {}, 1.0F);
    for (int frame = 0; frame < 100; ++frame) {
        particles.advance(0.01F, {2.0F, 0.0F, 0.0F});
    }
    std::vector<Sprite> sprites;
    particles.show(sprites);
    ASSERT_EQ(sprites.size(), 2U);
    EXPECT_LT(glm::distance(sprites[0].position, {0.0, -5.0, 0.0}), 0.01);
    EXPECT_LT(glm::distance(sprites[1].position, {2.0, 0.0, 0.0}), 0.06);
}

}  // namespace
}  // namespace wildseed
