#include "gen/props/house/wares.hpp"
#include "gen/town/features/recipes.hpp"

// Pieces of the dreamer's real garden, just as they were left. They keep their own colours, wherever they turn up.
namespace wildseed::town::features {
namespace {

constexpr float kLawnRadius = 1.95F;
constexpr float kLawnHeight = 0.06F;
constexpr Paint kGardenWhite{Finish::wood, 0xfaf6ec};
constexpr Paint kGardenBlue{Finish::wood, 0x80b8d8};
constexpr Colour kRose{0xf06888};

void add_daisies(Yard& yard) {
    for (int i = 0; i < 22; ++i) {
        const glm::vec3 at = around(static_cast<float>(i) * 137.5F) * yard.kit.rng.range(0.8F, kLawnRadius - 0.15F);
        if (std::abs(at.x) > 0.6F) {
            props::add_blossom(yard.kit, {Finish::leaf, 0xffffff}, at + kUp * (kLawnHeight + 0.04F), kUp + at * 0.1F,
                               0.05F);
        }
    }
}

/// Mown in stripes, and cut out with a spade.
void add_lawn(Yard& yard, float height) {
    constexpr Paint kMown{Finish::plaster, 0x80bc54};
    yard.claim(glm::vec2(2.0F), height);
    yard.light(kUp * 2.0F + kFront, 5, kLampGlow * 0.7F);
    if (yard.level == Level::plan) {
        return;
    }
    const int stripes = yard.by_level(10, 6, 3);
    const float step = 180.0F / static_cast<float>(stripes);
    for (int i = 0; i < stripes; ++i) {
        const auto rim = [&](int edge, float side) {
            return around(side * step * static_cast<float>(i + edge)) * kLawnRadius + kUp * kLawnHeight;
        };
        yard.kit.polygon(kMown * (i % 2 == 0 ? 1.0F : 0.9F), {rim(0, -1), rim(0, 1), rim(1, 1), rim(1, -1)});
    }
    if (yard.level > Level::far) {
        yard.kit.lathe(kSoil, {}, {{kLawnRadius, -kFooting}, {kLawnRadius, kLawnHeight}}, yard.by_level(20, 24, 0));
    }
    if (yard.level == Level::fine) {
        add_daisies(yard);
    }
}

void add_brick_path(Yard& yard) {
    const Paint brick(Finish::plaster, 0xc87858);
    add_box(yard, Level::coarse, yard.level == Level::fine ? kCanvas.as(Finish::plaster) * 0.75F : brick, kUp * 0.04F,
            {1.06F, 0.08F, 3.7F});
    if (yard.level < Level::fine) {
        return;
    }
    const auto ground = props::lying_flat(yard.kit, 0.085F);
    bool offset = false;
    for (const float y : spread(20, -1.75F, 1.75F)) {
        const std::vector<float> joints =
            offset ? std::vector{-0.52F, -0.35F, 0.0F, 0.35F, 0.52F} : std::vector{-0.52F, -0.17F, 0.17F, 0.52F};
        for (std::size_t i = 0; i + 1 < joints.size(); ++i) {
            add_patch(yard.kit, brick * yard.kit.rng.range(0.85F, 1.12F), {(joints[i] + joints[i + 1]) / 2, y, 0},
                      {joints[i + 1] - joints[i] - 0.018F, 0.165F});
        }
        offset = !offset;
    }
}

/// Hinged at the origin.
void add_picket_gate(Yard& yard) {
    constexpr float kWide = 1.2F;
    if (yard.level < Level::fine) {
        yard.kit.box(kGardenBlue, {kWide / 2, 0.6F, 0}, {kWide, 0.95F, 0.04F});
        return;
    }
    for (const float x : spread(7, 0.07F, kWide - 0.07F)) {
        const auto picket = yard.kit.at({.at = kAcross * x});
        yard.kit.slab(kGardenBlue * yard.kit.rng.range(0.95F, 1.05F),
                      arched(0.055F, 0.14F, 0.95F + 0.2F * sine(x / kWide * kPi), 3), 0.03F, 0.008F, props::Edge::keen);
    }
    for (const float y : {0.32F, 0.84F}) {
        yard.kit.box(kGardenBlue * 0.9F, {kWide / 2, y, -0.03F}, {kWide, 0.08F, 0.035F}, 0.0F);
        yard.kit.box(kIronwork, {0.14F, y, 0.02F}, {0.32F, 0.035F, 0.012F}, 0.0F);
    }
    yard.kit.beam(kGardenBlue * 0.9F, {0.05F, 0.34F, -0.03F}, {kWide - 0.05F, 0.82F, -0.03F}, {0.07F, 0.03F}, kFront,
                  0.0F);
    add_circlet(yard, props::house::kBrass, {kWide - 0.1F, 0.82F, 0.03F}, 0.04F, 0.008F, 8);
}

/// From the left foot over to the right.
glm::vec3 on_rose_arch(float t) {
    constexpr float kSpring = 1.9F;
    const float over = std::clamp(t * 3 - 1, 0.0F, 1.0F);
    return dial(180 - over * 180) * 0.72F + kUp * kSpring * std::min({t * 3, 3 - t * 3, 1.0F});
}

void add_apple_tree(Yard& yard) {
    const auto trunk = [](float t) {
        return glm::vec4(bend({-1.15F, -0.5F, -0.3F}, {-1.35F, 1.8F, -0.3F}, {-0.8F, 3.7F, -0.3F}, t),
                         0.1F + 0.17F * square(1 - t));
    };
    const auto bough = [](float t) {
        return glm::vec4(bend({-1.15F, 2.1F, -0.3F}, {-0.7F, 3.05F, -0.2F}, {1.5F, 2.95F, -0.2F}, t),
                         0.12F - 0.075F * t);
    };
    yard.solid_bar(trunk(0), trunk(0.6F), 0.19F);
    for (const Path& limb : {Path(trunk), Path(bough)}) {
        add_sweep(yard, kBark, yard.by_level<glm::ivec2>({8, 7}, {4, 3}, {3, 2}), limb);
    }
    for (const glm::vec4 crown : {glm::vec4(-0.85F, 4.0F, -0.3F, 1.0F),
                                  {0.3F, 3.85F, -0.45F, 0.85F},
                                  {1.25F, 3.4F, -0.2F, 0.6F},
                                  {-0.6F, 3.55F, 0.5F, 0.65F},
                                  {-0.7F, 3.5F, -1.1F, 0.65F}}) {
        const glm::vec3 radii = glm::vec3(1, 0.68F, 1) * crown.w;
        add_bush(yard, {crown, radii, static_cast<int>(crown.w * 190), 0.14F, 20, {0xffd8e0}});
        if (yard.level == Level::far) {
            yard.kit.ball(kGreenery, crown, radii, 8);
        }
    }
}

void add_deck_chair(Yard& yard) {
    const auto sling = [](float u, float v) {
        return bend({0, 0.42F, 0.5F}, {0, 0.02F, -0.1F}, {0, 1.03F, -0.56F}, v) + kAcross * (u - 0.5F) * 0.54F;
    };
    yard.solid_box({0, 0.3F, -0.05F}, {0.66F, 0.6F, 1.1F});
    const int stripes = yard.by_level(7, 3, 1);
    for (int i = 0; i < stripes; ++i) {
        add_skin(yard, i % 2 == 0 ? Paint(Finish::cloth, 0xe86858) : kCanvas, {1, yard.by_level(8, 3, 2)},
                 [&](float u, float v) { return sling((static_cast<float>(i) + u) / static_cast<float>(stripes), v); });
    }
    const Paint beech = kDeal * 1.3F;
    for (const float x : {-0.31F, 0.31F}) {
        add_spar(yard, Level::coarse, beech, {x, 0, 0.42F}, {x, 1.08F, -0.6F}, 0.04F);
        add_spar(yard, Level::coarse, beech, {x * 0.9F, 0.44F, 0.54F}, {x * 0.9F, 0.02F, -0.72F}, 0.04F);
        add_spar(yard, Level::fine, beech, {x * 1.1F, 0.74F, -0.28F}, {x * 1.1F, 0.05F, -0.6F}, 0.035F);
    }
    for (const float end : {0.0F, 1.0F}) {
        add_spar(yard, Level::fine, beech, sling(-0.08F, end), sling(1.08F, end), 0.038F);
    }
    // A checked blanket has slipped half off.
    const auto blanket = [&](float u, float v) {
        const float over = std::max(u - 0.55F, 0.0F) / 0.45F;
        glm::vec3 point = sling(0.3F + std::min(u / 0.55F, 1.0F) * 0.83F, 0.04F + v * 0.55F) +
                          kUp * (0.035F + 0.09F * ramp(0.2F, 0.55F, u));
        point.x += 0.22F * over * over + 0.03F * over * sine(v * 14);
        point.y = mix(point.y + 0.012F * sine(v * 14 + u * 6), 0.03F, ramp(0.0F, 1.0F, over));
        return point;
    };
    for (int check = 0; check < yard.by_level(36, 0, 0); ++check) {
        const glm::ivec2 cell{check % 6, check / 6};
        const Paint wool =
            Paint(Finish::cloth, 0x5080a8).tinted({0xf0e8d0}, 0.38F * static_cast<float>(cell.x % 2 + cell.y % 2));
        add_skin(yard, wool, {2, 2}, [&](float u, float v) {
            return blanket((static_cast<float>(cell.x) + u) / 6, (static_cast<float>(cell.y) + v) / 6);
        });
    }
}

void add_side_table(Yard& yard) {
    constexpr float kTop = 0.52F;
    yard.solid_drum({}, 0.3F, kTop + 0.03F);
    if (yard.level < Level::coarse) {
        return;
    }
    Kit& kit = yard.kit;
    kit.lathe(kGardenWhite, kUp * kTop, {{0, -0.03F}, {0.31F, -0.03F}, {0.31F, 0}, {0, 0}}, 14);
    for (const float angle : circle(3)) {
        add_spar(yard, Level::coarse, kGardenWhite, around(angle) * 0.25F,
                 around(angle + 40) * 0.12F + kUp * (kTop - 0.02F), 0.03F);
    }
    if (yard.level < Level::fine) {
        return;
    }
    props::house::add_cup(kit, sized({0.14F, kTop, 0.1F}, 1.15F), props::house::kChina);
    // The book lies open, face down, to keep its place.
    for (const float side : kBothSides) {
        const auto half = kit.at({.at = {-0.1F, kTop + 0.055F, -0.02F}, .yaw = 110 + side * 90, .roll = -16});
        kit.box({Finish::plaster, 0x488868}, {0.07F, 0, 0}, {0.145F, 0.008F, 0.21F}, 0.0F);
        kit.box(props::house::kPaper, {0.068F, -0.012F, 0}, {0.13F, 0.018F, 0.195F}, 0.0F);
    }
}

}  // namespace

void make_garden_gate(Yard& yard) {
    add_lawn(yard, 2.95F);
    add_brick_path(yard);
    yard.spot(Spot::Kind::stand, {0, kLawnHeight, 1.4F}, kUp);
    yard.moving({.pivot = {-0.6F, 0, 0}, .motion = MovingPart::Motion::admits, .degrees = 80.0F},
                [&] { add_picket_gate(yard); });
    for (const float side : kBothSides) {
        yard.solid_box({side * 0.74F, 0.9F, 0}, {0.2F, 2.2F, 0.6F});
        add_box(yard, Level::coarse, kGardenWhite, {side * 0.68F, 0.55F, 0}, {0.12F, 1.3F, 0.12F}, 0.015F);
        add_sweep(yard, kGardenWhite, yard.by_level<glm::ivec2>({4, 24}, {3, 9}, {3, 6}),
                  [&](float t) { return glm::vec4(on_rose_arch(t) + kFront * side * 0.26F, 0.035F); });
        add_bush(yard, {{side * 1.15F, 0.28F, 0.25F}, {0.34F, 0.3F, 0.34F}, 50, 0.08F, 14, kBlooms[4]});
    }
    if (yard.level < Level::coarse) {
        return;
    }
    for (const float t : spread(19, 0.05F, 0.95F)) {
        const glm::vec3 at = on_rose_arch(t);
        add_spar(yard, Level::fine, kGardenWhite, at - kFront * 0.3F, at + kFront * 0.3F, 0.03F);
        // The rose has come up one side, and is feeling its way down the other.
        if (t < 0.74F) {
            const glm::vec3 out = direction_of(at - kUp * std::min(at.y, 1.9F));
            add_leaves(yard, {at + out * 0.1F, glm::vec3(0.2F, 0.22F, 0.34F), 32, 0.085F, t > 0.2F ? 9 : 3, kRose});
        }
    }
}

void make_garden_swing(Yard& yard) {
    add_lawn(yard, 4.8F);
    add_apple_tree(yard);
    yard.spot(Spot::Kind::stand, {0.45F, kLawnHeight, 1.4F}, {0.45F, 0.55F, -0.2F});
    yard.moving({.pivot = {0.45F, 2.88F, -0.2F}, .axis = kAcross, .motion = MovingPart::Motion::sways, .degrees = 9.0F},
                [&] {
                    yard.kit.box({Finish::wood, 0xe06050}, kUp * -2.32F, {0.68F, 0.045F, 0.26F}, 0.012F);
                    for (const float x : {-0.27F, 0.27F}) {
                        add_spar(yard, Level::coarse, {Finish::plain, props::kTwine}, {x, x * 0.12F, 0}, {x, -2.38F, 0},
                                 0.024F);
                    }
                });
    if (yard.level == Level::fine) {
        // Feet have worn the grass away beneath it, and a ball has been forgotten.
        yard.kit.ball({Finish::glass, 0xf8d050}, {1.3F, kLawnHeight + 0.11F, 0.6F}, glm::vec3(0.12F), 10);
        const auto ground = props::lying_flat(yard.kit, kLawnHeight + 0.006F);
        add_disc(yard.kit, {Finish::rock, 0xb89868}, {0.45F, 0.15F, 0}, {0.3F, 0.52F}, 12);
    }
}

void make_garden_chair(Yard& yard) {
    add_lawn(yard, 1.7F);
    yard.spot(Spot::Kind::stand, {0, kLawnHeight, 1.4F}, {0, 0.5F, -0.2F});
    {
        const auto chair = yard.at(sized({0.25F, kLawnHeight, -0.2F}, 1.15F, -16));
        add_deck_chair(yard);
    }
    {
        const auto table = yard.at({.at = {-0.68F, kLawnHeight, 0}});
        add_side_table(yard);
    }
    // A border of lavender and hollyhocks.
    for (const float angle : {140.0F, 165.0F, 195.0F, 220.0F}) {
        const glm::vec3 foot = around(angle) * 1.5F;
        add_bush(yard, {foot + kUp * 0.28F, {0.36F, 0.32F, 0.32F}, 56, 0.08F, 20, kBlooms[4]});
        const float tall = 1.7F - std::abs(angle - 185) / 110;
        add_spar(yard, Level::fine, kGreenery, foot, foot + kUp * tall, 0.018F);
        add_leaves(
            yard, {foot + kUp * (tall - 0.42F), {0.06F, 0.42F, 0.06F}, 10, 0.1F, 22, angle < 180 ? kRose : kBlooms[3]});
    }
}

}  // namespace wildseed::town::features
