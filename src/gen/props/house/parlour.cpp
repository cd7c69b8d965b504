#include "gen/props/house/wares.hpp"

namespace wildseed::props::house {
namespace {

void add_clock_hood(Kit& kit, const Paint& wood, const Paint& moulding) {
    constexpr float kFace = 2.4F;
    kit.box(wood, {0, 2.3F, -0.025F}, {0.68F, 0.56F, 0.38F});
    {
        const auto dome = axis_forwards(kit, {0, 2.5F, -0.025F});
        kit.lathe(wood, {}, {{0, -0.185F}, {0.32F, -0.185F}, {0.32F, 0.185F}, {0, 0.185F}}, 16);
    }
    add_clock_face(kit, {0, kFace, 0.18F}, 0.235F);
    const auto fine = kit.details();
    add_arc(kit, moulding, {0, 2.5F, 0.16F}, 0.325F, 0.042F, {0, 180}, 10);
    add_disc(kit, glow({0xffe090}, 1.2F), {0, 2.72F, 0.163F}, {0.045F, 0.045F});
    add_disc(kit, wood, {0.022F, 2.732F, 0.166F}, {0.038F, 0.038F});
    for (const float side : kBothSides) {
        add_turned_leg(kit, kBrass, {side * 0.315F, 2.06F, 0.19F}, 0.44F, 0.025F);
        kit.lathe(kBrass, {side * 0.325F, 2.58F, 0.08F},
                  {{0.015F, 0}, {0.012F, 0.1F}, {0.042F, 0.14F}, {0.012F, 0.19F}, {0, 0.25F}}, 7);
    }
}

void model_clock(Kit& kit, const PropColours& c) {
    const Paint wood(Finish::wood, c.main);
    const Paint moulding(Finish::wood, c.trim);
    kit.box(moulding, kUp * 0.05F, {0.8F, 0.1F, 0.45F}, 0.02F);
    kit.box(wood, {0, 0.37F, -0.015F}, {0.7F, 0.56F, 0.4F});
    kit.box(moulding, kUp * 0.68F, {0.77F, 0.08F, 0.45F}, 0.025F);
    add_raised_panel(kit, moulding, {0, 0.37F, 0.185F}, {0.5F, 0.38F}, 0.02F);
    kit.shade_foot(0.4F);
    // Above its plinth it is not quite upright.
    const auto lean = kit.at({.at = kUp * 0.7F, .roll = kit.rng.sign() * 0.9F});
    const auto back_down = kit.at({.at = kUp * -0.7F});
    kit.box(wood, {0, 1.35F, -0.04F}, {0.52F, 1.32F, 0.32F});
    kit.box(moulding, kUp * 2.02F, {0.75F, 0.08F, 0.44F}, 0.025F);
    add_shape(kit, {Finish::glass, c.accent}, arched(0.17F, 0.84F, 1.72F), kFront * 0.123F);
    add_clock_hood(kit, wood, moulding);
    const auto fine = kit.details();
    add_arc(kit, moulding, {0, 1.72F, 0.125F}, 0.18F, 0.018F, {0, 180});
    for (const float side : kBothSides) {
        kit.rod(moulding, {side * 0.18F, 0.83F, 0.125F}, {side * 0.18F, 1.72F, 0.125F}, 0.018F, 5);
        const float drop = kit.rng.range(1.3F, 1.55F);
        add_stroke(kit, kBrass * 0.7F, {side * 0.1F, drop, 0.127F}, {side * 0.1F, 1.85F, 0.127F}, 0.008F);
        kit.rod(kBrass * 0.9F, {side * 0.1F, drop - 0.15F, 0.13F}, {side * 0.1F, drop, 0.13F}, 0.026F);
    }
    const glm::vec3 bob{kit.rng.range(-0.06F, 0.06F), 1.02F, 0.15F};
    kit.rod(kBrass, {0, 1.88F, 0.135F}, bob, 0.011F, 5);
    kit.ball(kBrass * 1.1F, bob, {0.095F, 0.095F, 0.025F}, 12);
}

void add_keyboard(Kit& kit, float y) {
    constexpr int kKeys = 28;
    kit.box({Finish::glass, 0x605850}, {0, y - 0.02F, 0.215F}, {1.29F, 0.02F, 0.2F}, 0.0F);
    {
        const auto far = kit.stand_in();
        kit.box(kPaper, {0, y, 0.225F}, {1.29F, 0.03F, 0.2F});
    }
    const auto fine = kit.details();
    int note = 0;
    for (const float x : spread(kKeys, -0.62F, 0.62F)) {
        const float top = y + (kit.rng.chance(0.14F) ? 0.0F : 0.018F);  // Nobody is playing those.
        const Paint ivory(Finish::glass, 0xfcf4e0);
        kit.polygon(ivory, {{x - 0.021F, top, 0.325F},
                            {x + 0.021F, top, 0.325F},
                            {x + 0.021F, y + 0.018F, 0.12F},
                            {x - 0.021F, y + 0.018F, 0.12F}});
        add_patch(kit, ivory * 0.85F, {x, top - 0.014F, 0.325F}, {0.042F, 0.028F});
        if (note % 7 != 2 && note % 7 != 6) {
            kit.box(kGloom.as(Finish::glass), {x + 0.023F, y + 0.024F, 0.185F}, {0.026F, 0.024F, 0.13F}, 0.0F);
        }
        ++note;
    }
}

void add_sheet_music(Kit& kit, glm::vec3 at) {
    const auto fine = kit.details();
    for (const float side : kBothSides) {
        const auto page = kit.at({.at = at + kAcross * side * 0.105F, .yaw = side * -7, .pitch = -12});
        add_patch(kit, kPaper, kUp * 0.14F, {0.21F, 0.28F});
        for (const float y : spread(4, 0.05F, 0.23F)) {
            add_patch(kit, {Finish::plain, 0x888090}, {0, y, 0.002F}, {0.17F, 0.005F});
            for (const float x : spread(4, -0.06F, 0.06F)) {
                add_disc(kit, kGloom, {x, y + kit.rng.range(-0.012F, 0.012F), 0.003F}, {0.01F, 0.008F}, 4);
            }
        }
    }
}

void add_candelabra(Kit& kit, glm::vec3 foot) {
    const auto frame = kit.at({.at = foot});
    for (const float x : {-0.12F, 0.0F, 0.12F}) {
        add_candle(kit, {x, x == 0.0F ? 0.17F : 0.14F, 0}, kit.rng.range(0.06F, 0.11F), 0.015F);
    }
    const auto fine = kit.details();
    kit.lathe(kBrass, {}, {{0.065F, 0}, {0.014F, 0.03F}, {0.012F, 0.15F}, {0.03F, 0.17F}}, 7);
    add_bent_bar(kit, kBrass,
                 {{-0.12F, 0.145F, 0}, {-0.085F, 0.08F, 0}, {0, 0.075F, 0}, {0.085F, 0.08F, 0}, {0.12F, 0.145F, 0}},
                 0.011F, 5);
}

void model_piano(Kit& kit, const PropColours& c) {
    const Paint wood(Finish::wood, c.main);
    const Paint inlay(Finish::wood, c.trim);
    kit.box(wood, {0, 0.62F, -0.135F}, {1.44F, 1.24F, 0.41F});
    kit.box(wood * 1.12F, {0, 1.255F, -0.125F}, {1.5F, 0.05F, 0.45F}, 0.018F);
    kit.box(wood, {0, 0.68F, 0.2F}, {1.44F, 0.09F, 0.28F});
    kit.box(wood * 0.85F, {0, 0.8F, 0.095F}, {1.3F, 0.14F, 0.06F}, 0.02F);
    add_keyboard(kit, 0.755F);
    add_patch(kit, {Finish::cloth, c.accent}, {0, 0.79F, 0.127F}, {1.28F, 0.03F});
    for (const float side : kBothSides) {
        kit.box(wood * 1.1F, {side * 0.685F, 0.77F, 0.205F}, {0.075F, 0.12F, 0.285F}, 0.025F);
        kit.box(wood, {side * 0.67F, 0.035F, 0.2F}, {0.11F, 0.07F, 0.3F});
        add_turned_leg(kit, inlay, {side * 0.67F, 0.07F, 0.27F}, 0.57F, 0.05F);
        add_raised_panel(kit, inlay, {side * 0.47F, 1.05F, 0.07F}, {0.36F, 0.27F});
        add_disc(kit, kBrass, {side * 0.47F, 1.05F, 0.086F}, {0.08F, 0.055F}, 4);
        add_raised_panel(kit, inlay * 0.85F, {side * 0.31F, 0.37F, 0.07F}, {0.54F, 0.4F});
    }
    add_sheet_music(kit, {0, 0.87F, 0.135F});
    add_candelabra(kit, {0.42F, 1.28F, -0.1F});
    kit.shade_foot(0.5F);
    const auto fine = kit.details();
    for (const float x : spread(3, -0.1F, 0.1F)) {
        kit.ball(kBrass, {x, 0.06F, 0.13F}, {0.026F, 0.013F, 0.08F}, 6);
    }
    const glm::vec3 vase{kit.rng.range(-0.55F, -0.3F), 1.28F, -0.12F};
    kit.lathe({Finish::glass, 0x5890d0}, vase, {{0.04F, 0}, {0.07F, 0.07F}, {0.03F, 0.15F}, {0.045F, 0.18F}}, 8);
    kit.foliage(kIvy, vase + kUp * 0.22F, {0.07F, 0.04F, 0.07F}, 16, 0.04F);
    const Paint petals(Finish::leaf, one_of(kit, kBrews));
    for (const float angle : circle(5)) {
        add_blossom(kit, petals, vase + around(angle) * 0.07F + kUp * kit.rng.range(0.25F, 0.3F),
                    around(angle) + kUp + kFront, 0.05F);
    }
}

/// Seas and lands that no map knows, a facet at a time.
void add_world_ball(Kit& kit, const PropColours& c, float radius) {
    constexpr int kMeridians = 28;
    constexpr int kParallels = 16;
    {
        const auto far = kit.stand_in();
        kit.ball({Finish::glass, c.main}, {}, glm::vec3(radius), 14);
    }
    const auto fine = kit.details();
    std::array<glm::vec4, 5> waves{};
    for (glm::vec4& wave : waves) {
        wave = glm::vec4{kit.rng.direction() * 4.5F, kit.rng.range(0.0F, kTau)};
    }
    const auto point = [](int x, int y) {
        const glm::vec3 tilt = dial(static_cast<float>(y) * 180.0F / kParallels - 90.0F);
        return around((static_cast<float>(x) + static_cast<float>(y) * 0.5F) * 360.0F / kMeridians) * tilt.x +
               kUp * tilt.y;
    };
    const auto facet = [&](glm::vec3 a, glm::vec3 b, glm::vec3 d) {
        float height = 0.0F;
        for (const glm::vec4& wave : waves) {
            height += sine(glm::dot(wave, glm::vec4((a + b + d) / 3.0F, 1)));
        }
        Paint paint = Paint(Finish::glass, c.main).tinted({0xc8f0e8}, height > -0.2F ? 0.25F : 0.0F);
        if (height > 0.45F) {
            paint = Paint(Finish::glass, c.accent).tinted({0x68a058}, height > 1.3F ? 0.8F : 0.0F);
        }
        kit.face(paint, {{a * radius, a}, {b * radius, b}, {d * radius, d}});
    };
    for (int y = 0; y < kParallels; ++y) {
        for (int x = 0; x < kMeridians; ++x) {
            facet(point(x, y), point(x + 1, y), point(x, y + 1));
            facet(point(x + 1, y), point(x + 1, y + 1), point(x, y + 1));
        }
    }
}

void model_globe(Kit& kit, const PropColours& c) {
    constexpr float kMiddle = 0.92F;
    const Paint wood(Finish::wood, c.trim);
    kit.lathe(wood * 1.2F, kUp * kMiddle, {{0.3F, -0.035F}, {0.35F, -0.035F}, {0.35F, 0}}, 20);
    kit.lathe(kPaper.tinted(kGilt, 0.4F), kUp * kMiddle, {{0.35F, 0}, {0.3F, 0}}, 20);
    for (const float angle : circle(4, 45.0F)) {
        const glm::vec3 out = around(angle);
        kit.tube(wood,
                 {{out * 0.38F + kUp * 0.025F, 0.024F},
                  {out * 0.24F + kUp * 0.16F, 0.026F},
                  {out * 0.07F + kUp * 0.34F, 0.03F},
                  {out * 0.25F + kUp * 0.62F, 0.024F},
                  {out * 0.325F + kUp * (kMiddle - 0.03F), 0.02F}},
                 {5, 3});
        const auto fine = kit.details();
        kit.ball(kBrass, out * 0.385F + kUp * 0.035F, glm::vec3(0.035F), 6);
    }
    kit.shade_foot(0.4F);
    {
        const auto fine = kit.details();
        kit.lathe(kBrass, kUp * 0.34F, {{0, -0.1F}, {0.1F, -0.025F}, {0.1F, 0.025F}, {0.025F, 0.07F}, {0.02F, 0.28F}},
                  8);
    }
    const auto tilted = kit.at({.at = kUp * kMiddle, .roll = -23});
    add_world_ball(kit, c, 0.275F);
    const auto fine = kit.details();
    add_hoop(kit, kBrass, {}, 0.3F, 0.013F, 20);
    kit.lathe(kBrass, kUp * 0.27F, {{0.012F, 0}, {0.012F, 0.05F}, {0.028F, 0.075F}, {0, 0.11F}}, 6);
}

}  // namespace

std::vector<Recipe> parlour_recipes() {
    using enum PropShape;
    return {
        {clock, "clock", model_clock, {kWalnut, kOak, {0x202c48}}, {-20, 6, 0, 1.25F}},
        {piano, "piano", model_piano, {{0x703c38}, {0xa06444}, kCrimson}, {-24, 18}},
        {globe, "globe", model_globe, {{0x3888b0}, kWalnut, {0xe8cc88}}, {-20, 14}},
    };
}

}  // namespace wildseed::props::house
