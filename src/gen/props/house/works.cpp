#include "gen/props/house/wares.hpp"

namespace wildseed::props::house {
namespace {

constexpr Paint kValveRed{Finish::metal, 0xd04c40};

/// Spanners, chisels and a mallet, hung in a row from `left`.
void add_hung_tools(Kit& kit, glm::vec3 left) {
    const auto fine = kit.details();
    const int first = kit.rng.below(3);
    for (int i = 0; i < 6; ++i) {
        const float x = static_cast<float>(i) * 0.13F + (i > 2 ? 0.36F : 0.0F);
        const auto hook = kit.at({.at = left + kAcross * x,
                                  .roll = kit.rng.range(-5.0F, 5.0F),
                                  .scale = glm::vec3(kit.rng.range(0.8F, 1.15F))});
        if ((i + first) % 3 == 0) {
            kit.box(kSteel, kUp * -0.17F, {0.025F, 0.27F, 0.012F}, 0.0F);
            add_arc(kit, kSteel, {}, 0.032F, 0.012F, {130, 410}, 5);
        } else if ((i + first) % 3 == 1) {
            kit.tube({Finish::plain, one_of(kit, kDyes)}, {{0, 0.03F, 0, 0.02F}, {0, -0.1F, 0, 0.015F}}, {5});
            kit.box(kSteel, kUp * -0.19F, {0.02F, 0.18F, 0.006F}, 0.0F);
        } else {
            kit.rod({Finish::wood, kHeartwood}, {}, kUp * -0.3F, 0.012F, 5);
            kit.box(kCastIron * 1.3F, {}, {0.11F, 0.045F, 0.04F}, 0.0F);
        }
    }
}

void model_lathe(Kit& kit, const PropColours& c) {
    constexpr float kAxis = 1.08F;
    const Paint enamel(Finish::metal, c.main);
    const Paint wood(Finish::wood, c.trim);
    for (const float x : {-0.42F, 0.62F}) {
        const auto leg = side_view(kit, {x, 0, 0.03F});
        kit.slab(enamel * 0.85F, mirrored({{0.16F, 0.78F}, {0.14F, 0.45F}, {0.34F, 0}, {0.22F, 0}, {0, 0.34F}}), 0.09F,
                 0.02F, Edge::keen);
    }
    kit.box(enamel, {0.09F, 0.8F, 0.05F}, {1.36F, 0.07F, 0.5F}, 0.02F);
    kit.box(kSteel * 0.85F, {0.1F, 0.875F, 0.08F}, {1.25F, 0.08F, 0.2F});
    kit.box(enamel, {-0.42F, 1.03F, 0.08F}, {0.27F, 0.38F, 0.3F}, 0.05F);
    kit.box(enamel, {0.52F, 1.02F, 0.08F}, {0.15F, 0.24F, 0.18F}, 0.04F);
    kit.box(wood.as(Finish::planks), {0.03F, 1.33F, -0.355F}, {1.44F, 1.0F, 0.04F}, 0.0F);
    for (const float x : {-0.42F, 0.62F}) {
        kit.box(wood * 0.8F, {x, 0.42F, -0.35F}, {0.07F, 0.84F, 0.05F}, 0.0F);
    }
    const glm::vec3 lamp{0.05F, 1.66F, -0.02F};
    kit.lathe({Finish::metal, 0x3c8070}, lamp, {{0.15F, 0}, {0.1F, 0.07F}, {0.035F, 0.1F}, {0, 0.16F}}, 10);
    kit.lathe(glow(c.accent, 5.0F), lamp, {{0, -0.05F}, {0.045F, -0.02F}, {0.04F, 0.01F}, {0.148F, 0}}, 10);
    {
        const auto flywheel = kit.at({.at = {-0.66F, 0.36F, 0.03F}, .yaw = -90});
        add_handwheel(kit, kValveRed, {}, 0.31F, 6);
    }
    kit.shade_foot(0.5F);
    const auto fine = kit.details();
    add_bent_bar(kit, kBrass, {{0.05F, 1.74F, -0.34F}, {0.05F, 1.87F, -0.2F}, lamp + kUp * 0.14F}, 0.011F, 5, 3);
    add_hung_tools(kit, {-0.48F, 1.66F, -0.315F});
    kit.rod(kCastIron, {-0.77F, 0.36F, 0.03F}, {0.62F, 0.36F, 0.03F}, 0.02F);
    for (const float side : kBothSides) {
        kit.beam({Finish::plain, 0x9c6038}, {-0.66F, 0.42F, 0.03F + side * 0.33F}, {-0.66F, kAxis, 0.08F + side * 0.1F},
                 {0.055F, 0.01F}, kFront, 0.0F);
    }
    add_gauge(kit, {-0.42F, 1.09F, 0.25F}, 0.06F);
    kit.box(kCastIron * 1.3F, {0.12F, 0.93F, 0.2F}, {0.2F, 0.12F, 0.26F});
    add_handwheel(kit, kBrass, {0.12F, 0.92F, 0.345F}, 0.07F, 3);
    for (int i = 0; i < 9; ++i) {
        const auto shaving = kit.at({.at = {kit.rng.range(-0.2F, 0.7F), 0.855F, kit.rng.range(0.2F, 0.27F)},
                                     .yaw = kit.rng.range(0.0F, 180.0F)});
        kit.sheet({Finish::cloth, kHeartwood}, {5, 1},
                  [](float u, float v) { return dial(u * 330.0F) * 0.022F + kFront * (v * 0.025F + u * 0.02F); });
    }
    const auto spindle = axis_across(kit, {0, kAxis, 0.08F});
    kit.lathe(kBrass, {}, {{0, -0.71F}, {0.105F, -0.7F}, {0.105F, -0.62F}, {0.05F, -0.61F}, {0.05F, -0.55F}}, 10);
    kit.lathe(kSteel, {}, {{0.04F, -0.29F}, {0.11F, -0.27F}, {0.11F, -0.2F}, {0, -0.19F}}, 10);
    kit.rod(kSteel, kUp * 0.36F, kUp * 0.68F, 0.018F);
    kit.ring(kBrass, kUp * 0.68F, 0.06F, 0.013F, 8);
    std::vector<glm::vec2> turning;
    for (const float y : spread(10, -0.19F, 0.38F)) {
        turning.emplace_back(turning.size() % 2 == 0 ? kit.rng.range(0.02F, 0.04F) : kit.rng.range(0.045F, 0.07F), y);
    }
    kit.lathe({Finish::plain, kHeartwood}, {}, turning, 8);
}

void model_anvil(Kit& kit, const PropColours& c) {
    const Paint iron(Finish::metal, c.main);
    {
        const auto oval = kit.at({.scale = {1.15F, 1, 1}});
        kit.lathe({Finish::wood, c.trim}, {}, {{0.275F, 0}, {0.235F, 0.1F}, {0.225F, 0.45F}}, 12);
        kit.lathe({Finish::wood, kHeartwood}, {}, {{0.225F, 0.45F}, {0.21F, 0.465F}, {0, 0.465F}}, 12);
        kit.lathe(kCastIron, {}, {{0.236F, 0.3F}, {0.234F, 0.36F}}, 12);
        for (const float angle : circle(12)) {
            add_stud(kit, kBrass, around(angle) * 0.234F + kUp * 0.33F, 0.014F, around(angle));
        }
    }
    kit.box(iron * 0.85F, kUp * 0.5F, {0.4F, 0.07F, 0.26F}, 0.025F);
    kit.slab(iron,
             {{-0.19F, 0.52F},
              {0.19F, 0.52F},
              {0.09F, 0.6F},
              {0.11F, 0.67F},
              {0.37F, 0.73F},
              {0.37F, 0.77F},
              {-0.17F, 0.77F},
              {-0.17F, 0.67F},
              {-0.09F, 0.6F}},
             0.17F, 0.015F, Edge::keen);
    kit.box(kSteel, {0.11F, 0.775F, 0}, {0.56F, 0.045F, 0.185F}, 0.01F);
    kit.tube(iron.fading(kSteel, kAcross * -0.15F, kAcross * -0.4F),
             {{-0.14F, 0.705F, 0, 0.075F}, {-0.28F, 0.73F, 0, 0.05F}, {-0.398F, 0.77F, 0, 0.004F}}, {8, 2});
    {
        const auto shoe = kit.at({.at = {-0.02F, 0.812F, 0}, .yaw = kit.rng.range(0.0F, 360.0F), .pitch = -90});
        add_arc(kit, glow(c.accent, 3.0F), {}, 0.06F, 0.016F, {-50, 230}, 7);
    }
    kit.shade_foot(0.3F);
    const auto fine = kit.details();
    for (const float side : kBothSides) {
        add_bent_bar(kit, kCastIron,
                     {{0.34F + side * 0.04F, 0.012F, 0.2F},
                      {0.25F, 0.4F, 0.14F},
                      {0.23F - side * 0.025F, 0.48F, 0.125F},
                      {0.21F, 0.56F, 0.11F}},
                     0.009F, 4, 1);
    }
    const auto hammer = kit.at({.at = {0.25F, 0.83F, -0.03F}, .yaw = kit.rng.range(-25.0F, 0.0F)});
    kit.box(iron * 1.2F, {}, {0.15F, 0.062F, 0.062F}, 0.012F);
    kit.rod({Finish::wood, 0xc86048}, {}, {0, -0.015F, 0.28F}, 0.015F);
}

void model_boiler(Kit& kit, const PropColours& c) {
    constexpr float kRadius = 0.48F;
    const Paint shell(Finish::metal, c.main);
    const Paint iron(Finish::metal, c.trim);
    const auto centred = kit.at({.at = kFront * -0.03F});
    kit.lathe(shell.as(Finish::riveted) * 1.05F, {}, {{kRadius, 0.15F}, {kRadius, 1.9F}}, 20);
    kit.lathe(shell, {}, {{kRadius, 1.9F}, {0.43F, 2.08F}, {0.29F, 2.22F}, {0.12F, 2.28F}}, 20);
    kit.lathe(iron, {}, {{0.52F, 0}, {0.52F, 0.16F}, {kRadius, 0.19F}}, 20);
    // The flue goes into the wall, whatever the height of the room.
    kit.tube(shell,
             {{0, 2.26F, 0, 0.125F},
              {0, 2.62F, 0, 0.125F},
              {0, 2.82F, -0.12F, 0.125F},
              {0, 2.85F, -0.34F, 0.125F},
              {0, 2.85F, -0.515F, 0.125F}},
             {10, 2, 1.0F, kAcross});
    {
        const auto door = axis_forwards(kit, {0, 0.58F, 0});
        kit.lathe(iron * 0.85F, {}, {{0.28F, 0.36F}, {0.28F, 0.5F}, {0.22F, 0.52F}}, 16);
        const Paint fire = glow(c.accent, 2.6F);
        kit.lathe(fire.tinted({0xc02810}, 0.5F).fading(fire.tinted({0xffd040}, 0.55F), kUp * 0.515F, kUp * 0.54F), {},
                  {{0.22F, 0.515F}, {0, 0.54F}}, 16);
    }
    for (const float x : spread(4, -0.135F, 0.135F)) {
        kit.box(iron * 0.5F, {x, 0.58F, 0.55F}, {0.036F, std::sqrt(0.054F - x * x) * 2, 0.02F}, 0.0F);
    }
    add_gauge(kit, {-0.1F, 1.5F, 0.52F}, 0.12F);
    add_gauge(kit, {0.19F, 1.34F, 0.475F}, 0.075F);
    kit.shade_foot(0.3F);
    const auto fine = kit.details();
    add_hoop(kit, kBrass, {0, 0.58F, 0.535F}, 0.23F, 0.028F, 16);
    kit.lathe(kBrass, kUp * 2.42F, {{0.125F, 0}, {0.15F, 0.015F}, {0.15F, 0.07F}, {0.125F, 0.085F}}, 10);
    for (const float y : {1.0F, 1.84F}) {
        kit.lathe(iron, kUp * y, {{kRadius, 0}, {0.515F, 0.01F}, {0.515F, 0.08F}, {kRadius, 0.09F}}, 20);
        for (const float angle : spread(11, -108.0F, 108.0F)) {
            add_stud(kit, kBrass, around(angle) * 0.511F + kUp * (y + 0.045F), 0.018F, around(angle));
        }
    }
    const auto either_way = kit.at({.scale = {kit.rng.sign(), 1, 1}});
    add_pipe_run(kit, kSteel, {0.5F, 0, 0.26F}, {0.5F, 1.62F, 0.26F}, 0.035F);
    add_bent_bar(kit, kSteel, {{0.5F, 1.6F, 0.26F}, {0.48F, 1.7F, 0.25F}, {0.39F, 1.74F, 0.2F}}, 0.035F, 8);
    add_handwheel(kit, kValveRed, {0.47F, 0.85F, 0.33F}, 0.085F);
    kit.rod(Paint(Finish::glass, 0x58e0c8).glowing(1.4F), {-0.46F, 1.2F, 0.25F}, {-0.46F, 1.68F, 0.25F}, 0.022F);
    for (const float y : {1.18F, 1.7F}) {
        kit.box(kBrass, {-0.45F, y, 0.24F}, {0.09F, 0.06F, 0.08F}, 0.0F);
    }
    kit.lathe(kBrass, {-0.3F, 2.12F, 0.14F}, {{0.02F, 0}, {0.02F, 0.16F}, {0.045F, 0.18F}, {0.045F, 0.34F}, {0, 0.39F}},
              8);
}

void model_valves(Kit& kit, const PropColours& c) {
    const Paint copper(Finish::metal, c.main);
    const Paint enamel(Finish::metal, c.trim);
    const Paint wheel(Finish::metal, c.accent);
    const auto either_way = kit.at({.scale = {kit.rng.sign(), 1, 1}});
    kit.box(kCastIron.as(Finish::riveted) * 1.3F, kUp * 0.06F, {1.1F, 0.12F, 0.35F}, 0.02F);
    struct Riser {
        float x;
        float radius;
        float top;
        const Paint* paint;
    };
    for (const Riser& riser :
         {Riser{-0.35F, 0.09F, 2.9F, &copper}, {0.04F, 0.055F, 2.55F, &kSteel}, {0.38F, 0.07F, 2.75F, &enamel}}) {
        const auto [x, radius, top, paint] = riser;
        add_pipe_run(kit, *paint, {x, 0.1F, -0.01F}, {x, top - 0.14F, -0.01F}, radius);
        kit.tube(*paint,
                 {{x, top - 0.2F, -0.01F, radius},
                  {x, top - 0.11F, -0.014F, radius},
                  {x, top - 0.025F, -0.07F, radius},
                  {x, top, -0.14F, radius}},
                 {8, 1, 1.0F, kAcross});
        const float y = kit.rng.range(0.95F, 1.25F) + (x == 0.04F ? 0.42F : 0.0F);
        add_handwheel(kit, x == 0.04F ? kBrass : wheel, {x, y, 0.14F}, radius * 1.9F);
        const auto fine = kit.details();
        kit.ball(kBrass * 0.9F, {x, y, -0.01F}, glm::vec3(radius * 1.45F), 8);
        kit.rod(kSteel, {x, y, 0}, {x, y, 0.14F}, 0.016F, 5);
    }
    add_pipe_run(kit, copper, {-0.35F, 0.62F, -0.01F}, {0.38F, 0.62F, -0.01F}, 0.04F);
    kit.box(enamel.as(Finish::riveted) * 0.8F, {0, 2.0F, -0.15F}, {1.08F, 0.44F, 0.05F}, 0.0F);
    add_gauge(kit, {-0.35F, 2.0F, 0.12F}, 0.125F);
    add_gauge(kit, {0.38F, 1.95F, 0.09F}, 0.085F);
    const auto fine = kit.details();
    for (const float y : spread(3, 1.88F, 2.12F)) {
        add_knob(kit, glow(one_of(kit, kBrews), 1.8F), {0.2F, y, -0.125F}, 0.032F);
    }
    kit.shade_foot(0.3F);
}

}  // namespace

std::vector<Recipe> works_recipes() {
    using enum PropShape;
    return {
        {lathe, "lathe", model_lathe, {kTeal, kOak, {0xffc878}}, {-24, 14}},
        {anvil, "anvil", model_anvil, {{0x606880}, kWalnut, kFirelight}, {-20, 18}},
        {boiler, "boiler", model_boiler, {kRuddy, {0x525c70}, kFirelight}, {-14, 8, 0, 1.1F}},
        {valves, "valves", model_valves, {kRuddy, kTeal, {0xd04c40}}, {-14, 8, 0, 1.3F}},
    };
}

}  // namespace wildseed::props::house
