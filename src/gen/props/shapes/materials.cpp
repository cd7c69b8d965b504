#include "gen/props/shapes/pieces.hpp"

namespace wildseed::props {
namespace {

void model_log(Kit& kit, const PropColours& c) {
    const Paint bark(Finish::wood, c.main);
    add_log(kit, bark, c.trim, {0, 0.13F, -0.3F}, {0, 0.13F, 0.3F}, 0.13F, 12);
    const auto fine = kit.details();
    add_log(kit, bark, c.trim, {0.02F, 0.2F, -0.04F}, {0.05F, 0.32F, -0.1F}, 0.042F, 7);
    for (const float angle : circle(8, 10.0F)) {
        const glm::vec3 out = dial(angle) * 0.122F + kUp * 0.13F;
        const float start = kit.rng.range(-0.28F, -0.08F);
        kit.tube(
            bark * 0.8F,
            {{out + kFront * start, 0}, {out + kFront * (start + 0.18F), 0.018F}, {out + kFront * (start + 0.36F), 0}},
            {4});
    }
    kit.leaf({Finish::leaf, c.accent}, {0.07F, 0.28F, -0.08F}, {0.19F, 0.36F, -0.08F}, 0.07F, {0, 0.6F, 1});
}

void model_stick(Kit& kit, const PropColours& c) {
    const Paint bark(Finish::wood, c.main);
    kit.tube(bark,
             {{-0.3F, 0, 0, 0.026F}, {-0.1F, 0, 0.02F, 0.023F}, {0.08F, 0, -0.01F, 0.021F}, {0.3F, 0, 0.025F, 0.015F}},
             {7, 2});
    kit.tube(bark, {{-0.02F, 0, 0, 0.017F}, {0.06F, 0, -0.07F, 0.014F}, {0.17F, 0, -0.12F, 0.011F}}, {6, 2});
    kit.rod(bark, {-0.16F, 0, 0.02F}, {-0.11F, 0, 0.08F}, 0.012F, 5);
    kit.leaf({Finish::leaf, c.accent}, {0.06F, 0.005F, -0.07F}, {0.05F, 0.02F, -0.21F}, 0.075F);
}

void model_plank(Kit& kit, const PropColours& c) {
    const Paint wood(Finish::wood, c.main);
    kit.box(wood * 0.88F, {0, 0.025F, 0.06F}, {0.7F, 0.05F, 0.18F}, 0.008F);
    const auto top = kit.at({.at = {0, 0.075F, -0.04F}, .yaw = 12});
    kit.box(wood, {}, {0.7F, 0.05F, 0.18F}, 0.008F);
    const auto fine = kit.details();
    for (const float x : {-0.28F, 0.28F}) {
        for (const float z : {-0.04F, 0.04F}) {
            kit.lathe({Finish::plain, c.trim}, {x, 0.025F, z}, {{0.014F, 0}, {0, 0.005F}}, 6);
        }
    }
}

void model_stone(Kit& kit, const PropColours& c) {
    kit.rock({Finish::rock, c.main}, {0, 0.08F, 0}, {0.13F, 0.1F, 0.11F}, 7);
    kit.rock({Finish::rock, c.trim}, {0.12F, 0.035F, 0.06F}, {0.055F, 0.042F, 0.05F}, 6);
}

void model_flint(Kit& kit, const PropColours& c) {
    const auto flat = lying_flat(kit);
    const Paint flint = Paint(Finish::glass, c.main).fading({Finish::glass, c.trim}, {0, -0.05F, 0}, {0, 0.14F, 0});
    kit.slab(flint,
             {{0.005F, 0.11F},
              {0.038F, 0.05F},
              {0.06F, -0.01F},
              {0.052F, -0.06F},
              {0.012F, -0.088F},
              {-0.04F, -0.07F},
              {-0.06F, -0.02F},
              {-0.036F, 0.055F}},
             0.045F, 0.03F, Edge::keen);
}

void model_ore(Kit& kit, const PropColours& c) {
    constexpr glm::vec3 kRadii{0.125F, 0.105F, 0.115F};
    kit.rock({Finish::rock, c.main}, {}, kRadii, 6);
    const auto fine = kit.details();
    for (const float angle : circle(8, 15.0F)) {
        const glm::vec3 out = direction_of(around(angle) + kUp * (0.55F + 0.6F * sine(angle * 0.0698F)));
        kit.rock(Paint(Finish::metal, c.accent), out * kRadii * 0.84F, glm::vec3(kit.rng.range(0.032F, 0.046F)), 5);
    }
}

void model_ingot(Kit& kit, const PropColours& c) {
    const Paint metal(Finish::metal, c.main);
    const auto tier = [](float inset, float y) {
        const float x = 0.14F - inset;
        const float z = 0.066F - inset;
        return std::vector<glm::vec3>{{-x, y, z}, {x, y, z}, {x, y, -z}, {-x, y, -z}};
    };
    const std::array tiers{tier(0.0F, 0.0F), tier(0.018F, 0.066F), tier(0.027F, 0.074F)};
    for (std::size_t i = 0; i < 4; ++i) {
        for (std::size_t row = 0; row < 2; ++row) {
            kit.polygon(metal * (row == 0 ? 0.94F : 1.2F),
                        {tiers[row][i], tiers[row][(i + 1) % 4], tiers[row + 1][(i + 1) % 4], tiers[row + 1][i]});
        }
    }
    kit.polygon(metal, tiers[2]);
    kit.polygon(metal, {tiers[0].rbegin(), tiers[0].rend()});
    kit.polygon(metal * 0.78F, {{-0.045F, 0.075F, 0}, {0, 0.075F, 0.022F}, {0.045F, 0.075F, 0}, {0, 0.075F, -0.022F}});
}

void model_coal(Kit& kit, const PropColours& c) {
    const Paint coal = Paint(Finish::glass, c.main).fading({Finish::glass, c.trim}, kUp * 0.03F, kUp * 0.2F);
    kit.rock(coal, {-0.01F, 0.075F, -0.03F}, {0.085F, 0.09F, 0.075F}, 5);
    kit.rock(coal, {0.085F, 0.04F, 0.03F}, {0.06F, 0.05F, 0.055F}, 5);
    kit.rock(coal, {-0.04F, 0.035F, 0.075F}, {0.055F, 0.042F, 0.05F}, 5);
}

/// A soft block, with a slice cut from it and a thumb pressed into it.
void model_clay(Kit& kit, const PropColours& c) {
    const Paint clay(Finish::plaster, c.main);
    kit.box(clay, {-0.02F, 0.062F, 0}, {0.16F, 0.124F, 0.14F}, 0.028F);
    for (const glm::vec2 dent : {glm::vec2(-0.045F, 0.012F), {-0.002F, -0.012F}}) {
        const auto fine = kit.details();
        const auto press = kit.at({.at = {dent.x, 0.1245F, dent.y}, .yaw = 20, .scale = {0.8F, 1, 1.25F}});
        kit.lathe((clay * 0.78F).fading(clay * 1.05F, kFront * -0.02F, kFront * 0.03F), {}, {{0.02F, 0}, {0, 0}}, 10);
    }
    const auto slice = kit.at({.at = {0.098F, 0.058F, 0.004F}, .yaw = -8, .roll = 20});
    kit.box(clay * 1.06F, {}, {0.036F, 0.12F, 0.135F}, 0.012F);
}

void model_brick(Kit& kit, const PropColours& c) {
    const Paint brick(Finish::rock, c.main);
    kit.box(brick, {0, 0.04F, 0}, {0.24F, 0.08F, 0.125F}, 0.008F);
    for (const float x : spread(3, -0.068F, 0.068F)) {
        kit.lathe({Finish::plain, c.trim}, {x, 0.0808F, 0}, {{0.021F, 0}, {0, 0}}, 10);
    }
}

void model_fibre(Kit& kit, const PropColours& c) {
    const Paint straw =
        Paint(Finish::plain, c.main).fading({Finish::plain, c.accent}, kAcross * -0.1F, kAcross * 0.25F);
    for (const float angle : circle(11)) {
        const glm::vec3 out = glm::vec3(0, dial(angle).y * 0.5F, dial(angle).x) * kit.rng.range(0.7F, 1.1F);
        const float length = kit.rng.range(0.2F, 0.27F);
        kit.tube(straw * kit.rng.range(0.88F, 1.08F),
                 {{out * 0.06F - kAcross * 0.18F, 0.008F},
                  {out * 0.02F - kAcross * 0.04F, 0.012F},
                  {out * 0.05F + kAcross * 0.1F, 0.014F},
                  {out * 0.12F + kAcross * length, 0}},
                 {4, 2});
    }
    add_binding(kit, {Finish::plain, c.trim}, kAcross * -0.07F, kAcross * -0.015F, 0.038F, 2);
}

void model_rope(Kit& kit, const PropColours& c) {
    const Paint hemp(Finish::plain, c.main);
    for (const float y : spread(3, 0.018F, 0.082F)) {
        kit.ring(hemp * (0.84F + y * 2), {y * 0.1F, y, 0}, 0.11F - y * 0.12F, 0.019F, 18);
    }
    kit.tube(hemp,
             {{-0.1F, 0.02F, 0.04F, 0.018F},
              {-0.04F, 0.018F, 0.14F, 0.018F},
              {0.07F, 0.018F, 0.17F, 0.018F},
              {0.15F, 0.018F, 0.14F, 0.018F}},
             {6, 3});
    add_binding(kit, {Finish::plain, c.trim}, {0.11F, 0.018F, 0.158F}, {0.14F, 0.018F, 0.146F}, 0.023F, 1);
    const auto tie = kit.at({.at = {0.103F, 0.05F, 0}, .pitch = 90, .scale = {0.6F, 1, 1}});
    for (const float y : {-0.011F, 0.011F}) {
        kit.ring({Finish::plain, c.trim}, kUp * y, 0.052F, 0.012F, 10);
    }
}

void model_cloth(Kit& kit, const PropColours& c) {
    const Paint cloth(Finish::cloth, c.main);
    const auto drape = [](float u, float v) {
        return glm::vec3((u - 0.5F) * 0.3F, 0.004F + 0.008F * (1 + sine(v * 8.0F + u * 2)), 0.22F - v * 0.22F);
    };
    kit.sheet(cloth * 0.95F, {3, 6}, drape);
    kit.rod(cloth, {-0.15F, 0.062F, 0}, {0.15F, 0.062F, 0}, 0.062F, 14);
    const auto fine = kit.details();
    const Paint stripe(Finish::cloth, c.trim);
    for (const float u : {0.12F, 0.8F}) {
        kit.sheet(stripe, {1, 6}, [&](float s, float v) { return drape(u + s * 0.08F, v) + kUp * 0.002F; });
        kit.rod(stripe, {(u - 0.5F) * 0.3F, 0.062F, 0}, {(u - 0.42F) * 0.3F, 0.062F, 0}, 0.0635F, 14);
    }
    for (const float side : kBothSides) {
        const auto end = kit.along({side * 0.151F, 0.062F, 0}, {side, 0.062F, 0});
        for (const float radius : {0.022F, 0.045F}) {
            kit.lathe(cloth * 0.66F, {}, {{radius, 0}, {radius - 0.008F, 0}}, 12);
        }
    }
}

void model_hide(Kit& kit, const PropColours& c) {
    const auto flat = lying_flat(kit);
    const std::vector<glm::vec2> pelt = mirrored({{0, 0.29F},
                                                  {0.06F, 0.27F},
                                                  {0.09F, 0.19F},
                                                  {0.21F, 0.24F},
                                                  {0.25F, 0.17F},
                                                  {0.16F, 0.08F},
                                                  {0.15F, -0.06F},
                                                  {0.26F, -0.17F},
                                                  {0.21F, -0.25F},
                                                  {0.1F, -0.19F},
                                                  {0.035F, -0.22F},
                                                  {0, -0.31F}});
    kit.slab({Finish::plaster, c.main}, pelt, 0.025F, 0.018F, Edge::soft);
    kit.ball({Finish::plaster, c.trim}, {0, 0, 0.008F}, {0.088F, 0.16F, 0.012F}, 12);
    const auto fine = kit.details();
    for (const glm::vec2 spot : mirrored({{0.035F, 0.07F}, {0.045F, 0}, {0.03F, -0.07F}})) {
        kit.ball({Finish::plain, c.accent}, {spot, 0.017F}, {0.014F, 0.018F, 0.004F}, 6);
    }
}

void model_wool(Kit& kit, const PropColours& c) {
    const Paint fleece(Finish::plaster, c.main);
    kit.ball(fleece, {0, 0.11F, 0}, {0.095F, 0.085F, 0.09F}, 10);
    for (const float angle : circle(7)) {
        kit.ball(fleece * kit.rng.range(0.93F, 1.0F), around(angle) * 0.09F + kUp * 0.055F,
                 glm::vec3(kit.rng.range(0.05F, 0.062F)), 9);
    }
    const auto fine = kit.details();
    for (const float angle : circle(4, 25.0F)) {
        kit.ball(fleece, around(angle) * 0.06F + kUp * 0.145F, glm::vec3(kit.rng.range(0.04F, 0.05F)), 9);
    }
}

void model_feather(Kit& kit, const PropColours& c) {
    const auto flat = lying_flat(kit);
    const Paint vane =
        Paint(Finish::plain, c.main).fading({Finish::plain, c.accent}, kAcross * -0.01F, kAcross * 0.12F);
    kit.slab(vane,
             {{-0.085F, 0},
              {-0.06F, 0.034F},
              {-0.01F, 0.052F},
              {-0.012F, 0.03F},
              {0.015F, 0.057F},
              {0.08F, 0.056F},
              {0.13F, 0.04F},
              {0.165F, 0.016F},
              {0.125F, -0.012F},
              {0.07F, -0.032F},
              {0.04F, -0.014F},
              {0.045F, -0.037F},
              {-0.01F, -0.041F},
              {-0.06F, -0.028F}},
             0.008F, 0.006F, Edge::soft);
    kit.tube({Finish::plain, c.trim},
             {{-0.15F, -0.012F, 0.003F, 0.004F},
              {-0.05F, 0.003F, 0.004F, 0.0055F},
              {0.05F, 0.011F, 0.004F, 0.004F},
              {0.14F, 0.015F, 0.004F, 0}},
             {5, 2});
}

void model_bone(Kit& kit, const PropColours& c) {
    const Paint bone(Finish::plain, c.main);
    kit.tube(bone, {{-0.13F, 0, 0, 0.031F}, {0, 0, 0, 0.02F}, {0.13F, 0, 0, 0.031F}}, {8, 3});
    for (const float x : kBothSides) {
        for (const float z : kBothSides) {
            kit.ball(bone, {x * 0.14F, 0, z * 0.026F}, glm::vec3(0.036F), 10);
        }
    }
}

void model_fang(Kit& kit, const PropColours& c) {
    const Paint ivory =
        Paint(Finish::glass, c.trim).fading({Finish::glass, c.main}, kAcross * -0.07F, kAcross * -0.01F);
    kit.tube(ivory,
             {{-0.07F, 0, 0, 0.024F}, {-0.025F, 0, 0.016F, 0.028F}, {0.03F, 0, 0.012F, 0.019F}, {0.08F, 0, -0.028F, 0}},
             {10, 3, 0.8F});
    kit.tube({Finish::plain, c.accent},
             {{-0.092F, 0, -0.012F, 0.012F}, {-0.078F, 0, -0.004F, 0.026F}, {-0.06F, 0, 0.005F, 0.029F}},
             {10, 1, 0.85F, kUp});
}

void model_crystal(Kit& kit, const PropColours& c) {
    const Paint crystal = Paint(Finish::glass, c.main).glowing(0.45F);
    kit.gem(crystal, {}, {0.015F, 0.26F, 0}, 0.052F);
    kit.gem(crystal * 0.92F, {0.02F, 0, 0.01F}, {0.115F, 0.15F, 0.02F}, 0.036F);
    kit.gem(crystal * 0.92F, {-0.02F, 0, 0.01F}, {-0.09F, 0.12F, 0.045F}, 0.031F);
    kit.rock({Finish::rock, c.trim}, {0, 0.01F, 0.005F}, {0.075F, 0.032F, 0.065F}, 6);
}

void model_resin(Kit& kit, const PropColours& c) {
    const Paint amber =
        Paint(Finish::glass, c.main).glowing(0.2F).fading({Finish::glass, c.accent}, kUp * 0.09F, kUp * 0.01F);
    kit.lathe(amber, {},
              {{0, 0},
               {0.03F, 0.003F},
               {0.05F, 0.02F},
               {0.056F, 0.045F},
               {0.047F, 0.073F},
               {0.026F, 0.1F},
               {0.01F, 0.125F},
               {0, 0.145F}},
              14);
    kit.ball(amber, {0.062F, 0.018F, 0.02F}, {0.024F, 0.02F, 0.024F}, 10);
}

}  // namespace

std::vector<Recipe> material_recipes() {
    using enum PropShape;
    return {
        {log, "log", model_log, {{0x94623c}, kHeartwood, kLeafGreen}, {-42, 26}},
        {stick, "stick", model_stick, {{0xa87448}, kHeartwood, kLeafGreen}, kLyingAslant},
        {plank, "plank", model_plank, {{0xe0b070}, kIron, kIron}, {34, 44}},
        {stone, "stone", model_stone, {{0xacb0bc}, {0xb8b0a4}, kLeafGreen}},
        {flint, "flint", model_flint, {{0x505c78}, {0x94a4c0}, kCream}, {-10, 70, -30}},
        {ore, "ore", model_ore, {{0x80808f}, {0x80808f}, {0xf09858}}},
        {ingot, "ingot", model_ingot, {{0xc0ccdc}, kIron, kIron}, {32, 34}},
        {coal, "coal", model_coal, {{0x44445a}, {0x8084a4}, kIron}},
        {clay, "clay", model_clay, {{0xd49c80}, kIron, kIron}, {-24, 30}},
        {brick, "brick", model_brick, {{0xd8704c}, {0x803c30}, kIron}, {32, 34}},
        {fibre, "fibre", model_fibre, {{0x98bc54}, {0xa87448}, {0xdcdc84}}, kLyingAslant},
        {rope, "rope", model_rope, {{0xe0bc7c}, {0xa8603c}, kIron}, {-20, 42}},
        {cloth, "cloth", model_cloth, {{0x58a8a0}, kCream, kIron}, {-32, 36}},
        {hide, "hide", model_hide, {{0xb87c48}, {0xd4a068}, kCream}, kFromAbove},
        {wool, "wool", model_wool, {{0xfcf6ec}, kCream, kCream}},
        {feather, "feather", model_feather, {{0xfcf8f0}, {0xd8c8a8}, {0x58a8dc}}, {0, 72, 42}},
        {bone, "bone", model_bone, {{0xf8eed4}, kCream, kCream}, {0, 66, 42}},
        {fang, "fang", model_fang, {{0xfffaf0}, {0xe8d0a0}, {0xb87860}}, {0, 70, -58}},
        {crystal, "crystal", model_crystal, {{0x58c8f0}, {0x787c94}, kCream}, {-12, 14}},
        {resin, "resin", model_resin, {{0xe88820}, kCream, {0xffc848}}, {-12, 12}},
    };
}

}  // namespace wildseed::props
