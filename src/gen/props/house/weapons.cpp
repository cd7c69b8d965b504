#include "gen/props/house/joinery.hpp"

// As with the tools, the origin is the middle of the grip, +Y runs towards the head, and +Z is the striking side.
// They are seen from very near, so they have many sides.
namespace wildseed::props::house {
namespace {

constexpr int kNearSides = 16;

void add_ferrule(Kit& kit, const Paint& paint, float foot, float height, float radius) {
    const float edge = std::min(0.003F, height * 0.3F);
    kit.lathe(paint, kUp * foot,
              {{radius * 0.55F, 0},
               {radius - edge, 0},
               {radius, edge},
               {radius, height - edge},
               {radius - edge, height},
               {radius * 0.55F, height}},
              kNearSides);
}

/// Tape or leather, wound on a slant.
void add_grip_wrap(Kit& kit, const Paint& paint, glm::vec2 span, float radius) {
    constexpr float kTurn = 0.017F;
    {
        const auto far = kit.stand_in();
        kit.rod(paint, kUp * span.x, kUp * span.y, radius, 12);
    }
    const auto fine = kit.details();
    bool odd = false;
    for (const float y : spread(static_cast<int>((span.y - span.x) / kTurn) + 1, span.x, span.y - kTurn)) {
        const auto slant = kit.at({.at = kUp * (y + kTurn / 2), .pitch = 8});
        kit.lathe(paint * (odd ? 0.85F : 1.0F), kUp * -kTurn / 2.0F,
                  {{radius * 0.9F, 0}, {radius, 0.002F}, {radius * 0.96F, kTurn + 0.003F}}, 14);
        odd = !odd;
    }
}

void model_pipe(Kit& kit, const PropColours& c) {
    const Paint lead(Finish::metal, c.main);
    const Paint copper(Finish::metal, c.trim);
    kit.rod((lead * 0.85F).fading(lead * 1.1F, {}, kUp * 0.4F), kUp * -0.13F, kUp * 0.46F, 0.0175F, kNearSides);
    add_grip_wrap(kit, {Finish::plain, c.accent}, {-0.1F, 0.1F}, 0.0212F);
    std::vector<glm::vec4> elbow;
    for (const float angle : spread(7, 0.0F, 90.0F)) {
        elbow.emplace_back(0, 0.455F + dial(angle).y * 0.042F, 0.042F - dial(angle).x * 0.042F, 0.0245F);
    }
    kit.tube(copper, elbow, {.sides = kNearSides, .thin_way = kAcross});
    const auto fine = kit.details();
    add_ferrule(kit, kBrass, 0.32F, 0.026F, 0.024F);
    add_ferrule(kit, copper * 1.05F, 0.44F, 0.018F, 0.03F);
    add_ferrule(kit, lead * 0.8F, -0.135F, 0.024F, 0.022F);
    for (const float y : spread(4, 0.412F, 0.433F)) {
        kit.lathe(lead, kUp * y, {{0.0172F, 0}, {0.0198F, 0.003F}, {0.0172F, 0.006F}}, kNearSides);
    }
    const auto mouth = axis_forwards(kit, {0, 0.497F, 0.038F});
    add_ferrule(kit, copper * 1.05F, 0, 0.02F, 0.03F);
    add_ferrule(kit, lead * 0.7F, 0.02F, 0.018F, 0.021F);
    kit.lathe(kGloom, kUp * 0.036F, {{0.013F, 0}, {0, 0}}, 10);
}

/// It strikes with its bottom, and its hollow faces whoever holds it.
void model_pan(Kit& kit, const PropColours& c) {
    const Paint iron(Finish::metal, c.main);
    const Paint enamel(Finish::glass, c.accent);
    kit.lathe(
        {Finish::wood, c.trim}, {},
        {{0, -0.098F}, {0.014F, -0.095F}, {0.021F, -0.075F}, {0.0205F, -0.02F}, {0.016F, 0.05F}, {0.0165F, 0.085F}},
        14);
    kit.tube(iron * 1.2F, {{0, 0.08F, 0, 0.011F}, {0, 0.15F, 0.002F, 0.012F}, {0, 0.205F, 0.016F, 0.028F}},
             {10, 3, 0.42F, kFront});
    {
        const auto fine = kit.details();
        add_ferrule(kit, kBrass, 0.075F, 0.022F, 0.0185F);
        add_hoop(kit, kBrass, kUp * -0.112F, 0.017F, 0.0035F, 14);
    }
    const auto dish = axis_forwards(kit, {0, 0.335F, -0.004F});
    kit.lathe(enamel, {}, {{0.148F, 0.002F}, {0.138F, 0.026F}, {0.124F, 0.043F}, {0.108F, 0.048F}}, 28);
    kit.lathe(kCopper, {}, {{0.108F, 0.048F}, {0, 0.049F}}, 28);
    kit.lathe((iron * 0.8F).fading(iron * 1.25F, kUp * 0.042F, {}), {},
              {{0, 0.042F}, {0.106F, 0.042F}, {0.121F, 0.037F}, {0.133F, 0.023F}, {0.142F, 0.002F}}, 28);
    const auto fine = kit.details();
    kit.ring(kSteel, {}, 0.146F, 0.005F, 28);
    for (const float radius : {0.04F, 0.07F, 0.1F}) {
        kit.lathe(kCopper * 0.72F, kUp * 0.0496F, {{radius, 0}, {radius - 0.004F, 0}}, 28);
    }
    for (const float angle : {-9.0F, 9.0F}) {
        add_stud(kit, kBrass, around(angle) * 0.134F + kUp * 0.019F, 0.007F, -around(angle) - kUp * 0.5F);
    }
    // Breakfast has stuck to it.
    const auto egg = kit.at({.at = {0.018F, 0.0415F, -0.012F}, .pitch = 180});
    const float phase = kit.rng.range(0.0F, kTau);
    kit.sheet({Finish::glass, 0xfcf8ec}, {24, 2}, [&](float u, float v) {
        const float radius = 0.06F + 0.007F * sine(u * kTau * 3.0F + phase) + 0.004F * sine(u * kTau * 5.0F);
        return around(u * 360.0F) * radius * (1 - v * v) + kUp * 0.005F * ramp(0.0F, 0.5F, v);
    });
    kit.ball({Finish::glass, 0xffb820}, {0.006F, 0.005F, 0.004F}, {0.024F, 0.012F, 0.024F}, 14);
}

/// The other hand goes at y = 0.2, on the second wrap.
void model_sledge(Kit& kit, const PropColours& c) {
    constexpr float kHead = 0.7F;
    const Paint iron(Finish::metal, c.main);
    const Paint leather(Finish::plain, c.accent);
    kit.lathe({Finish::wood, c.trim}, {},
              {{0, -0.15F},
               {0.022F, -0.147F},
               {0.027F, -0.13F},
               {0.019F, -0.1F},
               {0.018F, 0.4F},
               {0.023F, kHead + 0.062F},
               {0, kHead + 0.066F}},
              14);
    add_grip_wrap(kit, leather, {-0.09F, 0.07F}, 0.0228F);
    add_grip_wrap(kit, leather, {0.14F, 0.27F}, 0.0225F);
    kit.box(iron, kUp * kHead, {0.1F, 0.108F, 0.15F}, 0.018F);
    for (const float side : kBothSides) {
        const auto face = kit.along(kUp * kHead, kUp * kHead + kFront * side, kUp);
        const auto flats = kit.at({.yaw = 22.5F});
        kit.lathe(iron * 0.8F, {}, {{0.046F, 0.07F}, {0.046F, 0.085F}, {0.06F, 0.095F}}, 8);
        kit.lathe(kSteel, {}, {{0.06F, 0.095F}, {0.06F, 0.125F}, {0.046F, 0.138F}, {0, 0.141F}}, 8);
    }
    const auto fine = kit.details();
    add_ferrule(kit, kBrass, kHead - 0.085F, 0.032F, 0.028F);
    kit.box(kSteel, kUp * (kHead + 0.066F), {0.007F, 0.008F, 0.036F}, 0.0F);
    for (const float yaw : {-90.0F, 90.0F}) {
        const auto cheek = kit.at({.yaw = yaw});
        add_raised_panel(kit, kBrass, {0, kHead, 0.05F}, {0.075F, 0.048F}, 0.003F);
        add_disc(kit, leather, {0, kHead, 0.0536F}, {0.026F, 0.015F}, 4);
        kit.box(iron, {0, kHead - 0.15F, 0.02F}, {0.016F, 0.14F, 0.006F}, 0.002F);
        for (const float y : {0.115F, 0.195F}) {
            add_stud(kit, kBrass, {0, kHead - y, 0.023F}, 0.006F);
        }
    }
}

/// Its point, at y = 0.8, is still hot.
void model_poker(Kit& kit, const PropColours& c) {
    const Paint iron(Finish::metal, c.main);
    const Paint brass(Finish::metal, c.trim);
    const Paint hot = glow(c.accent, 1.9F);
    kit.lathe(
        brass, {},
        {{0, -0.125F}, {0.016F, -0.119F}, {0.024F, -0.102F}, {0.018F, -0.084F}, {0.01F, -0.076F}, {0.019F, -0.066F}},
        kNearSides);
    kit.lathe({Finish::glass, 0x783038}, {}, {{0.015F, -0.066F}, {0.0195F, -0.03F}, {0.0195F, 0.02F}, {0.014F, 0.066F}},
              kNearSides);
    kit.lathe(
        brass, {},
        {{0.014F, 0.064F}, {0.03F, 0.072F}, {0.03F, 0.078F}, {0.012F, 0.088F}, {0.016F, 0.104F}, {0.008F, 0.124F}},
        kNearSides);
    kit.rod(iron, kUp * 0.12F, kUp * 0.68F, 0.0085F, 10);
    kit.lathe((hot * 0.3F).fading(hot.tinted({0xffd060}, 0.4F), kUp * 0.68F, kUp * 0.8F), {},
              {{0.0085F, 0.68F}, {0.017F, 0.715F}, {0, 0.8F}}, 8);
    kit.tube(
        iron * 1.1F,
        {{0, 0.66F, 0, 0.009F}, {0, 0.672F, 0.036F, 0.0085F}, {0, 0.645F, 0.068F, 0.007F}, {0, 0.59F, 0.072F, 0.001F}},
        {8, 4});
    const auto fine = kit.details();
    for (const float y : {0.2F, 0.45F}) {
        kit.ball(brass, kUp * y, {0.015F, 0.012F, 0.015F}, 10);
    }
    // A smith's barley twist.
    for (const float start : {0.0F, 180.0F}) {
        std::vector<glm::vec4> strand;
        for (const float t : spread(25, 0.0F, 1.0F)) {
            strand.emplace_back(around(start + t * 1080.0F) * 0.0068F + kUp * mix(0.205F, 0.445F, t), 0.0066F);
        }
        kit.tube(iron * 1.35F, strand, {.sides = 6, .thin_way = kAcross});
    }
}

}  // namespace

std::vector<Recipe> weapon_recipes() {
    using enum PropShape;
    constexpr Colour kTape{0xb84c48};
    return {
        {pipe, "pipe", model_pipe, {{0xa4b4c8}, kRuddy, kTape}, {76, 8, -42, 1.9F}},
        {pan, "pan", model_pan, {{0x505468}, {0xc08850}, {0x48a0a0}}, {165, 8, -42, 1.1F}},
        {sledge, "sledge", model_sledge, {{0x687490}, {0xd4a064}, kTape}, {-70, 8, -42, 1.6F}},
        {poker, "poker", model_poker, {{0x687088}, kGilt, kFirelight}, {-76, 8, -42, 2.8F}},
    };
}

}  // namespace wildseed::props::house
