#include "gen/props/shapes/pieces.hpp"

namespace wildseed::props {
namespace {

void model_meat(Kit& kit, const PropColours& c) {
    const Paint lean(Finish::glass, c.main);
    const Paint fat(Finish::plain, c.trim);
    const auto rim = [](float u) {
        const float angle = u * kTau;
        return around(u * 360.0F) * glm::vec3(0.12F, 0, 0.088F) *
               (1 - 0.16F * sine(angle) + 0.13F * cosine(angle * 3 + 2.6F));
    };
    const auto band = [&](const Paint& paint, glm::vec2 from, glm::vec2 to) {
        kit.sheet(paint, {20, 1},
                  [&](float u, float v) { return rim(u) * mix(from.x, to.x, v) + kUp * mix(from.y, to.y, v); });
    };
    band(lean * 0.8F, {0, 0}, {0.98F, 0});
    band(fat * 0.94F, {0.98F, 0}, {1, 0.036F});
    band(fat, {1, 0.036F}, {0.86F, 0.043F});
    band(lean, {0.86F, 0.043F}, {0, 0.045F});
    kit.lathe(fat, {-0.035F, 0.044F, 0}, {{0.026F, 0}, {0.022F, 0.004F}, {0, 0.004F}}, 10);
    const auto fine = kit.details();
    kit.lathe(lean.tinted(c.trim, 0.5F), {-0.035F, 0.049F, 0}, {{0.012F, 0}, {0, 0}}, 8);
    for (const float side : kBothSides) {
        kit.tube(
            lean.tinted(c.trim, 0.6F),
            {{-0.012F, 0.044F, 0, 0.004F}, {0.025F, 0.044F, side * 0.012F, 0.004F}, {0.065F, 0.044F, side * 0.035F, 0}},
            {4, 2});
    }
}

void model_roast(Kit& kit, const PropColours& c) {
    const Paint crust(Finish::glass, c.main);
    const Paint bone(Finish::plain, c.trim);
    const auto frame = kit.along({}, kAcross);
    kit.lathe((crust * 0.78F).fading(crust.tinted({0xf8b858}, 0.4F), kUp * -0.04F, kUp * 0.1F), {},
              {{0, -0.045F},
               {0.026F, -0.05F},
               {0.03F, -0.025F},
               {0.052F, 0.012F},
               {0.069F, 0.055F},
               {0.066F, 0.095F},
               {0.042F, 0.126F},
               {0, 0.138F}},
              14);
    kit.rod(bone, kUp * -0.11F, kUp * -0.04F, 0.014F, 8);
    for (const float side : kBothSides) {
        kit.ball(bone, {0, -0.118F, side * 0.014F}, glm::vec3(0.02F), 8);
    }
}

void model_egg(Kit& kit, const PropColours& c) {
    const auto tilt = kit.at({.roll = -16});
    add_egg(kit, {Finish::glass, c.main}, {}, 0.09F, 16);
    const auto fine = kit.details();
    for (const float t : spread(14, -0.6F, 0.7F)) {
        const glm::vec3 out = around(t * 1375.0F);
        const glm::vec3 at = out * std::sqrt(1 - t * t) * (0.0338F - 0.0054F * t) + kUp * (t + 1) * 0.045F;
        const auto speck = kit.along(at, at + out + kUp * t);
        kit.lathe({Finish::plain, c.trim}, {}, {{kit.rng.range(0.002F, 0.0042F), 0}, {0, 0.001F}}, 6);
    }
}

void model_skewer(Kit& kit, const PropColours& c) {
    kit.tube({Finish::wood, kHeartwood}, {{-0.19F, 0, 0, 0.006F}, {0.14F, 0, 0, 0.006F}, {0.19F, 0, 0, 0}}, {5});
    for (const float x : {-0.07F, 0.1F}) {
        const auto turn = kit.at({.at = kAcross * x, .yaw = x * 90, .pitch = 20 + x * 200});
        kit.box({Finish::glass, c.main}, {}, {0.058F, 0.062F, 0.07F}, 0.014F);
    }
    kit.ball({Finish::glass, c.accent}, kAcross * 0.038F, {0.028F, 0.033F, 0.033F}, 10);
    kit.ball({Finish::glass, c.trim}, kAcross * -0.014F, {0.018F, 0.038F, 0.04F}, 10);
}

void model_stew(Kit& kit, const PropColours& c) {
    const Paint bowl(Finish::wood, c.trim);
    kit.lathe(bowl, {},
              {{0, 0},
               {0.055F, 0},
               {0.054F, 0.012F},
               {0.092F, 0.036F},
               {0.112F, 0.082F},
               {0.11F, 0.09F},
               {0.1F, 0.09F},
               {0.094F, 0.07F}},
              16);
    kit.lathe({Finish::plain, c.main}, {}, {{0.098F, 0.075F}, {0, 0.077F}}, 16);
    kit.tube(bowl.tinted(kHeartwood, 0.7F),
             {{0.03F, 0.07F, -0.02F, 0.008F}, {0.09F, 0.125F, -0.05F, 0.007F}, {0.125F, 0.16F, -0.07F, 0.012F}}, {6});
    const auto fine = kit.details();
    const std::array bits{Paint(Finish::plain, c.accent), Paint(Finish::plain, 0xf8e0a0),
                          Paint(Finish::plain, 0x88482c)};
    for (int i = 0; i < 7; ++i) {
        const auto turn = static_cast<float>(i);
        kit.rock(bits[i % 3], around(turn * 137.5F) * (0.025F + turn * 0.008F) + kUp * 0.079F, {0.019F, 0.013F, 0.019F},
                 5);
    }
    kit.leaf({Finish::leaf, kLeafGreen}, {-0.005F, 0.09F, 0}, {-0.05F, 0.1F, 0.01F}, 0.026F);
}

void model_pie(Kit& kit, const PropColours& c) {
    const Paint pastry(Finish::plaster, c.main);
    const auto dome = [](float radius) { return 0.068F - radius * radius * 1.7F; };
    kit.lathe({Finish::metal, c.trim}, {}, {{0, 0}, {0.095F, 0}, {0.12F, 0.042F}}, 16);
    kit.lathe({Finish::glass, c.accent}, {},
              {{0.12F, 0.042F}, {0.08F, dome(0.08F)}, {0.04F, dome(0.04F)}, {0, dome(0)}}, 16);
    kit.sheet(pastry, {42, 4}, [](float u, float v) {
        const glm::vec3 section = dial(v * 270.0F - 110.0F) * (0.015F + 0.003F * cosine(u * kTau * 14));
        return around(u * 360.0F) * (0.116F + section.x) + kUp * (0.048F + section.y);
    });
    const auto fine = kit.details();
    for (const float yaw : {0.0F, 90.0F}) {
        const auto turn = kit.at({.at = kUp * yaw * 2e-5F, .yaw = yaw});
        for (const float z : spread(3, -0.056F, 0.056F)) {
            const float half = std::sqrt(0.0125F - z * z);
            kit.tube(
                pastry * 1.05F,
                {{-half, dome(0.11F), z, 0.013F}, {0, dome(z) + 0.002F, z, 0.013F}, {half, dome(0.11F), z, 0.013F}},
                {6, 3, 0.4F, kUp});
        }
    }
}

void model_tea(Kit& kit, const PropColours& c) {
    const Paint china(Finish::glass, c.trim);
    kit.lathe(china * 0.94F, {}, {{0, 0}, {0.04F, 0}, {0.078F, 0.012F}, {0.076F, 0.016F}, {0, 0.008F}}, 16);
    kit.lathe(
        china, {},
        {{0.024F, 0.008F}, {0.043F, 0.026F}, {0.054F, 0.054F}, {0.056F, 0.084F}, {0.051F, 0.084F}, {0.049F, 0.066F}},
        16);
    kit.lathe({Finish::plain, c.main}, {}, {{0.051F, 0.073F}, {0, 0.073F}}, 16);
    kit.tube(china,
             {{0.052F, 0.072F, 0, 0.006F},
              {0.078F, 0.072F, 0, 0.006F},
              {0.08F, 0.046F, 0, 0.006F},
              {0.044F, 0.03F, 0, 0.006F}},
             {6, 3});
    const auto fine = kit.details();
    kit.lathe({Finish::glass, c.accent}, {}, {{0.0548F, 0.055F}, {0.0562F, 0.071F}}, 16);
    kit.leaf({Finish::leaf, kLeafGreen}, {-0.005F, 0.076F, 0}, {-0.05F, 0.108F, -0.01F}, 0.028F, {0.3F, 0.6F, 1});
}

void model_jam(Kit& kit, const PropColours& c) {
    const Paint jam(Finish::glass, c.main);
    const Paint cover(Finish::cloth, c.accent);
    kit.lathe(jam, {}, {{0, 0}, {0.04F, 0}, {0.05F, 0.012F}, {0.052F, 0.07F}, {0.04F, 0.092F}, {0.04F, 0.1F}}, 14);
    kit.lathe(cover, {}, {{0.041F, 0.098F}, {0.046F, 0.11F}, {0.036F, 0.118F}, {0, 0.121F}}, 14);
    kit.sheet(cover, {24, 1}, [](float u, float v) {
        return around(u * 360.0F) * mix(0.06F + 0.005F * cosine(u * kTau * 8), 0.041F, v) + kUp * mix(0.082F, 0.1F, v);
    });
    const auto fine = kit.details();
    kit.ring({Finish::plain, 0xa8603c}, kUp * 0.1F, 0.043F, 0.0035F);
    kit.sheet({Finish::plain, c.trim}, {6, 1},
              [](float u, float v) { return around(u * 100.0F - 50.0F) * 0.053F + kUp * mix(0.022F, 0.062F, v); });
    kit.ball(jam, {0, 0.042F, 0.053F}, {0.012F, 0.012F, 0.003F}, 8);
}

/// Two strips of linen, crossed over a poultice.
void model_bandage(Kit& kit, const PropColours& c) {
    const Paint linen(Finish::plaster, c.main);
    const std::vector<glm::vec2> strip = mirrored(
        {{0.016F, 0.11F}, {0.03F, 0.102F}, {0.034F, 0.085F}, {0.034F, -0.085F}, {0.03F, -0.102F}, {0.016F, -0.11F}});
    for (const float side : kBothSides) {
        const auto flat = lying_flat(kit, side * 0.005F);
        const auto crossed = kit.at({.roll = side * -48});
        kit.slab(linen * (0.95F + side * 0.05F), strip, 0.012F, 0.005F, Edge::soft);
        const auto fine = kit.details();
        for (const float y : {-0.082F, -0.062F, 0.062F, 0.082F}) {
            kit.box(linen * 0.8F, kUp * y, {0.05F, 0.004F, 0.013F}, 0.0F);
        }
    }
    const auto pad = kit.at({.at = kUp * 0.012F, .yaw = -48});
    kit.box({Finish::plain, c.trim}, {}, {0.06F, 0.012F, 0.078F}, 0.004F);
    kit.leaf({Finish::leaf, c.accent}, {0, 0.007F, 0.034F}, {0, 0.007F, -0.034F}, 0.04F, kUp, 0.05F);
}

void model_salve(Kit& kit, const PropColours& c) {
    const Paint pot(Finish::glass, c.trim);
    kit.lathe(pot, {},
              {{0, 0},
               {0.04F, 0},
               {0.056F, 0.016F},
               {0.057F, 0.036F},
               {0.049F, 0.048F},
               {0.054F, 0.052F},
               {0.054F, 0.058F},
               {0.044F, 0.058F}},
              14);
    kit.lathe({Finish::glass, c.main}, {},
              {{0.046F, 0.056F}, {0.038F, 0.068F}, {0.018F, 0.076F}, {0.008F, 0.088F}, {0, 0.096F}}, 12);
    const auto lid = kit.at({.at = {0.064F, 0.046F, -0.03F}, .yaw = -50, .roll = -66});
    kit.lathe({Finish::wood, kHeartwood}, {},
              {{0, 0}, {0.048F, 0}, {0.048F, 0.01F}, {0.01F, 0.014F}, {0.012F, 0.026F}, {0, 0.028F}}, 12);
    kit.leaf({Finish::leaf, c.accent}, {-0.03F, -0.04F, 0.04F}, {-0.07F, -0.075F, 0.06F}, 0.028F);
}

}  // namespace

std::vector<Recipe> meal_recipes() {
    using enum PropShape;
    constexpr IconPose kUpright{-6, 20};
    constexpr IconPose kDish{-10, 36};
    return {
        {meat, "meat", model_meat, {{0xe05860}, {0xfce8dc}, kCream}, {18, 50}},
        {roast, "roast", model_roast, {{0xc06830}, {0xfcf0d8}, kCream}, {0, 20, 42}},
        {egg, "egg", model_egg, {{0xfcecd0}, {0xc8a078}, kCream}, {0, 10}},
        {skewer, "skewer", model_skewer, {{0xb86434}, {0x78b848}, {0xf05838}}, {0, 55, 44}},
        {stew, "stew", model_stew, {{0xd07838}, {0xa87448}, {0xf8a030}}, kDish},
        {pie, "pie", model_pie, {{0xf0bc6c}, {0xa8b0c4}, {0xb82848}}, {-25, 40}},
        {tea, "tea", model_tea, {{0xc88038}, {0xfcf8ec}, {0x4a9a8c}}, {-6, 28}},
        {jam, "jam", model_jam, {{0xc83058}, kCream, {0xf8e4b0}}, kUpright},
        {bandage, "bandage", model_bandage, {{0xf4dcb4}, {0xfffcf4}, kLeafGreen}, {0, 72}},
        {salve, "salve", model_salve, {{0x9ce4a8}, {0x5a84c0}, kLeafGreen}, kUpright},
    };
}

}  // namespace wildseed::props
