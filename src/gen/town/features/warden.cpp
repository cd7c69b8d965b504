#include "gen/town/features/recipes.hpp"
#include "gen/town/features/warden_parts.hpp"

// Hearth's Warden. What the townsfolk have added is timber, rope and canvas.
namespace wildseed::town::features {
namespace {

constexpr float kHullFoot = 10.5F;
constexpr float kGalleryHeight = 14.8F;

void add_overgrown_leg(Yard& yard, float yaw) {
    const auto frame = yard.at({.yaw = yaw});
    add_leg(yard, true);
    if (yard.level < Level::coarse) {
        return;
    }
    for (const float down : spread(16, 0.52F, 0.95F)) {
        const glm::vec4 shin = on_shin(down);
        const glm::vec3 wander = around(down * 1900.0F + yaw) * 0.4F;
        add_leaves(yard, {glm::vec3(shin) + wander, glm::vec3(0.4F + shin.w * 0.7F), 47, 0.32F});
    }
    add_flags(yard, kKnee, {0, 15, 3.2F}, 2, 0.55F);
    yard.kit.lathe(yard.masonry(), {0, 0, 12.25F}, {{1.3F, -kFooting}, {1.15F, 0.3F}, {0, 0.4F}}, 10);
}

void add_gallery(Yard& yard) {
    const glm::vec3 deck = kUp * kGalleryHeight;
    yard.solid_drum(deck, 3.2F, 0.25F);
    if (yard.level == Level::plan) {
        return;
    }
    yard.kit.lathe({Finish::planks, 0xc89060}, deck, {{0.8F, -0.3F}, {3.2F, 0}, {3.2F, 0.25F}, {0, 0.25F}},
                   yard.by_level(16, 20, 10));
    if (yard.level == Level::far) {
        return;
    }
    for (const float angle : circle(yard.by_level(20, 14, 0))) {
        add_cord(yard, yard.timber(), deck + around(angle) * 3.1F, deck + around(angle) * 3.1F + kUp * 1.3F, 0.08F);
    }
    const auto level = props::lying_flat(yard.kit, kGalleryHeight + 1.25F);
    add_circlet(yard, yard.timber(), {}, 3.1F, 0.08F, 20);
}

void add_hut_wall(Yard& yard) {
    constexpr float kHalf = 1.9F;
    const auto wall = yard.kit.at({.at = kFront * kHalf});
    const auto timber = [&](glm::vec2 from, glm::vec2 to, float width) {
        if (yard.level == Level::fine) {
            yard.kit.beam(yard.timber(), {from, 0}, {to, 0}, {width, width * 0.8F}, kFront, 0.0F);
        } else {
            add_stroke(yard.kit, yard.timber(), {from, 0.05F}, {to, 0.05F}, width * 1.2F);
        }
    };
    for (const float y : {0.1F, 0.86F, 2.37F}) {
        timber({-kHalf, y}, {kHalf, y}, 0.17F);
    }
    for (const float side : kBothSides) {
        timber({side * (kHalf - 0.06F), 0}, {side * (kHalf - 0.06F), 2.45F}, 0.24F);
        timber({side * 0.63F, 0}, {side * 0.63F, 2.45F}, 0.13F);
        timber({side * 0.63F, 0.9F}, {side * kHalf, 2.35F}, 0.12F);
        timber({side * kHalf, 0.2F}, {side * 0.63F, 0.84F}, 0.1F);
    }
    add_window(yard, kUp * 1.52F, {0.9F, 1.15F});
}

/// Its familiar size gives the scale of all the rest.
void add_hut(Yard& yard) {
    const auto hut = yard.at(sized({-6.5F, 19.6F, 2.6F}, 0.82F, 24));
    yard.solid_box(kUp * 1.2F, {3.8F, 2.45F, 3.8F});
    yard.solid_box(kUp * -0.2F, {5, 0.25F, 5});
    yard.smoke({1.1F, 6.7F, -0.5F});
    add_box(yard, Level::far, yard.plaster(), kUp * 1.2F, {3.8F, 2.5F, 3.8F});
    add_box(yard, Level::coarse, {Finish::planks, 0x946844}, kUp * -0.17F, {5, 0.25F, 5});
    add_box(yard, Level::coarse, yard.masonry(), {1.1F, 4.5F, -0.5F}, {0.75F, 3.6F, 0.85F});
    add_box(yard, Level::fine, yard.dressed(), {1.1F, 6.3F, -0.5F}, {0.98F, 0.18F, 1.08F}, 0.04F);
    if (yard.level > Level::far) {
        for (const float yaw : circle(4)) {
            const auto side = yard.kit.at({.yaw = yaw});
            add_hut_wall(yard);
            add_spar(yard, Level::coarse, yard.timber(), {2, -0.2F, 2}, {0.5F, -2.4F, 0.5F}, 0.25F);
        }
        const auto dormer = yard.at({.at = {0, 3.2F, 0.85F}});
        yard.kit.box(yard.plaster(), kUp * 0.55F, {1.15F, 1.3F, 1.8F}, 0.0F);
        yard.kit.polygon(yard.plaster(), {{-0.58F, 1.2F, 0.9F}, {0.58F, 1.2F, 0.9F}, {0, 1.9F, 0.9F}});
        add_window(yard, {0, 0.72F, 0.9F}, {0.5F, 0.8F});
        const auto eaves = yard.at({.at = {0, 1.15F, -0.1F}});
        add_roof(yard, yard.tiles(), {1.2F, 2.1F, 0.68F, 0.22F});
    }
    const auto top = yard.at({.at = kUp * 2.45F, .yaw = 90});
    add_roof(yard, yard.tiles(), {3.8F, 3.8F, 3, 0.5F});
    if (yard.level == Level::plan) {
        return;
    }
    for (const float side : kBothSides) {
        yard.kit.polygon(yard.plaster(),
                         {{-1.9F * side, 0, 1.9F * side}, {1.9F * side, 0, 1.9F * side}, {0, 3.1F, 1.9F * side}});
        add_spar(yard, Level::fine, yard.timber(), {0, 0, 1.9F * side}, {0, 3, 1.9F * side}, 0.14F);
    }
}

/// A shaft comes down from the hull's point to turn the upper stone.
void add_millstones(Yard& yard) {
    yard.solid_drum({}, 1.5F, 1.25F);
    yard.solid_bar({}, kUp * kHullFoot, 0.2F);
    yard.moving({.pivot = kUp * 0.85F, .degrees = 28.0F}, [&] {
        add_spar(yard, Level::far, yard.timber(), {}, kUp * (kHullFoot + 0.6F), 0.26F);
        if (yard.level == Level::far) {
            return;
        }
        yard.kit.lathe({Finish::rock, 0xc8c4c0}, {}, {{1.2F, 0}, {1.2F, 0.32F}, {1.12F, 0.38F}, {0, 0.44F}}, 16);
        for (const float angle : circle(yard.by_level(4, 0, 0))) {
            add_spar(yard, Level::fine, kDeal, around(angle) * 0.95F + kUp * 0.36F, kUp * 1.7F, 0.1F);
            yard.kit.lathe(kIronwork, kUp * (1.7F + angle / 42.0F), {{0.21F, 0}, {0.21F, 0.14F}}, 8);
        }
    });
    if (yard.level > Level::far) {
        yard.kit.lathe(yard.masonry(), {}, {{1.55F, -kFooting}, {1.5F, 0.62F}}, 16);
        yard.kit.lathe(yard.dressed(), {}, {{1.58F, 0.62F}, {1.58F, 0.78F}, {1.5F, 0.85F}, {0, 0.85F}}, 16);
    }
    if (yard.level == Level::fine) {
        yard.kit.lathe({Finish::plaster, 0xfff8ec}, {}, {{1.42F, 0.85F}, {1.18F, 0.93F}}, 16);
        yard.kit.beam(kDeal, {-1.05F, 0.9F, 1.0F}, {-1.42F, 0.74F, 1.36F}, {0.3F, 0.06F}, kUp);
    }
    for (const glm::vec3 at :
         {glm::vec3(-1.55F, 0, 1.5F), {-2.3F, 0, 0.7F}, {-2.2F, 0, -0.05F}, {-2.9F, 0, 0.25F}, {1.9F, 0, -1.1F}}) {
        add_sack(yard, sized(at, yard.rng.range(0.78F, 0.98F), at.x * 70));
    }
    add_barrel(yard, {.at = {2.2F, 0, -0.2F}});
    add_post(yard, yard.timber(), {2.6F, 0, 1.0F}, {2.6F, 2.4F, 1.0F}, 0.13F);
    add_lantern(yard, {2.6F, 2.66F, 1.0F}, 1.1F, 7);
    yard.spot(Spot::Kind::work, {0.2F, 0, 2.2F}, kUp);
    yard.spot(Spot::Kind::stand, {2, 0, 4.2F}, {0, 0, 14});
}

}  // namespace

void make_warden(Yard& yard) {
    yard.claim({14, 14}, 34);
    {
        const auto hull = yard.at({.at = kUp * kHullFoot});
        add_hull(yard, true);
    }
    add_halo(yard, {.at = {0, 26.3F, -2.6F}, .pitch = 10}, 7, true);
    for (const float yaw : {-78.0F, 84.0F, 170.0F}) {
        add_overgrown_leg(yard, yaw);
    }
    add_gallery(yard);
    add_hut(yard);
    add_millstones(yard);
    yard.light({0, 22.5F, 6.5F}, 12, kLampGlow * 1.5F);
    yard.light({0, 13, 5}, 10, kSparkGlow);

    // The sails turn on the old gun.
    constexpr glm::vec3 kHub{9.6F, 20.6F, 6.5F};
    add_sweep(yard, kPorcelain, yard.by_level<glm::ivec2>({10, 12}, {6, 6}, {4, 3}), [&](float t) {
        return glm::vec4(bend({3, 22, 0}, {8.4F, 22.5F, 0}, kHub - kFront * 0.6F, t), 1 - 0.55F * t);
    });
    const auto aimed = yard.at({.at = kHub, .yaw = -8, .pitch = 4});
    add_sails(yard, {}, 7.4F, spark());
}

}  // namespace wildseed::town::features
