#include "gen/props/shapes/pieces.hpp"

namespace wildseed::props {

Kit::Scope lying_flat(Kit& kit, float height) {
    return kit.at({.at = kUp * height, .pitch = -90});
}

std::vector<glm::vec2> mirrored(std::vector<glm::vec2> half) {
    for (std::size_t i = half.size(); i-- > 0;) {
        if (const glm::vec2 point = half[i]; point.x != 0.0F) {
            half.emplace_back(-point.x, point.y);
        }
    }
    return half;
}

void add_log(Kit& kit, const Paint& bark, Colour heart, glm::vec3 from, glm::vec3 to, float radius, int sides) {
    kit.rod(bark, from, to, radius, sides);
    const auto fine = kit.details();
    const Paint cut(Finish::plain, heart);
    for (const auto& [end, other] : {std::pair(from, to), std::pair(to, from)}) {
        const auto frame = kit.along(end, end * 2.0F - other);
        kit.lathe(cut, {}, {{radius * 0.82F, 0}, {radius * 0.8F, 0.004F}, {0, 0.004F}}, sides);
        if (sides > 8) {
            for (const float share : {0.28F, 0.56F}) {
                kit.lathe(cut * 0.82F, kUp * 0.006F, {{radius * share, 0}, {radius * (share - 0.08F), 0}}, sides);
            }
        }
    }
}

void add_binding(Kit& kit, const Paint& paint, glm::vec3 from, glm::vec3 to, float radius, int turns) {
    const auto fine = kit.details();
    const auto frame = kit.along(from, to);
    const float pitch = glm::distance(from, to) / static_cast<float>(turns);
    for (int turn = 0; turn < turns; ++turn) {
        const auto slant = kit.at({.at = kUp * pitch * static_cast<float>(turn), .pitch = 7});
        kit.lathe(paint * (turn % 2 == 0 ? 1.0F : 0.88F), {},
                  {{radius * 0.7F, 0}, {radius, pitch * 0.15F}, {radius, pitch * 0.85F}, {radius * 0.7F, pitch}}, 8);
    }
}

void add_lantern(Kit& kit, const Paint& frame, Colour light) {
    const Paint pane = Paint(Finish::glass, light).glowing(2.2F);
    kit.lathe(pane.tinted({0xfff0a0}, 0.55F).fading(pane, kUp * -0.1F, kUp * 0.12F), {},
              {{0.085F, -0.16F}, {0.135F, 0.12F}}, 6);
    kit.lathe(frame, {}, {{0, 0.11F}, {0.19F, 0.11F}, {0.19F, 0.13F}, {0.07F, 0.23F}, {0.045F, 0.29F}, {0, 0.34F}}, 6);
    kit.lathe(frame, {}, {{0, -0.24F}, {0.09F, -0.24F}, {0.075F, -0.2F}, {0.115F, -0.16F}, {0, -0.15F}}, 6);
    const auto fine = kit.details();
    for (const float angle : circle(6)) {
        kit.rod(frame, around(angle) * 0.088F - kUp * 0.16F, around(angle) * 0.138F + kUp * 0.12F, 0.011F, 4);
    }
}

void add_mushroom(Kit& kit, const PropColours& colours, int sides, int spots) {
    const Paint stalk(Finish::plain, colours.trim);
    const Paint cap(Finish::glass, colours.main);
    const auto dome = [](float degrees) {
        return glm::vec2(dial(degrees)) * glm::vec2(0.52F, 0.46F) + glm::vec2(0, 0.54F);
    };
    if (sides > 8) {
        kit.lathe(stalk, {}, {{0, 0}, {0.15F, 0}, {0.2F, 0.08F}, {0.18F, 0.25F}, {0.13F, 0.56F}}, sides);
        kit.lathe(cap, {}, {{0.46F, 0.5F}, dome(2), dome(22), dome(45), dome(68), {0, 1}}, sides);
    } else {
        kit.lathe(stalk, {}, {{0.18F, 0}, {0.12F, 0.56F}}, 5);
        kit.lathe(cap, {}, {{0.53F, 0.5F}, dome(42), {0, 1}}, sides);
    }
    const auto fine = kit.details();
    kit.lathe((stalk * 0.85F).shaded(0.7F), {}, {{0, 0.58F}, {sides > 8 ? 0.46F : 0.53F, 0.5F}}, sides);
    for (int spot = 0; spot < spots; ++spot) {
        const glm::vec2 on = dome(spot % 2 == 0 ? 24.0F : 56.0F) * 0.99F;
        const glm::vec3 out = around(static_cast<float>(spot) * 360.0F / static_cast<float>(spots));
        const glm::vec3 centre = out * on.x + kUp * on.y;
        const auto frame = kit.along(centre, centre * 2.0F - kUp * 0.5F);
        kit.lathe({Finish::plain, colours.accent}, {}, {{kit.rng.range(0.08F, 0.115F), -0.012F}, {0, 0.025F}},
                  sides * 2 / 3);
    }
}

void add_sprout(Kit& kit, const Paint& green, glm::vec3 foot, float height) {
    const auto frame = kit.at({.at = foot, .scale = glm::vec3(height)});
    kit.tube(green.as(Finish::plain), {{0, 0, 0, 0.06F}, {-0.04F, 0.3F, 0, 0.05F}, {0.02F, 0.58F, 0, 0.04F}},
             {.sides = 5});
    kit.leaf(green, {0, 0.52F, 0}, {0.68F, 1, 0}, 0.36F, {-0.3F, 0.6F, 0.7F});
    kit.leaf(green * 0.9F, {0, 0.5F, 0}, {-0.6F, 0.84F, 0}, 0.32F, {0.3F, 0.6F, 0.7F});
}

void add_blossom(Kit& kit, const Paint& petals, glm::vec3 centre, glm::vec3 facing, float radius) {
    const auto frame = kit.along(centre, centre + facing);
    const Paint paint = petals.as(Finish::leaf);
    for (const float angle : circle(5)) {
        kit.face(paint, {{{0, 0, 0}, kUp},
                         {(around(angle - 26) + kUp * 0.3F) * radius, kUp},
                         {(around(angle + 26) + kUp * 0.3F) * radius, kUp}});
    }
    kit.lathe({Finish::leaf, 0xffdc58}, {}, {{radius * 0.34F, radius * 0.14F}, {0, radius * 0.3F}}, 4);
}

void add_egg(Kit& kit, const Paint& shell, glm::vec3 foot, float height, int sides) {
    std::vector<glm::vec2> outline;
    for (const float angle : spread(sides * 2 / 3 + 1, -90.0F, 90.0F)) {
        const glm::vec3 p = dial(angle);
        outline.emplace_back(std::max(p.x, 0.0F) * (0.38F - 0.06F * p.y) * height, (p.y + 1) * height / 2);
    }
    kit.lathe(shell, foot, outline, sides);
}

}  // namespace wildseed::props
