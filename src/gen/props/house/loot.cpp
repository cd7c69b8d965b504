#include "gen/props/house/joinery.hpp"

// Small things to pick up. The catalogue stands each on its origin.
namespace wildseed::props::house {
namespace {

void model_bullets(Kit& kit, const PropColours& c) {
    const auto cartridge = [&](const Place& place) {
        const auto frame = kit.at(place);
        kit.lathe({Finish::metal, c.main}, {},
                  {{0, 0}, {0.019F, 0}, {0.019F, 0.005F}, {0.016F, 0.007F}, {0.016F, 0.062F}, {0.014F, 0.064F}}, 12);
        kit.lathe({Finish::metal, c.trim}, {}, {{0.0145F, 0.063F}, {0.013F, 0.08F}, {0.008F, 0.094F}, {0, 0.1F}}, 12);
        const auto fine = kit.details();
        kit.lathe({Finish::plain, c.accent}, {}, {{0.0164F, 0.052F}, {0.0164F, 0.057F}}, 12);
    };
    for (const float x : {-1.0F, 0.0F, 1.0F}) {
        cartridge({.at = {x * 0.041F, 0, x * x * -0.016F}});
    }
    const auto fine = kit.details();
    cartridge({.at = {-0.045F, 0.019F, 0.042F}, .yaw = kit.rng.range(-18.0F, -8.0F), .roll = -92});
}

void model_shells(Kit& kit, const PropColours& c) {
    const Paint card(Finish::glass, c.main);
    const auto shell = [&](const Place& place) {
        const auto frame = kit.at(place);
        kit.lathe({Finish::metal, c.trim}, {},
                  {{0, 0}, {0.027F, 0}, {0.027F, 0.005F}, {0.0238F, 0.007F}, {0.0238F, 0.032F}}, 12);
        kit.lathe(card, {}, {{0.023F, 0.03F}, {0.023F, 0.112F}, {0.019F, 0.117F}}, 12);
        kit.lathe(card * 0.65F, {}, {{0.019F, 0.117F}, {0, 0.109F}}, 12);
        const auto fine = kit.details();
        kit.lathe({Finish::plain, c.accent}, {}, {{0.0234F, 0.066F}, {0.0234F, 0.08F}}, 12);
    };
    shell({.at = {-0.03F, 0, -0.01F}});
    shell({.at = {0.028F, 0, -0.022F}});
    shell({.at = {-0.05F, 0.027F, 0.045F}, .yaw = kit.rng.range(-18.0F, -8.0F), .roll = -92});
}

/// 0.28 long, lying along X.
void model_key(Kit& kit, const PropColours& c) {
    const Paint gold = Paint(Finish::metal, c.main).glowing(0.15F);
    const auto flat = lying_flat(kit);
    for (const float angle : {90.0F, 180.0F, 270.0F}) {
        add_hoop(kit, gold, kAcross * -0.078F + dial(angle) * 0.033F, 0.024F, 0.008F, 14);
    }
    kit.ball(glow(c.accent, 1.4F), kAcross * -0.076F, {0.019F, 0.019F, 0.016F}, 8);
    kit.slab(gold,
             {{0.075F, 0},
              {0.075F, -0.056F},
              {0.092F, -0.056F},
              {0.092F, -0.034F},
              {0.104F, -0.034F},
              {0.104F, -0.056F},
              {0.122F, -0.056F},
              {0.122F, 0}},
             0.013F, 0.003F, Edge::keen);
    const auto shank = axis_across(kit, {});
    kit.lathe(gold, {},
              {{0.009F, -0.062F}, {0.018F, -0.044F}, {0.01F, -0.032F}, {0.01F, 0.125F}, {0.014F, 0.134F}, {0, 0.146F}},
              10);
    const auto fine = kit.details();
    for (const float y : {-0.018F, 0.055F}) {
        kit.ring({Finish::metal, c.trim}, kUp * y, 0.011F, 0.005F, 10);
    }
}

void model_tonic(Kit& kit, const PropColours& c) {
    const Paint brew = Paint(Finish::glass, c.main).glowing(0.55F);
    const Paint glass(Finish::glass, c.trim);
    kit.lathe((brew * 0.8F).fading(brew * 1.15F, {}, kUp * 0.1F), {},
              {{0, 0}, {0.036F, 0}, {0.06F, 0.02F}, {0.072F, 0.05F}, {0.071F, 0.08F}, {0.06F, 0.106F}}, 16);
    kit.lathe(glass, {},
              {{0.06F, 0.106F},
               {0.042F, 0.126F},
               {0.022F, 0.14F},
               {0.02F, 0.175F},
               {0.029F, 0.18F},
               {0.029F, 0.19F},
               {0, 0.19F}},
              16);
    kit.lathe({Finish::plaster, c.accent}, {}, {{0.017F, 0.19F}, {0.022F, 0.22F}, {0, 0.222F}}, 10);
    const auto fine = kit.details();
    kit.ring(kBrass, kUp * 0.15F, 0.022F, 0.005F, 12);
    for (const float yaw : {0.0F, 180.0F}) {
        const auto face = kit.at({.yaw = yaw});
        kit.ball(kPaper.glowing(0.3F), {0, 0.064F, 0.066F}, {0.03F, 0.03F, 0.008F}, 10);
        for (const float x : {-0.0075F, 0.0075F}) {
            add_disc(kit, brew, {x, 0.07F, 0.0745F}, {0.009F, 0.009F}, 8);
        }
        add_shape(kit, brew, {{0, 0.047F}, {0.0155F, 0.066F}, {-0.0155F, 0.066F}}, kFront * 0.0745F);
    }
}

void model_bread(Kit& kit, const PropColours& c) {
    const Paint crust(Finish::plain, c.main);
    const auto loaf = [](float along, float angle, float proud) {
        const float girth = std::sqrt(std::max(1 - square(along) * std::abs(along), 0.0F));
        const glm::vec3 out = dial(angle);
        return glm::vec3(along * 0.15F, std::max(out.y * (0.07F * girth + proud), -0.028F),
                         out.x * (0.072F * girth + proud));
    };
    kit.sheet(Paint(Finish::plain, c.trim).fading(crust, kUp * -0.02F, kUp * 0.05F), {14, 14},
              [&](float u, float v) { return loaf(-cosine(u * kPi), v * 360.0F - 90.0F, 0); });
    const auto fine = kit.details();
    for (const float middle : spread(3, -0.48F, 0.48F)) {
        const float slant = kit.rng.range(0.25F, 0.35F);
        kit.sheet({Finish::plain, c.accent}, {2, 8}, [&](float u, float v) {
            return loaf(middle + (v - 0.5F) * slant + (u - 0.5F) * 0.22F * sine(mix(0.1F, 3.04F, v)),
                        mix(32.0F, 148.0F, v), 0.001F);
        });
    }
}

void model_coins(Kit& kit, const PropColours& c) {
    constexpr float kThickness = 0.011F;
    const Paint gold = Paint(Finish::metal, c.main).glowing(0.15F);
    const auto coin = [&](const Place& place) {
        const auto frame = kit.at(place);
        const Paint metal = gold * kit.rng.range(0.86F, 1.05F);
        kit.lathe(metal, {}, {{0.035F, 0}, {0.038F, kThickness / 2}, {0.035F, kThickness}, {0.029F, kThickness}}, 12);
        kit.lathe(Paint(Finish::metal, c.trim).glowing(0.15F), {}, {{0.029F, kThickness}, {0, kThickness - 0.001F}},
                  12);
    };
    for (const glm::vec3 pile : {glm::vec3(-0.036F, 7, -0.02F), {0.043F, 4, -0.012F}, {-0.045F, 1, 0.058F}}) {
        {
            const auto far = kit.stand_in();
            kit.rod(gold, {pile.x, 0, pile.z}, {pile.x, pile.y * kThickness, pile.z}, 0.037F, 12);
        }
        const auto fine = kit.details();
        for (const float level : spread(static_cast<int>(pile.y), 0.0F, pile.y - 1)) {
            coin({.at = {pile.x + kit.rng.range(-0.004F, 0.004F), level * kThickness,
                         pile.z + kit.rng.range(-0.004F, 0.004F)}});
        }
    }
    const Place leaning{.at = {0.022F, 0.033F, 0.04F}, .yaw = 10, .pitch = 62};
    coin(leaning);
    const auto fine = kit.details();
    const auto face = kit.at(leaning);
    add_stud(kit, Paint(Finish::metal, c.accent).glowing(0.3F), kUp * kThickness, 0.016F, kUp);
}

/// A pocket watch, propped up on its chain.
void model_trinket(Kit& kit, const PropColours& c) {
    const Paint gold(Finish::metal, c.main);
    {
        const auto fine = kit.details();
        bool edgewise = false;
        for (const float t : spread(14, 0.0F, 1.0F)) {
            const glm::vec3 at{0.012F + 0.085F * sine(t * 2.5F), 0.006F + 0.138F * ramp(0.8F, 0.0F, t),
                               -0.055F + 0.11F * t * t};
            const auto link = kit.at({.at = at, .yaw = edgewise ? 70.0F : 0.0F, .pitch = 90 * ramp(0.9F, 0.6F, t)});
            kit.ring({Finish::metal, c.trim}, {}, 0.009F, 0.003F, 6);
            edgewise = !edgewise;
        }
    }
    const auto propped = kit.at({.at = kUp * 0.058F, .pitch = -28});
    add_clock_face(kit, kFront * 0.0135F, 0.049F);
    add_hoop(kit, gold, kUp * 0.092F, 0.015F, 0.004F);
    kit.lathe(gold, kUp * 0.058F, {{0.006F, 0}, {0.006F, 0.01F}, {0.012F, 0.012F}, {0.011F, 0.021F}, {0, 0.023F}}, 8);
    const auto body = axis_forwards(kit, {});
    kit.lathe(gold, {}, {{0.03F, -0.016F}, {0.055F, -0.01F}, {0.062F, 0}, {0.058F, 0.01F}, {0.045F, 0.013F}}, 20);
    kit.lathe({Finish::glass, c.accent}, {}, {{0, -0.018F}, {0.03F, -0.016F}}, 20);
}

}  // namespace

std::vector<Recipe> loot_recipes() {
    using enum PropShape;
    constexpr Colour kGold{0xf8c850};
    return {
        {bullets, "bullets", model_bullets, {{0xf0c460}, {0xe08858}, kCrimson}, {-10, 16}},
        {shells, "shells", model_shells, {{0xd84038}, {0xf0c460}, kIvory}, {-10, 18}},
        {key, "key", model_key, {kGold, kRuddy, {0x58e0c8}}, {0, 72, 38}},
        {tonic, "tonic", model_tonic, {{0xf04840}, {0xd0e8f0}, {0xc08850}}, {0, 8, -12}},
        {bread, "bread", model_bread, {{0xd08838}, {0xe8bc78}, {0xfceccc}}, {-14, 48, 28}},
        {coins, "coins", model_coins, {kGold, {0xe0a038}, {0xfff0a0}}, {-6, 24}},
        {trinket, "trinket", model_trinket, {kGold, kGilt, {0x3c68b0}}, {-8, 24, 8}},
    };
}

}  // namespace wildseed::props::house
