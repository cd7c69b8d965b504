#include "gen/props/house/wares.hpp"

namespace wildseed::props::house {
namespace {

constexpr Paint kWater{Finish::glass, 0x68c0d8};

/// A swan neck that rises from `foot` and pours along +Z, between two cross heads.
void add_taps(Kit& kit, glm::vec3 foot) {
    const auto fine = kit.details();
    const auto frame = kit.at({.at = foot});
    add_bent_bar(kit, kBrass, {{0, 0, 0}, {0, 0.15F, 0}, {0, 0.21F, 0.06F}, {0, 0.18F, 0.13F}, {0, 0.13F, 0.14F}},
                 0.016F);
    kit.rod(kBrass, {-0.11F, 0.03F, 0}, {0.11F, 0.03F, 0}, 0.014F);
    for (const float side : kBothSides) {
        const glm::vec3 head{side * 0.11F, 0.085F, 0};
        kit.rod(kBrass, head - kUp * 0.085F, head, 0.017F);
        for (const float angle : {30.0F, 120.0F}) {
            kit.rod(kBrass * 1.1F, head - around(angle) * 0.04F, head + around(angle) * 0.04F, 0.008F, 4);
        }
        add_stud(kit, {Finish::glass, side < 0 ? 0xe04840U : 0x4880e0U}, head + kUp * 0.006F, 0.017F, kUp);
    }
}

/// It shows a night sky instead of the room.
void add_mirror(Kit& kit, glm::vec3 centre) {
    const auto frame = kit.at({.at = centre, .scale = {0.76F, 1, 1}});
    const Paint sky = Paint(Finish::glass, 0x90d8e8).glowing(0.55F);
    add_disc(kit, sky.fading({Finish::glass, 0x3850a0}, kUp * -0.35F, kUp * 0.3F), {}, {0.35F, 0.35F}, 16);
    add_hoop(kit, kBrass, {}, 0.36F, 0.03F, 20);
    const auto fine = kit.details();
    add_disc(kit, glow({0xfff0c0}, 1.5F), {0.11F, 0.13F, 0.003F}, {0.072F, 0.055F});
    for (int star = 0; star < 9; ++star) {
        const glm::vec3 way = dial(kit.rng.range(0.0F, 360.0F));
        add_disc(kit, glow({0xffffff}, 1.5F), way * kit.rng.range(0.08F, 0.3F) + kFront * 0.002F, {0.011F, 0.013F}, 4);
    }
    for (const float angle : {-35.0F, 0.0F, 35.0F}) {
        kit.ball(kBrass, dial(90 + angle * 0.35F) * (0.42F - std::abs(angle) * 0.0006F), {0.045F, 0.04F, 0.022F}, 6);
    }
}

void model_washstand(Kit& kit, const PropColours& c) {
    constexpr float kTop = 0.84F;
    const Paint painted(Finish::wood, c.main);
    const Paint marble(Finish::glass, c.trim);
    kit.box(painted * 0.85F, {0, 0.46F, -0.02F}, {0.8F, 0.68F, 0.48F});
    kit.box(marble, kUp * (kTop - 0.025F), {0.9F, 0.05F, 0.53F});
    kit.box({Finish::glazed, c.accent}, {0, kTop + 0.125F, -0.25F}, {0.88F, 0.25F, 0.04F});
    for (const float side : kBothSides) {
        add_raised_panel(kit, painted * 1.05F, {side * 0.19F, 0.43F, 0.22F}, {0.33F, 0.5F});
        add_knob(kit, kChina, {side * 0.06F, 0.5F, 0.234F}, 0.018F);
        kit.box(painted, {side * 0.2F, 1.3F, -0.26F}, {0.04F, 0.5F, 0.02F}, 0.0F);
        for (const float z : {-0.21F, 0.17F}) {
            kit.lathe(painted * 0.7F, {side * 0.35F, 0, z}, {{0.025F, 0}, {0.045F, 0.12F}}, 6);
        }
    }
    {
        const auto oval = kit.at({.at = {0, kTop, 0.04F}, .scale = {1.25F, 1, 1}});
        kit.lathe(kChina, {}, {{0.11F, 0}, {0.18F, 0.07F}, {0.2F, 0.125F}, {0.178F, 0.125F}, {0.16F, 0.085F}}, 14);
        kit.lathe(kWater.glowing(0.25F), {}, {{0.165F, 0.09F}, {0, 0.09F}}, 14);
    }
    add_mirror(kit, {0, 1.53F, -0.235F});
    add_taps(kit, {0, kTop + 0.1F, -0.19F});
    add_bottle(kit, {0.35F, kTop, -0.13F}, 0.25F);
    const Colour stripe = one_of(kit, kDyes);
    add_towel(kit, kLinen, stripe, {kit.rng.sign() * 0.22F, 0.74F, 0.243F}, {0.24F, 0.36F}, 0.008F);
    kit.shade_foot(0.4F);
    const auto fine = kit.details();
    kit.rod(kBrass, {-0.38F, 0.74F, 0.243F}, {0.38F, 0.74F, 0.243F}, 0.009F, 5);
    kit.box({Finish::glass, 0xf8a8c0}, {-0.35F, kTop + 0.02F, 0.1F}, {0.07F, 0.04F, 0.11F}, 0.014F);
}

void add_duck(Kit& kit, const Place& place, Colour rubber) {
    const auto fine = kit.details();
    const auto frame = kit.at(place);
    const Paint skin(Finish::glass, rubber);
    kit.ball(skin, kUp * 0.03F, {0.07F, 0.058F, 0.095F}, 8);
    kit.ball(skin, {0, 0.115F, 0.045F}, glm::vec3(0.048F), 8);
    kit.tube(skin, {{0, 0.04F, -0.05F, 0.04F}, {0, 0.1F, -0.12F, 0}}, {5});
    kit.ball({Finish::glass, 0xf07030}, {0, 0.105F, 0.098F}, {0.028F, 0.011F, 0.028F}, 6);
    for (const float side : kBothSides) {
        add_stud(kit, kGloom, {side * 0.029F, 0.13F, 0.077F}, 0.009F, {side * 0.7F, 0.3F, 0.7F});
    }
}

void model_bathtub(Kit& kit, const PropColours& c) {
    constexpr float kRim = 0.66F;
    constexpr float kWaterline = 0.56F;
    const Paint enamel(Finish::glass, c.main);
    const Paint feet(Finish::metal, c.trim);
    const auto either_way = kit.at({.scale = {kit.rng.sign(), 1, 1}});
    // A slipper bath: its rim sweeps up behind the bather's head.
    const auto wall = [](float u, float inset, float y) {
        const glm::vec3 out = around(u * 360.0F);
        const float along = out.x * (0.345F - inset) + 0.38F * std::clamp(out.x * 2.2F, -1.0F, 1.0F);
        return glm::vec3(along - 0.015F, y + 0.2F * square(saturate(-along * 1.4F)) * ramp(kWaterline, kRim, y),
                         out.z * (0.365F - inset));
    };
    kit.sheet(enamel, {24, 4}, [&](float u, float v) {
        return wall(u, 0.26F * square(square(1 - v)) + 0.04F * (1 - v), mix(0.14F, kRim, v));
    });
    kit.sheet(kChina, {24, 4}, [&](float u, float v) {
        const glm::vec3 roll = dial(v * 270.0F - 90.0F) * 0.034F;
        return wall(u, -roll.x, kRim) + kUp * roll.y;
    });
    std::vector<glm::vec3> water;
    for (const float angle : circle(16)) {
        water.push_back(wall(angle / 360.0F, 0.02F, kWaterline));
    }
    kit.polygon(kWater.glowing(0.25F), water);
    for (const float angle : circle(4, 45.0F)) {
        const glm::vec3 way = glm::sign(around(angle));
        const auto at = [&](float x, float y, float z, float radius) {
            return glm::vec4(way.x * x, y, way.z * z, radius);
        };
        kit.tube(feet, {at(0.44F, 0.27F, 0.22F, 0.07F), at(0.5F, 0.15F, 0.28F, 0.045F), at(0.5F, 0.05F, 0.28F, 0.028F)},
                 {6, 2});
        const auto fine = kit.details();
        kit.ball(feet, glm::vec3(at(0.51F, 0.042F, 0.29F, 0)), {0.055F, 0.042F, 0.055F}, 6);
    }
    kit.shade_foot(0.3F);
    const auto fine = kit.details();
    kit.sheet(kChina * 0.92F, {24, 1},
              [&](float u, float v) { return wall(u, 0.034F, mix(kRim, kWaterline - 0.01F, v)); });
    add_duck(kit,
             {.at = {0.22F, kWaterline + 0.03F, 0.08F}, .yaw = kit.rng.range(-80.0F, 10.0F), .scale = glm::vec3(1.25F)},
             c.accent);
    const Paint suds = Paint(Finish::glass, 0xf4f0fc).glowing(0.2F);
    for (int i = 0; i < 11; ++i) {
        const glm::vec3 at{kit.rng.range(-0.5F, -0.05F), kWaterline + kit.rng.range(0.0F, 0.12F),
                           kit.rng.range(-0.2F, 0.2F)};
        kit.ball(suds, at, glm::vec3(kit.rng.range(0.07F, 0.12F)), 8);
    }
    for (const float y : spread(5, 0.86F, 1.14F)) {
        const glm::vec3 at{kit.rng.range(-0.45F, 0.3F), y, kit.rng.range(-0.2F, 0.2F)};
        const Paint film = suds.tinted(one_of(kit, kBrews), 0.3F).glowing(0.7F);
        kit.ball(film, at, glm::vec3(kit.rng.range(0.02F, 0.04F)), 7);
    }
    const auto end = kit.at({.at = {0.72F, kRim + 0.02F, 0}, .yaw = -90});
    add_taps(kit, {});
}

void model_mangle(Kit& kit, const PropColours& c) {
    const Paint enamel(Finish::metal, c.main);
    const Paint wood(Finish::wood, c.trim);
    const Paint wheel(Finish::metal, c.accent);
    for (const float x : {-0.44F, 0.33F}) {
        const auto end = side_view(kit, kAcross * x);
        kit.slab(enamel, mirrored({{0.08F, 1.22F}, {0.13F, 0.76F}, {0.16F, 0.4F}, {0.325F, 0}, {0.22F, 0}, {0, 0.42F}}),
                 0.06F, 0.018F, Edge::keen);
    }
    kit.box(wood, {-0.055F, 0.76F, 0.02F}, {0.73F, 0.035F, 0.5F}, 0.01F);
    {
        const auto crown = kit.at({.at = {-0.055F, 1.14F, 0}});
        kit.slab(enamel * 1.1F, mirrored({{0, 0.17F}, {0.2F, 0.14F}, {0.38F, 0.06F}, {0.38F, 0}}), 0.08F, 0.018F,
                 Edge::keen);
        add_disc(kit, kBrass, {0, 0.08F, 0.042F}, {0.13F, 0.045F}, 10);
    }
    for (const float y : {0.87F, 1.03F}) {
        kit.rod({Finish::wood, kHeartwood}, {-0.41F, y, 0}, {0.3F, y, 0}, 0.078F, 10);
    }
    {
        const auto crank = kit.at({.at = {0.41F, 1.0F, 0}, .yaw = 90});
        add_handwheel(kit, wheel, {}, 0.27F, 6);
        const auto fine = kit.details();
        const glm::vec3 handle = dial(kit.rng.range(100.0F, 220.0F)) * 0.27F;
        kit.rod(wood * 1.2F, handle, handle + kFront * 0.088F, 0.022F);
        kit.rod(kSteel, kFront * -0.1F, {}, 0.025F);
    }
    const glm::vec3 tub{-0.055F, 0, 0.03F};
    kit.lathe(kSteel * 0.9F, tub, {{0.22F, 0}, {0.27F, 0.3F}}, 12);
    kit.lathe(kWater.glowing(0.25F), tub, {{0.265F, 0.27F}, {0, 0.27F}}, 12);
    kit.shade_foot(0.3F);
    const auto fine = kit.details();
    kit.ring(kSteel, tub + kUp * 0.3F, 0.268F, 0.017F, 12);
    kit.ring(kSteel * 0.7F, tub + kUp * 0.12F, 0.238F, 0.01F, 12);
    kit.rod(kSteel, {-0.055F, 1.3F, 0}, {-0.055F, 1.38F, 0}, 0.014F);
    kit.rod(kBrass, {-0.16F, 1.38F, 0}, {0.05F, 1.38F, 0}, 0.015F);
    // A striped sheet is half way through.
    const Paint stripe = Paint(Finish::cloth, one_of(kit, kDyes)).tinted(kIvory, 0.2F);
    for (int strip = 0; strip < 7; ++strip) {
        kit.sheet(strip % 2 == 0 ? kLinen : stripe, {1, 8}, [&](float u, float v) {
            const float across = (static_cast<float>(strip) + u) / 7 - 0.5F;
            const float drop = 1 - v;
            return glm::vec3(across * (0.56F - 0.2F * drop * drop) - 0.055F,
                             0.95F - 0.68F * drop * (0.25F + 0.75F * drop),
                             0.03F + 0.265F * ramp(-0.15F, 0.42F, drop) - 0.1F * ramp(0.6F, 1.1F, drop) +
                                 0.018F * drop * sine(across * 21.0F));
        });
    }
}

}  // namespace

std::vector<Recipe> washhouse_recipes() {
    using enum PropShape;
    return {
        {washstand, "washstand", model_washstand, {kTeal, {0xece8e0}, {0x78acd0}}, {-22, 12}},
        {bathtub, "bathtub", model_bathtub, {kTeal, kGilt, {0xffd040}}, {-20, 28}},
        {mangle, "mangle", model_mangle, {kTeal, kOak, {0xd04c40}}, {-36, 14}},
    };
}

}  // namespace wildseed::props::house
