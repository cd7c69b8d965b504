#include "gen/town/buildings/fittings.hpp"

#include <algorithm>
#include <utility>

namespace wildseed::town::buildings {
namespace {

constexpr Paint kSash{Finish::plain, 0xf4ecdc};
constexpr Paint kGreenery{Finish::leaf, 0x6cb050};
constexpr float kPaneDepth = 0.03F;
constexpr float kLogBulge = 0.14F;

void add_flowers(Kit& kit, glm::vec3 centre, glm::vec3 radii, Colour bloom, int count) {
    for (int i = 0; i < count; ++i) {
        const glm::vec3 out = props::direction_of(kit.rng.direction() + glm::vec3(0.0F, 0.45F, 0.45F));
        const float radius = kit.rng.range(0.05F, 0.075F);
        const Paint petals = Paint(Finish::leaf, bloom).tinted({0xfff2e6}, kit.rng.range(0.0F, 0.35F));
        const glm::vec3 facing = props::direction_of(out + kFront * 0.7F);
        const glm::vec3 u = props::direction_of(glm::cross(facing, kAcross)) * radius;
        const glm::vec3 v = glm::cross(facing, u);
        const glm::vec3 at = centre + out * radii * 1.12F;
        const glm::vec3 soft = out + kUp * 0.5F;
        kit.face(petals, {{at + u, soft},
                          {at + u * 0.31F + v * 0.95F, soft},
                          {at - u * 0.81F + v * 0.59F, soft},
                          {at - u * 0.81F - v * 0.59F, soft},
                          {at + u * 0.31F - v * 0.95F, soft}});
    }
}

void add_planter(Kit& kit, const Design& design, glm::vec3 at, float width) {
    {
        const auto coarse = kit.stand_in();
        add_patch(kit, kPine, at + kFront * 0.13F, {width, 0.2F});
        add_patch(kit, kGreenery, at + glm::vec3(0.0F, 0.17F, 0.1F), {width * 1.05F, 0.18F});
        add_disc(kit, {Finish::leaf, design.bloom}, at + glm::vec3(0.0F, 0.25F, 0.12F), {width * 0.5F, 0.1F}, 4);
    }
    const auto fine = kit.details();
    kit.box(kPine, at, {width, 0.2F, 0.26F}, 0.0F);
    add_shrub(kit, at + kUp * 0.15F, {width * 0.58F, 0.2F, 0.22F}, 32, design.bloom, 26);
    kit.foliage(kGreenery, at + glm::vec3(kit.rng.range(-0.3F, 0.3F), -0.14F, 0.17F), {0.15F, 0.28F, 0.04F}, 9, 0.085F);
}

void add_shutters(Kit& kit, const Design& design, glm::vec2 size, float stand_off) {
    const glm::vec2 leaf{size.x / 2, size.y};
    for (const float side : kBothSides) {
        const auto hinge =
            kit.at({.at = {side * (size.x / 2 + 0.05F), 0.0F, stand_off}, .yaw = -side * kit.rng.range(4.0F, 28.0F)});
        const glm::vec3 middle = kAcross * side * leaf.x * 0.5F;
        {
            const auto coarse = kit.stand_in();
            add_patch(kit, design.painted(), middle, leaf);
        }
        const auto fine = kit.details();
        kit.box(design.painted(), middle, {leaf, 0.04F}, 0.0F);
        for (const float y : {-0.32F, 0.32F}) {
            add_patch(kit, design.painted() * 0.76F, middle + glm::vec3(0.0F, y * size.y, 0.026F), {leaf.x, 0.08F});
        }
    }
}

void add_frame(Kit& kit, const Paint& paint, glm::vec2 size, float width, float proud) {
    {
        const auto coarse = kit.stand_in();
        add_patch(kit, paint, kFront * kPaneDepth * 0.5F, size + width * 1.6F);
    }
    const auto fine = kit.details();
    for (const float side : kBothSides) {
        add_timber(kit, paint, {side * size.x / 2, -size.y / 2}, {side * size.x / 2, size.y / 2}, width, proud);
        add_boss(kit, paint, {0.0F, side * size.y / 2}, {size.x + width * 2.4F, width}, proud + 0.04F, 0.0F);
    }
}

/// A band of paint round an arched hole, under a lintel that is left bare.
void add_adobe_surround(Kit& kit, const Design& design, glm::vec2 size) {
    add_shape(kit, Paint(Finish::plaster, design.scheme.shutter).tinted({0xffffff}, 0.2F),
              arched(size.x / 2 + 0.14F, -size.y / 2 - 0.1F, (size.y - size.x) / 2, 6), kFront * 0.012F);
    const auto fine = kit.details();
    add_boss(kit, design.dressed(), {0.0F, -size.y / 2 - 0.06F}, {size.x + 0.42F, 0.12F}, 0.16F);
    const float radius = size.x / 2 + 0.03F;
    const std::vector<glm::vec2> rim = arched(radius, -size.y / 2, (size.y - size.x) / 2, 4);
    for (std::size_t i = 1; i < rim.size(); ++i) {
        add_timber(kit, design.timber(), rim[i], rim[(i + 1) % rim.size()], 0.08F, i % 2 == 0 ? 0.08F : 0.085F);
    }
}

/// A carved and painted casing, which has to stand clear of the logs.
void add_log_surround(Kit& kit, const Design& design, glm::vec2 size) {
    const Paint trim = design.painted().tinted({0xfff4e0}, design.shutters ? 0.8F : 0.0F);
    add_frame(kit, trim, size + 0.06F, 0.12F, kLogBulge + 0.03F);
    const float half = size.x / 2 + 0.3F;
    const glm::vec3 head{0.0F, size.y / 2 + 0.09F, kLogBulge + 0.04F};
    add_shape(kit, trim, {{-half, 0.0F}, {half, 0.0F}, {0.0F, 0.34F}}, head);
    const auto fine = kit.details();
    add_disc(kit, design.painted() * 0.7F, head + glm::vec3(0.0F, 0.14F, 0.01F), {0.09F, 0.09F}, 4);
    for (const glm::vec2 tooth : parts_of(5, -size.x / 2 - 0.1F, size.x / 2 + 0.1F)) {
        add_shape(kit, trim, {{tooth.x, 0.0F}, {(tooth.x + tooth.y) / 2, -0.17F}, {tooth.y, 0.0F}},
                  {0.0F, -head.y, head.z});
    }
}

void add_glazing(Kit& kit, const Opening& window, bool round_headed) {
    const glm::vec2 size = window.size;
    const Paint pane = pane_paint(window.lit);
    const Paint graded =
        (pane * 0.86F)
            .fading(pane.tinted({window.lit ? 0xffe8a8U : 0x9cc4e8U}, 0.4F), kUp * -size.y / 2.0F, kUp * size.y / 2.0F);
    if (round_headed) {
        add_shape(kit, graded, arched(size.x / 2, -size.y / 2, (size.y - size.x) / 2, 4), kFront * kPaneDepth);
    } else {
        add_patch(kit, graded, kFront * kPaneDepth, size);
    }
    const float z = kPaneDepth + 0.02F;
    const int columns = std::max(2, count_in(size.x, 0.42F));
    const float reach = size.x * (0.5F - 1.0F / static_cast<float>(columns));
    for (const float x : spread(columns - 1, -reach, reach)) {
        add_patch(kit, kSash, {x, 0.0F, z + 0.005F}, {0.045F, size.y});
    }
    add_patch(kit, kSash, {0.0F, size.y / 6, z}, {size.x, 0.03F});
    const auto fine = kit.details();
    add_patch(kit, kSash, {0.0F, -size.y / 6, z}, {size.x, 0.03F});
}

/// It overhangs the doorway, so its back shows from indoors.
void add_arch_stone(Kit& kit, const Paint& stone, glm::vec2 centre, glm::vec2 size, float proud) {
    add_boss(kit, stone, centre, size, proud);
    const auto fine = kit.details();
    const auto behind = kit.at({.at = {centre, 0.004F}, .yaw = 180.0F});
    add_patch(kit, stone.shaded(0.85F), {}, size);
}

void add_stone_arch(Kit& kit, const Paint& stone, glm::vec2 size) {
    const float radius = size.x / 2;
    const float spring = size.y - radius;
    int course = 0;
    for (const glm::vec2 y : parts_of(4, 0.0F, spring)) {
        const float width = course++ % 2 == 0 ? 0.38F : 0.29F;
        for (const float side : kBothSides) {
            add_arch_stone(kit, stone * kit.rng.range(0.88F, 1.03F),
                           {side * (radius + width / 2 - 0.02F), (y.x + y.y) / 2}, {width, y.y - y.x - 0.01F}, 0.12F);
        }
    }
    for (const glm::vec2 arc : parts_of(7, 0.0F, 180.0F)) {
        const float angle = (arc.x + arc.y) / 2;
        const float depth = std::abs(angle - 90.0F) < 1.0F ? 0.4F : 0.29F;
        const auto frame = kit.at({.at = kUp * spring + dial(angle) * (radius + depth / 2 - 0.03F), .roll = angle});
        add_arch_stone(kit, stone * kit.rng.range(0.88F, 1.03F), {}, {depth, 0.32F}, kit.rng.range(0.11F, 0.14F));
    }
    const auto coarse = kit.stand_in();
    const std::vector<glm::vec2> rim = arched(radius + 0.13F, 0.0F, spring, 4);
    for (std::size_t i = 1; i < rim.size(); ++i) {
        add_stroke(kit, stone, {rim[i], 0.03F}, {rim[(i + 1) % rim.size()], 0.03F}, 0.32F);
    }
}

/// One side of it.
void add_door_face(Kit& kit, const Paint& boards, const std::vector<glm::vec2>& outline, float hinge) {
    add_shape(kit, boards, outline, {});
    const auto fine = kit.details();
    for (const float y : {0.55F, 1.55F}) {
        add_shape(
            kit, kIronwork,
            {{hinge, -0.045F}, {hinge, 0.045F}, {-hinge * 0.3F, 0.03F}, {-hinge * 0.5F, 0.0F}, {-hinge * 0.3F, -0.03F}},
            {0.0F, y, 0.008F});
    }
    props::house::add_hoop(kit, kIronwork, {-hinge * 0.62F, 1.05F, 0.025F}, 0.065F, 0.013F, 8);
}

}  // namespace

Paint pane_paint(bool lit) {
    return lit ? Paint(Finish::glass, 0xffb858).glowing(1.25F) : Paint(Finish::glass, 0x4c7098);
}

void add_window(Kit& kit, const Design& design, Walling walling, const Opening& window, bool shutters) {
    const glm::vec2 size = window.size;
    const auto frame = kit.at({.at = {window.rect().middle(), 0.0F}});
    add_glazing(kit, window, walling == Walling::adobe && window.kind == Opening::Kind::window);
    if (walling == Walling::adobe && window.kind == Opening::Kind::window) {
        add_adobe_surround(kit, design, size);
    } else if (walling == Walling::logs) {
        add_log_surround(kit, design, size);
    } else {
        add_frame(kit, design.timber(), size, 0.09F, 0.12F);
    }
    if (walling == Walling::masonry) {
        add_boss(kit, design.dressed() * kit.rng.range(0.9F, 1.02F), {0.0F, size.y / 2 + 0.17F}, {size.x + 0.4F, 0.25F},
                 0.055F);
    }
    const float stand_off = walling == Walling::logs ? kLogBulge + 0.05F : 0.11F;
    if (shutters && window.kind == Opening::Kind::window) {
        add_shutters(kit, design, walling == Walling::adobe ? size * glm::vec2(1.05F, 0.9F) : size, stand_off);
    }
    if (window.planter) {
        add_planter(kit, design, {0.0F, -size.y / 2 - 0.17F, stand_off + 0.14F}, size.x + 0.25F);
    }
}

void add_doorway(Kit& kit, const Design& design, Walling walling, const Opening& door) {
    const auto frame = kit.at({.at = kAcross * door.x});
    const glm::vec2 size = door.size;
    if (design.is_arched(walling)) {
        add_spandrels(kit, design.paint_of(walling), {{-size.x / 2, 0.0F}, {size.x / 2, size.y}}, 0.0F);
        add_stone_arch(kit, design.dressed(), size);
        return;
    }
    const float proud = walling == Walling::logs ? kLogBulge + 0.05F : 0.125F;
    for (const float side : kBothSides) {
        add_timber(kit, design.timber(), {side * (size.x / 2 + 0.07F), 0.0F}, {side * (size.x / 2 + 0.07F), size.y},
                   0.18F, proud);
    }
    add_boss(kit, design.timber(), {0.0F, size.y + 0.09F}, {size.x + 0.62F, 0.22F}, proud + 0.04F, 0.02F);
    const auto coarse = kit.stand_in();
    add_patch(kit, design.timber(), {0.0F, size.y + 0.09F, proud}, {size.x + 0.62F, 0.22F});
}

MovingPart make_door(const Design& design, const Wall& wall, const Opening& door) {
    constexpr float kLeafThickness = 0.05F;
    constexpr float kSwing = 95.0F;
    const float half = door.size.x / 2 + 0.02F;  // It laps the wall, so that no light shows round it.
    const Walling walling = design.storeys[wall.origin.y > 0.0F ? 1 : 0].walling;
    const float height = door.size.y + 0.02F;
    const std::vector<glm::vec2> outline =
        design.is_arched(walling)
            ? arched(half, 0.0F, height - half)
            : std::vector<glm::vec2>{{-half, 0.0F}, {half, 0.0F}, {half, height}, {-half, height}};
    const Paint boards = Paint(Finish::planks, design.scheme.shutter) * 0.95F;
    Kit kit(design.seed.derive("door"));
    {
        const auto middle = kit.at({.at = kAcross * -design.hand * half});
        add_door_face(kit, boards, outline, design.hand * half);
        {
            const auto fine = kit.details();
            for (std::size_t i = 0; i < outline.size(); ++i) {
                const glm::vec2 next = outline[(i + 1) % outline.size()];
                kit.polygon(boards * 0.8F,
                            {{outline[i], -kLeafThickness}, {next, -kLeafThickness}, {next, 0.0F}, {outline[i], 0.0F}});
            }
        }
        const auto back = kit.at({.at = kFront * -kLeafThickness, .yaw = 180.0F});
        add_door_face(kit, boards, outline, -design.hand * half);
    }
    return {std::move(kit).finish(), wall.point({door.x + design.hand * half, 0.0F, -0.012F}), kUp * -design.hand,
            MovingPart::Motion::admits, kSwing};
}

void add_awning(Kit& kit, Colour stripe, glm::vec3 top, glm::vec3 size) {
    const auto frame = kit.at({.at = top});
    const auto point = [&](float x, float out) {
        return glm::vec3(x, -size.y * out - 0.1F * sine(out * kPi), size.z * out);
    };
    bool dyed = true;
    for (const glm::vec2 x : parts_of(count_in(size.x, 0.6F) * 2 + 1, -size.x / 2, size.x / 2)) {
        const Paint cloth = std::exchange(dyed, !dyed) ? Paint(Finish::cloth, stripe) : kSailcloth;
        const glm::vec3 hem = point((x.x + x.y) / 2, 1.0F);
        const float half = (x.y - x.x) / 2;
        {
            const auto coarse = kit.stand_in();
            kit.polygon(cloth, {point(x.x, 0), point(x.x, 1), point(x.y, 1), point(x.y, 0)});
            add_patch(kit, cloth, hem - kUp * 0.1F, {half * 2, 0.2F});
        }
        const auto fine = kit.details();
        kit.sheet(cloth, {1, 3}, [&](float u, float v) { return point(mix(x.y, x.x, u), v); });
        add_shape(kit, cloth,
                  {{-half, 0.0F},
                   {-half, -0.12F},
                   {-half * 0.7F, -0.2F},
                   {0.0F, -0.235F},
                   {half * 0.7F, -0.2F},
                   {half, -0.12F},
                   {half, 0.0F}},
                  hem);
    }
    const auto fine = kit.details();
    for (const float side : kBothSides) {
        const glm::vec3 corner = point(side * size.x * 0.49F, 1.0F) - kUp * 0.02F;
        add_pole(kit, kIronwork, corner, {corner.x, corner.y - 0.1F, -top.z}, 0.018F, 4);
    }
}

void add_shrub(Kit& kit, glm::vec3 centre, glm::vec3 radii, int leaves, Colour bloom, int flowers) {
    kit.ball(
        Paint(Finish::plain, 0x3c7848).fading({Finish::plain, 0x68a448}, centre - kUp * radii, centre + kUp * radii),
        centre, radii * 0.88F, 5);
    const auto fine = kit.details();
    kit.foliage(kGreenery, centre, radii, leaves, 0.1F);
    add_flowers(kit, centre, radii, bloom, flowers);
}

void add_ivy(Kit& kit, const Design& design) {
    const Block& ground = design.storeys.front();
    const float corner = ground.rect.middle().x - design.hand * (ground.rect.size().x / 2 - 0.25F);
    const float height = std::min(kit.rng.range(3.5F, 5.6F), design.storeys.back().top() - 0.3F);
    const Colour bloom{kit.rng.chance(0.5F) ? 0xc8a0f0U : 0xfff0e0U};
    for (const float y : spread(count_in(height, 0.36F), 0.3F, height)) {
        const auto storey =
            std::ranges::find_if(design.storeys, [&](const Block& block) { return y + 0.25F < block.top(); });
        const float wall = storey->rect.high.y;
        if (wall < design.front()) {
            break;
        }
        const glm::vec3 centre{corner + sine(y * 1.7F) * 0.2F + kit.rng.range(-0.15F, 0.15F), y, wall + 0.2F};
        const glm::vec3 radii{kit.rng.range(0.28F, 0.52F), 0.32F, 0.14F};
        add_disc(kit, kGreenery * kit.rng.range(0.68F, 0.82F), centre + kFront * (y * 0.004F), glm::vec2(radii) * 0.8F,
                 5);
        const auto fine = kit.details();
        kit.foliage(kGreenery, centre + kFront * 0.08F, radii, 36, 0.115F);
        add_flowers(kit, centre + kFront * 0.08F, radii, bloom, 4);
    }
}

}  // namespace wildseed::town::buildings
