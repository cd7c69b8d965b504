#include "gen/town/features/recipes.hpp"
#include "gen/town/features/warden_parts.hpp"

// The Wardens' lesser machines, and the uses that have been found for them.
namespace wildseed::town::features {
namespace {

Paint lamp_heart() {
    return Paint(Finish::plain, 0xffc060).glowing(2.4F);
}

void add_kerb(Yard& yard, float radius, float height) {
    if (yard.level == Level::fine) {
        yard.kit.lathe(yard.dressed(), {},
                       {{radius, -kFooting}, {radius, height - 0.05F}, {radius - 0.06F, height}, {0, height}}, 10);
    } else if (yard.level == Level::coarse) {
        yard.kit.lathe(yard.dressed(), {}, {{radius, -kFooting}, {radius, height}, {0, height}}, 8);
    }
}

/// A blade that comes to a point at `tip`, and stands at `foot`.
void add_small_blade(Yard& yard, glm::vec3 tip, glm::vec3 via, glm::vec3 foot, float width) {
    for (const float t : {0.2F, 0.6F}) {
        yard.solid_bar(bend(tip, via, foot, t), bend(tip, via, foot, t + 0.4F), width * 0.7F);
    }
    add_blade(
        yard,
        [&](float t) {
            return glm::vec4(bend(tip, via, foot, t),
                             width * (0.85F * swell(power(t, 0.68F), 1.8F) + 0.4F * t + 0.02F));
        },
        10, true);
}

/// A sentry that still stands where it was posted, with a garland round its neck.
void make_sentry_lamp(Yard& yard) {
    yard.claim({0.8F, 0.8F}, 4.5F);
    add_kerb(yard, 0.75F, 0.14F);
    for (const float yaw : circle(3, 60.0F)) {
        const auto leg = yard.at({.yaw = yaw});
        add_small_blade(yard, {0, 3.9F, 0.62F}, {0, 2.4F, 0.75F}, {0, 0, 0.3F}, 0.13F);
        add_cord(yard, kCore, {0, 2.75F, 0.62F}, kUp * 3.1F, 0.045F);
    }
    add_bud(yard, {.at = kUp * 2.7F, .scale = {0.085F, 0.08F, 0.085F}}, lamp_heart(), 2.2F);
    add_bush(yard, {kUp * 0.3F, {0.3F, 0.26F, 0.3F}, 50, 0.08F, 14, kBlooms[1]});
    yard.light(kUp * 3.6F, 9, kLampGlow);
}

/// A feeler that nods like a snowdrop.
void make_nodding_lamp(Yard& yard) {
    yard.claim({0.5F, 0.6F}, 4.7F);
    add_kerb(yard, 0.42F, 0.3F);
    yard.solid_drum({}, 0.2F, 3.6F);
    add_blade(
        yard,
        [](float t) {
            const glm::vec3 neck = bend({0, 4.2F, 1.15F}, {0, 5.2F, 0.45F}, {0, 3.7F, -0.1F}, t * 2);
            const glm::vec3 stem = bend({0, 3.7F, -0.1F}, {0, 2.6F, -0.5F}, {}, t * 2 - 1);
            return glm::vec4(t < 0.5F ? neck : stem, 0.04F + 0.15F * t * (0.6F + 0.6F * swell(t * t, 1)));
        },
        14, true);
    add_bud(yard, {.at = {0, 4.3F, 1.15F}, .pitch = 180, .scale = {0.075F, 0.05F, 0.075F}}, lamp_heart(), 2.6F);
    add_ivy(yard, {0, 0.4F, 0.1F}, {0, 1.9F, -0.1F}, 0.36F, 0.07F);
    yard.light({0, 3.3F, 1.15F}, 9, kLampGlow);
}

/// An eye in its halo, lashed to a post.
void make_eye_lamp(Yard& yard) {
    yard.claim({0.45F, 0.45F}, 4.6F);
    add_kerb(yard, 0.36F, 0.3F);
    add_post(yard, yard.timber(), {}, kUp * 3.2F, 0.17F);
    add_bud(yard, {.at = kUp * 2.75F, .scale = {0.045F, 0.04F, 0.045F}}, kCore, 3.5F);
    for (const float yaw : {0.0F, 180.0F}) {
        add_eye(yard, sized(kUp * 3.9F, 0.2F, yaw), true);
    }
    yard.moving({.pivot = kUp * 3.9F, .degrees = 12.0F}, [&] { add_halo(yard, sized({}, 0.085F), 7, true); });
    if (yard.level == Level::fine) {
        props::add_binding(yard.kit, {Finish::plain, props::kTwine}, kUp * 2.65F, kUp * 2.95F, 0.14F, 3);
    }
    yard.light(kUp * 3.7F, 9, kLampGlow);
}

void add_loaves(Yard& yard, glm::vec3 first, int count) {
    if (yard.level < Level::fine) {
        return;
    }
    for (const float x : spread(count, 0.0F, 0.24F * static_cast<float>(count - 1))) {
        add_lump(yard, Paint(Finish::plain, 0xd89040) * yard.kit.rng.range(0.9F, 1.1F), first + kAcross * x,
                 {0.1F, 0.1F, 0.19F});
    }
}

void add_laundry(Yard& yard, const std::function<glm::vec3(float)>& line) {
    constexpr std::array<Colour, 5> kWash{{{0xfcf6e8}, {0x88b0e0}, {0xf8d878}, {0xf0a0a0}, {0xa8d8c0}}};
    const int first = yard.rng.below(kWash.size());
    for (int i = 0; i < 5 && yard.level > Level::plan; ++i) {
        const Paint linen(Finish::cloth, kWash[(first + i) % kWash.size()]);
        const float t = 0.1F + 0.165F * static_cast<float>(i);
        const auto hanging = [&](float from, float to, float drop) {
            add_skin(yard, linen, yard.by_level<glm::ivec2>({4, 2}, {1, 1}, {1, 1}), [&](float u, float v) {
                return line(t + mix(from, to, u) * 0.14F) +
                       glm::vec3(0, -drop, 0.12F + 0.07F * sine(u * 8 + t * 9)) * (1 - v);
            });
        };
        switch ((first + i) % 3) {
            case 0:  // A sheet.
                hanging(0, 1, 1.2F);
                break;
            case 1:  // A shirt.
                hanging(0, 0.22F, 0.28F);
                hanging(0.22F, 0.78F, 0.72F);
                hanging(0.78F, 1, 0.28F);
                break;
            default:  // Stockings.
                hanging(0.15F, 0.38F, 0.62F);
                hanging(0.58F, 0.81F, 0.55F);
        }
        for (const float peg : {0.25F, 0.75F}) {
            add_box(yard, Level::fine, kDeal * 1.2F, line(t + peg * 0.14F), {0.025F, 0.1F, 0.04F});
        }
    }
}

}  // namespace

void make_warden_lamp(Yard& yard) {
    constexpr std::array kShapes{make_sentry_lamp, make_nodding_lamp, make_eye_lamp};
    kShapes[yard.shape](yard);
}

/// The top of a hull, which never went cold, on a stone hearth. Its eye socket is the oven's mouth.
void make_warden_oven(Yard& yard) {
    constexpr float kHearth = 0.8F;
    yard.claim({2.5F, 2.4F}, 4.9F);
    yard.solid_drum({}, 1.6F, kHearth);
    yard.solid_bar(kUp * 1.3F, kUp * 1.8F, 1.25F);
    yard.light({0, 1.4F, 1.9F}, 4.5F, kLampGlow);
    yard.smoke(kUp * 4.9F);
    yard.spot(Spot::Kind::work, {0.2F, 0, 2.25F}, kUp * 1.3F);
    add_block(yard, kBoards, {1.95F, 0, 0.9F}, {1.0F, 0.85F, 0.7F}, 0.0F);
    add_sack(yard, sized({-1.85F, 0, 0.9F}, 0.85F));
    add_sack(yard, sized({-2.0F, 0, 0.25F}, 0.7F, 70));
    if (yard.level == Level::plan) {
        return;
    }
    Kit& kit = yard.kit;
    kit.lathe(yard.masonry(), {}, {{1.6F, -kFooting}, {1.55F, kHearth - 0.14F}}, yard.by_level(16, 14, 10));
    {
        const auto hull = kit.at({.at = kUp * (kHearth - 1.85F), .scale = {0.32F, 0.24F, 0.32F}});
        add_skin(yard, yard.level == Level::far ? kPorcelain : kCore,
                 yard.by_level<glm::ivec2>({12, 6}, {7, 3}, {5, 2}),
                 [](float u, float v) { return on_hull(u * 360.0F, mix(0.34F, 0.95F, v), 0.87F); });
        for (const float degrees : spread(yard.by_level(5, 5, 0), 62.0F, 298.0F)) {
            const Petal petal{degrees, 34, 0.3F, 0.93F, 1.04F, 1.1F};
            add_plate(yard, [&](float u, float v) { return petal.at(u, v); }, {4, 9}, yard.by_level(0.13F, 0.0F, 0.0F));
        }
        const Petal brow{0, 32, 0.68F, 0.97F, 1.06F, 0.6F};
        add_plate(yard, [&](float u, float v) { return brow.at(u, v); }, {4, 6}, yard.by_level(0.13F, 0.0F, 0.0F));
    }
    if (yard.level == Level::far) {
        return;
    }
    kit.lathe(yard.dressed(), {}, {{1.62F, kHearth - 0.16F}, {1.62F, kHearth}, {0, kHearth}}, 16);
    kit.lathe(kTerracotta, kUp * 3.5F, {{0.24F, 0}, {0.18F, 1.15F}, {0.26F, 1.2F}, {0.26F, 1.35F}, {0, 1.3F}}, 8);
    constexpr glm::vec3 kMouth{0, 1.4F, 1.28F};
    const Paint fire = Paint(Finish::plain, 0xffa030).glowing(2.6F);
    kit.rod(kCore, kMouth - kFront * 0.6F, kMouth, 0.6F, 14);
    add_disc(kit, fire.fading({Finish::plain, 0x701c10}, kUp * 1.1F, kUp * 1.8F), kMouth + kFront * 0.01F, {0.5F, 0.5F},
             12);
    add_circlet(yard, kGilding, kMouth, 0.57F, 0.07F, 16);
    if (yard.level < Level::fine) {
        return;
    }
    add_circlet(yard, spark(), kMouth - kFront * 0.08F, 0.67F, 0.025F, 16);
    kit.box(kDeal, {0, 1.02F, 1.42F}, {0.8F, 0.05F, 0.4F});
    add_loaves(yard, {-0.24F, 1.06F, 1.42F}, 3);
    kit.box(kDeal * 1.15F, {1.95F, 0.87F, 0.9F}, {1.1F, 0.06F, 0.8F});
    add_loaves(yard, {1.6F, 0.91F, 0.95F}, 4);
    add_spar(yard, Level::fine, kDeal, {-1.3F, 0, 1.55F}, {-1.02F, 1.9F, 1.0F}, 0.04F);
    kit.beam(kDeal * 1.2F, {-1.03F, 1.85F, 1.01F}, {-0.96F, 2.3F, 0.88F}, {0.3F, 0.025F});
}

/// A hull that has opened like a lily, and pours water from each petal.
void make_warden_fountain(Yard& yard) {
    constexpr float kBasin = 2.3F;
    yard.claim({2.5F, 2.9F}, 4.6F);
    yard.solid_drum({}, kBasin, 0.6F);
    yard.solid_bar({}, kUp * 3.2F, 0.4F);
    yard.light(kUp * 2.9F, 6, kSparkGlow);
    yard.spot(Spot::Kind::stand, {0, 0, 2.85F}, kUp);
    yard.moving({.pivot = kUp * 3.75F, .degrees = 16.0F},
                [&] { add_halo(yard, {.pitch = -78, .scale = glm::vec3(0.12F)}, yard.by_level(7, 7, 0), true); });
    if (yard.level == Level::plan) {
        return;
    }
    Kit& kit = yard.kit;
    const int sides = yard.by_level(20, 14, 12);
    kit.lathe(yard.masonry(), {}, {{kBasin, -kFooting}, {kBasin - 0.04F, 0.48F}}, sides);
    kit.lathe(kWater.glowing(0.15F), {}, {{kBasin - 0.1F, 0.42F}, {0, 0.42F}}, sides);
    add_bud(yard, {.at = kUp * 1.9F, .scale = {0.11F, 0.125F, 0.11F}}, spark(), 0);
    if (yard.level == Level::far) {
        return;
    }
    kit.lathe(yard.dressed(), {},
              {{kBasin + 0.06F, 0.46F}, {kBasin + 0.06F, 0.62F}, {kBasin - 0.3F, 0.62F}, {kBasin - 0.3F, 0.4F}}, sides);
    kit.lathe(kCore, {}, {{0.55F, 0.4F}, {0.2F, 0.9F}, {0.22F, 1.5F}, {0.5F, 1.95F}, {0, 2}}, 10);
    const Paint stream = Paint(Finish::glass, 0xb8e8f8).glowing(0.25F);
    for (const float yaw : circle(6)) {
        const auto side = kit.at({.yaw = yaw});
        add_plate(
            yard,
            [](float u, float v) {
                const float x = (u * 2 - 1) * swell(mix(0.02F, 0.99F, v), 0.7F);
                return bend({0, 1.2F, 0.2F}, {0, 2.35F, 0.55F}, {0, 2.15F, 1.45F}, v) +
                       glm::vec3(x * 0.42F, x * x * 0.16F, -x * x * 0.1F);
            },
            {4, 8}, yard.by_level(0.025F, 0.0F, 0.0F));
        add_sweep(yard, stream, yard.by_level<glm::ivec2>({4, 5}, {2, 2}, {}), [](float t) {
            return glm::vec4(bend({0, 2.18F, 1.38F}, {0, 2.05F, 1.68F}, {0, 0.4F, 1.7F}, t), 0.022F + 0.02F * t);
        });
        if (yard.level == Level::fine) {
            kit.lathe(stream * 1.1F, {0, 0.43F, 1.7F}, {{0.16F, 0}, {0, 0.07F}}, 7);
            kit.lathe(stream, {0, 0.43F, 1.7F}, {{0.29F, 0}, {0.25F, 0}}, 10);
        }
    }
}

/// Two shins, set upright.
void make_warden_line(Yard& yard) {
    yard.claim({3.3F, 1.2F}, 4.3F);
    for (const float side : kBothSides) {
        const auto end = yard.at({.at = kAcross * side * 2.7F, .yaw = side * 90});
        add_small_blade(yard, {0, 4.3F, -0.3F}, {0, 2.3F, 0.65F}, kUp * -0.4F, 0.24F);
        add_kerb(yard, 0.4F, 0.16F);
    }
    const auto line = [](float t) { return glm::vec3(mix(-2.9F, 2.9F, t), 2.3F - 1.1F * t * (1 - t), 0); };
    add_sweep(yard, kRope, yard.by_level<glm::ivec2>({3, 8}, {}, {}),
              [&](float t) { return glm::vec4(line(t), 0.012F); });
    add_laundry(yard, line);
    yard.spot(Spot::Kind::work, {0, 0, 0.8F}, kUp * 2.0F);
    if (yard.level == Level::fine) {
        yard.kit.lathe(kStraw * 0.85F, {1.2F, 0, 0.7F}, {{0.24F, -0.1F}, {0.36F, 0.32F}, {0.3F, 0.32F}}, 10);
        add_lump(yard, kCanvas.as(Finish::plain), {1.2F, 0.3F, 0.7F}, {0.32F, 0.16F, 0.32F});
    }
}

}  // namespace wildseed::town::features
