#include "gen/props/house/wares.hpp"

// What hangs, lies or grows in a room without blocking anyone. A wall is at z = 0, and `accent` is the light.
namespace wildseed::props::house {
namespace {

/// Its bulb is 1.25 below its origin.
void model_pendant(Kit& kit, const PropColours& c) {
    const glm::vec3 rim = kUp * -1.23F;
    const Paint fittings(Finish::metal, c.trim);
    kit.lathe(kCastIron, {}, {{0.012F, -0.92F}, {0.012F, 0}}, 5);
    kit.lathe({Finish::metal, c.main}, rim, {{0.36F, 0}, {0.3F, 0.09F}, {0.17F, 0.17F}, {0.07F, 0.2F}, {0.06F, 0.3F}},
              20);
    kit.lathe(glow(c.accent, 2.2F), rim, {{0, 0.16F}, {0.285F, 0.08F}, {0.356F, -0.002F}}, 20);
    kit.ball(glow(c.accent, 12.0F).tinted({0xffffff}, 0.3F), kUp * -1.25F, glm::vec3(0.075F), 10);
    const auto fine = kit.details();
    kit.lathe(fittings, rim, {{0.066F, 0.27F}, {0.066F, 0.31F}, {0.02F, 0.34F}, {0.012F, 0.38F}}, 10);
    kit.lathe(fittings, rim, {{0.035F, 0.04F}, {0.035F, 0.16F}}, 8);
    kit.lathe(fittings, {}, {{0.012F, -0.08F}, {0.08F, -0.035F}, {0.1F, 0}}, 10);
    kit.ring(fittings, rim, 0.36F, 0.009F, 20);
}

/// Its origin is the middle of its wall plate, and its globe is at (0, 0.19, 0.26).
void model_sconce(Kit& kit, const PropColours& c) {
    const Paint brass(Finish::metal, c.main);
    {
        const auto plate = axis_forwards(kit, {});
        kit.lathe(brass, {}, {{0.09F, 0}, {0.08F, 0.022F}, {0.035F, 0.035F}, {0, 0.06F}}, 12);
    }
    add_bent_bar(kit, brass,
                 {{0, 0, 0.03F}, {0, -0.075F, 0.12F}, {0, -0.08F, 0.21F}, {0, -0.02F, 0.255F}, {0, 0.07F, 0.26F}},
                 0.015F);
    kit.lathe(Paint(Finish::metal, c.trim), {0, 0.05F, 0.26F}, {{0.012F, 0}, {0.05F, 0.025F}, {0.068F, 0.065F}}, 10);
    kit.ball(glow(c.accent, 5.0F), {0, 0.19F, 0.26F}, {0.085F, 0.11F, 0.085F}, 12);
    const auto fine = kit.details();
    kit.lathe(brass, {0, 0.29F, 0.26F}, {{0.03F, 0}, {0.01F, 0.02F}, {0, 0.055F}}, 6);
    kit.gem(glow(c.accent, 1.0F), {0, -0.095F, 0.17F}, {0, -0.18F, 0.17F}, 0.016F, 4);
}

// Paintings fill 0.4 by 0.52, in layers a millimetre apart.
Paint oils(std::uint32_t hex) {
    return Paint(Finish::plain, hex).glowing(0.1F);
}

void paint_blossom_tree(Kit& kit) {
    add_patch(kit, oils(0xf8e8c0).fading(oils(0x88c0e0), kUp * -0.1F, kUp * 0.26F), {}, {0.4F, 0.52F});
    add_shape(kit, oils(0x70a058), {{-0.2F, -0.26F}, {0.2F, -0.26F}, {0.2F, -0.13F}, {0.04F, -0.09F}, {-0.2F, -0.15F}},
              kFront * 0.001F);
    add_stroke(kit, oils(0x744c36), {0.03F, -0.14F, 0.002F}, {0.05F, 0.06F, 0.002F}, 0.028F);
    for (const float i : spread(6, 0.0F, 5.0F)) {
        add_disc(kit, oils(0xf0a0b8) * kit.rng.range(0.88F, 1.1F),
                 glm::vec3(0.04F, 0.08F, 0.003F + i * 0.0006F) + dial(i * 60) * 0.06F, {0.062F, 0.055F}, 8);
    }
}

void paint_moonlit_boat(Kit& kit) {
    add_patch(kit, oils(0x5890c0).fading(oils(0x282c68), kUp * -0.1F, kUp * 0.26F), {}, {0.4F, 0.52F});
    add_patch(kit, oils(0x28587c), {0, -0.18F, 0.001F}, {0.4F, 0.16F});
    add_disc(kit, oils(0xfff0c0).glowing(1.0F), {0.09F, 0.14F, 0.001F}, {0.055F, 0.055F});
    for (const float y : spread(4, -0.12F, -0.23F)) {
        add_patch(kit, oils(0xe0e8d0), {0.09F, y, 0.002F}, {kit.rng.range(0.04F, 0.11F), 0.008F});
    }
    add_shape(kit, oils(0x9c4838), {{-0.13F, -0.15F}, {-0.02F, -0.15F}, {0.02F, -0.11F}, {-0.16F, -0.11F}},
              kFront * 0.003F);
    add_shape(kit, oils(0xf4ead0), {{-0.14F, -0.095F}, {-0.03F, -0.095F}, {-0.045F, 0.08F}}, kFront * 0.003F);
}

void paint_wakeful_ancestor(Kit& kit) {
    add_patch(kit, oils(0x284840).fading(oils(0x588870), kUp * -0.26F, kUp * 0.26F), {}, {0.4F, 0.52F});
    add_shape(kit, oils(one_of(kit, kDyes).hex) * 0.8F,
              {{-0.17F, -0.26F}, {0.17F, -0.26F}, {0.13F, -0.11F}, {0, -0.05F}, {-0.13F, -0.11F}}, kFront * 0.001F);
    add_shape(kit, oils(0xf4ead0), {{0, -0.2F}, {0.06F, -0.06F}, {-0.06F, -0.06F}}, kFront * 0.002F);
    add_disc(kit, oils(0xe8c0a0), {0, 0.03F, 0.003F}, {0.075F, 0.098F});
    add_patch(kit, oils(0x282030), {0, 0.1F, 0.004F}, {0.22F, 0.022F});
    add_patch(kit, oils(0x282030), {0, 0.165F, 0.004F}, {0.13F, 0.11F});
    for (const float side : kBothSides) {
        add_disc(kit, oils(0xfff0a0).glowing(1.5F), {side * 0.032F, 0.045F, 0.004F}, {0.017F, 0.014F}, 8);
        add_disc(kit, oils(0x282030), {side * 0.032F, 0.045F, 0.005F}, {0.006F, 0.006F}, 5);
        add_disc(kit, oils(0x6c4430), {side * 0.028F, -0.012F, 0.004F}, {0.032F, 0.012F}, 6);
    }
}

void paint_lone_door(Kit& kit) {
    add_patch(kit, oils(0xf8b070).fading(oils(0x8860a0), kUp * -0.1F, kUp * 0.26F), {}, {0.4F, 0.52F});
    add_patch(kit, oils(0x38684c), {0, -0.19F, 0.001F}, {0.4F, 0.14F});
    for (const float x : {-0.14F, 0.14F}) {
        add_shape(kit, oils(0x244c44), {{-0.06F, -0.14F}, {0.06F, -0.14F}, {0, kit.rng.range(0.08F, 0.2F)}},
                  {x, 0, 0.002F});
    }
    add_shape(kit, oils(0xa0e8ff).glowing(1.2F), arched(0.045F, -0.16F, -0.02F), kFront * 0.002F);
    add_patch(kit, oils(0xb04850), {-0.018F, -0.085F, 0.003F}, {0.055F, 0.15F});
}

/// Its origin is the middle of its back. It hangs a little askew.
void model_picture(Kit& kit, const PropColours& c) {
    constexpr std::array kSubjects{paint_blossom_tree, paint_moonlit_boat, paint_wakeful_ancestor, paint_lone_door};
    const Paint gilt(Finish::metal, c.main);
    const auto askew = kit.at({.roll = kit.rng.range(-6.0F, 6.0F), .scale = {1.25F, 1.25F, 1}});
    kit.box({Finish::wood, c.trim}, kFront * 0.01F, {0.46F, 0.58F, 0.02F}, 0.0F);
    for (const float side : kBothSides) {
        kit.beam(gilt, {side * 0.235F, -0.3F, 0.025F}, {side * 0.235F, 0.3F, 0.025F}, {0.05F, 0.05F});
        kit.beam(gilt, {-0.23F, side * 0.295F, 0.025F}, {0.23F, side * 0.295F, 0.025F}, {0.05F, 0.048F});
        const auto fine = kit.details();
        for (const float y : {-0.295F, 0.295F}) {
            kit.box(gilt * 1.1F, {side * 0.235F, y, 0.03F}, {0.075F, 0.075F, 0.06F}, 0.018F);
            add_stud(kit, {Finish::glass, c.accent}, {side * 0.235F, y, 0.06F}, 0.016F);
        }
    }
    const auto canvas = kit.at({.at = kFront * 0.023F});
    one_of(kit, kSubjects)(kit);
}

/// Its origin is on the wall behind the middle of its pole, which is 1.9 long. They hang 2.25 below it.
void model_drapes(Kit& kit, const PropColours& c) {
    const Paint velvet(Finish::cloth, c.main);
    const Paint brass(Finish::metal, c.trim);
    const Paint braid(Finish::cloth, c.accent);
    kit.rod(brass, {-0.9F, 0, 0.14F}, {0.9F, 0, 0.14F}, 0.02F);
    for (const float side : kBothSides) {
        const float phase = kit.rng.range(0.0F, kTau);
        const auto hang = [&](float u, float v) {
            const float width = 0.13F + 0.68F * power(std::abs(v - 0.3F), 1.25F);
            return glm::vec3(side * (0.86F - u * width), (v - 1) * 2.25F,
                             0.14F + (0.025F + width * 0.05F) * sine(u * 25.0F + phase));
        };
        {
            const auto far = kit.stand_in();
            kit.sheet(velvet, {6, 10}, hang);
        }
        const auto fine = kit.details();
        kit.sheet((velvet * 0.85F).fading(velvet * 1.08F, kUp * -2.2F, {}), {20, 12},
                  [&](float u, float v) { return hang(u, mix(0.04F, 1.0F, v)); }, {0.9F, 2.2F});
        kit.sheet(braid, {20, 1}, [&](float u, float v) { return hang(u, v * 0.04F); });
        kit.ball(brass, {side * 0.92F, 0, 0.14F}, glm::vec3(0.042F), 8);
        kit.rod(brass, {side * 0.87F, 0, 0}, {side * 0.87F, 0, 0.14F}, 0.014F, 5);
        for (const float u : spread(5, 0.05F, 0.95F)) {
            const auto ring = axis_across(kit, {hang(u, 1).x, -0.008F, 0.14F});
            kit.ring(brass, {}, 0.045F, 0.008F, 7);
        }
        const auto tie = kit.at({.at = {side * 0.795F, -1.575F, 0.14F}, .roll = side * 20, .scale = {1, 1, 0.62F}});
        kit.ring(braid, {}, 0.085F, 0.018F, 10);
        kit.lathe(braid, {0, -0.2F, 0.1F},
                  {{0.03F, 0}, {0.016F, 0.08F}, {0.024F, 0.1F}, {0.005F, 0.12F}, {0.005F, 0.2F}}, 6);
    }
}

/// 3 by 4.4 with its fringes. The pattern is flat shapes, each a hair above the last.
void model_rug(Kit& kit, const PropColours& c) {
    constexpr glm::vec2 kSize{3.0F, 4.2F};
    const Paint field(Finish::cloth, c.main);
    const Paint band(Finish::cloth, c.trim);
    const Paint gold(Finish::cloth, c.accent);
    const auto floor = lying_flat(kit, 0.012F);
    // Shapes are measured in shares of the rug, and nest without overlapping, so that none flickers.
    const auto between = [&](const Paint& paint, glm::vec2 centre, bool lozenge, glm::vec2 outer, float height) {
        constexpr std::array<glm::vec2, 4> kSquare{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
        constexpr std::array<glm::vec2, 4> kLozenge{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
        const auto corner = [&](int i, float reach) {
            return (centre + (lozenge ? kLozenge : kSquare)[i % 4] * reach) * kSize;
        };
        for (int i = 0; i < 4; ++i) {
            add_shape(kit, paint,
                      {corner(i, outer.x), corner(i + 1, outer.x), corner(i + 1, outer.y), corner(i, outer.y)},
                      kFront * height);
        }
    };
    const auto nested = [&](bool lozenge, const std::vector<std::pair<const Paint*, float>>& rings, float height) {
        for (std::size_t i = 0; i < rings.size(); ++i) {
            between(*rings[i].first, {}, lozenge, {rings[i].second, i + 1 < rings.size() ? rings[i + 1].second : 0.0F},
                    height);
        }
    };
    nested(false,
           {{&gold, 0.5F}, {&field, 0.494F}, {&gold, 0.448F}, {&band, 0.438F}, {&gold, 0.376F}, {&field, 0.366F}},
           0.0F);
    nested(true, {{&gold, 0.27F}, {&band, 0.26F}, {&gold, 0.1F}, {&field, 0.09F}, {&gold, 0.02F}}, 0.002F);
    const auto fine = kit.details();
    for (int cell = 0; cell < 14 * 14; ++cell) {
        const glm::vec2 at = (glm::vec2(glm::ivec2(cell % 14, cell / 14)) - 6.5F) / 16.0F;
        const float from_middle = std::abs(at.x) + std::abs(at.y);
        const bool on_band = std::max(std::abs(at.x), std::abs(at.y)) > 0.38F || from_middle < 0.22F;
        if (from_middle > 0.11F && std::abs(from_middle - 0.26F) > 0.025F) {
            between(on_band ? gold : field.tinted(c.accent, 0.28F), at, true, {0.018F, 0.011F}, 0.004F);
        }
    }
    for (const float x : spread(48, -1.47F, 1.47F)) {
        for (const float end : kBothSides) {
            add_stroke(kit, kLinen * 0.9F, {x, end * 2.1F, 0}, {x + kit.rng.range(-0.015F, 0.015F), end * 2.195F, 0},
                       0.026F);
        }
    }
}

/// A clump at its origin, about 1.4 along X, with strands up to 1.6 long and flowers that glow.
void model_vines(Kit& kit, const PropColours& c) {
    const Paint green(Finish::leaf, c.main);
    for (const float x : spread(5, -0.45F, 0.45F)) {
        const glm::vec3 root{x + kit.rng.range(-0.08F, 0.08F), -0.12F, kit.rng.range(-0.08F, 0.08F)};
        const float length = kit.rng.range(0.5F, 1.5F) * (1.0F - std::abs(x) * 0.8F);
        {
            const auto far = kit.stand_in();
            kit.foliage(green, root, {0.16F, 0.06F, 0.12F}, 8, 0.16F);
            kit.foliage(green, root - kUp * length / 2.0F, {0.03F, length / 2, 0.03F}, 8, 0.11F);
        }
        const auto fine = kit.details();
        kit.foliage(green, root, {0.24F, 0.12F, 0.17F}, 75, 0.068F);
        kit.rod({Finish::plain, c.trim}, root, root - kUp * length, 0.007F, 3);
        for (const float drop : spread(static_cast<int>(length / 0.1F), 0.12F, length)) {
            const glm::vec3 at = root + glm::vec3(kit.rng.range(-0.025F, 0.025F), -drop, 0);
            kit.foliage(green, at, glm::vec3(0.085F - 0.05F * drop / length), 8, 0.056F);
            if (kit.rng.chance(0.4F)) {
                const glm::vec3 way = around(kit.rng.range(0.0F, 360.0F));
                add_blossom(kit, glow(c.accent, 1.9F), at + way * 0.09F, way, 0.032F);
            }
        }
    }
}

void model_toadstools(Kit& kit, const PropColours& c) {
    add_glowcap(kit, {.yaw = kit.rng.range(0.0F, 360.0F), .pitch = 7, .scale = glm::vec3(0.54F)}, c.accent);
    for (const float angle : circle(5 + kit.rng.below(2), 10.0F)) {
        const auto fine = kit.details();
        const Place place{.at = around(angle) * kit.rng.range(0.1F, 0.24F),
                          .yaw = angle,
                          .pitch = kit.rng.range(8.0F, 24.0F),
                          .scale = glm::vec3(kit.rng.range(0.14F, 0.38F))};
        add_glowcap(kit, place, c.accent);
    }
    kit.lathe({Finish::plaster, c.trim}, {}, {{0.3F, 0}, {0.18F, 0.04F}, {0, 0.05F}}, 8);
    const auto fine = kit.details();
    kit.foliage({Finish::leaf, c.main}, kUp * 0.05F, {0.3F, 0.04F, 0.27F}, 120, 0.05F);
}

/// A loose leaf, 0.22 by 0.17, upright about its origin and written on both sides.
void model_page(Kit& kit, const PropColours& c) {
    const float curl = kit.rng.range(3.0F, 5.0F);
    const auto leaf = [&](float u, float v) {
        return glm::vec3((u - 0.5F) * 0.22F, (v - 0.5F) * 0.17F, 0.026F * sine(u * curl) - 0.013F);
    };
    kit.sheet(Paint(Finish::cloth, c.main).glowing(0.7F), {6, 1}, leaf, {0.05F, 0.05F});
    const auto fine = kit.details();
    for (const float line : spread(5, 0.78F, 0.2F)) {
        const int cells = 3 + kit.rng.below(2);
        const Paint ink = Paint(Finish::cloth, line > 0.7F ? c.accent : c.trim).glowing(0.4F);
        for (const float side : kBothSides) {
            kit.sheet(ink, {cells, 1}, [&](float u, float v) {
                return leaf((1 + u * static_cast<float>(cells)) / 6, line + v * 0.035F) + kFront * side * 0.001F;
            });
        }
    }
}

}  // namespace

std::vector<Recipe> dressing_recipes() {
    using enum PropShape;
    constexpr Colour kGoldThread{0xe0b875};
    return {
        {pendant, "pendant", model_pendant, {{0x3c8070}, kGilt, {0xffbc78}}, {0, -16, 0, 1.3F}},
        {sconce, "sconce", model_sconce, {kGilt, kGilt, kColdLight}, {-56, 8}},
        {picture, "picture", model_picture, {kGilt, kWalnut, kCrimson}, {-16, 6}},
        {drapes, "drapes", model_drapes, {{0xa8404c}, kGilt, kGoldThread}, {-16, 6}},
        {rug, "rug", model_rug, {{0x9c404c}, {0x33406b}, kGoldThread}, kFromAbove},
        {vines, "vines", model_vines, {{0x4c9c50}, {0x486838}, {0xffa0d0}}, {-10, 6}},
        {toadstools, "toadstools", model_toadstools, {{0x40886c}, {0x2c5850}, {0x58e8f0}}, {-20, 12}},
        {page, "page", model_page, {{0xfff0d0}, {0x887c88}, kCrimson}, {-20, 10, 14}},
    };
}

}  // namespace wildseed::props::house
