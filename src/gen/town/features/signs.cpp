#include "gen/town/features/recipes.hpp"

// Flags and boards.
namespace wildseed::town::features {
namespace {

glm::vec3 tie_of(const Feature& feature, float side) {
    return {side * feature.length / 2, feature.height + side * feature.rise / 2, 0};
}

/// A line of writing, too small to read, on something that faces +Z.
void add_scribble(Yard& yard, const Paint& ink, glm::vec3 from, float length, float weight) {
    float x = 0;
    while (x < length - weight) {
        const float word = std::min(yard.kit.rng.range(2.0F, 5.5F) * weight, length - x);
        add_patch(yard.kit, ink, from + kAcross * (x + word / 2), {word, weight});
        x += word + weight;
    }
}

void add_finger_board(Yard& yard, const Paint& paint) {
    if (yard.level < Level::fine) {
        add_box(yard, Level::coarse, paint, kAcross * 0.45F, {1.05F, 0.24F, 0.05F});
        return;
    }
    yard.kit.slab(paint, {{-0.14F, -0.12F}, {0.82F, -0.12F}, {1, 0}, {0.82F, 0.12F}, {-0.14F, 0.12F}}, 0.06F, 0.015F,
                  props::Edge::keen);
    for (const float yaw : {0.0F, 180.0F}) {
        const auto face = yard.kit.at({.at = kAcross * 0.46F, .yaw = yaw});
        add_scribble(yard, kCanvas.as(Finish::plain), {-0.3F, 0, 0.034F}, 0.6F, 0.05F);
    }
}

void add_notice(Yard& yard, glm::vec3 centre) {
    Kit& kit = yard.kit;
    const auto pinned = kit.at({.at = centre, .roll = kit.rng.range(-8.0F, 8.0F)});
    const Paint paper = kCanvas.as(Finish::plain).tinted(one_of(kit, kFlagDyes), 0.16F);
    add_patch(kit, paper, {}, {0.34F, 0.42F});
    if (yard.level < Level::fine) {
        return;
    }
    add_disc(kit, yard.cloth().as(Finish::plain), {0, 0.18F, 0.004F}, {0.016F, 0.016F}, 5);
    if (kit.rng.chance(0.25F)) {
        add_seedling_sign(yard, kGreenery, {0, -0.15F, 0.003F}, 0.27F);
        return;
    }
    for (const float y : spread(5, -0.14F, 0.11F)) {
        add_scribble(yard, kRope, {-0.13F, y, 0.003F}, 0.26F, 0.018F);
    }
}

}  // namespace

void make_bunting(Yard& yard) {
    const Feature& feature = yard.feature;
    yard.claim({feature.length / 2, 0.1F}, feature.height + std::abs(feature.rise) / 2);
    add_flags(yard, tie_of(feature, -1), tie_of(feature, 1), std::min(feature.length * 0.07F, feature.height * 0.25F),
              0.3F);
}

void make_bunting_poles(Yard& yard) {
    make_bunting(yard);
    yard.claim(yard.blueprint.half + 0.15F, yard.blueprint.height + 0.3F);
    for (const float side : kBothSides) {
        const glm::vec3 tie = tie_of(yard.feature, side);
        const auto end = yard.at({.at = tie - kUp * yard.feature.height});
        const glm::vec3 top = kUp * (yard.feature.height + 0.15F);
        add_post(yard, yard.painted(), {}, top, 0.12F);
        if (yard.level == Level::fine) {
            yard.kit.ball(props::house::kBrass, top + kUp * 0.06F, glm::vec3(0.1F), 7);
        }
    }
}

void make_signpost(Yard& yard) {
    yard.claim({0.5F, 0.5F}, 2.9F);
    add_post(yard, yard.timber(), {}, kUp * 2.75F, 0.14F);
    const float first = yard.rng.range(-25.0F, 25.0F);
    const std::array boards{yard.painted(), kDeal, yard.cloth().as(Finish::wood)};
    for (int i = 0; i < 3 && yard.level > Level::far; ++i) {
        const auto row = static_cast<float>(i);
        const auto arm =
            yard.kit.at({.at = kUp * (2.55F - 0.29F * row), .yaw = first + 155.0F * row, .roll = 4 - 3 * row});
        add_finger_board(yard, boards[i]);
    }
    if (yard.level == Level::fine) {
        yard.kit.lathe(yard.timber(), kUp * 2.75F, {{0, 0}, {0.14F, 0}, {0, 0.16F}}, 4);
        for (const float angle : circle(4, first)) {
            yard.kit.rock(yard.dressed().as(Finish::rock) * 0.9F, around(angle) * 0.2F, {0.18F, 0.17F, 0.18F}, 5);
            add_tuft(yard, around(angle + 45) * 0.3F, 0.35F);
        }
    }
}

void make_notice_board(Yard& yard) {
    yard.claim({1.4F, 1.0F}, 3.2F);
    for (const float x : {-0.95F, 0.95F}) {
        add_post(yard, yard.timber(), {x, 0, 0}, {x, 2.6F, 0}, 0.14F);
    }
    add_block(yard, kBoards, kUp * 0.95F, {1.8F, 1.2F, 0.06F}, 0.0F);
    for (const float y : {0.93F, 2.17F}) {
        add_box(yard, Level::fine, yard.painted(), kUp * y, {1.8F, 0.09F, 0.12F}, 0.015F);
    }
    yard.spot(Spot::Kind::stand, {0, 0, 0.95F}, kUp * 1.5F);
    for (int i = 0; i < 7 && yard.level > Level::far; ++i) {
        const auto column = static_cast<float>(i);
        add_notice(yard, {column * 0.21F - 0.63F, i % 2 == 0 ? 1.8F : 1.29F, 0.036F + 0.001F * column});
    }
    const auto top = yard.at({.at = kUp * 2.25F, .yaw = 90});
    add_roof(yard, yard.tiles(), {0.7F, 2.1F, 0.3F, 0.2F});
}

}  // namespace wildseed::town::features
