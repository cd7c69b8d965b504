#include "gen/props/shapes/pieces.hpp"

// What is picked or dug. Fruit is `main`, its stalk `trim`, and its leaves `accent`.
namespace wildseed::props {
namespace {

void model_berries(Kit& kit, const PropColours& c) {
    const Paint skin(Finish::glass, c.main);
    for (const glm::vec3 at :
         {glm::vec3(-0.03F, 0.03F, 0.012F), {0.032F, 0.03F, 0.012F}, {0, 0.03F, -0.04F}, {0, 0.076F, 0}}) {
        kit.ball(skin * kit.rng.range(0.9F, 1.08F), at, glm::vec3(0.032F), 12);
        const auto fine = kit.details();
        const auto eye = kit.along(at, at + glm::vec3(at.x * 14 + 0.2F, 0.1F, 1));
        kit.lathe(skin.as(Finish::plain) * 0.55F, kUp * 0.03F, {{0.008F, 0}, {0, 0.004F}}, 5);
    }
    const Paint green(Finish::leaf, c.accent);
    kit.leaf(green, {0, 0.09F, -0.015F}, {0.075F, 0.13F, -0.015F}, 0.042F, {0, 0.5F, 1});
    kit.leaf(green * 0.88F, {0, 0.09F, -0.015F}, {-0.065F, 0.122F, -0.02F}, 0.038F, {0, 0.5F, 1});
}

void model_apple(Kit& kit, const PropColours& c) {
    const Paint skin(Finish::glass, c.main);
    kit.lathe(skin.fading(skin.tinted({0xffd060}, 0.45F), {0, 0.055F, 0}, {0.02F, -0.02F, 0}), {},
              {{0, 0.008F},
               {0.018F, 0},
               {0.034F, 0.009F},
               {0.048F, 0.032F},
               {0.054F, 0.058F},
               {0.048F, 0.081F},
               {0.033F, 0.093F},
               {0.016F, 0.092F},
               {0, 0.082F}},
              14);
    kit.tube({Finish::plain, c.trim},
             {{0, 0.08F, 0, 0.0035F}, {-0.001F, 0.102F, 0, 0.0035F}, {-0.008F, 0.118F, 0, 0.005F}}, {5});
    kit.leaf({Finish::leaf, c.accent}, {0, 0.1F, 0}, {0.056F, 0.122F, 0}, 0.03F, {0, 0.6F, 1});
}

void model_cherries(Kit& kit, const PropColours& c) {
    const glm::vec3 fork{0.016F, 0.125F, 0};
    for (const glm::vec3 at : {glm::vec3(-0.034F, 0.036F, 0), {0.03F, 0.028F, 0.012F}}) {
        kit.ball({Finish::glass, c.main}, at, {0.031F, 0.028F, 0.03F}, 12);
        kit.tube({Finish::plain, c.trim},
                 {{at + kUp * 0.02F, 0.003F}, {at.x * 0.7F, 0.088F, 0, 0.0028F}, {fork, 0.0035F}}, {5, 3});
    }
    kit.leaf({Finish::leaf, c.accent}, fork, {-0.05F, 0.128F, 0}, 0.032F, {0, 0.5F, 1});
}

void model_nut(Kit& kit, const PropColours& c) {
    const Paint shell(Finish::plaster, c.main);
    const auto tilt = kit.at({.roll = -28});
    kit.sheet(shell, {24, 10}, [](float u, float v) {
        const float wrinkle = 1 + 0.05F * sine(u * kTau * 8 + sine(v * 12.0F) * 1.5F);
        return around(u * 360.0F) * 0.036F * sine(v * kPi) * wrinkle -
               kUp * (0.042F * cosine(v * kPi) - 0.008F * v * v * v * v);
    });
    const auto seam = kit.at({.at = kUp * 0.003F, .yaw = 75, .pitch = 90, .scale = {1, 1, 1.24F}});
    kit.ring({Finish::plain, c.trim}, {}, 0.0365F, 0.0045F, 16);
}

void model_acorn(Kit& kit, const PropColours& c) {
    const Paint cup(Finish::plaster, c.trim);
    const auto tilt = kit.at({.roll = -24});
    kit.lathe({Finish::glass, c.main}, {},
              {{0, -0.006F}, {0.005F, 0.002F}, {0.019F, 0.012F}, {0.028F, 0.032F}, {0.029F, 0.056F}}, 12);
    kit.lathe(cup, {}, {{0, 0.05F}, {0.033F, 0.048F}, {0.036F, 0.058F}, {0.029F, 0.072F}, {0.014F, 0.08F}, {0, 0.082F}},
              12);
    kit.tube(cup, {{0, 0.08F, 0, 0.005F}, {0.001F, 0.092F, 0, 0.004F}, {0.008F, 0.102F, 0, 0.005F}}, {5});
    const auto fine = kit.details();
    for (const float angle : circle(10)) {
        kit.ball(cup * 1.15F, around(angle) * 0.032F + kUp * 0.056F, glm::vec3(0.007F), 5);
        kit.ball(cup * 1.15F, around(angle + 18) * 0.025F + kUp * 0.069F, glm::vec3(0.006F), 5);
    }
}

void model_pinecone(Kit& kit, const PropColours& c) {
    const Paint scale(Finish::plain, c.main);
    const auto tilt = kit.at({.roll = -30});
    add_egg(kit, scale * 0.6F, {}, 0.11F, 8);
    kit.rod({Finish::plain, c.trim}, kUp * -0.018F, kUp * 0.01F, 0.006F, 5);
    const auto fine = kit.details();
    for (const float t : spread(44, 0.0F, 1.0F)) {
        const glm::vec3 out = around(t * 43 * 137.5F);
        const glm::vec3 tip = out * (0.05F * sine(0.75F + t * 2.2F) + 0.002F) + kUp * (0.018F + t * 0.108F);
        const glm::vec3 root = tip * glm::vec3(0.45F, 1, 0.45F) - kUp * 0.024F;
        kit.tube((scale * 0.8F).fading(scale.tinted(kHeartwood, 0.5F), root, tip),
                 {{root, 0.009F}, {glm::mix(root, tip, 0.68F), 0.015F}, {tip, 0}}, {4, 1, 0.5F, out - kUp});
    }
}

void model_coconut(Kit& kit, const PropColours& c) {
    const Paint husk(Finish::wood, c.main);
    kit.ball(husk, {-0.04F, 0.095F, -0.06F}, {0.088F, 0.095F, 0.088F}, 14);
    for (const float angle : circle(3, 30.0F)) {
        kit.ball(
            husk * 0.45F,
            glm::vec3(-0.056F, 0.15F, 0) + dial(angle) * glm::vec3(0.02F, 0.016F, 0) - kFront * dial(angle).y * 0.012F,
            glm::vec3(0.011F), 6);
    }
    const Paint flesh(Finish::plain, c.trim);
    const auto half = kit.at({.at = {0.06F, 0.065F, 0.06F}, .yaw = 20, .pitch = 32});
    kit.lathe(husk, {}, {{0, -0.07F}, {0.04F, -0.06F}, {0.068F, -0.034F}, {0.078F, 0}, {0.068F, 0.002F}}, 14);
    kit.lathe(flesh, {}, {{0.068F, 0.002F}, {0.052F, 0.002F}}, 14);
    kit.lathe((flesh * 0.92F).shaded(0.8F), {}, {{0.052F, 0.002F}, {0.042F, -0.028F}, {0, -0.046F}}, 14);
}

void model_cactus_fruit(Kit& kit, const PropColours& c) {
    const Paint skin(Finish::glass, c.main);
    const auto tilt = kit.at({.roll = -18});
    kit.lathe(
        skin.fading({Finish::glass, c.accent}, kUp * 0.03F, kUp * -0.01F), {},
        {{0, 0}, {0.016F, 0.002F}, {0.033F, 0.025F}, {0.04F, 0.055F}, {0.034F, 0.083F}, {0.021F, 0.098F}, {0, 0.092F}},
        12);
    const auto fine = kit.details();
    for (const float angle : circle(6)) {
        kit.leaf({Finish::leaf, 0xffd060}, around(angle) * 0.008F + kUp * 0.092F, around(angle) * 0.03F + kUp * 0.122F,
                 0.018F, -around(angle));
        for (const glm::vec3 root :
             {around(angle) * 0.036F + kUp * 0.042F, around(angle + 30) * 0.035F + kUp * 0.073F}) {
            kit.tube({Finish::plain, c.trim}, {{root, 0.005F}, {root * glm::vec3(1.35F, 1.06F, 1.35F), 0}}, {4});
        }
    }
}

void model_pod(Kit& kit, const PropColours& c) {
    const Paint husk(Finish::plain, c.main);
    const auto spine = [](float t) { return glm::vec3((t - 0.5F) * 0.2F, 0, 0.024F * sine(t * kPi)); };
    kit.sheet(husk.as(Finish::cloth), {10, 6}, [&](float u, float v) {
        const glm::vec3 section = dial(v * 230.0F - 205.0F) * 0.03F * std::sqrt(std::max(sine(u * kPi), 0.0F));
        return spine(u) + glm::vec3(0, section.y, section.x);
    });
    for (const float t : spread(4, 0.22F, 0.78F)) {
        kit.ball({Finish::glass, c.accent}, spine(t) + kUp * 0.006F, glm::vec3(0.012F + 0.009F * sine(t * kPi)), 10);
    }
    kit.tube({Finish::plain, c.trim},
             {{0.09F, 0, 0.004F, 0.008F}, {0.112F, 0, -0.008F, 0.004F}, {0.116F, 0, -0.03F, 0.004F}}, {5, 2});
}

void model_starfruit(Kit& kit, const PropColours& c) {
    const Paint skin(Finish::glass, c.main);
    const auto tilt = kit.at({.at = kUp * 0.05F, .yaw = 20});
    std::vector<glm::vec2> star;
    for (const float angle : circle(5, 90.0F)) {
        star.insert(star.end(), {dial(angle - 5) * 0.064F, dial(angle + 5) * 0.064F, dial(angle + 36) * 0.032F});
    }
    const auto point = [&](std::size_t i, glm::vec2 tier) { return glm::vec3(star[i % star.size()] * tier.x, tier.y); };
    constexpr std::array<glm::vec2, 4> kTiers{{{0, -0.1F}, {0.7F, -0.075F}, {1, -0.02F}, {1, 0.02F}}};
    for (std::size_t i = 0; i < star.size(); ++i) {
        const Paint side = i % 3 == 0 ? Paint(Finish::glass, c.accent) : skin;
        for (std::size_t t = 0; t + 1 < kTiers.size(); ++t) {
            kit.polygon(side, {point(i, kTiers[t]), point(i + 1, kTiers[t]), point(i + 1, kTiers[t + 1]),
                               point(i, kTiers[t + 1])});
        }
        kit.polygon(skin, {{0, 0, 0.02F}, point(i, kTiers[3]), point(i + 1, kTiers[3])});
        kit.polygon(skin.tinted(kCream, 0.55F),
                    {{0, 0, 0.021F}, point(i, {0.8F, 0.021F}), point(i + 1, {0.8F, 0.021F})});
    }
    const auto fine = kit.details();
    for (const float angle : circle(5, 90.0F)) {
        kit.tube({Finish::plain, c.trim},
                 {{dial(angle) * 0.008F + kFront * 0.021F, 0},
                  {dial(angle) * 0.02F + kFront * 0.021F, 0.004F},
                  {dial(angle) * 0.026F + kFront * 0.021F, 0}},
                 {4});
    }
}

void model_mushroom(Kit& kit, const PropColours& c) {
    const auto frame = kit.at({.roll = -10, .scale = glm::vec3(0.14F)});
    add_mushroom(kit, c, 14, 10);
}

void model_herb(Kit& kit, const PropColours& c) {
    const Paint green(Finish::leaf, c.main);
    const auto flat = lying_flat(kit);
    kit.tube({Finish::plain, c.trim}, {{-0.13F, -0.01F, 0, 0.005F}, {0, 0.004F, 0, 0.0045F}, {0.09F, 0, 0, 0.003F}},
             {5, 2});
    for (const float x : spread(3, -0.07F, 0.04F)) {
        for (const float side : kBothSides) {
            kit.leaf(green * (1 + side * 0.07F), {x, 0, 0}, {x + 0.058F, side * (0.07F - x * 0.2F), 0.008F}, 0.044F,
                     kFront);
        }
    }
    kit.leaf(green, {0.07F, 0, 0}, {0.15F, 0, 0.006F}, 0.04F, kFront);
    add_blossom(kit, {Finish::leaf, c.accent}, {0.06F, 0, 0.02F}, kFront, 0.024F);
}

void model_root(Kit& kit, const PropColours& c) {
    const Paint skin(Finish::plain, c.main);
    kit.tube(skin,
             {{-0.15F, 0, -0.012F, 0},
              {-0.09F, 0, 0, 0.017F},
              {-0.02F, 0, 0.003F, 0.032F},
              {0.045F, 0, 0, 0.039F},
              {0.068F, 0, 0, 0.016F}},
             {10, 2});
    for (const float angle : spread(3, 58.0F, 122.0F)) {
        kit.leaf({Finish::leaf, c.accent}, {0.06F, 0, 0}, kAcross * 0.06F + around(angle) * 0.115F + kUp * 0.01F,
                 0.048F);
    }
    const auto fine = kit.details();
    for (const glm::vec3 groove :
         {glm::vec3(-0.065F, 0.0225F, 0.002F), {-0.02F, 0.031F, 0.003F}, {0.02F, 0.037F, 0.002F}}) {
        kit.tube({Finish::plain, c.trim},
                 {{groove, 0},
                  {groove * glm::vec3(1, 0.88F, 1) + kFront * groove.y * 0.5F, 0.003F},
                  {groove * glm::vec3(1, 0.45F, 1) + kFront * groove.y * 0.9F, 0}},
                 {4});
    }
}

void model_seed(Kit& kit, const PropColours& c) {
    const Paint coat = Paint(Finish::glass, c.main).glowing(0.55F);
    const auto tilt = kit.at({.roll = -14});
    const std::vector<glm::vec2> outline{{0, 0},           {0.016F, 0.011F}, {0.033F, 0.036F}, {0.04F, 0.062F},
                                         {0.034F, 0.086F}, {0.018F, 0.1F},   {0, 0.104F}};
    kit.lathe(coat.fading(coat.tinted(kCream, 0.55F), kUp * 0.01F, kUp * 0.1F), {}, outline, 12);
    add_sprout(kit, Paint(Finish::leaf, c.accent).glowing(0.3F), kUp * 0.1F, 0.075F);
    const auto fine = kit.details();
    for (const float angle : circle(5, 20.0F)) {
        std::vector<glm::vec4> rib;
        for (std::size_t i = 0; i + 1 < outline.size(); ++i) {
            rib.emplace_back(around(angle + outline[i].y * 300) * outline[i].x + kUp * outline[i].y,
                             i + 2 < outline.size() ? 0.003F : 0.0F);
        }
        kit.tube(Paint(Finish::plain, c.trim).glowing(1.6F), rib, {4, 1, 1, around(angle + 90)});
    }
}

}  // namespace

std::vector<Recipe> harvest_recipes() {
    using enum PropShape;
    constexpr Colour kStalk{0x7c5434};
    constexpr IconPose kFacing{-10, 14};
    return {
        {berries, "berries", model_berries, {{0xe04868}, kStalk, kLeafGreen}, kFacing},
        {apple, "apple", model_apple, {{0xe84838}, kStalk, kLeafGreen}, kFacing},
        {cherries, "cherries", model_cherries, {{0xd02848}, {0x88a040}, kLeafGreen}, kFacing},
        {nut, "nut", model_nut, {{0xcc9858}, {0x9c6838}, kLeafGreen}, kFacing},
        {acorn, "acorn", model_acorn, {{0xd89440}, {0x84583c}, kLeafGreen}, kFacing},
        {pinecone, "pinecone", model_pinecone, {{0x9c643c}, kStalk, kLeafGreen}, kFacing},
        {coconut, "coconut", model_coconut, {{0x94603c}, {0xfffaf0}, kLeafGreen}, {-10, 20}},
        {cactus_fruit, "cactus_fruit", model_cactus_fruit, {{0xe84890}, kCream, {0x88b850}}, kFacing},
        {pod, "pod", model_pod, {{0x58a044}, {0x487c38}, {0xb4e068}}, {0, 62, 38}},
        {starfruit, "starfruit", model_starfruit, {{0xfccc38}, {0xa86c30}, {0xb8c840}}, {-46, 20}},
        {mushroom, "mushroom", model_mushroom, {{0xe05840}, {0xf8ecd0}, kCream}, kFacing},
        {herb, "herb", model_herb, {{0x58b060}, {0x488848}, {0xf8f0ff}}, {0, 74, 48}},
        {root, "root", model_root, {{0xf08c38}, {0xb85c28}, kLeafGreen}, {0, 66, 45}},
        {seed, "seed", model_seed, {{0xf0b850}, {0xfff4c0}, {0x78dc98}}, kFacing},
    };
}

}  // namespace wildseed::props
