#include <algorithm>

#include "gen/town/buildings/coverings.hpp"
#include "gen/town/buildings/shell.hpp"

namespace wildseed::town::buildings {
namespace {

constexpr float kUnderCovering = 0.04F;
constexpr float kLeastGableWithWindow = 2.5F;

/// Stone stops at the eaves of anything small.
Walling walling_of(const Design& design, const Roof& roof) {
    return roof.stand > 0.0F && design.gables == Walling::masonry ? Walling::half_timber : design.gables;
}

/// A gable's half width at a height.
float half_width_at(const Roof& roof, float y) {
    return std::max(roof.span / 2 * (1 - (y - 0.15F) / roof.rise), 0.0F);
}

void frame_gable(Kit& kit, const Design& design, const Roof& roof, float top) {
    const Paint timber = design.timber();
    const float collar = std::min(roof.rise * 0.52F, top - 0.1F);
    for (const float y : {0.08F, collar}) {
        const float half = std::min(half_width_at(roof, y), roof.span / 2);
        add_timber(kit, timber, {-half, y}, {half, y}, 0.2F, 0.1F);
    }
    for (const float side : kBothSides) {
        add_timber(kit, timber, {side * 0.62F, 0.0F}, {side * 0.62F, collar}, 0.13F, 0.06F);
        add_timber(kit, timber, {side * roof.span * 0.33F, 0.0F}, {side * 0.66F, collar * 0.96F}, 0.11F, 0.045F);
        const float strut = std::min(roof.rise * 0.74F, top);
        add_timber(kit, timber, {0.0F, collar}, {side * half_width_at(roof, strut) * 0.9F, strut}, 0.1F,
                   0.045F + side * 0.002F);
    }
    add_timber(kit, timber, {0.0F, collar}, {0.0F, top - 0.05F}, 0.14F, 0.06F);
}

/// Upright boards that end in points over the logs, with a sun wheel above the window.
void board_gable(Kit& kit, const Design& design, const Roof& roof, float top) {
    const Paint boards = design.paint_of(Walling::logs);
    add_timber(kit, design.timber(), {-roof.span / 2, 0.16F}, {roof.span / 2, 0.16F}, 0.24F, 0.2F);
    const float collar = roof.rise * 0.56F;
    if (top > collar + 1.2F && roof.role == Roof::Role::main) {
        add_timber(kit, design.timber(), {-half_width_at(roof, collar), collar}, {half_width_at(roof, collar), collar},
                   0.18F, 0.1F);
        const glm::vec3 hub{0.0F, collar + 0.7F, 0.04F};
        add_disc(kit, design.painted(), hub, glm::vec2(0.45F), 10);
        const auto fine = kit.details();
        for (const float angle : circle(6, 30.0F)) {
            const auto spoke = kit.at({.at = hub + dial(angle) * 0.2F + kFront * 0.01F, .roll = angle});
            add_disc(kit, {Finish::plain, props::kCream}, {}, {0.2F, 0.065F}, 4);
        }
    }
    const auto fine = kit.details();
    for (const glm::vec2 x : parts_of(count_in(roof.span, 0.26F), -roof.span / 2, roof.span / 2)) {
        add_shape(kit, (boards * kit.rng.range(1.0F, 1.2F)).as(Finish::wood),
                  {{x.x, 0.05F}, {x.x, -0.08F}, {(x.x + x.y) / 2, -0.24F}, {x.y, -0.08F}, {x.y, 0.05F}},
                  kFront * 0.17F);
    }
}

void add_gable(Kit& kit, const Design& design, const Roof& roof) {
    const Walling walling = walling_of(design, roof);
    const float top = roof.gable_top() - kUnderCovering - roof.length * 0.006F;
    std::vector<glm::vec2> outline{{0.0F, -roof.stand}, {roof.span / 2, -roof.stand}};
    for (const float x : spread(roof.span > 3.0F ? 9 : 3, roof.span / 2, -roof.span / 2)) {
        outline.emplace_back(x, std::min(roof.height_at(std::abs(x) / roof.half()) - kUnderCovering * 2, top));
    }
    outline.emplace_back(-roof.span / 2, -roof.stand);
    add_shape(kit, design.paint_of(walling).shaded(0.92F), outline, {});
    if (roof.role == Roof::Role::dormer) {
        add_window(kit, design, Walling::half_timber,
                   {.sill = -0.8F,
                    .size = {0.72F, 0.8F},
                    .lit = design.lit_attic,
                    .planter = roof.origin.z > 0.0F && design.covering == Roofing::tiles},
                   false);
    }
    if (roof.stand > 0.0F || top < 1.2F) {
        return;
    }
    if (walling == Walling::half_timber) {
        frame_gable(kit, design, roof, top);
    } else if (walling == Walling::logs) {
        board_gable(kit, design, roof, top);
    }
    if (top > kLeastGableWithWindow) {
        const float height = std::min(1.0F, roof.rise * 0.26F);
        const bool main = roof.role == Roof::Role::main;
        add_window(kit, design, walling,
                   {.sill = std::max(roof.rise * 0.28F - height / 2, 0.5F),
                    .size = {0.72F, height},
                    .lit = design.lit_attic,
                    .planter = main && walling == Walling::half_timber},
                   design.shutters && main);
    }
}

/// A tie beam, a king post and two struts, with daylight between.
void add_truss(Kit& kit, const Design& design, const Roof& roof) {
    kit.beam(design.timber(), {-roof.span / 2, 0.08F, -0.05F}, {roof.span / 2, 0.08F, -0.05F}, {0.16F, 0.14F}, kFront,
             0.0F);
    const auto fine = kit.details();
    for (const float x : {-0.26F, 0.0F, 0.26F}) {
        kit.beam(design.timber(), {0.0F, 0.1F, -0.05F},
                 {x * roof.span, roof.rise * (1 - std::abs(x) * 2) + 0.1F, -0.05F}, {0.1F, 0.1F + x * 0.03F}, kFront,
                 0.0F);
    }
}

/// What closes the gap under the eaves, and the cheeks of dormers and turrets.
void add_side_walls(Kit& kit, const Design& design, const Roof& roof) {
    const Paint paint = design.paint_of(walling_of(design, roof)).shaded(roof.stand > 0.0F ? 0.9F : 0.7F);
    const float down = roof.span / 2 / roof.half();
    const float top = roof.height_at(down) - kUnderCovering * 2;
    const float back = roof.role == Roof::Role::dormer ? roof.ends_at(down).x : -roof.length / 2;
    for (const float side : kBothSides) {
        const float x = side * roof.span / 2;
        const auto corner = [&](float y, float z) { return Kit::Corner{{x, y, z}, kAcross * side, {z, y}}; };
        const float foot = roof.role == Roof::Role::dormer ? -roof.length / 2 : back;
        kit.face(paint, {corner(-roof.stand, foot), corner(-roof.stand, roof.length / 2), corner(top, roof.length / 2),
                         corner(top, back)});
        for (const float z : roof.stand > 0.0F ? spread(roof.abuts() ? 1 : 2, roof.length / 2, -roof.length / 2)
                                               : std::vector<float>{}) {
            const auto fine = kit.details();
            kit.beam(design.timber(), {x, -roof.stand, z}, {x, top - 0.05F, z}, {0.12F, 0.12F}, kFront, 0.0F);
        }
    }
}

void add_louvres(Kit& kit, const Design& design) {
    for (const float yaw : circle(4)) {
        const auto side = kit.at({.yaw = yaw});
        add_shape(kit, design.timber().as(Finish::plain) * 0.45F, arched(0.22F, -0.75F, -0.32F, 4), kFront * 0.47F);
    }
}

}  // namespace

void model_roof(Kit& kit, const Design& design, const Roof& roof) {
    const auto frame = kit.at({.at = roof.origin, .yaw = roof.yaw});
    if (design.covering != Roofing::thatch) {
        add_courses(kit, design, roof);
    } else if (roof.role == Roof::Role::dormer) {
        add_eyebrow(kit, design, roof);
        return;
    } else {
        add_thatch(kit, design, roof);
    }
    if (roof.role == Roof::Role::porch) {
        const auto front = kit.at({.at = kFront * roof.length * 0.5F});
        add_truss(kit, design, roof);
        return;
    }
    add_side_walls(kit, design, roof);
    for (const float yaw : circle(roof.abuts() ? 1 : 2)) {
        const auto turn = kit.at({.yaw = yaw});
        const auto end = kit.at({.at = kFront * roof.length * 0.5F});
        add_gable(kit, design, roof);
    }
    if (roof.role == Roof::Role::spire) {
        add_louvres(kit, design);
    }
}

void model_chimney(Kit& kit, const Design& design) {
    const auto frame = kit.at({.at = design.chimney.foot});
    const glm::vec3 size = design.chimney.size;
    const Rect plan = Rect{}.grown(flat(size) * 0.5F);
    const bool of_mud = design.covering == Roofing::terrace;
    const float foot = of_mud ? 0.0F : -1.0F;
    {
        const auto coarse = kit.stand_in();
        add_mass(kit, of_mud ? design.paint_of(Walling::adobe) : design.masonry(), plan, foot, size.y);
        kit.lathe(kTerracotta, kUp * size.y, {{0.25F, 0.0F}, {0.2F, 0.55F}}, 6);
    }
    const auto fine = kit.details();
    kit.box(of_mud ? design.paint_of(Walling::adobe) : design.masonry(), kUp * (size.y + foot) * 0.5F,
            {size.x, size.y - foot, size.z}, 0.04F);
    kit.box(design.dressed(), kUp * size.y, {size.x + 0.22F, 0.18F, size.z + 0.22F}, 0.04F);
    for (const float x : of_mud ? std::vector{0.0F} : std::vector{-0.2F, 0.2F}) {
        const glm::vec3 at{x, size.y, 0.0F};
        kit.lathe(kTerracotta, at, {{0.16F, 0.0F}, {0.12F, 0.48F}, {0.155F, 0.5F}, {0.155F, 0.58F}}, 7);
        kit.lathe({Finish::plain, 0x382c30}, at, {{0.155F, 0.58F}, {0.0F, 0.56F}}, 7);
    }
}

}  // namespace wildseed::town::buildings
