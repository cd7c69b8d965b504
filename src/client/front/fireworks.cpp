#include "client/front/fireworks.hpp"

#include "sim/tick.hpp"

namespace wildseed::front {
namespace {

constexpr auto kTick = static_cast<float>(kTickSeconds);
constexpr glm::vec3 kBreeze{-7.0F, 0.0F, -9.0F};  ///< Away from the camera, so that smoke stands behind its fire.
constexpr int kLobes = 13;
constexpr int kFireballSparks = 14;
constexpr std::size_t kFlashesForEachFireball = 8;

// The colours of smoke are squared when drawn, so that it pales evenly. Opacity stands for size, and a flame's red for
// its heat. Glows are linear.
constexpr glm::vec4 kPlumSmoke{0.24F, 0.2F, 0.3F, 1.0F};
constexpr glm::vec4 kPaleSmoke{1.2F, 1.17F, 1.12F, 0.0F};
constexpr glm::vec4 kWhiteSmoke{1.0F, 1.0F, 1.0F, 1.0F};
constexpr glm::vec4 kRaisedDust{0.92F, 0.84F, 0.7F, 1.0F};
constexpr glm::vec4 kSettlingDust{0.98F, 0.92F, 0.82F, 0.0F};
constexpr glm::vec3 kTracerHead{4.0F, 2.8F, 0.65F};
constexpr glm::vec3 kTracerTail{2.2F, 0.52F, 0.02F};
constexpr glm::vec3 kSparkGlow{3.0F, 1.6F, 0.23F};
constexpr glm::vec3 kFlashSpike{2.6F, 1.15F, 0.07F};
constexpr glm::vec3 kFlashPetal{1.7F, 0.2F, 0.01F};  ///< Dark enough to show over wheat.

constexpr ParticleStyle smoke_of(float size, float life) {
    return {.life = life,
            .scatter = 1.1F * size,
            .speed = 2.0F * size,
            .rise = 12.0F,
            .gravity = -30.0F,
            .drag = 1.5F,
            .radius = {0.6F * size, 1.35F * size},
            .young = kPlumSmoke,
            .old = kPaleSmoke};
}

constexpr ParticleStyle flame_of(float size) {
    return {.shape = Sprite::Shape::flame,
            .life = 0.6F,
            .scatter = 0.75F * size,
            .speed = 0.6F * size,
            .rise = 2.2F * size,
            .gravity = -6.0F * size,
            .drag = 0.5F,
            .radius = {0.8F * size, 0.25F * size},
            .young = {1.2F, 0.0F, 0.0F, 1.0F},
            .old = {0.15F, 0.0F, 0.0F, 0.15F}};
}

constexpr std::array kSmokes{smoke_of(3.2F, 1.4F), smoke_of(4.8F, 2.1F), smoke_of(7.2F, 2.9F)};
constexpr std::array kFlames{flame_of(3.5F), flame_of(5.5F), flame_of(8.0F)};

constexpr ParticleStyle kGunSmoke{.life = 0.8F,
                                  .scatter = 2.5F,
                                  .speed = 9.0F,
                                  .rise = 9.0F,
                                  .gravity = -14.0F,
                                  .drag = 2.0F,
                                  .radius = {2.0F, 2.8F},
                                  .young = kWhiteSmoke,
                                  .old = kPaleSmoke};
constexpr ParticleStyle kShellTrail{
    .life = 0.45F, .scatter = 0.5F, .radius = {1.1F, 1.7F}, .young = kWhiteSmoke, .old = kPaleSmoke};
constexpr ParticleStyle kLightDust{.life = 0.7F,
                                   .scatter = 1.5F,
                                   .speed = 4.0F,
                                   .rise = 5.0F,
                                   .drag = 1.5F,
                                   .radius = {1.5F, 2.6F},
                                   .young = kRaisedDust,
                                   .old = kSettlingDust};
constexpr ParticleStyle kHeavyDust{.life = 1.5F,
                                   .scatter = 6.0F,
                                   .speed = 20.0F,
                                   .rise = 8.0F,
                                   .gravity = -5.0F,
                                   .drag = 2.2F,
                                   .radius = {3.5F, 6.0F},
                                   .young = kRaisedDust,
                                   .old = kSettlingDust};
constexpr ParticleStyle kEmberSpark{.shape = Sprite::Shape::spark,
                                    .life = 0.9F,
                                    .scatter = 6.0F,
                                    .speed = 14.0F,
                                    .rise = 22.0F,
                                    .drag = 0.6F,
                                    .spin = 6.0F,
                                    .radius = {0.6F, 0.2F}};
constexpr ParticleStyle kRicochetSpark{.shape = Sprite::Shape::spark,
                                       .life = 0.28F,
                                       .speed = 45.0F,
                                       .rise = 20.0F,
                                       .gravity = 140.0F,
                                       .spin = 12.0F,
                                       .radius = {0.65F, 0.3F}};

std::size_t size_class(float size) {
    return static_cast<std::size_t>(size > 4.5F) + static_cast<std::size_t>(size > 7.0F);
}

}  // namespace

void Fireworks::emit(const ParticleStyle& style, glm::vec3 place, float count, glm::vec3 tint) {
    const float used = static_cast<float>(particles_.size()) / static_cast<float>(budget_.particles);
    particles_.emit(style, place, count * mix(0.5F, 1.0F, budget_.fineness) * saturate(2.0F - 2.0F * used), tint);
}

void Fireworks::explode(glm::vec3 place, float radius) {
    fireballs_.push_back({place, kUp, radius, 0.6F + 0.04F * radius, 0.0F, Seed{rng_.bits()}});
    if (fireballs_.size() > budget_.fireballs) {  // A falling building must not lose its blast to a shell's.
        fireballs_.erase(std::ranges::min_element(
            fireballs_, {}, [](const Burst& ball) { return ball.size * (1.0F - ball.age / ball.life); }));
    }
    const glm::vec3 behind = place + glm::vec3(0.1F, 0.3F, -0.6F) * radius;
    for (const float side : {-0.6F, 0.0F, 0.6F}) {
        const glm::vec3 offset(side, 0.5F - 0.6F * std::abs(side), 0.0F);
        emit(kSmokes[size_class(0.45F * radius)], behind + offset * radius, 1.0F + 0.25F * radius);
    }
}

void Fireworks::flash(glm::vec3 muzzle, glm::vec3 direction, float size) {
    if (flashes_.size() < kFlashesForEachFireball * budget_.fireballs) {
        flashes_.push_back({muzzle, direction, size, 0.08F + 0.06F * size, 0.0F, Seed{rng_.bits()}});
    }
    if (size > 2.0F) {
        emit(kGunSmoke, muzzle + (direction + kUp) * size, 4.0F);
    }
}

void Fireworks::ricochet(glm::vec3 place) {
    emit(kRicochetSpark, place, 4.0F);
}

void Fireworks::raise_dust(glm::vec3 place, float count, bool heavy) {
    emit(heavy ? kHeavyDust : kLightDust, place, count);
}

void Fireworks::kindle(glm::vec3 place, float size, float seconds) {
    blazes_.push_back({place, kUp, size, seconds, 0.0F, {}});
    if (blazes_.size() > budget_.fireballs) {
        blazes_.erase(std::ranges::min_element(blazes_, {}, [](const Burst& blaze) { return blaze.life - blaze.age; }));
    }
}

void Fireworks::burn(glm::vec3 place, float size) {
    emit(kFlames[size_class(size)], place, 24.0F * kTick);
    emit(kEmberSpark, place + size * kUp, size * kTick);
    smoulder(place + glm::vec3(0.0F, 2.0F, -0.7F) * size, size);
    if (next_fires_.size() < budget_.fireballs) {
        next_fires_.push_back({place + size * kUp, size * rng_.range(4.2F, 4.8F)});
    }
}

void Fireworks::smoulder(glm::vec3 place, float size) {
    emit(kSmokes[size_class(size)], place, 15.0F * kTick);
}

void Fireworks::trail(glm::vec3 place) {
    emit(kShellTrail, place, 0.4F);
}

void Fireworks::step() {
    for (const Burst& blaze : blazes_) {
        const float left = 1.0F - blaze.age / blaze.life;
        if (left > 0.3F) {
            burn(blaze.place, blaze.size * std::min(0.4F + left, 1.0F));
        } else {
            smoulder(blaze.place, 0.5F * blaze.size);
        }
    }
    particles_.advance(kTick, kBreeze);
    for (std::vector<Burst>* bursts : {&fireballs_, &flashes_, &blazes_}) {
        for (Burst& burst : *bursts) {
            burst.age += kTick;
        }
        std::erase_if(*bursts, [](const Burst& burst) { return burst.age > burst.life; });
    }
    fires_ = std::exchange(next_fires_, {});
}

/// A core and tapering lobes that cool towards their tips. It swells at once, then rises, reddens and shrinks.
void Fireworks::show_fireball(const Burst& ball, float age, const ToyChest& chest, VoxelScene& scene) {
    Rng rng(ball.seed);
    const float swell = 1.0F - 0.75F * exponential(-11.0F * age);
    const float radius = ball.size * swell * (1.0F + 0.15F * age);
    const float heat = mix(0.3F, -0.5F, age);
    const glm::vec3 centre = ball.place + kUp * (0.7F * ball.size * age * age);
    const glm::vec3 to_eye = glm::normalize(scene.camera.eye() - centre);
    const auto add = [&](glm::vec3 offset, float size, float own_heat, float gone_at) {
        const float turn = rng.range(-0.35F, 0.35F);
        if (const float left = ramp(gone_at, gone_at - 0.35F, age); left > 0.1F) {
            scene.flames.push_back(
                chest.ball(centre + offset * radius, size * radius * left, glm::vec3(own_heat + heat), turn));
        }
    };
    add({}, 0.58F, 1.12F, 1.0F);
    const float first_turn = rng.range(0.0F, 360.0F);
    for (int lobe = 0; lobe < kLobes; ++lobe) {
        const float y = 1.0F - static_cast<float>(lobe) / 10.0F;
        const float turn = std::fmod(first_turn + 137.5F * static_cast<float>(lobe), 360.0F);
        const glm::vec3 way = turned({std::sqrt(1.0F - y * y), 1.15F * y, 0.0F}, turn);
        const float length = rng.range(0.8F, 1.25F);
        const float reach = glm::dot(way, to_eye) > 0.75F ? 0.55F : length;  // The core stays in sight.
        for (const float link : {0.0F, 1.0F, 2.0F}) {
            const glm::vec3 offset = way * reach * (0.5F + 0.27F * link) + 0.06F * rng.direction();
            add(offset, 0.34F - 0.085F * link, 1.32F - reach * (0.5F + 0.24F * link),
                rng.range(0.8F, 1.0F) - 0.1F * link);
        }
    }
    for (int spark = 0; spark < kFireballSparks && age < 0.6F; ++spark) {
        const glm::vec3 way = glm::normalize(rng.direction() + 0.7F * kUp);
        const glm::vec3 from = ball.place + way * ball.size * rng.range(1.3F, 2.1F) * (0.3F + 1.5F * std::sqrt(age));
        const float left = ramp(0.6F, 0.25F, age);
        scene.glows.push_back(chest.streak(from, from + way * rng.range(2.0F, 6.0F) * left, 0.7F * left, kSparkGlow));
    }
    scene.lights.push_back({centre + 0.4F * radius * kUp, 3.2F * radius * ramp(1.05F, 0.5F, age)});
}

/// A core, a spike and five petals.
void Fireworks::show_flash(const Burst& flash, float age, const ToyChest& chest, VoxelScene& scene) {
    const float size = flash.size * mix(0.75F, 1.0F, ramp(0.0F, 0.2F, age)) * ramp(1.15F, 0.5F, age);
    const auto along = [&](float sizes) { return flash.place + flash.direction * (sizes * size + age * flash.size); };
    scene.flames.push_back(chest.ball(along(1.2F), size, glm::vec3(1.6F - 0.6F * age)));
    scene.flames.push_back(chest.ball(along(2.6F), 0.65F * size, glm::vec3(0.9F - 0.4F * age)));
    scene.glows.push_back(chest.streak(along(0.0F), along(4.2F), 0.5F * size, kFlashSpike));
    const glm::quat turn = rotation_between(kUnitX, flash.direction);
    const float first_angle = Rng(flash.seed).range(0.0F, kPi);
    for (const float petal : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F}) {
        const float angle = first_angle + petal * kTau / 5.0F;
        const glm::vec3 out = turn * glm::vec3(0.0F, cosine(angle), sine(angle));
        scene.glows.push_back(chest.streak(along(0.5F), along(2.5F) + out * (1.8F * size), 0.4F * size, kFlashPetal));
    }
    if (flash.size > 2.0F) {
        scene.lights.push_back({along(1.0F), 7.0F * size});
    }
}

