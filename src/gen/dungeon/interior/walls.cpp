#include "core/interior.hpp"
#include "gen/dungeon/interior/builders.hpp"

// Whole walls, their pipes and openings, and the pillars between them.
namespace wildseed::decor {
namespace {

using namespace props;
using namespace props::house;

constexpr float kDoorSpring = 2.0F;  // As the leaves of doors have it.

struct WallPipe {
    Paint paint;
    float drop;
    float out;
    float radius;
};

std::vector<WallPipe> pipes_of(const Order& order) {
    const Paint steel(Finish::metal, 0x6c7c8c);
    if (order.is(RoomTheme::undercroft) || (order.is(RoomTheme::parlour) && order.hall)) {
        return {};
    }
    if (order.is(RoomTheme::works) && !order.hall) {
        return {{kCopper, kPipeDrop + 0.06F, 0.32F, 0.14F}, {{Finish::metal, order.style.enamel}, 0.76F, 0.2F, 0.06F}};
    }
    return {{kCopper, kPipeDrop, 0.24F, 0.07F}, {steel, kPipeDrop + 0.2F, 0.19F, 0.04F}};
}

/// Without ends, which the next pipe or a wall hides.
void add_pipes(Kit& kit, const Order& order) {
    for (const WallPipe& pipe : pipes_of(order)) {
        const auto run = axis_across(kit, {0, order.top() - pipe.drop, pipe.out});
        kit.lathe(pipe.paint, {}, {{pipe.radius, -1.0F}, {pipe.radius, 1.0F}}, pipe.radius > 0.1F ? 12 : 8);
        const auto fine = kit.details();
        const float collar = pipe.radius * 1.15F + 0.012F;
        for (const float along : {-0.6F, 0.6F}) {
            kit.lathe(kBrass * 0.85F, kUp * along,
                      {{pipe.radius, -0.04F}, {collar, -0.028F}, {collar, 0.028F}, {pipe.radius, 0.04F}}, 8);
        }
    }
}

Paint surround_of(const Order& order) {
    switch (order.style.theme) {
        case RoomTheme::parlour:
            return {Finish::wood, order.style.beams};
        case RoomTheme::undercroft:
            return {Finish::rock, order.style.trim};
        default:
            return {Finish::metal, order.style.beams};
    }
}

/// Jambs and an arch, from z = `depths.x` to `depths.y`. Stone is laid in blocks of its own tones.
void add_surround(Kit& kit, const Paint& paint, const Opening& opening, glm::vec2 depths) {
    constexpr float kCut = 0.022F;
    const bool stone = paint.finish == Finish::rock;
    std::vector<std::pair<glm::vec3, glm::vec3>> path;  // A point of the opening's edge, and the way out from it.
    for (const float y : spread(stone ? 6 : 2, opening.sill, opening.spring)) {
        path.emplace_back(glm::vec3(opening.half_width, y, 0), kAcross);
    }
    const std::size_t jamb = path.size();
    for (const float angle : spread(10, 180.0F / 11, 1800.0F / 11)) {
        path.emplace_back(dial(angle) * opening.half_width * 1.01F + kUp * opening.spring, dial(angle));
    }
    for (std::size_t i = jamb; i > 0; --i) {
        path.emplace_back(path[i - 1].first * glm::vec3(-1, 1, 1), -kAcross);
    }
    const float wide = opening.surround;
    const std::array<glm::vec2, 6> section{{{0, depths.x},
                                            {0, depths.y - kCut},
                                            {kCut, depths.y},
                                            {wide - kCut, depths.y},
                                            {wide, depths.y - kCut},
                                            {wide, 0}}};
    float along = 0.0F;
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        const Paint block = paint * (stone ? kit.rng.range(0.78F, 0.92F) + (i % 2 == 0 ? 0.12F : 0.0F) : 1.0F);
        const float length = glm::distance(path[i].first, path[i + 1].first);
        for (std::size_t k = 0; k + 1 < section.size(); ++k) {
            const glm::vec2 step = section[k + 1] - section[k];
            const auto corner = [&](std::size_t end, glm::vec2 point) {
                const auto& [edge, out] = path[i + end];
                return Kit::Corner{edge + out * point.x + kFront * point.y,
                                   kFront * step.x - out * step.y,
                                   {point.x + point.y, along + (end == 0 ? 0.0F : length)}};
            };
            kit.face(block * (k % 2 == 1 ? 1.16F : 1.0F), {corner(0, section[k]), corner(1, section[k]),
                                                           corner(1, section[k + 1]), corner(0, section[k + 1])});
        }
        along += length;
    }
}

void add_column(Kit& kit, const Order& order) {
    const Paint stone(Finish::rock, order.style.pillar);
    const float neck = order.top() - (order.hall ? 0.85F : 1.0F);
    kit.box(stone * 0.85F, kUp * 0.2F, {0.4F, 0.4F, 0.4F}, 0.03F);
    kit.lathe(stone, {}, {{0.19F, 0.4F}, {0.19F, 0.46F}, {0.15F, 0.52F}}, 10);
    const int drums = order.hall ? 3 : 5;
    const float drum = (neck - 0.52F) / static_cast<float>(drums);
    for (const float foot : spread(drums, 0.52F, neck - drum)) {
        kit.lathe(stone * kit.rng.range(0.88F, 1.04F), kUp * foot, {{0.15F, 0}, {0.15F, drum}}, 10);
    }
    kit.lathe(stone * 1.05F, kUp * neck, {{0.15F, 0}, {0.18F, 0.03F}, {0.15F, 0.07F}, {0.2F, 0.26F}}, 10);
    kit.box(stone, kUp * (neck + 0.32F), {0.4F, 0.12F, 0.4F}, 0.025F);
    kit.beam(stone * 0.92F, kUp * (neck + 0.38F), kUp * order.top(), {0.3F, 0.3F});
}

}  // namespace

