#pragma once

#include "sim/particles.hpp"

// The game's particles. Chips, leaves, dust and sparkles are white, to be tinted.
namespace wildseed {

/// Particles a second from a campfire 1 m across, emitted 0.2 m above the ground; smoke starts `kSmokeLift` higher.
constexpr float kCampfireFlames = 42.0F;
constexpr float kCampfireSmoke = 5.0F;
constexpr float kCampfireEmbers = 7.0F;
constexpr float kSmokeLift = 0.8F;

/// And from the head of a torch.
constexpr float kTorchFlames = 34.0F;
constexpr float kTorchEmbers = 1.5F;

constexpr ParticleStyle kFlame{.shape = Sprite::Shape::flame,
                               .life = 0.62F,
                               .scatter = 0.38F,
                               .speed = 0.12F,
                               .rise = 0.25F,
                               .gravity = -2.6F,
                               .drag = 0.4F,
                               .radius = {0.3F, 0.05F},
                               .young = {1.7F, 0.42F, 0.03F, 1.0F},
                               .old = {1.1F, 0.04F, 0.005F, 0.85F}};

constexpr ParticleStyle kTorchFlame{.shape = Sprite::Shape::flame,
                                    .life = 0.34F,
                                    .scatter = 0.04F,
                                    .speed = 0.06F,
                                    .rise = 0.15F,
                                    .gravity = -2.6F,
                                    .drag = 0.5F,
                                    .radius = {0.1F, 0.02F},
                                    .young = {1.7F, 0.42F, 0.03F, 1.0F},
                                    .old = {1.1F, 0.04F, 0.005F, 0.85F}};

constexpr ParticleStyle kSmoke{.life = 5.0F,
                               .scatter = 0.15F,
                               .speed = 0.15F,
                               .rise = 0.8F,
                               .gravity = -0.3F,
                               .drag = 0.35F,
                               .spin = 0.6F,
                               .radius = {0.18F, 0.8F},
                               .young = {0.42F, 0.42F, 0.42F, 0.36F},
                               .old = {0.75F, 0.78F, 0.8F, 0.0F}};

constexpr ParticleStyle kEmber{.shape = Sprite::Shape::spark,
                               .life = 1.7F,
                               .scatter = 0.25F,
                               .speed = 0.7F,
                               .rise = 1.3F,
                               .gravity = -0.7F,
                               .drag = 0.9F,
                               .spin = 3.0F,
                               .radius = {0.05F, 0.02F},
                               .young = {5.0F, 1.8F, 0.25F, 1.0F},
                               .old = {3.0F, 0.3F, 0.03F, 0.3F}};

constexpr ParticleStyle kChips{.shape = Sprite::Shape::chip,
                               .life = 0.8F,
                               .scatter = 0.1F,
                               .speed = 2.8F,
                               .rise = 1.8F,
                               .gravity = 9.8F,
                               .drag = 0.4F,
                               .spin = 14.0F,
                               .radius = {0.085F, 0.06F},
                               .old = {1.0F, 1.0F, 1.0F, 0.8F}};

constexpr ParticleStyle kLeaves{.shape = Sprite::Shape::leaf,
                                .life = 2.8F,
                                .scatter = 0.9F,
                                .speed = 1.8F,
                                .rise = 0.5F,
                                .gravity = 2.2F,
                                .drag = 2.0F,
                                .spin = 4.0F,
                                .radius = {0.13F, 0.1F},
                                .old = {1.0F, 1.0F, 1.0F, 0.4F}};

constexpr ParticleStyle kDust{.life = 1.1F,
                              .scatter = 0.3F,
                              .speed = 1.5F,
                              .rise = 0.5F,
                              .gravity = -0.2F,
                              .drag = 3.0F,
                              .spin = 1.2F,
                              .radius = {0.18F, 0.6F},
                              .young = {1.0F, 1.0F, 1.0F, 0.7F}};

constexpr ParticleStyle kSplash{.life = 0.6F,
                                .scatter = 0.2F,
                                .speed = 1.5F,
                                .rise = 2.4F,
                                .gravity = 9.8F,
                                .drag = 0.3F,
                                .spin = 3.0F,
                                .radius = {0.08F, 0.03F},
                                .young = {1.0F, 1.1F, 1.15F, 1.0F},
                                .old = {0.85F, 1.0F, 1.1F, 0.5F}};

constexpr ParticleStyle kSparkle{.shape = Sprite::Shape::spark,
                                 .life = 1.1F,
                                 .scatter = 0.45F,
                                 .speed = 0.5F,
                                 .rise = 0.5F,
                                 .gravity = -0.3F,
                                 .drag = 1.2F,
                                 .radius = {0.13F, 0.02F},
                                 .young = {2.6F, 2.6F, 2.6F, 1.0F},
                                 .old = {1.6F, 1.6F, 1.6F, 0.5F}};

constexpr ParticleStyle kHitSparks{.shape = Sprite::Shape::spark,
                                   .life = 0.3F,
                                   .scatter = 0.05F,
                                   .speed = 5.0F,
                                   .rise = 0.8F,
                                   .gravity = 6.0F,
                                   .drag = 3.0F,
                                   .spin = 8.0F,
                                   .radius = {0.11F, 0.025F},
                                   .young = {5.0F, 3.6F, 1.4F, 1.0F},
                                   .old = {3.5F, 0.8F, 0.1F, 0.7F}};

}  // namespace wildseed
