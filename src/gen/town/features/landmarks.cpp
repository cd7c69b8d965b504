#include "gen/town/features/recipes.hpp"

// What a village, or a traveller, steers by.
namespace wildseed::town::features {
namespace {

void add_weathervane(Yard& yard, glm::vec3 foot) {
    const Paint gilt = props::house::kBrass;
    yard.moving({.pivot = foot, .motion = MovingPart::Motion::sways, .degrees = 25.0F}, [&] {
        if (yard.level == Level::far) {
            return;
        }
        add_cord(yard, kIronwork, kUp * -0.4F, kUp * 0.6F, 0.04F);
        yard.kit.ball(gilt, {}, glm::vec3(0.17F), 7);
        add_seedling_sign(yard, gilt.as(Finish::leaf), kUp * 0.5F, 1.0F);
    });
}

void add_balcony(Yard& yard, float height, float inner, float outer) {
    yard.solid_drum(kUp * (height - 0.2F), outer, 0.2F);
    if (yard.level == Level::plan) {
        return;
    }
    yard.kit.lathe(kBoards, kUp * height, {{inner, -0.3F}, {outer, -0.16F}, {outer, 0}, {inner, 0}},
                   yard.by_level(16, 16, 10));
    if (yard.level == Level::far) {
        return;
    }
    for (const float angle : circle(yard.by_level(16, 8, 0))) {
        const glm::vec3 edge = around(angle) * (outer - 0.08F) + kUp * height;
        add_spar(yard, Level::coarse, yard.timber(), edge, edge + kUp, 0.08F);
        add_spar(yard, Level::fine, yard.timber(), edge - kUp * 0.15F, around(angle) * inner + kUp * (height - 1.5F),
                 0.1F);
    }
    const auto level = props::lying_flat(yard.kit, height + 1);
    add_circlet(yard, yard.timber(), {}, outer - 0.08F, 0.06F, 16);
}

void make_tower_mill(Yard& yard) {
    constexpr float kCap = 12.5F;
    const auto radius_at = [](float y) { return mix(3.0F, 1.9F, y / kCap); };
    yard.claim({4, 4}, 19.5F);
    yard.solid_drum({}, 3, 4.6F);
    yard.solid_bar(kUp * 5.0F, kUp * 11.5F, 2.2F);
    add_balcony(yard, 4.6F, 2.5F, 3.6F);
    add_spire(yard, yard.tiles(), kUp * kCap, 2.7F, 3.8F, yard.by_level(12, 8, 5));
    add_weathervane(yard, kUp * (kCap + 3.8F));
    add_shut_door(yard, {0, 0.16F, 2.98F});
    add_lantern(yard, {1.25F, 2.3F, 2.9F}, 1.1F, 7);
    add_sack(yard, sized({-1.5F, 0, 3.1F}, 0.9F));
    add_sack(yard, sized({-2.15F, 0, 2.75F}, 0.75F, 60));
    yard.spot(Spot::Kind::work, {1.3F, 0, 3.75F}, {0, 0, 8});
    {
        const auto tilted = yard.at({.at = {0, kCap + 0.3F, 3.2F}, .pitch = -8});
        add_spar(yard, Level::coarse, yard.timber(), kFront * -2.0F, {}, 0.5F);
        add_sails(yard, {}, 6.8F, kIronwork);
    }
    if (yard.level == Level::plan) {
        return;
    }
    const int sides = yard.by_level(20, 20, 12);
    yard.kit.lathe(yard.masonry(), {}, {{3.04F, -kFooting}, {3, 3}, {2.62F, 4.5F}}, sides);
    yard.kit.lathe(yard.plaster(), {}, {{radius_at(4.5F), 4.5F}, {radius_at(kCap), kCap}}, sides);
    if (yard.level == Level::far) {
        return;
    }
    for (const float y : {8.2F, kCap - 0.35F}) {
        yard.kit.lathe(yard.timber(), {}, {{radius_at(y) + 0.07F, y}, {radius_at(y) + 0.05F, y + 0.3F}}, sides);
    }
    for (const glm::vec2 at : {glm::vec2(0, 6.4F), {120, 6.4F}, {240, 6.4F}, {60, 10}, {180, 10}, {300, 10}}) {
        const auto wall = yard.kit.at({.at = around(at.x) * radius_at(at.y) + kUp * at.y, .yaw = at.x, .pitch = -5});
        add_window(yard, {}, {0.7F, 1.05F});
    }
    const auto side = yard.kit.at({.yaw = 52});
    add_ivy(yard, {0, 0.3F, 3}, {0, 4, 2.85F}, 1.1F, 0.15F);
}

/// The whole house stands on a trestle.
void make_post_mill(Yard& yard) {
    constexpr float kFloor = 5.5F;
    constexpr float kEaves = 11.5F;
    yard.claim({4, 4}, 18.5F);
    add_post(yard, yard.timber(), {}, kUp * kFloor, 0.7F);
    for (const float yaw : circle(4, 45.0F)) {
        const auto arm = yard.at({.yaw = yaw});
        add_block(yard, yard.masonry(), kFront * 3.1F, {1.1F, 0.9F, 1.1F});
        add_post(yard, yard.timber(), {0, 0.8F, 3.1F}, {0, kFloor - 0.6F, 0.2F}, 0.36F);
    }
    add_block(yard, yard.painted().as(Finish::planks).tinted(yard.feature.palette.plaster, 0.35F), kUp * kFloor,
              {3.8F, kEaves - kFloor, 4.4F}, 0.0F);
    add_sack(yard, sized({0.8F, 0, 0.6F}, 0.9F));
    add_sack(yard, sized({-0.7F, 0, 0.7F}, 0.75F, 60));
    add_lantern(yard, {0, 3, 0.6F}, 1.1F, 7);
    yard.spot(Spot::Kind::work, {0, 0, 2}, {0, 0, 8});
    for (const float yaw : circle(yard.level > Level::far ? 4 : 0)) {
        const glm::vec2 half = std::abs(around(yaw).z) > 0.5F ? glm::vec2(1.9F, 2.2F) : glm::vec2(2.2F, 1.9F);
        const auto wall = yard.kit.at({.at = around(yaw) * half.y, .yaw = yaw});
        add_spar(yard, Level::coarse, yard.plaster(), {half.x, kFloor - 0.3F, 0}, {half.x, kEaves, 0}, 0.26F);
        for (const float y : {kFloor, 8.5F}) {
            add_spar(yard, Level::coarse, yard.plaster(), {-half.x, y, 0}, {half.x, y, 0}, 0.22F);
            add_window(yard, kUp * (y + 1.5F), {0.8F, 1.1F});
        }
    }
    add_sails(yard, {0, kEaves + 0.4F, 3.3F}, 6.6F, kIronwork);
    add_spar(yard, Level::coarse, yard.timber(), {0, kEaves + 0.4F, 2}, {0, kEaves + 0.4F, 3}, 0.5F);
    const auto top = yard.at({.at = kUp * kEaves});
    add_roof(yard, yard.tiles(), {3.8F, 4.4F, 2.6F, 0.45F});
    for (const float side : kBothSides) {
        if (yard.level > Level::plan) {
            yard.kit.polygon(yard.plaster(),
                             {{-1.9F * side, 0, 2.2F * side}, {1.9F * side, 0, 2.2F * side}, {0, 2.7F, 2.2F * side}});
        }
    }
}

void add_great_bell(Yard& yard, glm::vec3 pivot) {
    yard.moving({.pivot = pivot, .axis = kAcross, .motion = MovingPart::Motion::sways, .degrees = 7.0F}, [&] {
        add_spar(yard, Level::coarse, yard.timber(), kAcross * -1.6F, kAcross * 1.6F, 0.26F);
        if (yard.level > Level::far) {
            yard.kit.lathe(props::house::kBrass, {},
                           {{0, -0.9F}, {0.8F, -1.5F}, {0.56F, -1.15F}, {0.44F, -0.45F}, {0.28F, -0.2F}, {0, -0.1F}},
                           12);
        }
    });
}

void add_quoins(Yard& yard, float half, float height) {
    if (yard.level == Level::coarse) {
        yard.kit.box(yard.dressed(), {half - 0.2F, height / 2, half - 0.2F}, {0.5F, height, 0.5F});
    }
    bool along = false;
    for (const float y : spread(yard.by_level(static_cast<int>(height / 0.6F), 0, 0), 0.3F, height - 0.3F)) {
        const glm::vec3 size{along ? 0.85F : 0.5F, 0.57F, along ? 0.5F : 0.85F};
        yard.kit.box(yard.dressed() * yard.kit.rng.range(0.88F, 1.03F),
                     {half + 0.05F - size.x / 2, y, half + 0.05F - size.z / 2}, size, y < 3 ? 0.03F : 0.0F);
        along = !along;
    }
}

void make_stone_belfry(Yard& yard) {
    constexpr float kHalf = 2.1F;
    constexpr float kLoft = 12.0F;
    constexpr float kTop = 15.6F;
    yard.claim({3, 3.2F}, 22.5F);
    add_block(yard, yard.masonry(), {}, {kHalf * 2, 6, kHalf * 2}, 0.0F);
    add_block(yard, yard.plaster(), kUp * 6.0F, {kHalf * 2, kLoft - 6, kHalf * 2}, 0.0F);
    for (const float y : {6.0F, kLoft, kTop}) {
        add_box(yard, Level::coarse, yard.dressed(), kUp * y, {kHalf * 2 + 0.4F, 0.3F, kHalf * 2 + 0.4F}, 0.06F);
    }
    for (const float yaw : circle(4)) {
        const auto side = yard.at({.yaw = yaw});
        add_block(yard, yard.masonry(), {kHalf - 0.45F, kLoft, kHalf - 0.45F}, {0.9F, kTop - kLoft, 0.9F}, 0.0F);
        if (yard.level > Level::far) {
            add_quoins(yard, kHalf, kLoft);
            add_arch_stones(yard, {0, kTop - 1.6F, kHalf - 0.28F}, 1.15F, {0.5F, 0.6F}, {0, 180},
                            yard.by_level(7, 3, 0));
            add_window(yard, {0, 4.3F, kHalf}, {0.55F, 1.1F});
            add_disc(yard.kit, yard.painted(), {0, 9.4F, kHalf + 0.03F}, {1.35F, 1.35F}, 16);
            props::house::add_clock_face(yard.kit, {0, 9.4F, kHalf + 0.06F}, 1.05F);
        }
    }
    add_spire(yard, yard.tiles(), kUp * (kTop + 0.15F), 4, 5.4F, 4);
    add_weathervane(yard, kUp * (kTop + 5.5F));
    add_great_bell(yard, kUp * (kTop - 1));
    add_shut_door(yard, {0, 0.16F, kHalf});
    add_lantern(yard, {1.2F, 2.3F, kHalf + 0.22F}, 1.1F, 7);
    add_ivy(yard, {-1.6F, 0.3F, kHalf + 0.1F}, {-1.5F, 7, kHalf + 0.1F}, 1.0F, 0.15F);
    yard.spot(Spot::Kind::stand, {1.3F, 0, 3.1F}, {0, 0, 8});
}

/// An open frame, under two skirts of tiles.
void make_timber_belfry(Yard& yard) {
    constexpr float kLoft = 11.5F;
    constexpr float kTop = 14.6F;
    const auto corner = [](float side, float y) {
        return glm::vec3(side, 0, 1) * mix(2.5F, 1.45F, std::min(y / kLoft, 1.0F)) + kUp * y;
    };
    yard.claim({3.2F, 3.2F}, 21.5F);
    for (const float yaw : circle(4)) {
        const auto side = yard.at({.yaw = yaw});
        add_block(yard, yard.masonry(), corner(1, 0), {1, 0.7F, 1});
        add_post(yard, yard.timber(), corner(1, 0.6F), corner(1, kLoft), 0.36F);
        add_post(yard, yard.timber(), corner(1, kLoft), corner(1, kTop), 0.3F);
        for (const float y : {3.0F, 6.0F}) {
            add_spar(yard, Level::coarse, yard.timber(), corner(-1, y), corner(1, y), 0.24F);
            add_spar(yard, Level::coarse, kDeal, corner(-1, y), corner(1, y + 3), 0.17F);
            add_spar(yard, Level::coarse, kDeal, corner(1, y), corner(-1, y + 3), 0.16F);
        }
        add_spar(yard, Level::fine, yard.timber(), corner(1, kTop - 0.9F), {0.5F, kTop, 1.45F}, 0.14F);
        add_spar(yard, Level::fine, yard.timber(), corner(-1, kTop - 0.9F), {-0.5F, kTop, 1.45F}, 0.14F);
    }
    add_block(yard, yard.painted().as(Finish::planks), kUp * 9.6F, {3.1F, 2.6F, 3.1F}, 0.0F);
    add_spire(yard, yard.tiles(), kUp * 8.7F, 4, 3.6F, 4);
    add_spire(yard, yard.tiles(), kUp * kTop, 3.3F, 5.6F, 4);
    add_weathervane(yard, kUp * (kTop + 5.5F));
    add_great_bell(yard, kUp * (kTop - 0.4F));
    add_spar(yard, Level::fine, kRope, kUp * 1.1F, kUp * 9.0F, 0.04F);
    add_spar(yard, Level::fine, yard.cloth().as(Finish::plain), kUp * 1.2F, kUp * 1.8F, 0.08F);
    add_lantern(yard, corner(0, 3) - kUp * 0.45F, 1.1F, 7);
    yard.spot(Spot::Kind::stand, kFront * 0.6F, kUp);
}

std::vector<glm::vec2> waystone_outline(int shape) {
    switch (shape) {
        case 0:
            return {{-0.68F, -kFooting}, {0.7F, -kFooting}, {0.74F, 0.9F},  {0.6F, 2.1F},
                    {0.22F, 2.9F},       {-0.3F, 2.72F},    {-0.62F, 1.95F}};
        case 1:
            return props::mirrored(
                {{0.56F, -kFooting}, {0.42F, 1.05F}, {0.76F, 1.45F}, {0.82F, 2}, {0.58F, 2.52F}, {0, 2.76F}});
        default:
            return {{-0.74F, -kFooting}, {0.74F, -kFooting}, {0.68F, 1.4F}, {0.52F, 2.3F},
                    {0.1F, 2.12F},       {-0.5F, 2.24F},     {-0.7F, 1.3F}};
    }
}

}  // namespace

void make_windmill(Yard& yard) {
    (yard.shape == 0 ? make_tower_mill : make_post_mill)(yard);
}

void make_bell_tower(Yard& yard) {
    (yard.shape == 0 ? make_stone_belfry : make_timber_belfry)(yard);
}

void make_waystone(Yard& yard) {
    constexpr float kThick = 0.62F;
    const Paint stone = Paint(Finish::rock, 0x8c9c88).fading({Finish::rock, 0x98a0b8}, kUp * 0.1F, kUp * 1.4F);
    const Paint sign = Paint(Finish::plain, 0x50f088).glowing(1.9F);
    const float middle = std::array{1.62F, 1.88F, 1.4F}[yard.shape];
    yard.claim({1.5F, 1.5F}, 2.9F);
    yard.solid_box(kUp * 0.75F, {1.3F, 3.5F, kThick});
    yard.spot_before(Spot::Kind::waystone, {}, 1.3F);
    yard.light({0, 1, 1.3F}, 5, {0.12F, 0.4F, 0.2F});
    if (yard.shape == 2) {
        // Its top has broken off, and has not yet fallen.
        yard.moving({.pivot = kUp * 2.66F, .degrees = 9.0F},
                    [&] { yard.kit.rock({Finish::rock, 0x98a0b8}, {}, {0.44F, 0.3F, 0.3F}, 6); });
    }
    if (yard.level == Level::plan) {
        return;
    }
    Kit& kit = yard.kit;
    kit.slab(stone, waystone_outline(yard.shape), kThick, 0.15F, props::Edge::keen);
    for (const float yaw : {0.0F, 180.0F}) {
        const auto face = kit.at({.at = around(yaw) * (kThick / 2 + 0.012F), .yaw = yaw});
        add_seedling_sign(yard, sign, kUp * (middle - 0.34F), 0.64F);
        if (yard.level == Level::fine) {
            add_disc(kit, {Finish::rock, 0x485068}, {0, middle, -0.006F}, {0.46F, 0.46F}, 20);
            add_circlet(yard, sign, kUp * middle, 0.46F, 0.018F, 20);
            for (const float drop : {0.62F, 0.8F, 0.96F}) {
                add_disc(kit, sign, kUp * (middle - drop), glm::vec2(0.05F, 0.07F) * (1.6F - drop), 4);
            }
        }
    }
    if (yard.level == Level::far) {
        return;
    }
    kit.lathe({Finish::cobble, 0xb8b4ac}, {}, {{1.45F, -kFooting}, {1.35F, 0.08F}, {0, 0.12F}}, 14);
    for (const float angle : spread(yard.by_level(7, 0, 0), 50.0F, 310.0F)) {
        kit.rock(stone, around(angle) * 1.25F + kUp * 0.1F, glm::vec3(kit.rng.range(0.17F, 0.28F)), 5);
        add_tuft(yard, around(angle + 18) * 1.2F + kUp * 0.05F, 0.4F);
    }
    add_bush(yard, {{-0.72F, 0.25F, 0.15F}, {0.34F, 0.3F, 0.34F}, 60, 0.08F, 16, kBlooms[3]});
    add_ivy(yard, {0.55F, 0.2F, 0.22F}, {0.55F, 1.0F, 0.22F}, 0.36F, 0.07F);
}

}  // namespace wildseed::town::features
