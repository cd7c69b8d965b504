#include "gen/props/house/wares.hpp"

// Furniture keeps inside its box in gen/dungeon/furniture.hpp, with its origin in the middle of the base.
namespace wildseed::props::house {
namespace {

void model_crate(Kit& kit, const PropColours& c) {
    add_crate(kit, c, {.yaw = kit.rng.range(-3.0F, 3.0F), .scale = glm::vec3(0.66F)});
    kit.shade_foot(0.3F);
}

void model_crate_stack(Kit& kit, const PropColours& c) {
    const float side = kit.rng.sign();
    add_crate(kit, c, {.at = {-0.285F * side, 0, 0}, .yaw = 2, .scale = glm::vec3(0.7F)});
    add_crate(kit, c, {.at = {0.365F * side, 0, 0.07F}, .yaw = -5, .scale = glm::vec3(0.52F)});
    add_crate(kit, c,
              {.at = {-0.26F * side, 0.7F, -0.03F}, .yaw = kit.rng.range(-20.0F, 20.0F), .scale = glm::vec3(0.52F)});
    add_jar(kit, {-0.3F * side, 1.21F, 0});
    add_bottle(kit, {0.3F * side, 0.51F, 0.02F}, 0.36F);
    add_bottle(kit, {0.45F * side, 0.51F, 0.14F}, 0.3F);
    kit.shade_foot(0.3F);
}

void model_barrel(Kit& kit, const PropColours& c) {
    constexpr float kHeight = 0.87F;
    constexpr int kStaves = 16;
    const Paint wood(Finish::wood, c.main);
    const Paint iron(Finish::metal, c.trim);
    const auto radius = [](float y) { return 0.255F + 0.063F * sine(y / kHeight * kPi); };
    kit.lathe(wood.as(Finish::planks) * 0.9F, {}, {{0.25F, 0.82F}, {0, 0.82F}}, kStaves);
    for (const float y : {0.05F, 0.25F, 0.56F, 0.765F}) {
        kit.lathe(iron, {}, {{radius(y) + 0.007F, y}, {radius(y + 0.055F) + 0.007F, y + 0.055F}}, kStaves);
    }
    kit.lathe(wood * 1.15F, {}, {{0.255F, kHeight}, {0.228F, kHeight}, {0.228F, 0.82F}}, kStaves);
    {
        const auto far = kit.stand_in();
        kit.lathe(wood, {}, {{radius(0), 0}, {radius(0.28F), 0.28F}, {radius(0.59F), 0.59F}, {radius(0), kHeight}},
                  kStaves);
    }
    const auto fine = kit.details();
    kit.lathe(wood * 0.4F, {}, {{0.245F, 0}, {0.3F, 0.3F}, {0.3F, 0.57F}, {0.245F, kHeight}}, kStaves);
    for (const float angle : circle(kStaves)) {
        kit.sheet(wood * kit.rng.range(0.85F, 1.12F), {1, 6},
                  [&](float u, float v) { return around(angle + u * 21.5F) * radius(v * kHeight) + kUp * v * kHeight; },
                  {0.14F, kHeight});
    }
    for (const float angle : circle(8)) {
        for (const float y : {0.078F, 0.792F}) {
            add_stud(kit, kBrass, around(angle) * (radius(y) + 0.007F) + kUp * y, 0.012F, around(angle));
        }
    }
    if (kit.rng.chance(0.6F)) {
        const Paint fruit(Finish::glass, kit.rng.chance(0.6F) ? c.accent : Colour{0xa8c848});
        for (const float angle : circle(8)) {
            kit.ball(fruit * kit.rng.range(0.85F, 1.1F), around(angle) * 0.16F + kUp * 0.865F, glm::vec3(0.058F), 8);
        }
        for (const float angle : circle(3)) {
            kit.ball(fruit.tinted({0xffd060}, 0.25F), around(angle) * 0.06F + kUp * 0.893F, glm::vec3(0.055F), 8);
        }
    } else {
        kit.lathe({Finish::plain, kHeartwood}, {0.1F, 0.82F, 0.05F}, {{0.03F, 0}, {0.036F, 0.06F}, {0, 0.06F}}, 7);
    }
    kit.shade_foot(0.3F);
}

/// One unit tall and across, slumped and lumpy. An open one has its neck rolled down round what it holds.
void add_sack(Kit& kit, const Paint& jute, const PropColours& c, const Place& place, bool open) {
    const auto frame = kit.at(place);
    const float phase = kit.rng.range(0.0F, kTau);
    const auto skin = [&](float u, float y) {
        const float closing =
            open ? 1.0F - 0.2F * ramp(0.4F, 0.8F, y) : 1.0F - 0.8F * square(saturate(y * 2.2F - 0.83F));
        const float radius = mix(0.36F, 0.47F, ramp(-0.1F, 0.2F, y)) * closing;
        const float pleats = sine(u * kTau * 7.0F + phase) * 0.03F * ramp(0.4F, 0.8F, y);
        return around(u * 360.0F) * (radius + pleats + 0.025F * sine(u * kTau * 2.0F + phase + y * 5.0F)) + kUp * y;
    };
    const auto band = [&](const Paint& paint, float from, float to, int rows) {
        kit.sheet(paint, {14, rows}, [&](float u, float v) { return skin(u, mix(from, to, v)); }, {1.4F, to - from});
    };
    band(jute, 0.0F, 0.3F, 2);
    band({Finish::cloth, c.accent}, 0.3F, 0.39F, 1);
    band(jute, 0.39F, 0.83F, 4);
    if (open) {
        kit.lathe({Finish::plaster, 0xf0c860}, {}, {{0.38F, 0.8F}, {0.2F, 0.93F}, {0, 0.98F}}, 10);
        const auto fine = kit.details();
        kit.ring(jute * 1.1F, kUp * 0.8F, 0.39F, 0.075F, 14);
        kit.tube(
            {Finish::wood, kOak},
            {{0.05F, 0.88F, 0, 0.11F}, {0.14F, 1.06F, 0, 0.09F}, {0.17F, 1.1F, 0, 0.03F}, {0.27F, 1.3F, 0, 0.035F}},
            {6});
        return;
    }
    const auto fine = kit.details();
    kit.ring({Finish::plain, c.trim}, kUp * 0.83F, 0.11F, 0.03F, 8);
    kit.sheet(jute * 1.08F, {14, 2}, [&](float u, float v) {
        return around(u * 360.0F) * (0.09F + v * (0.11F + 0.045F * sine(u * kTau * 5.0F))) + kUp * (0.83F + 0.17F * v);
    });
}

void model_sacks(Kit& kit, const PropColours& c) {
    const Paint jute(Finish::cloth, c.main);
    const float side = kit.rng.sign();
    add_sack(kit, jute, c, {.at = {-0.245F * side, 0, -0.045F}, .scale = {0.5F, 0.69F, 0.5F}}, false);
    add_sack(kit, jute.tinted(kIvory, 0.5F), c, {.at = {0.275F * side, 0, -0.085F}, .scale = {0.44F, 0.6F, 0.42F}},
             false);
    add_sack(kit, jute * 0.88F, c, {.at = {0.08F * side, 0, 0.115F}, .scale = {0.38F, 0.36F, 0.36F}}, true);
    kit.shade_foot(0.25F);
}

/// One thing or a few alike, 0.33 along a shelf.
void add_goods(Kit& kit, glm::vec3 foot, int kind) {
    const auto fine = kit.details();
    switch (kind % 6) {
        case 0:
            add_jar(kit, foot + glm::vec3(-0.07F, 0, 0.06F));
            add_tin(kit, foot + glm::vec3(0.09F, 0, 0.08F), 0.055F, 0.12F);
            break;
        case 1:
            add_bottle(kit, foot + glm::vec3(-0.06F, 0, 0.02F), 0.36F);
            add_bottle(kit, foot + glm::vec3(0.07F, 0, 0.08F), 0.3F);
            break;
        case 2:
            for (const glm::vec3 at : {glm::vec3(-0.07F, 0, 0.06F), {0.07F, 0, 0.06F}, {0, 0.14F, 0.06F}}) {
                add_tin(kit, foot + at, 0.064F, 0.14F);
            }
            break;
        case 3:
            add_linen_pile(kit, foot, {0.28F, 0.32F}, 3);
            break;
        case 4:
            for (const float y : {0.03F, 0.085F, 0.14F}) {
                kit.ring(Paint(Finish::cloth, kTwine) * (1.1F - y), foot + kUp * y, 0.115F - y * 0.1F, 0.032F, 9);
            }
            break;
        default: {
            const auto parcel = kit.at({.at = foot + kUp * 0.12F, .yaw = kit.rng.range(-10.0F, 10.0F)});
            kit.box({Finish::plaster, 0xd0a068}, {}, {0.27F, 0.24F, 0.3F}, 0.012F);
            kit.box({Finish::plain, kCrimson}, {}, {0.02F, 0.246F, 0.306F}, 0.0F);
            add_patch(kit, kPaper, {0.07F, 0.04F, 0.152F}, {0.08F, 0.06F});
        }
    }
}

void model_rack(Kit& kit, const PropColours& c) {
    const Paint enamel(Finish::metal, c.main);
    for (const float x : {-0.72F, 0.72F}) {
        for (const float z : {-0.195F, 0.195F}) {
            kit.beam(enamel, {x, 0, z}, {x, 2.08F, z}, {0.055F, 0.055F}, kFront, 0.0F);
        }
        kit.beam(enamel * 0.75F, {x, 0.16F, -0.21F}, {-x, 1.95F, -0.21F}, {0.035F, x > 0 ? 0.012F : 0.018F}, kFront,
                 0.0F);
    }
    for (const float y : spread(4, 0.16F, 1.68F)) {
        kit.box({Finish::wood, c.trim}, kUp * (y - 0.02F), {1.42F, 0.04F, 0.42F}, 0.0F);
        add_patch(kit, enamel * 1.1F, {0, y - 0.03F, 0.214F}, {1.42F, 0.06F});
        int kind = kit.rng.below(6);
        for (const float x : spread(4, -0.51F, 0.51F)) {
            kind += 1 + kit.rng.below(2);
            add_goods(kit, {x, y, 0}, kind);
            const auto far = kit.stand_in();
            add_patch(kit, {Finish::plain, one_of(kit, kDyes)}, {x, y + 0.12F, 0.1F}, {0.24F, 0.24F});
        }
    }
    kit.shade_foot(0.4F);
}

/// Hinged at the origin, and reaching along -X.
void add_locker_door(Kit& kit, const Paint& enamel) {
    kit.box(enamel, {-0.195F, 1.06F, 0}, {0.39F, 1.82F, 0.024F}, 0.008F);
    const auto fine = kit.details();
    for (const float y : {0.3F, 0.36F, 0.42F, 1.66F, 1.72F, 1.78F}) {
        add_patch(kit, kGloom, {-0.195F, y, 0.014F}, {0.24F, 0.02F});
        add_patch(kit, enamel * 1.25F, {-0.195F, y + 0.016F, 0.014F}, {0.24F, 0.012F});
    }
    add_raised_panel(kit, kPaper, {-0.195F, 1.45F, 0.012F}, {0.13F, 0.075F}, 0.004F);
    for (const float x : spread(1 + kit.rng.below(3), -0.22F, -0.17F)) {
        add_patch(kit, kGloom, {x, 1.45F, 0.018F}, {0.011F, 0.04F});
    }
    kit.box(kBrass, {-0.335F, 1.05F, 0.022F}, {0.028F, 0.15F, 0.026F}, 0.008F);
    if (kit.rng.chance(0.5F)) {
        const auto note =
            kit.at({.at = {-0.15F, kit.rng.range(0.75F, 1.2F), 0.014F}, .roll = kit.rng.range(-14.0F, 14.0F)});
        add_patch(kit, kPaper, {}, {0.12F, 0.15F});
        add_patch(kit, {Finish::plain, one_of(kit, kDyes)}, {0, 0.012F, 0.002F}, {0.095F, 0.1F});
    }
}

void model_lockers(Kit& kit, const PropColours& c) {
    const int odd = kit.rng.below(3);
    const int ajar = kit.rng.below(3);
    for (int i = 0; i < 3; ++i) {
        const auto one = kit.at({.at = kAcross * 0.464F * static_cast<float>(i - 1)});
        const Paint enamel(Finish::metal, i == odd ? c.accent : c.main);
        kit.box(enamel * 0.74F, {0, 1.02F, -0.055F}, {0.46F, 2.04F, 0.39F});
        add_patch(kit, kGloom, {0, 1.06F, 0.142F}, {0.38F, 1.8F});
        if (i == ajar) {  // Something looks out.
            for (const float x : {-0.16F, -0.115F}) {
                add_disc(kit, glow({0xffe070}, 1.8F), {x, 1.3F, 0.145F}, {0.011F, 0.017F}, 6);
            }
        }
        const auto hinge = kit.at(
            {.at = {0.195F, 0, 0.154F}, .yaw = i == ajar ? 12.0F : 0.0F, .scale = {i == ajar ? 0.68F : 1.0F, 1, 1}});
        add_locker_door(kit, enamel);
    }
    const float side = kit.rng.sign();
    add_suitcase(kit, {.at = {0.3F * side, 2.04F, -0.03F}, .yaw = 6}, c.trim);
    add_tin(kit, {-0.48F * side, 2.04F, 0}, 0.11F, 0.2F);
    add_book_pile(kit, {-0.2F * side, 2.04F, 0}, 3);
    kit.shade_foot(0.4F);
}

}  // namespace

std::vector<Recipe> store_recipes() {
    using enum PropShape;
    constexpr PropColours kDeal{{0xa87c50}, {0xc89c64}, kCrimson};
    return {
        {crate, "crate", model_crate, kDeal},
        {crate_stack, "crate_stack", model_crate_stack, kDeal},
        {barrel, "barrel", model_barrel, {kOak, {0x565a68}, {0xd84838}}},
        {sacks, "sacks", model_sacks, {{0xd0b080}, kWalnut, {0x4878a8}}},
        {rack, "rack", model_rack, {kTeal, {0xc09460}, kGilt}, {-20, 10}},
        {lockers, "lockers", model_lockers, {kTeal, {0x9c4844}, {0xe0b050}}, {-24, 10}},
    };
}

}  // namespace wildseed::props::house
