#pragma once

#include "sim/particles.hpp"

// The particles of a fight. Confetti is white, to be tinted.
namespace wildseed {

/// Just clear of the Depths' floor, and of the water in the Wilds.
constexpr double kSettlingHeight = 0.06;

constexpr ParticleStyle kFeathers{.shape = Sprite::Shape::feather,
                                  .life = 3.2F,
                                  .scatter = 0.16F,
                                  .speed = 3.2F,
                                  .rise = 1.3F,
                                  .gravity = 2.6F,
                                  .drag = 4.0F,
                                  .spin = 3.5F,
                                  .radius = {0.065F, 0.06F},
                                  .young = {1.5F, 1.47F, 1.42F, 1.0F},
                                  .old = {1.5F, 1.47F, 1.42F, 0.0F},
                                  .flutter = 0.35F,
                                  .lasts = 0.8F};

constexpr ParticleStyle kFeatherStorm = [] {
    ParticleStyle style = kFeathers;
    style.life = 4.5F;
    style.scatter = 0.4F;
    style.speed = 9.0F;
    style.radius = {0.12F, 0.1F};
    return style;
}();

constexpr ParticleStyle kDown{.life = 0.4F,
                              .scatter = 0.1F,
                              .speed = 1.8F,
                              .drag = 6.0F,
                              .spin = 2.0F,
                              .radius = {0.06F, 0.22F},
                              .young = {1.5F, 1.5F, 1.5F, 0.55F},
                              .old = {1.5F, 1.5F, 1.5F, 0.0F}};

constexpr ParticleStyle kPoof = [] {
    ParticleStyle style = kDown;
    style.life = 0.65F;
    style.scatter = 0.35F;
    style.speed = 6.0F;
    style.radius = {0.35F, 0.6F};
    style.young.a = 0.9F;
    return style;
}();

constexpr ParticleStyle kConfetti{.shape = Sprite::Shape::confetti,
                                  .life = 3.6F,
                                  .scatter = 0.2F,
                                  .speed = 9.0F,
                                  .rise = 2.5F,
                                  .gravity = 3.6F,
                                  .drag = 3.6F,
                                  .spin = 11.0F,
                                  .radius = {0.045F, 0.04F},
                                  .flutter = 0.3F,
                                  .lasts = 0.8F};

constexpr ParticleStyle kStars{.shape = Sprite::Shape::star,
                               .life = 1.0F,
                               .scatter = 0.1F,
                               .speed = 5.0F,
                               .rise = 1.6F,
                               .gravity = 5.0F,
                               .drag = 2.2F,
                               .spin = 9.0F,
                               .radius = {0.15F, 0.05F},
                               .young = {2.0F, 1.25F, 0.12F, 1.0F},
                               .old = {2.0F, 1.0F, 0.1F, 0.0F},
                               .lasts = 0.75F};

constexpr ParticleStyle kStardust = [] {
    ParticleStyle style = kStars;
    style.life = 0.6F;
    style.speed = 0.3F;
    style.rise = 0.0F;
    style.gravity = 1.0F;
    style.radius = {0.09F, 0.01F};
    return style;
}();

constexpr ParticleStyle kMoths{.shape = Sprite::Shape::moth,
                               .life = 2.4F,
                               .scatter = 0.3F,
                               .speed = 0.9F,
                               .rise = 0.5F,
                               .gravity = -0.9F,
                               .drag = 1.1F,
                               .spin = 0.7F,
                               .radius = {0.075F, 0.045F},
                               .young = {1.1F, 1.5F, 2.0F, 1.0F},
                               .old = {1.5F, 1.3F, 1.9F, 0.0F},
                               .flutter = 0.55F,
                               .lasts = 0.6F};

constexpr ParticleStyle kZeds{.shape = Sprite::Shape::zed,
                              .life = 2.4F,
                              .speed = 0.08F,
                              .rise = 0.24F,
                              .radius = {0.03F, 0.1F},
                              .young = {0.7F, 0.85F, 1.3F, 0.9F},
                              .old = {0.7F, 0.85F, 1.3F, 0.0F},
                              .flutter = 0.1F,
                              .lasts = 0.4F};

/// The flash at the point of a blow, and the ring that runs out from it.
constexpr ParticleStyle kWhack{.shape = Sprite::Shape::burst,
                               .life = 0.11F,
                               .spin = 2.0F,
                               .radius = {0.15F, 0.26F},
                               .young = {2.6F, 1.6F, 0.5F, 1.0F},
                               .old = {2.6F, 1.0F, 0.2F, 0.0F},
                               .lasts = 0.6F};

constexpr ParticleStyle kWallop = [] {
    ParticleStyle style = kWhack;
    style.life = 0.24F;
    style.radius = {0.2F, 0.42F};
    style.young = {3.0F, 0.5F, 0.7F, 1.0F};
    return style;
}();

constexpr ParticleStyle kParryRing{.shape = Sprite::Shape::ring,
                                   .life = 0.32F,
                                   .radius = {0.12F, 0.85F},
                                   .young = {0.9F, 1.9F, 3.2F, 0.8F},
                                   .old = {0.6F, 1.5F, 3.0F, 0.0F},
                                   .lasts = 0.25F};

constexpr ParticleStyle kShockRing = [] {
    ParticleStyle style = kParryRing;
    style.radius = {0.3F, 2.0F};
    style.young = {3.6F, 2.6F, 0.9F, 0.9F};
    style.old = {3.0F, 0.6F, 1.0F, 0.0F};
    return style;
}();

constexpr ParticleStyle kParryFlare{.shape = Sprite::Shape::spark,
                                    .life = 0.22F,
                                    .spin = 1.5F,
                                    .radius = {0.36F, 0.1F},
                                    .young = {2.2F, 3.0F, 4.2F, 1.0F},
                                    .old = {1.5F, 2.5F, 4.0F, 0.5F}};

constexpr ParticleStyle kSparkStreaks{.shape = Sprite::Shape::streak,
                                      .life = 0.38F,
                                      .speed = 5.0F,
                                      .rise = 0.8F,
                                      .gravity = 9.8F,
                                      .drag = 2.0F,
                                      .radius = {0.009F, 0.004F},
                                      .young = {9.0F, 5.5F, 1.6F, 1.0F},
                                      .old = {5.0F, 0.9F, 0.1F, 0.5F},
                                      .trail = 0.045F};

constexpr ParticleStyle kTracer{.shape = Sprite::Shape::streak,
                                .life = 0.11F,
                                .speed = 90.0F,
                                .radius = {0.012F, 0.02F},
                                .young = {7.0F, 4.6F, 1.6F, 1.0F},
                                .old = {5.0F, 2.2F, 0.5F, 0.7F},
                                .trail = 0.035F};

constexpr ParticleStyle kGunSmoke{.life = 1.2F,
                                  .scatter = 0.04F,
                                  .speed = 0.35F,
                                  .gravity = -0.7F,
                                  .drag = 3.0F,
                                  .spin = 1.0F,
                                  .radius = {0.05F, 0.26F},
                                  .young = {1.1F, 1.1F, 1.15F, 0.3F}};

}  // namespace wildseed
