#include "gen/dungeon/interior/builders.hpp"

// What hangs on walls and from ceilings, or drifts beneath them, in the themes' own manners.
namespace wildseed::decor {
namespace {

using namespace props;
using namespace props::house;

constexpr glm::vec3 kEyeLevel{0.0F, 2.05F, 0.04F};

void add_wall_clock(Kit& kit, const Style& style) {
    const glm::vec3 at{0, 2.3F, 0};
    {
        const auto forwards = axis_forwards(kit, at);
        kit.lathe({Finish::metal, style.enamel}, {}, {{0.36F, 0}, {0.35F, 0.05F}, {0.3F, 0.06F}, {0, 0.06F}}, 20);
    }
    add_clock_face(kit, at + kFront * 0.065F, 0.26F);
}

void add_mirror(Kit& kit, const Style& /*style*/) {
    const Paint glass(Finish::metal, 0x88b8d0);
    add_shape(kit, glass.fading(glass.tinted({0xffffff}, 0.5F), kUp * 1.6F, kUp * 2.6F), arched(0.36F, 1.55F, 2.25F),
              kFront * 0.03F);
    add_arc(kit, kBrass, {0, 2.25F, 0.03F}, 0.37F, 0.032F, {0, 180}, 10);
    for (const float side : kBothSides) {
        kit.rod(kBrass, {side * 0.37F, 1.55F, 0.03F}, {side * 0.37F, 2.25F, 0.03F}, 0.032F);
        add_stroke(kit, glow({0xd8f0ff}, 0.35F), {-0.22F, 1.95F + side * 0.09F, 0.033F},
                   {0.18F, 2.33F + side * 0.09F, 0.033F}, 0.045F + side * 0.02F);
    }
    kit.box(kBrass, {0, 1.53F, 0.04F}, {0.88F, 0.06F, 0.08F});
}

void add_towel_rail(Kit& kit, const Style& style) {
    kit.rod(kBrass, {-0.65F, 2.1F, 0.06F}, {0.65F, 2.1F, 0.06F}, 0.016F);
    for (const float side : kBothSides) {
        kit.ball(kBrass, {side * 0.65F, 2.1F, 0.04F}, glm::vec3(0.045F), 8);
        add_towel(kit, {Finish::cloth, side > 0 ? style.cloth : style.cloth_trim}, kIvory, {side * 0.28F, 2.1F, 0.06F},
                  {0.44F, kit.rng.range(0.5F, 0.72F)}, 0.02F);
    }
}

void add_gear_train(Kit& kit, const Style& style) {
    add_cog(kit, kBrass, kEyeLevel + glm::vec3(-0.2F, 0.05F, 0), 0.46F, 0.06F);
    add_cog(kit, kCopper, kEyeLevel + glm::vec3(0.42F, 0.36F, 0), 0.28F, 0.05F);
    add_cog(kit, {Finish::metal, style.enamel}, kEyeLevel + glm::vec3(0.32F, -0.33F, 0), 0.22F, 0.05F);
}

void add_vent(Kit& kit, const Style& style) {
    add_disc(kit, glow(style.side_light, 1.5F), kEyeLevel - kFront * 0.02F, {0.42F, 0.42F}, 20);
    add_hoop(kit, {Finish::metal, style.beams}, kEyeLevel - kFront * 0.02F, 0.46F, 0.06F, 20);
    for (const float angle : circle(5, kit.rng.range(0.0F, 72.0F))) {
        add_shape(kit, kCastIron, {{0, 0}, dial(angle) * 0.38F, dial(angle + 22) * 0.41F, dial(angle + 44) * 0.34F},
                  kEyeLevel);
    }
    add_stud(kit, kBrass, kEyeLevel, 0.08F);
}

void add_gauge_board(Kit& kit, const Style& style) {
    kit.box({Finish::metal, style.enamel}, kEyeLevel - kFront * 0.02F, {1.0F, 0.62F, 0.05F});
    for (const float x : {-0.3F, 0.0F, 0.3F}) {
        add_gauge(kit, kEyeLevel + glm::vec3(x, 0.08F, 0.01F), x == 0.0F ? 0.15F : 0.1F);
        add_disc(kit, glow(one_of(kit, kBrews), 2.5F), kEyeLevel + glm::vec3(x, -0.19F, 0.01F), {0.035F, 0.035F}, 8);
        kit.rod(kCopper, {x, 2.36F, 0.03F}, {x, 3.0F, 0.03F}, 0.022F);
    }
}

void add_banner(Kit& kit, const Style& style) {
    const Paint field(Finish::cloth, style.cloth);
    const Paint gold(Finish::cloth, style.cloth_trim);
    const auto outline = [](float half, float foot) {
        return std::vector<glm::vec2>{
            {0, foot}, {half, foot + half * 0.8F}, {half, 3.05F}, {-half, 3.05F}, {-half, foot + half * 0.8F}};
    };
    add_shape(kit, gold, outline(0.42F, 1.3F), kFront * 0.06F);
    add_shape(kit, (field * 0.8F).fading(field, kUp * 1.3F, kUp * 2.6F), outline(0.385F, 1.35F), kFront * 0.063F);
    add_disc(kit, gold, {0, 2.42F, 0.066F}, {0.22F, 0.22F}, 18);
    add_disc(kit, field * 0.97F, {0.08F, 2.47F, 0.069F}, {0.185F, 0.185F}, 18);
    for (const glm::vec2 at : {glm::vec2(0, 1.8F), {-0.16F, 1.98F}, {0.16F, 1.98F}}) {
        add_shape(kit, gold, {{0, -0.08F}, {0.045F, 0}, {0, 0.08F}, {-0.045F, 0}}, {at, 0.066F});
    }
    kit.rod(kCastIron, {-0.52F, 3.05F, 0.06F}, {0.52F, 3.05F, 0.06F}, 0.024F);
    for (const float side : kBothSides) {
        kit.ball(kBrass, {side * 0.54F, 3.05F, 0.05F}, glm::vec3(0.045F), 8);
    }
}

void add_candle_niche(Kit& kit, const Style& style) {
    const Paint stone(Finish::rock, style.trim);
    add_shape(kit, glow(kLamplight, 0.55F).fading({Finish::plain, 0x402c40}, kUp * 1.55F, kUp * 2.4F),
              arched(0.32F, 1.55F, 2.1F), kFront * 0.04F);
    add_arc(kit, stone, {0, 2.1F, 0.03F}, 0.36F, 0.055F, {0, 180}, 8);
    for (const float side : kBothSides) {
        kit.rod(stone, {side * 0.36F, 1.55F, 0.03F}, {side * 0.36F, 2.1F, 0.03F}, 0.055F);
    }
    kit.box(stone, {0, 1.52F, 0.05F}, {0.9F, 0.08F, 0.14F});
    for (const float x : {-0.16F, 0.0F, 0.15F}) {
        add_candle(kit, {x, 1.56F, 0.08F}, kit.rng.range(0.12F, 0.3F), 0.028F);
    }
}

void add_chain(Kit& kit, glm::vec3 from, glm::vec3 to) {
    const float length = glm::distance(from, to);
    const auto run = kit.along(from, to);
    {
        const auto far = kit.stand_in();
        kit.rod(kCastIron, {}, kUp * length, 0.016F);
    }
    const auto fine = kit.details();
    float yaw = 0.0F;
    for (const float y : spread(static_cast<int>(length / 0.1F) + 1, 0.04F, length - 0.04F)) {
        yaw = 90.0F - yaw;
        const auto link = kit.at({.at = kUp * y, .yaw = yaw, .scale = {1, 1.9F, 1}});
        add_hoop(kit, kCastIron * 1.2F, {}, 0.03F, 0.009F, 5);
    }
}

void add_airer(Kit& kit, const Style& style) {
    const Paint wood(Finish::wood, kOak);
    for (const float side : kBothSides) {
        kit.rod(kLinen * 0.7F, {side * 0.8F, 3.45F, 0}, {side * 0.8F, kRoomHeight, 0}, 0.01F, 4);
        kit.beam(kCastIron, {side * 0.8F, 3.45F, -0.3F}, {side * 0.8F, 3.45F, 0.3F}, {0.04F, 0.05F});
        kit.rod(wood, {-0.95F, 3.45F, side * 0.24F}, {0.95F, 3.45F, side * 0.24F}, 0.02F);
        for (const float x : {-0.38F, 0.38F}) {
            const std::array dyes{kIvory, style.cloth, kIvory, style.cloth_trim};
            const Paint cloth(Finish::cloth, one_of(kit, dyes));
            add_towel(kit, cloth, style.low, {x, 3.45F, side * 0.24F},
                      {kit.rng.range(0.5F, 0.7F), kit.rng.range(0.55F, 0.95F)}, 0.025F);
        }
    }
}

void add_hoist(Kit& kit, const Style& style) {
    const float drop = kit.rng.range(2.9F, 3.3F);
    for (const float x : {-0.1F, 0.1F}) {
        add_chain(kit, {x, kRoomHeight, 0}, {x, drop + 0.1F, 0});
    }
    add_cog(kit, {Finish::metal, style.trim}, kUp * drop, 0.19F, 0.1F);
    add_bent_bar(kit, kSteel,
                 {{0, drop - 0.15F, 0},
                  {0, drop - 0.28F, 0},
                  {-0.09F, drop - 0.4F, 0},
                  {0, drop - 0.5F, 0},
                  {0.11F, drop - 0.39F, 0}},
                 0.028F);
}

}  // namespace

void add_cog(Kit& kit, const Paint& paint, glm::vec3 centre, float radius, float thickness) {
    const auto frame = kit.at({.at = centre, .roll = kit.rng.range(0.0F, 90.0F)});
    const float half = thickness / 2;
    {
        const auto forwards = axis_forwards(kit, {});
        const float inner = radius * 0.62F;
        const float outer = radius * 0.86F;
        kit.lathe(paint, {}, {{inner, -half}, {outer, -half}, {outer, half}, {inner, half}, {inner, -half}}, 16);
        kit.lathe(paint * 0.85F, {},
                  {{0, -half * 1.3F}, {radius * 0.2F, -half * 1.3F}, {radius * 0.2F, half * 1.3F}, {0, half * 1.3F}},
                  8);
    }
    for (const float angle : spread(3, 0.0F, 120.0F)) {
        kit.beam(paint * 0.9F, dial(angle) * radius * -0.65F, dial(angle) * radius * 0.65F, {radius * 0.12F, half},
                 kFront, 0.0F);
    }
    for (const float angle : circle(6 + static_cast<int>(radius * 22))) {
        kit.beam(paint, dial(angle) * radius * 0.8F, dial(angle) * radius, {0.035F + radius * 0.12F, thickness * 0.9F},
                 kFront, 0.0F);
    }
}

void model_ornament(Kit& kit, const Order& order) {
    using Ornaments = std::array<void (*)(Kit&, const Style&), 3>;
    constexpr std::array<Ornaments, 3> kOrnaments{{{add_mirror, add_towel_rail, add_wall_clock},
                                                   {add_gear_train, add_vent, add_gauge_board},
                                                   {add_candle_niche, add_banner, add_banner}}};
    const std::size_t theme = std::max<std::size_t>(static_cast<std::size_t>(order.style.theme), 1) - 1;
    kOrnaments[theme][order.variant % 3](kit, order.style);
}

void model_hanging(Kit& kit, const Order& order) {
    (order.is(RoomTheme::washhouse) ? add_airer : add_hoist)(kit, order.style);
}

void model_drifter(Kit& kit, const Order& order) {
    for (const float angle : circle(order.is(RoomTheme::works) ? 3 : 7)) {
        const float out = kit.rng.range(0.3F, 0.85F);
        const glm::vec3 at = around(angle) * out + kUp * kit.rng.range(-0.1F, 0.7F);
        if (order.is(RoomTheme::undercroft)) {
            add_candle(kit, at, kit.rng.range(0.16F, 0.32F), 0.03F);
            continue;
        }
        const auto tilted = kit.at({.at = at, .yaw = angle, .pitch = kit.rng.range(-50.0F, 50.0F)});
        if (order.is(RoomTheme::works)) {
            add_cog(kit, angle > 0.0F ? kBrass : kCopper, {}, kit.rng.range(0.14F, 0.3F), 0.05F);
        } else {
            add_cup(kit, {.scale = glm::vec3(1.8F)}, kChina.tinted(one_of(kit, kDyes), 0.35F));
        }
    }
}

void model_chandelier(Kit& kit, const Order& order) {
    constexpr float kHoop = -1.25F;
    const Paint iron(Finish::metal, order.style.enamel);
    add_chain(kit, {}, kUp * -0.65F);
    kit.ring(iron, kUp * kHoop, 0.45F, 0.03F, 16);
    for (const float angle : circle(4)) {
        kit.rod(iron, kUp * -0.62F, around(angle) * 0.45F + kUp * kHoop, 0.011F, 4);
    }
    for (const float angle : circle(8, 22.5F)) {
        const glm::vec3 at = around(angle) * 0.45F + kUp * (kHoop + 0.02F);
        const float height = kit.rng.range(0.1F, 0.2F);
        kit.lathe(kBrass, at, {{0.015F, 0}, {0.06F, 0.03F}}, 6);
        kit.rod(glow(kIvory, 0.7F), at, at + kUp * height, 0.026F);
        kit.lathe(glow(order.style.main_light, 12.0F), at + kUp * height, {{0.004F, 0}, {0.028F, 0.035F}, {0, 0.12F}},
                  6);
    }
}

void model_cresset(Kit& kit, const Order& order) {
    const glm::vec3 bowl{0, 0.02F, 0.26F};
    add_raised_panel(kit, kCastIron, kUp * -0.15F, {0.14F, 0.4F}, 0.05F);
    add_bent_bar(kit, kCastIron, {{0, -0.26F, 0.03F}, {0, -0.24F, 0.18F}, bowl}, 0.02F);
    kit.lathe(kBrass, bowl, {{0.02F, -0.04F}, {0.1F, 0.01F}, {0.135F, 0.09F}, {0.11F, 0.09F}}, 10);
    const Paint flame = glow(order.style.side_light, 5.0F);
    kit.lathe(flame, bowl, {{0.07F, 0.07F}, {0.095F, 0.15F}, {0.05F, 0.27F}, {0, 0.42F}}, 8);
    for (const float angle : circle(3)) {
        kit.lathe(flame, bowl + around(angle) * 0.07F, {{0.02F, 0.08F}, {0.04F, 0.13F}, {0, 0.27F}}, 5);
    }
}

void model_daylight(Kit& kit, const Order& /*order*/) {
    const Paint sky = glow({0xffd488}, 2.0F).fading(glow({0x80b8e0}, 2.0F), kUp * 1.2F, kUp * 3.2F);
    const Paint grass = glow({0x98c050}, 2.0F);
    kit.sheet(sky, {12, 4}, [](float u, float v) {
        return glm::vec3(-0.97F * cosine(u * kPi), v * 3.4F, -1.7F * power(sine(u * kPi), 0.6F));
    });
    kit.polygon(sky, {{-1, 3.3F, 0}, {-1, 3.3F, -1.8F}, {1, 3.3F, -1.8F}, {1, 3.3F, 0}});
    kit.polygon(grass, {{-1, 0, 0}, {1, 0, 0}, {1, 0, -1.8F}, {-1, 0, -1.8F}});
    const auto hill = [&](const Paint& paint, glm::vec3 at, glm::vec2 radii) {
        std::vector<glm::vec2> outline;
        for (const float angle : spread(11, 0.0F, 180.0F)) {
            outline.push_back(glm::vec2(dial(angle)) * radii);
        }
        add_shape(kit, paint, outline, at);
    };
    for (const glm::vec3 cloud : {glm::vec3(0.35F, 2.2F, 0.26F), {0.6F, 2.2F, 0.17F}, {0.12F, 2.2F, 0.14F}}) {
        hill(glow({0xfff8e8}, 3.5F), {cloud.x, cloud.y, -1.2F - cloud.z * 0.1F}, glm::vec2(cloud.z));
    }
    hill(glow({0xa8d0b8}, 1.5F), {-0.25F, 0, -1.25F}, {0.72F, 1.1F});
    hill(glow({0xa8d080}, 1.4F), {0.25F, 0, -1.1F}, {0.72F, 0.8F});
    hill(glow({0xb8d060}, 1.25F), {-0.1F, 0, -0.9F}, {0.88F, 0.48F});
    for (const glm::vec3 tip : {glm::vec3(0.1F, 2.0F, -0.7F), {-0.45F, 1.75F, -0.65F}, {0.3F, 1.45F, -0.6F}}) {
        kit.tube(glow({0xb87858}, 0.9F), {{-0.3F, 0, -0.7F, 0.07F}, {-0.28F, 0.9F, -0.7F, 0.045F}, {tip, 0.012F}},
                 {.steps = 3});
        for (int petal = 0; petal < 70; ++petal) {
            const glm::vec3 way = kit.rng.direction();
            const Paint blossom =
                glow({0xff80a0}, 1.05F).tinted({0xffe0e0}, saturate(way.y * 0.3F + kit.rng.range(0.0F, 0.3F)));
            add_disc(kit, blossom, tip + way * glm::vec3(0.32F, 0.2F, 0.15F), glm::vec2(kit.rng.range(0.035F, 0.065F)),
                     5);
        }
    }
    for (const float side : kBothSides) {
        kit.foliage(kIvy, {side * 0.72F, 0.12F, 0.1F}, {0.26F, 0.3F, 0.22F}, 130, 0.07F);
        kit.foliage(kIvy, {side * 0.6F, 2.62F + side * 0.08F, 0.16F}, {0.32F, 0.24F, 0.1F}, 110, 0.07F);
        add_ivy_strand(kit, {side * 0.84F, 2.5F, 0.17F}, 1.0F + side * 0.4F);
    }
}

}  // namespace wildseed::decor