void Fireworks::show(const ToyChest& chest, float blend, VoxelScene& scene) {
    const auto age_of = [&](const Burst& burst) { return saturate((burst.age - (1.0F - blend) * kTick) / burst.life); };
    for (const Burst& ball : fireballs_) {
        show_fireball(ball, age_of(ball), chest, scene);
    }
    for (const Burst& flash : flashes_) {
        show_flash(flash, age_of(flash), chest, scene);
    }
    scene.lights.insert(scene.lights.end(), fires_.begin(), fires_.end());

    sprites_.clear();
    particles_.show(sprites_);
    for (const Sprite& sprite : sprites_) {
        const glm::vec3 place(sprite.position);
        if (sprite.shape == Sprite::Shape::spark) {
            const glm::quat turn = rotation_about(glm::normalize(glm::vec3(1.0F, sprite.variety, 1.0F)), sprite.turn);
            scene.cubes.push_back({place, 2.0F * sprite.radius, turn, 0xFFFFB040U});
        } else if (const float radius = sprite.radius * ramp(-0.05F, 0.32F, sprite.colour.a); radius > 0.4F) {
            const bool flame = sprite.shape == Sprite::Shape::flame;
            const glm::vec3 colour(sprite.colour);
            (flame ? scene.flames : scene.smoke)
                .push_back(chest.ball(place, radius, flame ? colour : glm::min(colour * colour, 0.95F),
                                      0.7F * (sprite.variety - 0.5F)));
        }
    }
}

void show_shot(const Shot& shot, const ToyChest& chest, float blend, VoxelScene& scene) {
    const glm::vec3 head = glm::mix(shot.previous, shot.position, blend);
    const glm::vec3 way = shot.velocity / std::max(glm::length(shot.velocity), 1e-3F);
    if (shot.kind == ShotKind::bullet || shot.kind == ShotKind::shell) {
        const float size = shot.kind == ShotKind::shell ? 1.3F : 0.8F;
        scene.glows.push_back(chest.streak(head, head + way * (5.0F * size), size, kTracerHead));
        scene.glows.push_back(chest.streak(head - way * (8.0F * size), head, 0.75F * size, kTracerTail));
        return;
    }
    VoxelInstance ball = chest.ball(head, 2.4F, Colour{0x454358}.linear());
    ball.stands_out = true;
    scene.movers.push_back(ball);
    scene.flames.push_back(chest.ball(head - way * 3.0F, 1.5F, glm::vec3(1.0F)));
}

}  // namespace wildseed::front
