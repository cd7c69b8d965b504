#include "gen/town/buildings/fittings.hpp"

namespace wildseed::town::buildings {
namespace {

constexpr float kSignRadius = 0.42F;

void draw_line(Kit& kit, const Paint& paint, const std::vector<glm::vec2>& points, float width) {
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const glm::vec2 lap = glm::normalize(points[i + 1] - points[i]) * width * 0.25F;
        add_stroke(kit, paint, {points[i] - lap, 0.0F}, {points[i + 1] + lap, 0.0F}, width);
    }
}

void draw_tankard(Kit& kit) {
    add_shape(kit, kGilding, {{-0.19F, -0.24F}, {0.11F, -0.24F}, {0.09F, 0.13F}, {-0.17F, 0.13F}}, {});
    draw_line(kit, kGilding, {{0.09F, 0.07F}, {0.23F, 0.05F}, {0.23F, -0.11F}, {0.1F, -0.16F}}, 0.05F);
    for (const float x : {-0.14F, -0.04F, 0.06F}) {
        add_disc(kit, {Finish::plain, props::kCream}, {x, 0.17F, 0.004F}, {0.075F, 0.075F}, 7);
    }
}

void draw_scales(Kit& kit) {
    draw_line(kit, kGilding, {{0.0F, 0.26F}, {0.0F, -0.24F}}, 0.04F);
    draw_line(kit, kGilding, {{-0.21F, 0.17F}, {0.21F, 0.17F}}, 0.04F);
    draw_line(kit, kGilding, {{-0.12F, -0.25F}, {0.12F, -0.25F}}, 0.05F);
    for (const float x : {-0.2F, 0.2F}) {
        draw_line(kit, kGilding, {{x - 0.09F, -0.04F}, {x, 0.17F}, {x + 0.09F, -0.04F}}, 0.016F);
        add_shape(kit, kGilding, {{-0.12F, 0.0F}, {-0.06F, -0.08F}, {0.06F, -0.08F}, {0.12F, 0.0F}}, {x, -0.04F, 0.0F});
    }
}

void draw_anvil(Kit& kit) {
    add_shape(kit, kGilding,
              {{-0.33F, 0.13F}, {-0.14F, 0.0F}, {0.2F, 0.0F}, {0.27F, 0.06F}, {0.27F, 0.15F}, {-0.1F, 0.15F}}, {});
    add_patch(kit, kGilding, {0.03F, -0.06F, 0.0F}, {0.16F, 0.12F});
    add_shape(kit, kGilding, {{-0.17F, -0.21F}, {0.23F, -0.21F}, {0.11F, -0.11F}, {-0.05F, -0.11F}}, {});
}

void draw_pretzel(Kit& kit) {
    for (const float side : kBothSides) {
        std::vector<glm::vec2> arm{{0.0F, -0.21F}, {0.15F, -0.17F}, {0.26F, -0.04F}, {0.26F, 0.1F},
                                   {0.17F, 0.19F}, {0.07F, 0.15F},  {-0.02F, 0.0F},  {-0.17F, -0.2F}};
        for (glm::vec2& point : arm) {
            point.x *= side;
        }
        draw_line(kit, kGilding, arm, 0.065F);
    }
}

void draw_book(Kit& kit) {
    for (const float side : kBothSides) {
        add_shape(kit, kGilding, {{0.0F, -0.21F}, {side * 0.3F, -0.16F}, {side * 0.3F, 0.14F}, {0.0F, 0.1F}}, {});
        add_shape(kit, {Finish::plain, props::kCream},
                  {{side * 0.012F, -0.16F},
                   {side * 0.255F, -0.11F},
                   {side * 0.255F, 0.19F},
                   {side * 0.1F, 0.19F},
                   {side * 0.012F, 0.13F}},
                  kFront * 0.004F);
    }
}

void draw_seedling(Kit& kit) {
    draw_line(kit, kGilding, {{0.0F, -0.27F}, {0.0F, 0.05F}}, 0.045F);
    for (const float side : kBothSides) {
        const auto leaf = kit.at({.at = {side * 0.13F, 0.11F, 0.0F}, .roll = side * 40.0F});
        add_disc(kit, kGilding, {}, {0.17F, 0.08F}, 8);
    }
}

}  // namespace

void add_sign(Kit& kit, const Design& design) {
    constexpr std::array kEmblems{draw_seedling, draw_seedling, draw_tankard, draw_scales,
                                  draw_anvil,    draw_pretzel,  draw_book};
    static_assert(kEmblems.size() == kPurposeNames.size());
    const auto frame = props::house::side_view(kit);
    const glm::vec3 centre{0.92F, -0.6F, 0.0F};
    add_pole(kit, kIronwork, {}, kAcross * 1.4F, 0.025F, 4);
    for (const float yaw : {0.0F, 180.0F}) {
        const auto face = kit.at({.at = centre, .yaw = yaw});
        add_disc(kit, design.painted().as(Finish::plain) * 0.62F, kFront * 0.015F, glm::vec2(kSignRadius), 10);
        {
            const auto coarse = kit.stand_in();
            add_disc(kit, kGilding, kFront * 0.03F, glm::vec2(0.22F), 5);
        }
        const auto fine = kit.details();
        const auto emblem = kit.at({.at = kFront * 0.025F});
        kEmblems[static_cast<std::size_t>(design.purpose)](kit);
    }
    const auto fine = kit.details();
    props::house::add_hoop(kit, kGilding, centre, kSignRadius - 0.01F, 0.035F, 12);
    props::house::add_arc(kit, kIronwork, {0.22F, -0.25F, 0.0F}, 0.22F, 0.018F, {0.0F, 270.0F}, 6);
    props::house::add_arc(kit, kIronwork, {1.4F, 0.1F, 0.0F}, 0.1F, 0.018F, {-90.0F, 170.0F}, 4);
    for (const float x : {-0.2F, 0.2F}) {
        add_pole(kit, kIronwork, {centre.x + x, 0.0F, 0.0F}, {centre.x + x, -0.25F, 0.0F}, 0.012F, 3);
    }
}

}  // namespace wildseed::town::buildings
