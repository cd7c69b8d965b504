#include "gen/town/features/recipes.hpp"

// What stands in a square.
namespace wildseed::town::features {
namespace {

void add_windlass(Yard& yard) {
    const Paint timber = yard.timber();
    for (const float side : kBothSides) {
        const float z = side * 0.8F;
        add_post(yard, timber, {0, 0.8F, z}, {0, 2.9F, z}, 0.15F);
        add_spar(yard, Level::fine, timber, {-0.75F, 2.3F, z}, {0.75F, 2.3F, z}, 0.11F);
        for (const float x : {-0.55F, 0.55F}) {
            add_spar(yard, Level::fine, timber, {0, 1.8F, z}, {x, 2.3F, z}, 0.08F);
        }
    }
    if (yard.level == Level::fine) {
        yard.kit.rod(kDeal, {0, 1.7F, -1}, {0, 1.7F, 1}, 0.06F);
        yard.kit.rod({Finish::plain, props::kTwine}, {0, 1.7F, -0.2F}, {0, 1.7F, 0.2F}, 0.095F, 8);
        add_cord(yard, kRope, kUp * 1.7F, kUp * 1.25F, 0.014F);
        add_cord(yard, kIronwork, {0, 1.72F, 0.98F}, {0.1F, 1.42F, 0.98F}, 0.025F);
        add_cord(yard, kDeal, {0.1F, 1.44F, 0.96F}, {0.1F, 1.44F, 1.18F}, 0.03F);
    }
    const auto top = yard.at({.at = kUp * 2.3F});
    add_roof(yard, yard.painted().as(Finish::roof_tile).tinted({0x68a8d0}, 0.35F), {1.4F, 1.7F, 0.7F, 0.28F});
}

void add_pulley_arch(Yard& yard) {
    const auto arch = [](float t) { return dial(t * 180.0F) * glm::vec3(0.8F, 0.75F, 0) + kUp * 2.0F; };
    const auto crosswise = yard.at({.yaw = 90});
    for (const float side : kBothSides) {
        add_post(yard, kIronwork, {side * 0.8F, 0.8F, 0}, {side * 0.8F, 2.02F, 0}, 0.07F);
    }
    add_sweep(yard, kIronwork, yard.by_level<glm::ivec2>({5, 10}, {3, 4}, {}),
              [&](float t) { return glm::vec4(arch(t), 0.04F); });
    add_ivy(yard, {-0.8F, 1, 0}, {-0.66F, 2.55F, 0}, 0.36F, 0.08F);
    if (yard.level == Level::fine) {
        add_circlet(yard, kDeal, kUp * 2.52F, 0.15F, 0.04F, 10);
        add_cord(yard, kRope, kUp * 2.4F, kUp * 1.25F, 0.014F);
        for (const float side : kBothSides) {
            add_circlet(yard, kIronwork, {side * 0.16F, 2.92F, 0}, 0.14F, 0.02F, 10);
        }
    }
}

/// It falls towards +Z from `top`, in stripes with scalloped ends.
void add_awning(Yard& yard, glm::vec3 top, glm::vec3 size) {
    const int stripes = yard.level == Level::far ? 1 : static_cast<int>(size.x / 0.6F) * 2 + 1;
    const float width = size.x / static_cast<float>(stripes);
    for (int i = 0; i < stripes; ++i) {
        const Paint cloth = i % 2 == 0 ? yard.cloth() : kCanvas;
        const glm::vec3 left = top + kAcross * (width * static_cast<float>(i) - size.x / 2);
        add_skin(yard, cloth, {1, yard.by_level(4, 1, 1)}, [&](float u, float v) {
            return left + glm::vec3(u * width, -size.y * (1 - v) - 0.1F * sine(v * kPi), size.z * (1 - v));
        });
        const glm::vec3 hem = left + glm::vec3(width / 2, -size.y, size.z);
        if (yard.level == Level::fine) {
            const auto hanging = yard.kit.at({.at = hem, .roll = 180, .scale = {1, 0.8F, 1}});
            add_shape(yard.kit, cloth, arched(width / 2, 0, 0.14F, 5), {});
        } else if (yard.level == Level::coarse) {
            add_patch(yard.kit, cloth, hem - kUp * 0.1F, {width, 0.2F});
        }
    }
}

void add_fruit_tray(Yard& yard, const Paint& fruit) {
    for (const float x : spread(4, -0.2F, 0.2F)) {
        for (const float z : spread(4, -0.24F, 0.24F)) {
            const glm::vec3 at = glm::vec3(x, 0.09F, z) + yard.kit.rng.direction() * 0.018F;
            add_lump(yard, fruit * yard.kit.rng.range(0.85F, 1.1F), at, glm::vec3(0.082F));
        }
    }
}

void add_bread_tray(Yard& yard, const Paint& crust, bool long_loaves) {
    for (const float x : spread(long_loaves ? 4 : 2, long_loaves ? -0.2F : -0.14F, long_loaves ? 0.2F : 0.14F)) {
        for (const float z : spread(long_loaves ? 1 : 3, long_loaves ? 0.0F : -0.22F, 0.22F)) {
            const glm::vec3 radii = long_loaves ? glm::vec3(0.07F, 0.09F, 0.36F) : glm::vec3(0.14F, 0.12F, 0.12F);
            add_lump(yard, crust.fading(crust.tinted({0xfce0a8}, 0.6F), kUp * 0.6F, kUp * 1.1F), {x, 0.08F, z}, radii);
        }
    }
}

void add_jugs(Yard& yard, const Paint& glaze) {
    for (const glm::vec3 at : {glm::vec3(-0.14F, 1.0F, -0.14F), {0.16F, 0.75F, -0.05F}, {-0.02F, 0.5F, 0.22F}}) {
        const float girth = yard.kit.rng.range(0.8F, 1.15F);
        const auto jug = yard.kit.at({.at = {at.x, 0, at.z}, .scale = {girth, at.y, girth}});
        yard.kit.lathe(at.y == 0.75F ? kTerracotta : glaze, {},
                       {{0.07F, 0}, {0.13F, 0.14F}, {0.12F, 0.26F}, {0.055F, 0.37F}, {0.08F, 0.44F}, {0, 0.4F}}, 8);
    }
}

void add_bolts(Yard& yard) {
    for (const glm::vec2 at : {glm::vec2(-0.19F, 0.1F), {0, 0.1F}, {0.19F, 0.1F}, {-0.1F, 0.26F}, {0.1F, 0.26F}}) {
        yard.kit.rod({Finish::plaster, one_of(yard.kit, kFlagDyes)}, {at, -0.33F}, {at, 0.33F}, 0.095F, 8);
    }
}

void add_wares(Yard& yard) {
    constexpr std::array<std::array<Colour, 4>, 4> kHues{{{{{0xe04434}, {0xf8a830}, {0x98c040}, {0x9050a0}}},
                                                          {{{0xd08838}, {0xb86c30}, {0xe0a050}, {0xc87838}}},
                                                          {{{0x5890c8}, {0xf4ead0}, {0x58a898}, {0xe8b850}}},
                                                          {{{0xe85850}, {0xf8c850}, {0x40a8a0}, {0x5880d0}}}}};
    const bool in_trays = yard.shape < 2;
    for (int i = 0; i < 4; ++i) {
        const Paint paint(Finish::plain, kHues[yard.shape][i]);
        const auto tray = yard.kit.at({.at = {static_cast<float>(i) * 0.66F - 1, in_trays ? 0.98F : 0.875F, 0.45F},
                                       .pitch = in_trays ? 22.0F : 0.0F});
        if (yard.level == Level::coarse) {
            add_lump(yard, paint, {}, {0.34F, 0.26F, 0.36F});
            continue;
        }
        if (in_trays) {
            yard.kit.box(kDeal * 1.1F, {}, {0.6F, 0.12F, 0.7F}, 0.0F);
        }
        switch (yard.shape) {
            case 0:
                add_fruit_tray(yard, paint);
                break;
            case 1:
                add_bread_tray(yard, paint, i % 2 == 0);
                break;
            case 2:
                add_jugs(yard, paint.as(Finish::glass));
                break;
            default:
                add_bolts(yard);
        }
    }
}

constexpr float kSeatHeight = 0.46F;

void add_slatted_bench(Yard& yard) {
    yard.solid_box({0, 0.7F, -0.28F}, {1.8F, 0.5F, 0.08F});
    if (yard.level < Level::fine) {
        add_box(yard, Level::far, yard.painted(), kUp * 0.42F, {1.8F, 0.08F, 0.5F});
        add_box(yard, Level::coarse, yard.painted(), {0, 0.75F, -0.28F}, {1.8F, 0.36F, 0.05F});
    } else {
        constexpr float kSeat = 0.435F;  // NOLINT(modernize-use-std-numbers): a height, not log10(e).
        for (const glm::vec3 slat : {glm::vec3(0, kSeat, 0.17F),
                                     {0, kSeat, 0.01F},
                                     {0, kSeat, -0.15F},
                                     {0, 0.66F, -0.25F},
                                     {0, 0.85F, -0.29F}}) {
            yard.kit.beam(yard.painted(), slat - kAcross * 0.9F, slat + kAcross * 0.9F, {0.14F, 0.045F},
                          slat.y > 0.5F ? glm::vec3(0, 0.2F, 1) : kUp, 0.012F);
        }
    }
    for (const float x : {-0.8F, 0.8F}) {
        add_spar(yard, Level::coarse, kIronwork, {x, -0.4F, 0.24F}, {x, 0.42F, 0.2F}, 0.055F);
        add_spar(yard, Level::coarse, kIronwork, {x, -0.4F, -0.2F}, {x, 0.94F, -0.34F}, 0.055F);
        add_spar(yard, Level::fine, kIronwork, {x, 0.39F, -0.28F}, {x, 0.39F, 0.22F}, 0.05F);
        add_sweep(yard, kIronwork, yard.by_level<glm::ivec2>({4, 5}, {}, {}), [&](float t) {
            return glm::vec4(bend({x, 0.68F, -0.3F}, {x, 0.76F, 0.36F}, {x, 0.42F, 0.2F}, t), 0.026F);
        });
    }
}

void add_stone_bench(Yard& yard) {
    add_box(yard, Level::far, yard.dressed(), kUp * (kSeatHeight - 0.07F), {1.8F, 0.14F, 0.52F}, 0.035F);
    for (const float x : {-0.6F, 0.6F}) {
        add_box(yard, Level::coarse, yard.dressed() * 0.88F, {x, -0.1F, 0}, {0.26F, 0.86F, 0.4F}, 0.04F);
        add_tuft(yard, {x * 1.25F, 0, 0.2F}, 0.25F);
    }
}

void add_log_bench(Yard& yard) {
    add_box(yard, Level::far, kDeal * 1.2F, kUp * (kSeatHeight - 0.05F), {1.8F, 0.1F, 0.46F}, 0.025F);
    if (yard.level < Level::coarse) {
        return;
    }
    for (const float x : {-0.6F, 0.6F}) {
        props::add_log(yard.kit, kBark, props::kHeartwood, {x, 0.16F, -0.27F}, {x, 0.16F, 0.27F}, 0.21F, 9);
    }
}

}  // namespace

void make_well(Yard& yard) {
    yard.claim({1.6F, 1.9F}, yard.shape == 0 ? 3.7F : 3.1F);
    yard.solid_drum({}, 1.5F, 0.13F);
    yard.solid_drum({}, 0.97F, 0.92F);
    yard.spot(Spot::Kind::stand, {0, 0, 1.9F}, kUp);
    add_pot(yard, sized({-1.0F, 0.12F, 0.68F}, 0.75F));
    add_pot(yard, sized({1.1F, 0.12F, -0.5F}, 0.6F));
    const auto frame = yard.at({.yaw = 90});
    (yard.shape == 0 ? add_windlass : add_pulley_arch)(yard);
    if (yard.level == Level::plan) {
        return;
    }
    Kit& kit = yard.kit;
    kit.lathe(yard.masonry(), {}, {{0.9F, 0}, {0.88F, 0.8F}}, yard.by_level(18, 14, 10));
    if (yard.level == Level::far) {
        return;
    }
    kit.lathe(yard.dressed() * 0.9F, {}, {{1.5F, -kFooting}, {1.5F, 0.13F}, {0, 0.13F}}, 14);
    kit.lathe((kWater * 0.4F).shaded(0.6F), {}, {{0.8F, 0.6F}, {0, 0.6F}}, 10);
    if (yard.level == Level::coarse) {
        kit.lathe(yard.dressed(), {}, {{0.97F, 0.78F}, {0.97F, 0.92F}, {0.66F, 0.9F}, {0.66F, 0.55F}}, 14);
        return;
    }
    kit.lathe(yard.masonry().shaded(0.5F), {}, {{0.68F, 0.8F}, {0.68F, 0.55F}}, 10);
    for (const float angle : circle(12)) {
        const auto stone = kit.at({.at = around(angle) * 0.8F + kUp * 0.85F, .yaw = angle});
        kit.box(yard.dressed() * kit.rng.range(0.88F, 1.03F), {}, {0.48F, 0.15F, 0.34F}, 0.035F);
    }
    kit.lathe(kBoards, kUp, {{0, 0}, {0.1F, 0}, {0.135F, 0.26F}, {0.11F, 0.26F}, {0, 0.15F}}, 8);
    kit.lathe(kIronwork, kUp, {{0.127F, 0.16F}, {0.133F, 0.2F}}, 8);
}

void make_stall(Yard& yard) {
    yard.claim({2.4F, 1.8F}, 2.9F);
    add_block(yard, kBoards, kFront * 0.32F, {2.6F, 0.82F, 0.8F}, 0.0F);
    add_box(yard, Level::coarse, kDeal, {0, 0.84F, 0.35F}, {2.8F, 0.07F, 0.94F}, 0.015F);
    for (const float x : {-1.35F, 1.35F}) {
        add_post(yard, kDeal, {x, 0, 0.8F}, {x, 2.2F, 0.8F}, 0.09F);
        add_post(yard, kDeal, {x, 0, -1.12F}, {x, 2.84F, -1.12F}, 0.09F);
    }
    add_crate(yard, sized({-1.88F, 0, 0.5F}, 0.62F, 12));
    if (yard.shape == 0) {
        add_barrel(yard, {.at = {-1.9F, 0, -0.4F}});
    } else {
        (yard.shape == 1 ? add_sack : add_pot)(yard, sized({-1.88F, 0.62F, 0.5F}, 0.7F, -14));
    }
    yard.spot(Spot::Kind::work, {0, 0, -0.56F}, {0, 0.9F, 0.4F}, {{1.95F, 0, 1.4F}, {1.95F, 0, -0.58F}});
    yard.spot(Spot::Kind::stand, {0.3F, 0, 1.45F}, {0, 0.9F, -0.56F});
    if (yard.level > Level::plan) {
        add_awning(yard, {0, 2.92F, -1.22F}, {3.1F, 0.64F, 2.25F});
    }
    if (yard.level > Level::far) {
        add_wares(yard);
    }
}

void make_bench(Yard& yard) {
    yard.claim({1.0F, 0.8F}, yard.shape == 0 ? 0.95F : kSeatHeight);
    yard.solid_box(kUp * kSeatHeight / 2.0F, {1.8F, kSeatHeight, 0.5F});
    for (const float x : {-0.42F, 0.42F}) {
        yard.spot_before(Spot::Kind::seat, {x, kSeatHeight, 0}, 0.72F);
    }
    constexpr std::array kShapes{add_slatted_bench, add_stone_bench, add_log_bench};
    kShapes[yard.shape](yard);
}

void make_lamp_post(Yard& yard) {
    yard.claim({0.4F, 0.4F}, 3.6F);
    if (yard.shape == 0) {
        add_post(yard, yard.timber(), {}, kUp * 3.5F, 0.16F);
        add_box(yard, Level::coarse, yard.dressed(), kUp * -0.1F, {0.36F, 0.9F, 0.36F}, 0.04F);
        add_spar(yard, Level::coarse, yard.timber(), {0, 3.3F, -0.25F}, {0, 3.3F, 0.85F}, 0.11F);
        add_spar(yard, Level::fine, yard.timber(), kUp * 2.75F, {0, 3.28F, 0.45F}, 0.07F);
        add_lantern(yard, {0, 2.83F, 0.7F}, 1.3F, 8);
        add_ivy(yard, {0, 0.45F, 0.05F}, {0, 1.7F, 0.05F}, 0.3F, 0.07F);
        return;
    }
    yard.solid_drum({}, 0.12F, 3);
    add_lantern(yard, kUp * 3.1F, 1.45F, 8);
    const Paint iron = kIronwork.tinted(yard.feature.palette.paint, 0.3F);
    if (yard.level < Level::fine) {
        add_cord(yard, iron, kUp * -kFooting, kUp * 2.9F, 0.08F);
        return;
    }
    yard.kit.lathe(iron, {},
                   {{0.2F, -kFooting},
                    {0.2F, 0.12F},
                    {0.12F, 0.24F},
                    {0.1F, 0.85F},
                    {0.13F, 0.9F},
                    {0.06F, 1},
                    {0.045F, 2.6F},
                    {0.1F, 2.76F}},
                   8);
    add_cord(yard, iron, {-0.4F, 2.5F, 0}, {0.4F, 2.5F, 0}, 0.022F);
    for (const float x : {-0.36F, 0.36F}) {
        add_cord(yard, iron, {x, 2.5F, 0}, {x, 2.1F, 0}, 0.008F);
        add_bush(yard, {{x, 2.1F, 0}, {0.19F, 0.17F, 0.19F}, 30, 0.06F, 12, kBlooms[1]});
    }
}

}  // namespace wildseed::town::features
