#include "gen/props/house/wares.hpp"

namespace wildseed::props::house {
namespace {

/// A square pedestal with a foot and a cap.
void add_plinth(Kit& kit, const Paint& stone, float side, float height) {
    kit.box(stone * 0.85F, kUp * 0.06F, {side, 0.12F, side}, 0.025F);
    kit.box(stone, kUp * height / 2.0F, {side * 0.78F, height - 0.1F, side * 0.78F}, 0.0F);
    kit.box(stone * 1.05F, kUp * (height - 0.04F), {side * 0.92F, 0.08F, side * 0.92F}, 0.025F);
    const auto fine = kit.details();
    for (const float yaw : {-90.0F, 0.0F, 90.0F}) {
        const auto face = kit.at({.yaw = yaw});
        add_raised_panel(kit, stone * 0.95F, {0, height / 2 + 0.02F, side * 0.39F}, {side * 0.6F, height - 0.3F});
    }
}

void model_urn(Kit& kit, const PropColours& c) {
    constexpr float kFoot = 0.5F;
    const Paint glaze(Finish::glass, c.main);
    const Paint gilt(Finish::metal, c.accent);
    add_plinth(kit, {Finish::plaster, c.trim}, 0.5F, kFoot);
    const float belly = kit.rng.range(0.175F, 0.2F);
    kit.lathe((glaze * 0.75F).fading(glaze * 1.15F, kUp * 0.55F, kUp * 0.95F), kUp * kFoot,
              {{0.12F, 0},
               {0.05F, 0.07F},
               {belly * 0.72F, 0.2F},
               {belly, 0.36F},
               {belly * 0.85F, 0.46F},
               {0.075F, 0.53F},
               {0.12F, 0.61F},
               {0, 0.6F}},
              14);
    kit.shade_foot(0.3F);
    const auto fine = kit.details();
    kit.ring(gilt, kUp * (kFoot + 0.61F), 0.118F, 0.014F);
    kit.ring(gilt, kUp * (kFoot + 0.075F), 0.055F, 0.016F, 8);
    kit.lathe(gilt, kUp * kFoot, {{belly + 0.002F, 0.345F}, {belly + 0.003F, 0.375F}}, 14);
    for (const float angle : circle(14)) {
        const auto face = kit.at(
            {.at = around(angle) * (belly * 0.885F + 0.002F) + kUp * (kFoot + 0.29F), .yaw = angle, .pitch = 18});
        add_disc(kit, kPaper, {}, {0.02F, 0.04F}, 4);
    }
    for (const float side : kBothSides) {
        add_bent_bar(kit, gilt,
                     {{side * 0.09F, 1.07F, 0},
                      {side * 0.19F, 1.1F, 0},
                      {side * 0.23F, 1.0F, 0},
                      {side * belly * 0.92F, 0.9F, 0}},
                     0.013F, 5);
    }
    if (kit.rng.chance(0.35F)) {
        kit.lathe(glaze, kUp * 1.11F, {{0.11F, 0}, {0.08F, 0.05F}, {0.015F, 0.09F}}, 12);
        kit.ball(gilt, kUp * 1.225F, {0.028F, 0.04F, 0.028F}, 7);
        return;
    }
    kit.foliage(kIvy, kUp * 1.15F, {0.13F, 0.07F, 0.13F}, 60, 0.05F);
    add_ivy_strand(kit, {0.1F, 1.1F, 0.15F}, 0.5F);
    const Paint petals = glow(one_of(kit, kBrews), 1.2F);
    for (const float angle : circle(6)) {
        add_blossom(kit, petals, around(angle) * 0.12F + kUp * kit.rng.range(1.19F, 1.25F), around(angle) + kUp,
                    0.042F);
    }
}

void add_folded_wing(Kit& kit, const Paint& stone, float side) {
    const auto shoulder = kit.at({.at = {side * 0.1F, 1.2F, -0.17F}, .yaw = side * -14, .scale = {side, 1, 1}});
    kit.slab(
        stone,
        {{0, -0.1F}, {0.1F, -0.5F}, {0.25F, -0.25F}, {0.285F, 0.2F}, {0.24F, 0.46F}, {0.15F, 0.5F}, {0.04F, 0.25F}},
        0.08F, 0.035F, Edge::soft);
    const auto fine = kit.details();
    for (const float row : {0.0F, 1.0F}) {
        for (const float x : spread(4, 0.08F, 0.25F)) {
            const auto quill = kit.at({.at = {x, x * 0.9F - 0.02F - row * 0.26F, 0.035F - row * 0.022F}, .roll = 2});
            const float length = 0.3F + row * (0.2F + x * 1.7F);
            kit.slab(stone * (1.06F - row * 0.1F - x * 0.2F),
                     {{0, 0.06F},
                      {-0.036F, 0},
                      {-0.036F, -length * 0.8F},
                      {0, -length},
                      {0.036F, -length * 0.8F},
                      {0.036F, 0}},
                     0.03F, 0.018F, Edge::keen);
        }
    }
}

/// A hooded watcher with folded wings, who holds out a cold light.
void model_statue(Kit& kit, const PropColours& c) {
    constexpr float kFoot = 0.66F;
    const Paint stone(Finish::plaster, c.main);
    add_plinth(kit, {Finish::plaster, c.trim}, 0.8F, kFoot);
    kit.shade_foot(0.4F);
    {
        const auto fine = kit.details();
        add_raised_panel(kit, kBrass, {0, 0.36F, 0.326F}, {0.3F, 0.14F}, 0.006F);
        const float side = kit.rng.sign();
        kit.foliage(kIvy, {side * 0.24F, kFoot + 0.02F, 0.24F}, {0.09F, 0.05F, 0.09F}, 34, 0.05F);
        add_ivy_strand(kit, {side * 0.28F, kFoot - 0.06F, 0.32F}, 0.42F);
    }
    const auto figure = kit.at({.at = kUp * kFoot});
    const float phase = kit.rng.range(0.0F, kTau);
    const auto robe = [&](float u, float v) {
        const float girth = mix(0.27F, 0.15F, ramp(-0.15F, 0.72F, v)) + 0.045F * ramp(0.65F, 0.88F, v) -
                            0.125F * square(saturate(v * 8 - 7));
        const float fold = 0.024F * (1.05F - v) * sine(u * kTau * 9.0F + phase + v * 2.5F);
        return around(u * 360.0F) * glm::vec3(1, 0, 0.82F) * (girth + fold) + kUp * v * 1.36F;
    };
    {
        const auto far = kit.stand_in();
        kit.sheet(stone, {12, 6}, robe);
    }
    for (const float side : kBothSides) {
        add_folded_wing(kit, stone * 0.95F, side);
    }
    kit.ball(glow(c.accent, 4.0F), {0, 1.04F, 0.295F}, glm::vec3(0.085F), 10);
    {
        const auto fine = kit.details();
        kit.sheet((stone * 0.85F).fading(stone, {}, kUp * 0.8F), {36, 10}, robe, {1.4F, 1.4F});
        for (const float side : kBothSides) {
            kit.tube(stone,
                     {{side * 0.15F, 1.24F, 0, 0.06F},
                      {side * 0.21F, 1.0F, 0.05F, 0.068F},
                      {side * 0.12F, 0.91F, 0.2F, 0.085F}},
                     {7, 2});
            kit.ball(stone * 1.1F, {side * 0.055F, 0.955F, 0.275F}, {0.045F, 0.026F, 0.07F}, 7);
        }
    }
    const auto head = kit.at({.at = {0, 1.44F, 0.03F}, .pitch = 16, .roll = kit.rng.range(-7.0F, 7.0F)});
    kit.tube(stone, {{0, -0.005F, 0.11F, 0.125F}, {0, 0, 0, 0.14F}, {0, 0.02F, -0.11F, 0.1F}, {0, -0.04F, -0.2F, 0}},
             {10, 2, 0.88F, kAcross});
    const std::vector<glm::vec2> opening =
        mirrored({{0, 0.125F}, {0.06F, 0.06F}, {0.09F, -0.03F}, {0.06F, -0.11F}, {0, -0.14F}});
    add_shape(kit, kGloom.fading({Finish::plain, 0x305878}, {}, kUp * -0.14F), opening, kFront * 0.118F);
    const auto fine = kit.details();
    for (const float side : kBothSides) {
        add_bent_bar(kit, stone * 1.06F,
                     {{0, 0.155F, 0.14F},
                      {side * 0.075F, 0.07F, 0.125F},
                      {side * 0.112F, -0.04F, 0.11F},
                      {side * 0.075F, -0.13F, 0.11F},
                      {0, -0.18F, 0.12F}},
                     0.028F, 5, 1);
        add_disc(kit, glow(c.accent, 2.5F), {side * 0.034F, -0.005F, 0.121F}, {0.017F, 0.008F}, 6);
    }
    add_hoop(kit, kBrass.glowing(0.6F), {0, 0.13F, -0.1F}, 0.2F, 0.011F, 16);
}

/// Lying along X with its head at -X, and its hands together.
void add_effigy(Kit& kit, const Paint& bronze) {
    kit.tube(bronze,
             {{-0.43F, 0.06F, 0, 0.06F},
              {-0.32F, 0.05F, 0, 0.17F},
              {-0.02F, 0.04F, 0, 0.135F},
              {0.2F, 0.04F, 0, 0.15F},
              {0.52F, 0.03F, 0, 0.12F}},
             {8, 2, 0.82F, kUp});
    kit.ball(bronze * 1.08F, {-0.5F, 0.13F, 0}, {0.1F, 0.09F, 0.085F}, 10);
    const auto fine = kit.details();
    kit.box(bronze * 0.9F, {-0.52F, 0.03F, 0}, {0.24F, 0.08F, 0.36F}, 0.03F);
    add_stud(kit, bronze * 1.1F, {-0.485F, 0.212F, 0}, 0.026F, kUp);
    for (const float side : kBothSides) {
        add_bent_bar(kit, bronze * 1.04F,
                     {{-0.34F, 0.07F, side * 0.15F}, {-0.13F, 0.07F, side * 0.16F}, {-0.19F, 0.19F, side * 0.03F}},
                     0.04F);
        kit.ball(bronze * 1.1F, {-0.22F, 0.24F, side * 0.014F}, {0.03F, 0.06F, 0.018F}, 6);
        kit.ball(bronze, {0.54F, 0.12F, side * 0.05F}, {0.04F, 0.09F, 0.042F}, 6);
    }
    const auto brow = axis_across(kit, {-0.56F, 0.135F, 0});
    kit.lathe(kBrass, {}, {{0.1F, -0.05F}, {0.078F, 0.0F}, {0.08F, 0.015F}}, 8);
}

void model_tomb(Kit& kit, const PropColours& c) {
    constexpr float kRim = 0.68F;
    const Paint pale(Finish::plaster, c.main);
    const Paint dark(Finish::plaster, c.trim);
    kit.box(dark * 0.85F, kUp * 0.06F, {1.6F, 0.12F, 0.85F}, 0.03F);
    kit.box(dark, kUp * 0.37F, {1.44F, 0.52F, 0.7F}, 0.0F);
    kit.box(pale * 0.92F, kUp * (kRim - 0.035F), {1.53F, 0.07F, 0.79F}, 0.02F);
    // The lid has been shifted, and there is light within.
    kit.box(glow(c.accent, 1.9F), {0, kRim + 0.012F, -0.02F}, {1.34F, 0.03F, 0.6F}, 0.0F);
    for (const float x : spread(5, -0.54F, 0.54F)) {
        add_shape(kit, dark * 0.55F, arched(0.09F, 0.18F, 0.45F, 4), {x, 0, 0.353F});
        const auto fine = kit.details();
        add_disc(kit, kBrass, {x, 0.38F, 0.356F}, {0.035F, 0.06F}, 4);
        add_arc(kit, pale, {x, 0.45F, 0.355F}, 0.11F, 0.02F, {0, 180}, 5);
    }
    for (const float x : spread(6, -0.675F, 0.675F)) {
        const auto fine = kit.details();
        kit.lathe(pale, {x, 0.12F, 0.36F}, {{0.04F, 0}, {0.025F, 0.04F}, {0.025F, 0.3F}, {0.042F, 0.34F}}, 6);
    }
    for (const glm::vec2 at : {glm::vec2(0.72F, 0.34F), {0.64F, 0.355F}, {0.73F, 0.25F}}) {
        add_candle(kit, {at.x, kRim, at.y}, kit.rng.range(0.16F, 0.34F), 0.026F);
    }
    kit.shade_foot(0.4F);
    {
        const auto fine = kit.details();
        kit.foliage(kIvy, {-0.63F, 0.16F, 0.3F}, {0.1F, 0.08F, 0.06F}, 30, 0.05F);
        add_ivy_strand(kit, {-0.695F, 0.66F, 0.33F}, 0.45F);
    }
    const auto lid = kit.at({.at = {-0.04F, kRim + 0.025F, -0.06F}, .yaw = kit.rng.range(3.0F, 5.0F)});
    kit.box(pale * 0.95F, kUp * 0.045F, {1.42F, 0.09F, 0.6F}, 0.03F);
    const auto on_top = kit.at({.at = kUp * 0.09F});
    add_effigy(kit, Paint(Finish::metal, 0x68a898));
}

/// With its hinge along X through the origin. It is 0.52 deep, along +Z.
void add_coffer_lid(Kit& kit, const PropColours& c) {
    const Paint boards(Finish::wood, c.main);
    const Paint gilt(Finish::metal, c.trim);
    const auto vault = [&](const Paint& paint, glm::vec2 x, float proud) {
        std::vector<glm::vec3> left;
        std::vector<glm::vec3> right;
        for (const float angle : spread(7, 0.0F, 180.0F)) {
            const glm::vec3 on{0, dial(angle).y * (0.2F + proud), 0.26F + dial(angle).x * (0.26F + proud)};
            left.push_back(on + kAcross * x.x);
            right.push_back(on + kAcross * x.y);
        }
        for (std::size_t i = 0; i + 1 < left.size(); ++i) {
            kit.polygon(paint * (i % 2 == 0 ? 1.0F : 0.9F), {left[i], right[i], right[i + 1], left[i + 1]});
        }
        kit.polygon(paint, left);
        kit.polygon(paint, {right.rbegin(), right.rend()});
    };
    vault(boards * 1.08F, {-0.445F, 0.445F}, 0.0F);
    kit.box(gilt, {0, 0.02F, 0.26F}, {0.93F, 0.04F, 0.555F}, 0.01F);
    kit.box({Finish::cloth, 0x683878}, {0, 0, 0.26F}, {0.82F, 0.012F, 0.44F}, 0.0F);
    for (const float x : {-0.33F, 0.33F}) {
        vault(gilt, {x - 0.04F, x + 0.04F}, 0.014F);
        for (const float angle : spread(5, 30.0F, 150.0F)) {
            const glm::vec3 out{0, dial(angle).y, dial(angle).x};
            add_stud(kit, gilt * 1.15F, glm::vec3(x, 0, 0.26F) + out * glm::vec3(0, 0.212F, 0.272F), 0.018F, out);
        }
    }
}

void add_coffer_body(Kit& kit, const PropColours& c) {
    const Paint gilt(Finish::metal, c.trim);
    for (const float y : {0.14F, 0.255F, 0.37F}) {
        kit.box({Finish::wood, c.main}, kUp * y, {0.89F, 0.115F, 0.52F}, 0.01F);
    }
    kit.box(gilt * 0.9F, kUp * 0.075F, {0.93F, 0.05F, 0.56F}, 0.012F);
    kit.box(gilt * 0.9F, kUp * 0.425F, {0.93F, 0.04F, 0.555F}, 0.01F);
    for (const float side : kBothSides) {
        kit.box(gilt, {side * 0.33F, 0.25F, 0}, {0.08F, 0.32F, 0.545F}, 0.0F);
        const auto fine = kit.details();
        for (const float z : kBothSides) {
            kit.ball(gilt, {side * 0.415F, 0.04F, z * 0.235F}, {0.06F, 0.04F, 0.06F}, 7);
            add_stud(kit, gilt * 1.15F, {side * 0.33F, 0.25F + z * 0.08F, 0.272F}, 0.018F);
        }
        const auto handle = axis_across(kit, {side * 0.456F, 0.27F, 0});
        kit.ring(gilt, {}, 0.06F, 0.012F, 8);
    }
    const auto lock = kit.at({.at = {0, 0.33F, 0.266F}});
    kit.slab(gilt * 1.1F, mirrored({{0.085F, 0.09F}, {0.095F, -0.04F}, {0, -0.14F}}), 0.036F, 0.012F, Edge::keen);
    add_stud(kit, glow(c.accent, 1.8F), {0, 0.03F, 0.012F}, 0.03F);
    add_patch(kit, kGloom, {0, -0.05F, 0.02F}, {0.018F, 0.055F});
    kit.shade_foot(0.2F);
}

void model_coffer(Kit& kit, const PropColours& c) {
    add_coffer_body(kit, c);
    const auto hinge = kit.at({.at = {0, 0.447F, -0.26F}});
    add_coffer_lid(kit, c);
}

/// Emptied but for a few coins. Its lid stands above the coffer's box, and clear of the wall.
void model_open_coffer(Kit& kit, const PropColours& c) {
    add_coffer_body(kit, c);
    const Paint lining(Finish::cloth, 0x503060);
    kit.polygon(
        lining.fading(lining * 0.3F, kFront * 0.22F, kFront * -0.22F),
        {{-0.41F, 0.447F, 0.225F}, {0.41F, 0.447F, 0.225F}, {0.41F, 0.447F, -0.225F}, {-0.41F, 0.447F, -0.225F}});
    for (int coin = 0; coin < 5; ++coin) {
        const auto fine = kit.details();
        const glm::vec3 at{kit.rng.range(-0.35F, 0.35F), 0.447F, kit.rng.range(-0.05F, 0.18F)};
        kit.lathe(kBrass.glowing(0.3F), at, {{0.028F, 0}, {0.028F, 0.008F}, {0, 0.009F}}, 7);
    }
    const auto hinge = kit.at({.at = {0, 0.465F, -0.172F}, .pitch = -64});
    add_coffer_lid(kit, c);
}

}  // namespace

std::vector<Recipe> crypt_recipes() {
    using enum PropShape;
    constexpr Colour kAlabaster{0xb8bcc8};
    constexpr Colour kGreyStone{0x80889c};
    constexpr PropColours kLacquered{{0xa83c40}, kGilt, {0x58e0c8}};
    return {
        {urn, "urn", model_urn, {{0x3c78b0}, kGreyStone, kGilt}, {-24, 12}},
        {statue, "statue", model_statue, {kAlabaster, kGreyStone, kColdLight}, {-18, 6, 0, 1.15F}},
        {tomb, "tomb", model_tomb, {kAlabaster, kGreyStone, kColdLight}},
        {coffer, "coffer", model_coffer, kLacquered, {-28, 20}},
        {open_coffer, "open_coffer", model_open_coffer, kLacquered, {-28, 20}},
    };
}

}  // namespace wildseed::props::house
