#include "gen/character/wardrobe/garments.hpp"

// All of it is made in head space.
namespace wildseed::person::garments {
namespace {

/// A hat's band lies on the hair, tipped back from the brow.
constexpr glm::vec3 kBandCentre{0.0F, 0.155F, -0.01F};
constexpr glm::vec2 kBandRadii{0.094F, 0.104F};
constexpr float kTilt = -0.22F;

/// A surface turned about the hat's axis. The outline's rows are a row number, a radius in bands, a height over the
/// band, and a drift to the side and to the back.
Draft turn_hat(const Point& pattern, const Spline& outline, int rows, float waviness = 0.0F) {
    const glm::quat tilt = rotation_about(kUnitX, kTilt);
    const float rim = outline.at(0.0F).x;
    return tube(pattern, 28, steps(0.0F, 1.0F, rows), [&](Point& point, float u, float t) {
        const glm::vec4 ring = outline.at(t);
        const float angle = u * kTau;
        const float wave = waviness * std::max(ring.x - 1.1F, 0.0F) * sine(3.0F * angle + 0.7F);
        point.position = kBandCentre + tilt * glm::vec3(ring.x * kBandRadii.x * sine(angle) + ring.z, ring.y + wave,
                                                        ring.x * kBandRadii.y * cosine(angle) - ring.w);
        point.uv = {t * 0.3F + 1.0F, std::abs(u - 0.5F) * 0.6F, rim > 1.2F ? (rim - ring.x) * 0.1F : 1.0F, 1.0F};
    });
}

void hat_band(Dresser& dresser, const Point& pattern, float from, float to, float radius) {
    dresser.bench.add_to_head(
        turn_hat(pattern,
                 {{0.0F, radius, from}, {0.5F, radius + 0.02F, (from + to) / 2.0F}, {1.0F, radius - 0.03F, to}}, 2)
            .thicken(0.003F));
}

void put_on_hat(Dresser& dresser, Draft hat) {
    dresser.bench.hat = hat;
    dresser.bench.add_to_head(std::move(hat));
    dresser.layers.hair.under_hat = true;
}

}  // namespace

void beret(Dresser& dresser) {
    static const Spline kOutline{{0.0F, 1.0F, 0.012F},
                                 {0.2F, 1.16F, 0.028F, 0.006F},
                                 {0.4F, 1.25F, 0.05F, 0.014F, 0.006F},
                                 {0.6F, 1.06F, 0.072F, 0.014F, 0.008F},
                                 {0.8F, 0.6F, 0.086F, 0.01F, 0.008F},
                                 {1.0F, 0.0F, 0.09F, 0.008F, 0.008F}};
    put_on_hat(dresser, turn_hat(cloth(dresser.dyes.outer), kOutline, 10));
    hat_band(dresser, stuff(Paint::leather, dresser.dyes.leather), 0.002F, 0.018F, 1.02F);
    const glm::vec3 badge(-0.083F, 0.185F, 0.056F);
    dresser.bench.add_to_head(
        pebble(stuff(Paint::metal, dresser.dyes.trim), badge, {{0.011F, 0.011F, 0.007F}, 1.0F, -0.9F, 8}));
    dresser.bench.add_to_head(clump(cloth(dresser.dyes.accent), {8, 0.2F}, [&](float t) {
        return PathPoint{badge + glm::vec3(-0.05F * t, 0.085F * t * (1.4F - 0.55F * t), -0.1F * t * t - 0.02F * t),
                         -kUnitX, 0.017F * std::sqrt(t + 0.05F) * taper(t, 0.55F)};
    }));
}

void straw_hat(Dresser& dresser) {
    static const Spline kOutline{{0.0F, 2.15F, -0.014F}, {0.17F, 1.65F, 0.002F}, {0.34F, 1.12F, 0.01F},
                                 {0.42F, 0.99F, 0.02F},  {0.6F, 0.9F, 0.058F},   {0.8F, 0.6F, 0.085F},
                                 {1.0F, 0.0F, 0.093F}};
    const glm::vec3 straw(0.93F, 0.8F, 0.52F);
    put_on_hat(dresser, turn_hat(cloth(straw, straw * 0.82F, Weave::ribs), kOutline, 12, 0.006F).thicken(0.003F));
    hat_band(dresser, cloth(dresser.dyes.accent), 0.021F, 0.044F, 1.0F);
}

void pointed_hat(Dresser& dresser) {
    static const Spline kOutline{{0.0F, 2.05F, -0.006F},
                                 {0.12F, 1.6F, 0.004F},
                                 {0.24F, 1.1F, 0.008F},
                                 {0.3F, 0.99F, 0.02F},
                                 {0.45F, 0.8F, 0.08F, 0.0F, 0.004F},
                                 {0.62F, 0.46F, 0.16F, 0.006F, 0.02F},
                                 {0.8F, 0.22F, 0.225F, 0.026F, 0.06F},
                                 {1.0F, 0.0F, 0.225F, 0.07F, 0.125F}};
    put_on_hat(dresser, turn_hat(cloth(dresser.dyes.outer, dresser.dyes.trim), kOutline, 17, 0.014F).thicken(0.003F));
    hat_band(dresser, cloth(dresser.dyes.accent), 0.021F, 0.046F, 1.0F);
    dresser.bench.add_to_head(
        pebble(stuff(Paint::metal, dresser.dyes.trim), {0.0F, 0.206F, 0.095F}, {{0.016F, 0.015F, 0.005F}, 0.35F}));
}

void nightcap(Dresser& dresser) {
    static const Spline kOutline{{0.0F, 1.0F, 0.006F},
                                 {0.2F, 0.9F, 0.05F},
                                 {0.4F, 0.64F, 0.092F, 0.012F, 0.008F},
                                 {0.6F, 0.34F, 0.118F, 0.05F, 0.025F},
                                 {0.8F, 0.16F, 0.095F, 0.108F, 0.04F},
                                 {1.0F, 0.03F, 0.03F, 0.138F, 0.042F}};
    put_on_hat(dresser, turn_hat(cloth(dresser.dyes.trousers, dresser.dyes.trim, Weave::stripes), kOutline, 14));
    hat_band(dresser, cloth(dresser.dyes.trim), -0.002F, 0.024F, 1.05F);
    dresser.bench.add_to_head(
        pebble(cloth(dresser.dyes.trim), {0.139F, 0.17F, -0.056F}, {glm::vec3(0.018F), 1.0F, 0.0F, 10}));
}

void circlet(Dresser& dresser) {
    const Point gold = stuff(Paint::metal, dresser.dyes.trim);
    dresser.bench.add_to_head(
        tube(gold, 32, {-0.003F, 0.003F}, [&](Point& point, float u, float offset) {
            const float angle = u * kTau;
            const float peak = std::max(1.0F - std::abs(std::remainder(angle, kTau)) * 2.5F, 0.0F);
            point.position = {0.092F * sine(angle),
                              0.172F + 0.008F * cosine(angle) + offset * (1.0F + 1.5F * peak) - 0.008F * peak,
                              0.098F * cosine(angle) - 0.01F};
        }).thicken(0.01F));
    dresser.bench.add_to_head(pebble(stuff(Paint::metal, dresser.bench.person.colours.eyes.encoded()),
                                     {0.0F, 0.172F, 0.09F}, {{0.006F, 0.009F, 0.005F}}));
    dresser.layers.hair.under_band = true;
}

void flower(Dresser& dresser) {
    constexpr int kPetals = 5;
    const glm::vec3 facing = glm::normalize(glm::vec3(0.78F, 0.3F, 0.55F));
    const glm::vec3 centre = glm::vec3(0.0F, 0.128F, -0.008F) + facing * 0.113F;
    const glm::vec3 first = glm::normalize(glm::cross(facing, kUp));
    Draft draft = pebble(cloth({0.98F, 0.8F, 0.3F}), centre + facing * 0.003F, {glm::vec3(0.0065F), 1.0F, 0.0F, 8});
    for (int petal = 0; petal < kPetals; ++petal) {
        const glm::vec3 reach = rotation_about(facing, static_cast<float>(petal) * kTau / kPetals) * first;
        draft.append(clump(cloth(glm::mix(dresser.dyes.accent, glm::vec3(1.0F), 0.4F)), {6, 0.2F}, [&](float t) {
            return PathPoint{centre + reach * 0.029F * t + facing * 0.005F * t * t, facing,
                             0.0135F * (0.2F + t) * taper(t, 0.6F)};
        }));
    }
    dresser.bench.add_to_head(std::move(draft));
}

}  // namespace wildseed::person::garments
