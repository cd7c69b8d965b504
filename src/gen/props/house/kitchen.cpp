#include "gen/props/house/wares.hpp"

namespace wildseed::props::house {
namespace {

void add_stockpot(Kit& kit, glm::vec3 foot) {
    kit.lathe(kCopper, foot, {{0.13F, 0}, {0.15F, 0.03F}, {0.15F, 0.2F}, {0.165F, 0.21F}, {0.14F, 0.21F}}, 12);
    const Paint broth = glow(one_of(kit, kBrews), 0.9F);
    kit.lathe(broth, foot, {{0.145F, 0.205F}, {0, 0.205F}}, 12);
    const auto fine = kit.details();
    for (const float angle : circle(3, 40.0F)) {
        kit.ball(broth * 1.2F, foot + around(angle) * 0.07F + kUp * 0.21F, glm::vec3(kit.rng.range(0.02F, 0.04F)), 6);
    }
    for (const float side : kBothSides) {
        kit.ring(kBrass, foot + glm::vec3(side * 0.16F, 0.16F, 0), 0.035F, 0.008F, 6);
    }
    kit.rod({Finish::wood, kHeartwood}, foot + kUp * 0.18F, foot + glm::vec3(0.14F, 0.38F, -0.08F), 0.011F, 5);
}

void model_stove(Kit& kit, const PropColours& c) {
    constexpr float kHob = 0.92F;
    const Paint enamel(Finish::glass, c.main);
    const Paint iron(Finish::metal, c.trim);
    const Paint fire = glow(c.accent, 2.6F);
    kit.box(enamel, {0, 0.52F, -0.025F}, {1.02F, 0.7F, 0.6F}, 0.035F);
    kit.box(iron, {0, kHob - 0.028F, -0.02F}, {1.1F, 0.056F, 0.66F}, 0.018F);
    kit.box(iron, {0, 0.17F, -0.025F}, {1.06F, 0.06F, 0.64F}, 0.018F);
    kit.box({Finish::glazed, kIvory}, {0, 1.22F, -0.325F}, {1.02F, 0.6F, 0.05F}, 0.0F);
    kit.box(enamel, {0, 1.54F, -0.25F}, {1.08F, 0.05F, 0.2F});
    for (const float angle : circle(4, 45.0F)) {
        const glm::vec3 corner = glm::sign(around(angle)) * glm::vec3(0.46F, 0, 0.24F) - kFront * 0.025F;
        kit.lathe(iron, corner, {{0.045F, 0}, {0.028F, 0.05F}, {0.06F, 0.15F}}, 6);
    }
    kit.tube(iron, {{0.3F, kHob, -0.17F, 0.085F}, {0.3F, 2.7F, -0.17F, 0.085F}}, {10});
    kit.tube(iron,
             {{0.3F, 2.66F, -0.17F, 0.088F},
              {0.3F, 2.76F, -0.175F, 0.088F},
              {0.3F, 2.85F, -0.24F, 0.088F},
              {0.3F, 2.88F, -0.32F, 0.088F}},
             {10, 1, 1.0F, kAcross});
    add_raised_panel(kit, iron, {-0.26F, 0.58F, 0.275F}, {0.4F, 0.4F});
    add_shape(kit, fire.tinted({0xffd040}, 0.55F).fading(fire.tinted({0xa02010}, 0.7F), kUp * 0.44F, kUp * 0.72F),
              arched(0.14F, 0.44F, 0.59F), {-0.26F, 0, 0.292F});
    add_drawer(kit, iron, {-0.26F, 0.29F, 0.275F}, {0.4F, 0.13F});
    add_raised_panel(kit, enamel.tinted(kIvory, 0.25F), {0.22F, 0.5F, 0.275F}, {0.46F, 0.55F}, 0.018F);
    add_stockpot(kit, {-0.25F, kHob, 0.05F});
    kit.shade_foot(0.3F);
    const auto fine = kit.details();
    for (const float x : spread(4, -0.09F, 0.09F)) {
        add_patch(kit, iron * 0.6F, {x - 0.26F, 0.585F, 0.296F}, {0.024F, 0.3F});
    }
    add_gauge(kit, {0.1F, 0.64F, 0.3F}, 0.045F);
    add_knob(kit, kBrass, {0.06F, 0.45F, 0.29F}, 0.022F);
    add_bent_bar(kit, kBrass,
                 {{-0.5F, 0.83F, 0.27F},
                  {-0.47F, 0.83F, 0.32F},
                  {-0.42F, 0.83F, 0.32F},
                  {0.42F, 0.83F, 0.32F},
                  {0.47F, 0.83F, 0.32F},
                  {0.5F, 0.83F, 0.27F}},
                 0.011F, 5, 1);
    add_towel(kit, kLinen, kCrimson, {0.31F, 0.83F, 0.316F}, {0.2F, 0.34F}, 0.011F);
    for (const float y : {1.0F, 1.8F, 2.6F}) {
        kit.lathe(kBrass, {0.3F, y, -0.17F}, {{0.085F, 0}, {0.097F, 0.01F}, {0.097F, 0.045F}, {0.085F, 0.055F}}, 10);
    }
    const Paint kettle(Finish::glass, one_of(kit, kDyes));
    add_teapot(kit, {0.22F, kHob, 0.14F}, kettle, kit.rng.range(-50.0F, 0.0F));
    for (const float x : spread(3, -0.42F, 0.02F)) {
        const float radius = kit.rng.range(0.05F, 0.08F);
        add_tin(kit, {x, 1.565F, -0.25F}, radius, radius * 2.3F);
        kit.rod(kBrass, {x, 1.52F, -0.28F}, {x, 1.36F, -0.28F}, 0.009F, 4);
        const auto pan = axis_forwards(kit, {x, 1.37F - radius, -0.3F});
        kit.lathe(kCopper, {}, {{radius * 1.1F, 0}, {radius, 0.04F}, {0, 0.045F}}, 10);
    }
}

void add_plate(Kit& kit, glm::vec3 foot, float radius, Colour pattern) {
    const auto leaning = kit.at({.at = foot, .pitch = -10});
    add_disc(kit, kChina, kUp * radius, glm::vec2(radius), 12);
    const auto fine = kit.details();
    const Paint painted(Finish::glass, pattern);
    add_disc(kit, painted, {0, radius, 0.002F}, glm::vec2(radius * 0.86F), 12);
    add_disc(kit, kChina * 0.94F, {0, radius, 0.004F}, glm::vec2(radius * 0.64F), 12);
    add_disc(kit, painted, {0, radius, 0.006F}, glm::vec2(radius * 0.3F), 4);
}

void model_dresser(Kit& kit, const PropColours& c) {
    constexpr float kCounter = 0.9F;
    const Paint painted(Finish::wood, c.main);
    const Paint wood(Finish::wood, c.trim);
    kit.box(painted * 0.85F, {0, 0.46F, -0.02F}, {1.37F, 0.8F, 0.45F}, 0.0F);
    kit.box(painted * 0.7F, {0, 0.045F, -0.01F}, {1.42F, 0.09F, 0.48F});
    kit.box(wood, kUp * (kCounter - 0.025F), {1.45F, 0.05F, 0.5F});
    kit.box(Paint(Finish::planks, 0xf0dcb0).shaded(0.8F), {0, 1.5F, -0.235F}, {1.3F, 1.2F, 0.03F}, 0.0F);
    kit.box(painted * 1.05F, {0, 2.15F, -0.09F}, {1.45F, 0.1F, 0.32F}, 0.03F);
    for (const float x : spread(3, -0.44F, 0.44F)) {
        add_drawer(kit, painted * 1.08F, {x, 0.75F, 0.205F}, {0.4F, 0.15F});
        add_raised_panel(kit, painted, {x, 0.38F, 0.205F}, {0.4F, 0.5F});
        add_knob(kit, kBrass, {x + (x > 0.1F ? -0.13F : 0.13F), 0.46F, 0.219F}, 0.017F);
    }
    for (const float side : kBothSides) {
        kit.box(painted, {side * 0.665F, 1.5F, -0.12F}, {0.045F, 1.2F, 0.26F}, 0.0F);
    }
    for (const float y : {1.36F, 1.73F}) {
        kit.box(wood, {0, y - 0.015F, -0.125F}, {1.3F, 0.03F, 0.21F}, 0.0F);
    }
    for (const float x : spread(5, -0.5F, 0.5F)) {
        const float radius = kit.rng.range(0.1F, 0.12F);
        add_plate(kit, {x, 1.73F, -0.16F}, radius, kit.rng.chance(0.7F) ? c.accent : kCrimson);
    }
    kit.shade_foot(0.4F);
    const auto fine = kit.details();
    for (const float x : spread(9, -0.57F, 0.57F)) {
        add_disc(kit, painted * 1.05F, {x, 2.1F, 0.005F}, {0.075F, 0.06F}, 8);
    }
    const auto either_way = kit.at({.scale = {kit.rng.sign(), 1, 1}});
    add_plate(kit, {0, 1.36F, -0.16F}, 0.15F, c.accent);
    add_jar(kit, {-0.5F, 1.36F, -0.11F});
    add_jar(kit, {-0.3F, 1.36F, -0.1F}, 0.8F);
    add_bottle(kit, {0.3F, 1.36F, -0.1F}, 0.29F);
    add_tin(kit, {0.5F, 1.36F, -0.11F}, 0.075F, 0.18F);
    add_teapot(kit, {0.36F, kCounter, 0.02F}, kChina, 200);
    add_cup(kit, {.at = {0.08F, kCounter, 0.12F}}, kChina);
    const glm::vec3 bowl{-0.35F, kCounter, 0.04F};
    kit.lathe({Finish::glass, c.accent}, bowl, {{0.07F, 0}, {0.15F, 0.06F}, {0.17F, 0.1F}, {0, 0.07F}}, 10);
    for (const float angle : circle(4)) {
        const Paint fruit(Finish::glass, kit.rng.chance(0.5F) ? 0xe85038U : 0xf0a830U);
        kit.ball(fruit, bowl + around(angle) * 0.075F + kUp * kit.rng.range(0.115F, 0.14F), glm::vec3(0.054F), 7);
    }
}

}  // namespace

std::vector<Recipe> kitchen_recipes() {
    using enum PropShape;
    return {
        {stove, "stove", model_stove, {{0xc06050}, {0x484c60}, kFirelight}, {-20, 10, 0, 1.25F}},
        {dresser, "dresser", model_dresser, {{0x5c88b8}, kOak, {0x3c68b0}}, {-20, 10}},
    };
}

}  // namespace wildseed::props::house
