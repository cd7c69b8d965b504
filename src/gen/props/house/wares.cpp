#include "gen/props/house/wares.hpp"

namespace wildseed::props::house {
namespace {

/// With its spine's lower left corner at the origin. It has no back and no underside.
void add_book(Kit& kit, const Paint& cover, glm::vec3 size) {
    const auto [w, h, d] = std::array{size.x, size.y, -size.z};
    const glm::vec3 left{-0.6F, 0, 1};
    const glm::vec3 right{0.6F, 0, 1};
    kit.face(cover, {{{0, 0, 0}, left}, {{w, 0, 0}, right}, {{w, h, 0}, right}, {{0, h, 0}, left}});
    kit.polygon(cover * 0.8F, {{0, 0, d}, {0, 0, 0}, {0, h, 0}, {0, h, d}});
    kit.polygon(cover * 0.8F, {{w, 0, 0}, {w, 0, d}, {w, h, d}, {w, h, 0}});
    kit.polygon(kPaper * 0.85F, {{0, h, 0}, {w, h, 0}, {w, h, d}, {0, h, d}});
    add_patch(kit, kBrass * 1.1F, {w / 2, h * 0.82F, 0.002F}, {w * 0.9F, 0.016F});
    const bool labelled = kit.rng.chance(0.4F);
    add_patch(kit, labelled ? kPaper : kBrass, {w / 2, h * (labelled ? 0.6F : 0.16F), 0.002F},
              {w * (labelled ? 0.6F : 0.9F), labelled ? 0.055F : 0.012F});
}

}  // namespace

void add_jar(Kit& kit, glm::vec3 foot, float scale) {
    const auto fine = kit.details();
    const auto frame = kit.at({.at = foot, .scale = glm::vec3(scale)});
    kit.lathe(Paint(Finish::glass, one_of(kit, kBrews)).glowing(1.5F), {},
              {{0.06F, 0}, {0.075F, 0.03F}, {0.075F, 0.15F}, {0.04F, 0.195F}}, 8);
    kit.lathe(kBrass, {}, {{0.047F, 0.185F}, {0.047F, 0.23F}, {0, 0.24F}}, 8);
}

void add_bottle(Kit& kit, glm::vec3 foot, float height) {
    constexpr std::array<Colour, 4> kGlasses{{{0x3c9460}, {0xb86c28}, {0x4878c8}, {0x983c58}}};
    const auto fine = kit.details();
    const auto frame = kit.at({.at = foot, .scale = glm::vec3(height)});
    kit.lathe({Finish::glass, one_of(kit, kGlasses)}, {}, {{0.15F, 0}, {0.15F, 0.52F}, {0.055F, 0.7F}, {0.055F, 0.92F}},
              7);
    kit.lathe(kPaper, {}, {{0.156F, 0.16F}, {0.156F, 0.4F}}, 7);
    kit.lathe({Finish::plain, kCrimson}, {}, {{0.066F, 0.88F}, {0.06F, 1}, {0, 1}}, 5);
}

void add_tin(Kit& kit, glm::vec3 foot, float radius, float height) {
    const auto fine = kit.details();
    kit.lathe(kSteel, foot, {{radius, 0}, {radius, height}, {0, height}}, 8);
    kit.lathe({Finish::plain, one_of(kit, kDyes)}, foot,
              {{radius + 0.003F, height * 0.12F}, {radius + 0.003F, height * 0.86F}}, 8);
    add_disc(kit, kPaper, foot + glm::vec3(0, height / 2, radius + 0.005F), glm::vec2(radius * 0.45F), 6);
}

void add_teapot(Kit& kit, glm::vec3 foot, const Paint& glaze, float yaw) {
    const auto fine = kit.details();
    const auto frame = kit.at({.at = foot, .yaw = yaw});
    kit.lathe(glaze, {}, {{0.06F, 0}, {0.1F, 0.04F}, {0.11F, 0.09F}, {0.092F, 0.145F}, {0.05F, 0.178F}, {0, 0.19F}},
              12);
    kit.lathe({Finish::glass, 0x4878c0}, {}, {{0.1095F, 0.075F}, {0.112F, 0.09F}, {0.107F, 0.106F}}, 12);
    kit.ball(kBrass, kUp * 0.203F, glm::vec3(0.019F), 6);
    add_arc(kit, glaze, {-0.115F, 0.105F, 0}, 0.052F, 0.011F, {55, 305}, 6);
    kit.tube(glaze, {{0.09F, 0.06F, 0, 0.028F}, {0.15F, 0.1F, 0, 0.018F}, {0.19F, 0.17F, 0, 0.012F}}, {6, 2});
}

void add_cup(Kit& kit, const Place& place, const Paint& glaze) {
    const auto fine = kit.details();
    const auto frame = kit.at(place);
    kit.lathe(glaze, {}, {{0, 0}, {0.075F, 0.014F}, {0.026F, 0.014F}, {0.045F, 0.04F}, {0.052F, 0.08F}}, 9);
    kit.lathe({Finish::glass, 0xa86030}, {}, {{0.052F, 0.08F}, {0, 0.07F}}, 9);
    add_arc(kit, kBrass, {0.052F, 0.052F, 0}, 0.02F, 0.005F, {-100, 90}, 3);
}

void add_candle(Kit& kit, glm::vec3 foot, float height, float radius) {
    kit.lathe(glow({0xffb040}, 5.0F).fading(glow({0xfff0b0}, 5.0F), foot + kUp * (height + 0.07F), foot + kUp * height),
              foot + kUp * height, {{0, 0.002F}, {0.015F, 0.026F}, {0, 0.08F}}, 5);
    const auto fine = kit.details();
    kit.lathe(glow({0xffe0b0}, 0.45F), foot, {{radius * 1.15F, 0}, {radius, height}, {0, height - 0.004F}}, 7);
}

void add_table_lamp(Kit& kit, glm::vec3 foot, float scale, Colour light) {
    const auto frame = kit.at({.at = foot, .scale = glm::vec3(scale)});
    const Paint shade = glow(light, 3.2F).as(Finish::cloth);
    kit.lathe(shade.tinted({0xffe8a0}, 0.35F).fading(shade, kUp * 0.35F, kUp * 0.6F), kUp * 0.35F,
              {{0.23F, 0}, {0.165F, 0.11F}, {0.12F, 0.25F}}, 12);
    {
        const auto far = kit.stand_in();
        kit.lathe(kBrass, {}, {{0.06F, 0}, {0.015F, 0.4F}}, 6);
    }
    const auto fine = kit.details();
    kit.lathe(kBrass, {},
              {{0.11F, 0}, {0.1F, 0.02F}, {0.022F, 0.05F}, {0.058F, 0.15F}, {0.016F, 0.25F}, {0.012F, 0.42F}}, 9);
    kit.lathe(glow({0xc85030}, 0.8F).as(Finish::cloth), kUp * 0.325F, {{0.23F, 0}, {0.23F, 0.028F}}, 12);
}

void add_book_row(Kit& kit, glm::vec3 left, float length, float headroom, int jars) {
    constexpr float kJarRoom = 0.2F;
    constexpr int kFarRuns = 4;
    for (const float x : spread(kFarRuns, length / kFarRuns / 2, length - length / kFarRuns / 2)) {
        const auto far = kit.stand_in();
        const float height = headroom * kit.rng.range(0.65F, 0.9F);
        add_patch(kit, {Finish::plain, one_of(kit, kDyes)}, left + glm::vec3(x, height / 2, 0),
                  {length / kFarRuns, height});
    }
    const auto fine = kit.details();
    float next_jar = kit.rng.range(0.1F, 0.8F) * length / static_cast<float>(std::max(jars, 1));
    Colour dye = one_of(kit, kDyes);
    float height = headroom * 0.8F;
    float x = 0.0F;
    while (x < length - 0.1F) {
        if (jars > 0 && x > next_jar && x < length - kJarRoom) {
            add_jar(kit, left + glm::vec3(x + kJarRoom / 2, 0, -0.05F), std::min(headroom / 0.3F, 1.0F));
            x += kJarRoom;
            next_jar = x + kit.rng.range(0.2F, 0.6F);
            --jars;
            continue;
        }
        if (kit.rng.chance(0.72F)) {  // Otherwise it is the next volume of a set.
            dye = one_of(kit, kDyes);
            height = headroom * kit.rng.range(0.62F, 0.95F);
        }
        const float width = kit.rng.range(0.05F, 0.095F);
        const float lean = x < length - 0.2F && kit.rng.chance(0.1F) ? 13.0F : 0.0F;
        x += dial(lean).y * height;
        const auto frame = kit.at({.at = left + glm::vec3(x, 0, kit.rng.range(-0.035F, 0.0F)), .roll = lean});
        add_book(kit, Paint(Finish::plain, dye) * kit.rng.range(0.88F, 1.08F), {width, height, 0.22F});
        x += width + 0.004F;
    }
}

float add_book_pile(Kit& kit, glm::vec3 foot, int books) {
    const auto fine = kit.details();
    float height = 0.0F;
    for (int book = 0; book < books; ++book) {
        const glm::vec3 size{kit.rng.range(0.19F, 0.24F), kit.rng.range(0.035F, 0.05F), 0.16F};
        const auto frame = kit.at({.at = foot + kUp * (height + size.y / 2), .yaw = kit.rng.range(-20.0F, 20.0F)});
        kit.box({Finish::plain, one_of(kit, kDyes)}, {}, size, 0.0F);
        kit.box(kPaper, kFront * -0.004F, size + glm::vec3(0.003F, -0.016F, -0.004F), 0.0F);
        add_patch(kit, kBrass, {size.x * 0.3F, 0, 0.082F}, {0.014F, size.y * 0.9F});
        height += size.y;
    }
    return height;
}

void add_linen_pile(Kit& kit, glm::vec3 foot, glm::vec2 size, int layers) {
    const auto fine = kit.details();
    for (const float y : spread(layers, 0.03F, static_cast<float>(layers) * 0.06F - 0.03F)) {
        const Paint dyed = Paint(Finish::cloth, one_of(kit, kDyes)).tinted(kIvory, 0.3F);
        kit.box(dyed, foot + glm::vec3(kit.rng.range(-0.012F, 0.012F), y, 0), {size.x, 0.06F, size.y}, 0.02F);
    }
}

void add_crate(Kit& kit, const PropColours& colours, const Place& place) {
    const auto frame = kit.at(place);
    const float tone = kit.rng.range(0.9F, 1.1F);
    const Paint batten = Paint(Finish::wood, colours.trim) * tone;
    const bool crossed = kit.rng.chance(0.3F);
    const float slant = kit.rng.sign();
    kit.box(Paint(Finish::planks, colours.main) * tone, kUp * 0.5F, {0.9F, 0.96F, 0.9F}, 0.0F);
    for (const float yaw : circle(4)) {
        const auto side = kit.at({.at = kUp * 0.5F, .yaw = yaw});
        kit.beam(batten, {0.436F, -0.5F, 0.436F}, {0.436F, 0.5F, 0.436F}, {0.13F, 0.13F}, kFront, 0.02F);
        const auto fine = kit.details();
        for (const float y : {-0.436F, 0.436F}) {
            kit.beam(batten, {-0.37F, y, 0.43F}, {0.37F, y, 0.43F}, {0.12F, 0.12F}, kFront, 0.02F);
        }
        kit.beam(batten, {-0.39F * slant, -0.39F, 0.455F}, {0.39F * slant, 0.39F, 0.455F}, {0.12F, 0.05F}, kFront,
                 0.0F);
        if (crossed) {
            kit.beam(batten * 0.92F, {0.39F * slant, -0.39F, 0.45F}, {-0.39F * slant, 0.39F, 0.45F}, {0.12F, 0.04F},
                     kFront, 0.0F);
            continue;
        }
        const auto label = kit.at({.at = {-0.19F * slant, 0.19F, 0.453F}, .roll = kit.rng.range(-9.0F, 9.0F)});
        add_patch(kit, kPaper, {}, {0.24F, 0.18F});
        add_disc(kit, {Finish::plain, colours.accent}, kFront * 0.003F, {0.075F, 0.065F}, 4);
    }
}

void add_suitcase(Kit& kit, const Place& place, Colour leather) {
    const auto frame = kit.at(place);
    const Paint hide(Finish::plaster, leather);
    kit.box(hide, kUp * 0.1F, {0.6F, 0.2F, 0.36F}, 0.035F);
    const auto fine = kit.details();
    kit.box(hide * 0.55F, kUp * 0.125F, {0.604F, 0.008F, 0.364F}, 0.0F);
    for (const float x : {-0.18F, 0.18F}) {
        kit.box({Finish::plain, kWalnut}, {x, 0.102F, 0}, {0.04F, 0.204F, 0.368F}, 0.0F);
        add_raised_panel(kit, kBrass, {x, 0.12F, 0.184F}, {0.055F, 0.05F}, 0.007F);
    }
    add_bent_bar(kit, kBrass, {{-0.06F, 0.09F, 0.18F}, {0, 0.075F, 0.2F}, {0.06F, 0.09F, 0.18F}}, 0.009F, 4);
}

void add_glowcap(Kit& kit, const Place& place, Colour light) {
    const auto frame = kit.at(place);
    const Paint cap = glow(light, 2.4F);
    kit.lathe(glow({0xb8f0e8}, 0.5F), {}, {{0.08F, 0}, {0.042F, 0.4F}, {0.046F, 0.82F}}, 6);
    kit.lathe(cap.tinted({0xffffff}, 0.35F).fading(cap * 0.8F, kUp * 0.77F, kUp), kUp * 0.77F,
              {{0, 0.04F}, {0.33F, 0}, {0.27F, 0.12F}, {0.15F, 0.2F}, {0, 0.23F}}, 10);
    for (const float angle : circle(4, 20.0F)) {
        add_stud(kit, glow({0xf0ffff}, 3.0F), around(angle) * 0.2F + kUp * 0.93F, 0.04F, around(angle) + kUp * 1.4F);
    }
}

}  // namespace wildseed::props::house
