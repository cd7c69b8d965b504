#include "gen/props/house/joinery.hpp"

// What the story hands out, and asks for.
namespace wildseed::props {
namespace {

using house::add_disc;
using house::add_hoop;
using house::axis_forwards;

void model_button(Kit& kit, const PropColours& c) {
    const Paint brass = Paint(Finish::metal, c.main).glowing(0.15F);
    const auto button = [&](const Place& place) {
        const auto frame = kit.at(place);
        kit.lathe(brass, {}, {{0, 0}, {0.044F, 0}, {0.05F, 0.007F}, {0.046F, 0.015F}, {0.038F, 0.015F}}, 16);
        kit.lathe(Paint(Finish::metal, c.trim).glowing(0.15F), {}, {{0.038F, 0.015F}, {0.034F, 0.01F}, {0, 0.01F}}, 16);
        const auto face = lying_flat(kit, 0.0108F);
        for (const float angle : circle(4, 45.0F)) {
            add_disc(kit, {Finish::plain, c.accent}, dial(angle) * 0.017F, glm::vec2(0.0068F), 8);
        }
    };
    button({.at = {-0.048F, 0, 0.03F}, .yaw = 20, .scale = glm::vec3(0.85F)});
    button({.at = {0.05F, 0, 0.04F}, .yaw = kit.rng.range(40.0F, 80.0F), .scale = glm::vec3(0.72F)});
    button({.at = {0.004F, 0.046F, -0.025F}, .yaw = 6, .pitch = 58, .scale = glm::vec3(1.1F)});
}

void model_watering_can(Kit& kit, const PropColours& c) {
    const Paint tin(Finish::metal, c.main);
    const Paint brass(Finish::metal, c.trim);
    kit.lathe(tin, {}, {{0, 0}, {0.125F, 0}, {0.105F, 0.23F}, {0.07F, 0.255F}, {0.07F, 0.265F}}, 16);
    kit.lathe((tin * 0.35F).shaded(0.5F), {}, {{0.07F, 0.265F}, {0, 0.24F}}, 16);
    kit.tube(tin, {{0.1F, 0.05F, 0, 0.028F}, {0.3F, 0.27F, 0, 0.014F}}, {8});
    house::add_bent_bar(
        kit, tin * 0.85F,
        {{-0.115F, 0.05F, 0}, {-0.21F, 0.17F, 0}, {-0.16F, 0.33F, 0}, {-0.02F, 0.36F, 0}, {0.085F, 0.24F, 0}}, 0.011F,
        6, 3);
    {
        const auto rose = kit.along({0.29F, 0.26F, 0}, {0.4F, 0.36F, 0});
        kit.lathe(brass, {}, {{0.016F, 0}, {0.05F, 0.05F}, {0.035F, 0.062F}, {0, 0.066F}}, 12);
    }
    const auto fine = kit.details();
    kit.ring(brass, kUp * 0.01F, 0.125F, 0.007F, 16);
    kit.ring(brass, kUp * 0.228F, 0.106F, 0.006F, 16);
    add_blossom(kit, {Finish::plain, c.accent}, {0, 0.12F, 0.12F}, kFront, 0.05F);
}

void model_bell(Kit& kit, const PropColours& c) {
    const Paint brass = Paint(Finish::metal, c.main).glowing(0.1F);
    const std::vector<glm::vec2> skirt{{0.07F, 0.012F},  {0.068F, 0.022F}, {0.05F, 0.045F},
                                       {0.042F, 0.085F}, {0.032F, 0.108F}, {0.01F, 0.118F}};
    kit.lathe(brass, {}, skirt, 16);
    kit.lathe(brass * 0.45F, {}, {{0, 0.07F}, {0.07F, 0.012F}}, 16);
    kit.ball(brass * 0.8F, {0.016F, 0.012F, 0.01F}, glm::vec3(0.016F), 8);
    kit.lathe({Finish::wood, c.trim}, kUp * 0.115F,
              {{0.014F, 0}, {0.009F, 0.025F}, {0.018F, 0.08F}, {0.015F, 0.1F}, {0, 0.108F}}, 10);
    const auto fine = kit.details();
    kit.ring({Finish::plain, c.accent}, kUp * 0.124F, 0.014F, 0.007F, 10);
    kit.ring(brass * 1.1F, kUp * 0.045F, 0.05F, 0.003F, 16);
}

/// Its toe is towards +X.
void model_slipper(Kit& kit, const PropColours& c) {
    const Paint felt(Finish::cloth, c.main);
    const Paint fleece(Finish::plain, c.trim);
    kit.ball(felt.as(Finish::plain) * 0.6F, kUp * 0.012F, {0.145F, 0.012F, 0.058F}, 14);
    kit.ball(fleece, {-0.01F, 0.02F, 0}, {0.125F, 0.01F, 0.048F}, 12);
    const auto upper = [](float round, float along) {
        const float girth = std::sqrt(std::max(1.0F - along * along * along, 0.0F));
        return glm::vec3(0.145F * along, 0.014F + sine(round * kPi) * 0.064F * girth * (1 - 0.25F * along),
                         cosine(round * kPi) * 0.057F * girth);
    };
    kit.sheet(felt, {8, 8}, [&](float u, float v) { return upper(v, sine(u * kPi / 2)); }, {0.15F, 0.15F});
    std::vector<glm::vec4> cuff;
    for (const float round : spread(7, 0.0F, 1.0F)) {
        cuff.emplace_back(upper(round, 0), 0.012F);
    }
    kit.tube(fleece, cuff, {6, 1, 1.0F, kAcross});
    kit.ball({Finish::plain, c.accent}, {0.06F, 0.082F, 0}, glm::vec3(0.021F), 8);
}

void model_letter(Kit& kit, const PropColours& c) {
    const Paint paper(Finish::plain, c.main);
    const Paint wax(Finish::glass, c.accent);
    kit.box(paper * 0.94F, kUp * 0.004F, {0.22F, 0.008F, 0.15F}, 0.002F);
    const auto face = lying_flat(kit, 0.0085F);
    for (const float side : kBothSides) {
        house::add_stroke(kit, {Finish::plain, c.trim}, {side * 0.107F, -0.072F, 0}, {0, 0.012F, 0}, 0.003F);
        house::add_stroke(kit, {Finish::plain, c.trim}, {side * 0.107F, 0.07F, 0.001F}, {0, -0.022F, 0.001F}, 0.005F);
    }
    kit.polygon(paper, {{-0.108F, 0.073F, 0.002F}, {0, -0.02F, 0.002F}, {0.108F, 0.073F, 0.002F}});
    kit.ball(wax, {0, -0.012F, 0.003F}, {0.024F, 0.024F, 0.005F}, 10);
    const auto fine = kit.details();
    add_hoop(kit, wax * 1.2F, {0, -0.012F, 0.007F}, 0.014F, 0.002F, 10);
}

void model_lens(Kit& kit, const PropColours& c) {
    const auto propped = kit.at({.pitch = -24});
    add_hoop(kit, {Finish::metal, c.trim}, {}, 0.1F, 0.012F, 20);
    add_hoop(kit, Paint(Finish::plain, c.accent).glowing(1.2F), kFront * 0.016F, 0.078F, 0.005F, 20);
    kit.ball({Finish::glass, 0x1c2450}, {}, {0.098F, 0.098F, 0.024F}, 16);
    kit.ball(Paint(Finish::glass, c.main).glowing(1.0F), kFront * 0.016F, {0.058F, 0.058F, 0.028F}, 14);
    kit.ball(Paint(Finish::plain, 0xfff0c0).glowing(2.0F), kFront * 0.036F, {0.024F, 0.024F, 0.012F}, 10);
}

void model_cog(Kit& kit, const PropColours& c) {
    const Paint gilt(Finish::metal, c.main);
    const auto propped = kit.at({.pitch = -32});
    for (const float angle : circle(10)) {
        const auto tooth = kit.at({.roll = angle});
        kit.box(gilt, kUp * 0.098F, {0.032F, 0.036F, 0.022F}, 0.005F);
    }
    for (const float angle : circle(5, 90.0F)) {
        kit.beam({Finish::glass, c.trim}, {}, dial(angle) * 0.07F, {0.02F, 0.014F}, kFront, 0.003F);
    }
    kit.ball(Paint(Finish::plain, c.accent).glowing(1.2F), {}, {0.016F, 0.016F, 0.022F}, 8);
    const auto axle = axis_forwards(kit, {});
    kit.lathe(gilt, {}, {{0.064F, -0.013F}, {0.09F, -0.013F}, {0.09F, 0.013F}, {0.064F, 0.013F}, {0.064F, -0.013F}},
              20);
    kit.lathe(gilt, {}, {{0, -0.016F}, {0.028F, -0.016F}, {0.028F, 0.016F}, {0, 0.016F}}, 12);
}

/// A heart-shaped leaf, domed like an umbrella over its stalk.
void model_glider(Kit& kit, const PropColours& c) {
    constexpr float kCrown = 0.78F;
    const auto blade = [](float degrees, float out) {
        const float from_tip = 180.0F - std::abs(180.0F - degrees);
        const float reach =
            1.1F + 0.3F * square(ramp(50.0F, -20.0F, from_tip)) - 0.55F * ramp(145.0F, 185.0F, from_tip);
        const float scallop = std::abs(sine(degrees * 5.0F * kRadiansPerDegree));
        const glm::vec3 level = around(degrees) * reach * out * (1.0F - 0.04F * scallop);
        return level + kUp * (kCrown - 0.26F * glm::dot(level, level) + 0.06F * scallop * out);
    };
    const Paint green(Finish::leaf, c.main);
    const Paint vein(Finish::plain, c.accent);
    kit.sheet(green.fading(green.tinted({0xe0ec78}, 0.4F), kUp * kCrown, kUp * (kCrown - 0.35F)), {40, 4},
              [&](float u, float v) { return blade(u * 360.0F, 1.0F - v); });
    kit.tube({Finish::plain, c.trim},
             {{0, -0.2F, -0.06F, 0.014F}, {0, 0, 0, 0.02F}, {0, 0.4F, 0.03F, 0.02F}, {0, kCrown, 0, 0.032F}}, {8, 3});
    const auto fine = kit.details();
    for (const float angle : circle(10)) {
        std::vector<glm::vec4> rib;
        for (const float out : spread(5, 0.0F, 0.98F)) {
            rib.emplace_back(blade(angle, out), mix(0.02F, 0.006F, out));
        }
        kit.tube(vein, rib, {4});
    }
    add_binding(kit, {Finish::plain, kTwine}, kUp * -0.06F, kUp * 0.07F, 0.022F, 6);
}

}  // namespace

std::vector<Recipe> keepsake_recipes() {
    using enum PropShape;
    constexpr Colour kBright{0xf8c850};
    return {
        {button, "button", model_button, {kBright, {0xe0a038}, {0x6c4020}}, {-4, 34}},
        {watering_can, "watering_can", model_watering_can, {{0x68b0a0}, house::kGilt, kCream}, {-14, 14}},
        {bell, "bell", model_bell, {kBright, house::kWalnut, {0xd84848}}, {0, -8, -22}},
        {slipper, "slipper", model_slipper, {{0xc85868}, kCream, {0xf8d070}}, {24, 34, 14}},
        {letter, "letter", model_letter, {kCream, {0xb89c78}, {0xc83840}}, {-10, 70, 10}},
        {lens, "lens", model_lens, {{0xffb048}, house::kGilt, {0x48e8f0}}, {-18, 20}},
        {cog, "cog", model_cog, {house::kGilt, {0xd0e2fa}, {0x48e8f0}}, {-16, 24}},
    };
}

std::vector<Recipe> glider_recipes() {
    return {{PropShape::glider, "glider", model_glider, {kLeafGreen, {0x88b058}, {0xc8e088}}, {-30, 30, -20}}};
}

}  // namespace wildseed::props
