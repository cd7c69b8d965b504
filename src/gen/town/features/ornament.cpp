#include "gen/town/features/recipes.hpp"

// Things from the garden, as big as they seemed to a child.
namespace wildseed::town::features {
namespace {

constexpr Paint kVerdigris{Finish::metal, 0x68b0a0};

void add_wild_growth(Yard& yard, glm::vec3 centre, float size, Colour bloom) {
    add_bush(yard, {centre, glm::vec3(1, 0.7F, 1) * size, 130, 0.07F + size * 0.12F, 22, bloom});
}

void make_giant_can(Yard& yard) {
    yard.claim({5.4F, 5}, 6.4F);
    add_wild_growth(yard, {4, 0.3F, -1}, 1.2F, kBlooms[2]);
    const auto frame = yard.at({.at = {-1, -0.5F, -1.2F}, .roll = -9, .scale = glm::vec3(18)});
    yard.solid_bar(kUp * 0.03F, kUp * 0.16F, 0.118F);
    yard.solid_bar({0.1F, 0.05F, 0}, {0.32F, 0.29F, 0}, 0.022F);
    yard.solid_bar({-0.115F, 0.05F, 0}, {-0.21F, 0.17F, 0}, 0.012F);
    if (yard.level == Level::plan) {
        return;
    }
    const props::Recipe& can = props::recipe_of(PropShape::watering_can);
    can.build(yard.kit, can.colours);
    yard.kit.lathe(kVerdigris, {}, {{0.127F, -0.06F}, {0.125F, 0}}, 16);
    add_bush(yard, {kUp * 0.265F, {0.08F, 0.04F, 0.08F}, 150, 0.013F, 24, kBlooms[1]});
    const auto side = yard.kit.at({.yaw = -48});
    add_ivy(yard, {0, 0.02F, 0.128F}, {0, 0.24F, 0.108F}, 0.06F, 0.01F);
}

void make_giant_sundial(Yard& yard) {
    constexpr float kRadius = 3.6F;
    constexpr glm::vec3 kDial{0, 1.15F, -1.1F};
    yard.claim({5, 5}, 6.4F);
    add_wild_growth(yard, {-3, 0.3F, 1}, 1.1F, kBlooms[4]);
    add_wild_growth(yard, {3.1F, 0.4F, -2.8F}, 1.3F, kBlooms[3]);
    for (const glm::vec2 reach : {glm::vec2(3.3F, 1.6F), {2.5F, 2.6F}, {1.4F, 3.4F}}) {
        const glm::vec3 fall = glm::vec3(0, -0.276F, 0.961F) * reach.x;
        yard.solid_slab(kDial + fall, kDial - fall, reach.y, 3);
    }
    const auto frame = yard.at({.at = kDial, .pitch = 16});
    yard.solid_bar({0, 0, 2.4F}, {0, 4, -2.1F}, 0.25F);
    yard.solid_bar({0, 0, -1.2F}, {0, 3.6F, -1.8F}, 0.25F);
    if (yard.level == Level::plan) {
        return;
    }
    Kit& kit = yard.kit;
    const int sides = yard.by_level(28, 24, 14);
    kit.lathe(yard.dressed() * 0.92F, {},
              {{2.9F, -3.4F}, {2.9F, -0.9F}, {kRadius, -0.6F}, {kRadius, -0.08F}, {kRadius - 0.3F, 0}}, sides);
    kit.lathe(kVerdigris, {}, {{kRadius - 0.3F, 0}, {0, 0}}, sides);
    {
        const auto fin = props::house::side_view(kit);
        kit.slab(props::house::kBrass, {{2.6F, 0}, {-2.3F, 4.5F}, {-1.9F, 3.2F}, {-1, 2.2F}, {-0.9F, 1}, {-1.7F, 0}},
                 0.3F, 0.08F, props::Edge::keen);
    }
    if (yard.level == Level::far) {
        return;
    }
    const Paint gilt = props::house::kBrass;
    kit.lathe(gilt, kUp * 0.02F, {{2.3F, 0}, {2.2F, 0}}, sides);
    const auto face = props::lying_flat(kit, 0.02F);
    for (const float angle : circle(13, 90.0F)) {
        add_stroke(kit, gilt, dial(angle) * 2.45F, dial(angle) * 3.1F, 0.2F);
        add_stroke(kit, kVerdigris * 0.7F, dial(angle) * 0.6F, dial(angle) * 2.1F, 0.05F);
    }
}

void make_giant_snail(Yard& yard) {
    yard.claim({5.4F, 5}, 6.2F);
    add_wild_growth(yard, {-2.6F, 0.3F, 0.6F}, 1.0F, kBlooms[0]);
    const auto frame = yard.at({.at = kFront * -1.2F});
    yard.solid_bar({-3, 0, 0}, {2.6F, 0.4F, 0}, 1.0F);
    yard.solid_bar({2.8F, 0.6F, 0}, {3.5F, 3, 0}, 0.8F);
    yard.solid_bar({-0.9F, 2, 0}, {-0.6F, 3.8F, 0}, 1.5F);
    if (yard.level == Level::plan) {
        return;
    }
    const Paint stone = yard.dressed().as(Finish::rock);
    add_sweep(
        yard, stone.tinted({0x6c9060}, 0.45F).fading(stone, {}, kUp * 2.0F),
        yard.by_level<glm::ivec2>({12, 20}, {7, 9}, {4, 5}),
        [](float t) {
            const glm::vec3 foot = bend({-5.2F, -0.3F, 0}, {-1, 0.3F, 0}, {1.4F, 0.3F, 0}, t * 2);
            const glm::vec3 neck = bend({1.4F, 0.3F, 0}, {3.4F, 0.3F, 0}, {3.7F, 3.9F, 0}, t * 2 - 1);
            return glm::vec4(t < 0.5F ? foot : neck, 1.15F * swell(t, 0.4F) + 0.01F);
        },
        1.15F);
    const Paint shell = Paint(Finish::plaster, 0xd89868).fading({Finish::plaster, 0xf4dcb0}, kUp * 1.0F, kUp * 6.0F);
    add_sweep(
        yard, shell, yard.by_level<glm::ivec2>({12, 56}, {6, 24}, {4, 12}),
        [](float t) {
            const float size = exponential(-2.1F * t);
            return glm::vec4(glm::vec3(-0.7F, 3.1F, 0) + dial(-25 - t * 860) * 2.1F * size,
                             1.25F * size * ramp(-0.06F, 0.06F, t) * (1 + 0.025F * cosine(t * kTau * 28)));
        },
        1.3F);
    yard.kit.ball(shell * 0.8F, {-0.7F, 3.1F, 0}, {1.5F, 1.5F, 0.25F}, 8);
    if (yard.level == Level::far) {
        return;
    }
    for (const float side : kBothSides) {
        const glm::vec3 tip{4.3F, 5.4F, side * 0.85F};
        add_sweep(yard, stone, yard.by_level<glm::ivec2>({6, 4}, {3, 2}, {}), [&](float t) {
            return glm::vec4(bend({3.6F, 3.2F, side * 0.25F}, {3.7F, 4.7F, side * 0.4F}, tip, t), 0.2F - 0.09F * t);
        });
        yard.kit.ball(stone, tip, glm::vec3(0.28F), 8);
    }
    add_bush(yard, {{-1.2F, 4.85F, 0}, {1.0F, 0.4F, 0.9F}, 120, 0.17F, 16, kBlooms[3]});
}

/// On its side, and still growing what it spilled.
void make_giant_flowerpot(Yard& yard) {
    yard.claim({5, 5}, 5);
    add_wild_growth(yard, {-2.9F, 0.4F, 2.2F}, 1.3F, kBlooms[0]);
    add_wild_growth(yard, {2.9F, 0.3F, 2.4F}, 1.0F, kBlooms[2]);
    add_wild_growth(yard, {-0.8F, 4.2F, -0.8F}, 1.0F, kBlooms[1]);
    for (const float side : kBothSides) {
        yard.solid_slab({side * 2.55F, 3.3F, 1.4F}, {side * 1.85F, 2.6F, -4}, 0.3F, 4);
        yard.solid_slab({side * 1.0F, 4.6F, 1.4F}, {side * 0.7F, 3.4F, -4}, 1.0F, 0.4F);
    }
    yard.solid_box({0, 1.1F, -3.9F}, {3.6F, 4.2F, 0.4F});
    if (yard.level == Level::plan) {
        return;
    }
    const int sides = yard.by_level(24, 20, 12);
    const auto fallen = yard.kit.at({.at = {0, 1.4F, -4.1F}, .pitch = 86});
    yard.kit.lathe(kTerracotta, {}, {{0.4F, 0}, {2.0F, 0}, {2.65F, 4.5F}, {2.95F, 4.55F}, {3.05F, 5.6F}, {2.6F, 5.6F}},
                   sides);
    yard.kit.lathe((kTerracotta * 0.8F).shaded(0.8F), {}, {{2.6F, 5.6F}, {1.8F, 0.3F}, {0.4F, 0.3F}, {0.4F, 0}}, sides);
}

}  // namespace

void make_ornament(Yard& yard) {
    constexpr std::array kShapes{make_giant_can, make_giant_sundial, make_giant_snail, make_giant_flowerpot};
    constexpr std::array<glm::vec3, 4> kLoot{{{1.4F, 0, 2}, {1.5F, 0, 3.3F}, {0.6F, 0, 1.7F}, {0, 0, -0.8F}}};
    kShapes[yard.shape](yard);
    yard.spot_before(Spot::Kind::loot, kLoot[yard.shape], 1.15F);
    if (yard.level == Level::fine) {
        for (const float angle : spread(12, 40.0F, 320.0F)) {
            add_tuft(yard, around(angle) * yard.kit.rng.range(3.0F, 4.4F), 0.7F);
        }
    }
}

}  // namespace wildseed::town::features