void model_wall(Kit& kit, const Order& order) {
    add_wall_face(kit, order, {});
    add_pipes(kit, order);
}

void model_window(Kit& kit, const Order& order) {
    constexpr float kRecess = -0.16F;
    const Opening opening{MoonPane::kHalfWidth, MoonPane::kSill, MoonPane::kSpring, 0.12F};
    const bool painted = order.is(RoomTheme::parlour) || order.is(RoomTheme::washhouse);
    const Paint frame = painted ? Paint(Finish::wood, 0xd8d0bc) : surround_of(order);
    const Paint bars = painted ? frame : kCastIron;
    add_wall_face(kit, order, opening);
    add_pipes(kit, order);
    add_surround(kit, frame, opening, {kRecess, 0.07F});
    kit.box(frame, {0, opening.sill - 0.03F, -0.04F}, {1.46F, 0.07F, 0.24F});
    const float crown = opening.spring + opening.half_width;
    add_wall_patch(kit, Paint(Finish::glass, 0x4890e0).glowing(1.0F), {-0.62F, opening.sill - 0.05F},
                   {0.62F, crown + 0.05F}, kRecess + 0.01F);
    kit.beam(bars, {0, opening.sill, -0.1F}, {0, crown, -0.1F}, {0.055F, 0.055F});
    for (const float y : {MoonPane::kTransom, opening.spring}) {
        kit.beam(bars, {-opening.half_width, y, -0.1F}, {opening.half_width, y, -0.1F}, {0.055F, 0.045F});
    }
}

void model_archway(Kit& kit, const Order& order) {
    const Opening opening{kDoorwayWidth / 2, 0.0F, kDoorSpring, 0.2F};
    const float proud = kJambDepth / 2;
    const Paint paint = surround_of(order);
    add_wall_face(kit, order, opening);
    add_surround(kit, paint, opening, {0.0F, proud - 0.01F});
    if (!order.hall) {
        add_pipes(kit, order);
    }
    const bool stone = order.is(RoomTheme::undercroft);
    add_moulding(kit, stone ? paint * 0.8F : kBrass * 0.8F, {-0.75F, 0.75F},
                 {{proud, 0}, {proud - 0.02F, 0.016F}, {0, 0.016F}});
    kit.box(stone ? paint : kBrass, {0, kDoorSpring + 0.88F, 0.08F}, {0.19F, 0.27F, 0.2F}, 0.025F);
    const auto fine = kit.details();
    for (const float side : kBothSides) {
        kit.box(paint * 0.9F, {side * 0.87F, 0.15F, 0.075F}, {0.245F, 0.3F, 0.15F});
        kit.box(paint * 1.1F, {side * 0.87F, kDoorSpring - 0.04F, 0.075F}, {0.245F, 0.1F, 0.15F});
    }
    if (!stone) {
        add_arc(kit, kBrass, {0, kDoorSpring, proud - 0.01F}, 0.81F, 0.018F, {0, 180}, 11);
    }
}

void model_pillar(Kit& kit, const Order& order) {
    if (order.is(RoomTheme::undercroft)) {
        add_column(kit, order);
        return;
    }
    const bool wooden = order.is(RoomTheme::parlour) && (order.style.scheme > 0 || order.hall);
    const Paint paint = wooden ? Paint(Finish::wood, order.style.beams) : Paint(Finish::metal, order.style.pillar);
    const float side = order.is(RoomTheme::works) ? 0.28F : 0.22F;
    const float top = order.top();
    kit.beam(paint, {}, kUp * top, {side, side}, kFront, 0.02F);
    kit.beam(paint * 0.84F, {}, kUp * 0.28F, glm::vec2(side + 0.07F), kFront, 0.02F);
    const auto fine = kit.details();
    for (const float y : {1.07F, top - 0.92F}) {
        kit.beam(paint * 0.84F, kUp * y, kUp * (y + 0.1F), glm::vec2(side + 0.07F), kFront, 0.02F);
    }
    for (const float yaw : circle(4)) {
        const auto face = kit.at({.at = around(yaw) * side / 2.0F, .yaw = yaw});
        if (wooden) {
            add_raised_panel(kit, paint * 1.15F, kUp * (top + 0.25F) / 2.0F, {0.1F, top - 2.3F});
            continue;
        }
        for (const float y : spread(order.hall ? 6 : 8, 0.45F, top - 1.05F)) {
            add_stud(kit, kBrass * 0.85F, kUp * y, 0.024F);
        }
    }
}

void model_elbow(Kit& kit, const Order& order) {
    for (const WallPipe& pipe : pipes_of(order)) {
        std::vector<glm::vec4> knots;
        for (const float angle : spread(4, 0.0F, 90.0F)) {
            knots.emplace_back(around(angle) * pipe.out + kUp * (order.top() - pipe.drop), pipe.radius * 1.15F);
        }
        kit.tube(pipe.paint * 0.92F, knots, {.sides = 8});
    }
}

}  // namespace wildseed::decor
