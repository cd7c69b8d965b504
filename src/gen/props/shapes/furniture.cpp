#include "gen/props/shapes/pieces.hpp"

// Each faces +Z, with its origin at the middle of its base.
namespace wildseed::props {
namespace {

/// Four legs under a top of that half size, splayed by `splay` at the floor.
void four_legs(Kit& kit, const Paint& wood, glm::vec3 top, float thickness, float splay) {
    for (const float x : kBothSides) {
        for (const float z : kBothSides) {
            kit.beam(wood, {x * (top.x + splay), 0, z * top.z}, {x * top.x, top.y, z * top.z}, glm::vec2(thickness));
        }
    }
}

/// Boards along X, with their upper face at `size.y`.
void board_top(Kit& kit, const Paint& wood, glm::vec3 size, float thickness, int boards) {
    const float width = size.z / static_cast<float>(boards);
    for (const float z : spread(boards, (width - size.z) / 2, (size.z - width) / 2)) {
        const float y = size.y - thickness / 2;
        kit.beam(wood, {-size.x / 2, y, z}, {size.x / 2, y, z}, {width, thickness}, kUp, 0.012F);
    }
}

void model_campfire(Kit& kit, const PropColours& c) {
    const Paint ember = Paint(Finish::rock, c.accent).glowing(2.4F);
    kit.lathe({Finish::rock, 0x483c40}, {}, {{0.46F, -0.04F}, {0.3F, 0.04F}, {0, 0.05F}}, 10);
    for (const float angle : circle(10)) {
        const auto spot = kit.at({.at = around(angle) * 0.44F + kUp * 0.055F, .yaw = angle});
        const Paint stone = Paint(Finish::rock, c.main) * kit.rng.range(0.85F, 1.08F);
        kit.rock(stone, {}, glm::vec3(0.145F, 0.11F, 0.105F) * kit.rng.range(0.9F, 1.08F), 6);
    }
    const Paint bark(Finish::wood, c.trim);
    for (const float angle : circle(5, 20.0F)) {
        const glm::vec3 foot = around(angle) * 0.3F + kUp * 0.07F;
        const glm::vec3 head = around(angle + 50) * 0.06F + kUp * 0.38F;
        kit.tube(bark.fading(bark * 0.38F, glm::mix(foot, head, 0.4F), head), {{foot, 0.055F}, {head, 0.042F}}, {6});
    }
    kit.rock(ember.tinted({0xffe080}, 0.5F), kUp * 0.09F, {0.15F, 0.11F, 0.15F}, 6);
    const auto fine = kit.details();
    for (const float angle : circle(8)) {
        kit.rock(ember * kit.rng.range(0.7F, 1.0F), around(angle) * kit.rng.range(0.16F, 0.25F) + kUp * 0.06F,
                 {0.055F, 0.04F, 0.055F}, 4);
    }
}

void model_bed(Kit& kit, const PropColours& c) {
    const Paint wood(Finish::wood, c.trim);
    const Paint linen(Finish::plaster, c.accent);
    const Paint quilt(Finish::plaster, c.main);
    for (const auto& [z, height] : {std::pair(-1.0F, 0.98F), std::pair(1.0F, 0.64F)}) {
        for (const float side : kBothSides) {
            kit.beam(wood, {side * 0.5F, 0, z}, {side * 0.5F, height, z}, {0.1F, 0.1F});
            const auto fine = kit.details();
            kit.ball(wood * 1.15F, {side * 0.5F, height + 0.035F, z}, glm::vec3(0.05F), 7);
        }
        const auto board = kit.at({.at = {0, height, z}});
        kit.slab(wood * 1.22F,
                 mirrored({{0, 0.04F}, {0.16F, 0.02F}, {0.32F, -0.06F}, {0.48F, -0.1F}, {0.48F, 0.2F - height}}), 0.05F,
                 0.015F, Edge::keen);
    }
    kit.box(wood, {0, 0.26F, 0}, {1.06F, 0.14F, 1.96F});
    kit.box(linen, {0, 0.4F, 0}, {0.96F, 0.18F, 1.92F}, 0.05F);
    kit.box(quilt, {0, 0.4F, 0.3F}, {1.08F, 0.23F, 1.3F}, 0.06F);
    kit.box(linen, {0, 0.425F, -0.36F}, {1.09F, 0.21F, 0.2F}, 0.06F);
    kit.ball(linen, {0, 0.54F, -0.72F}, {0.34F, 0.085F, 0.2F}, 12);
    const auto fine = kit.details();
    for (const float z : {0.55F, 0.72F}) {
        kit.box(quilt.tinted(c.accent, 0.6F), {0, 0.402F, z}, {1.088F, 0.236F, 0.07F}, 0.02F);
    }
    kit.shade_foot(0.4F);
}

/// One of the catalogue's shapes, lying on its side.
void lay_down(Kit& kit, PropShape shape, glm::vec3 at, float yaw) {
    const auto frame = kit.at({.at = at, .yaw = yaw, .roll = 90});
    recipe_of(shape).build(kit, recipe_of(shape).colours);
}

void model_workbench(Kit& kit, const PropColours& c) {
    const Paint top(Finish::wood, c.main);
    const Paint wood(Finish::wood, c.trim);
    const Paint iron(Finish::metal, c.accent);
    board_top(kit, top, {1.8F, 0.9F, 0.8F}, 0.1F, 3);
    four_legs(kit, wood, {0.72F, 0.82F, 0.28F}, 0.12F, 0.0F);
    kit.box(top.as(Finish::planks) * 0.85F, {0, 0.24F, 0}, {1.5F, 0.05F, 0.6F}, 0.0F);
    kit.beam(wood, {-0.72F, 0.73F, 0.29F}, {0.72F, 0.73F, 0.29F}, {0.12F, 0.06F});
    kit.beam(wood, {-0.88F, 1.0F, -0.37F}, {0.88F, 1.0F, -0.37F}, {0.22F, 0.04F});
    kit.shade_foot(0.6F);
    const auto fine = kit.details();
    kit.box(iron * 0.6F, {0.62F, 0.96F, 0.26F}, {0.2F, 0.12F, 0.07F}, 0.012F);
    kit.box(iron * 0.6F, {0.62F, 0.93F, 0.36F}, {0.2F, 0.18F, 0.05F}, 0.012F);
    kit.rod(iron, {0.52F, 0.88F, 0.4F}, {0.72F, 0.84F, 0.4F}, 0.012F, 5);
    add_log(kit, wood * 1.2F, kHeartwood, {-0.55F, 0.36F, 0.1F}, {0.1F, 0.36F, 0.14F}, 0.095F, 7);
    kit.box(top * 1.1F, {0.42F, 0.31F, 0}, {0.42F, 0.09F, 0.4F});
    lay_down(kit, PropShape::hammer, {0.22F, 0.94F, 0.2F}, -20);
    const auto saw = kit.at({.at = {-0.5F, 0.908F, 0.02F}, .yaw = 16, .pitch = -90});
    kit.slab(iron, {{-0.26F, -0.03F}, {0.22F, -0.08F}, {0.22F, 0.06F}, {-0.26F, 0.03F}}, 0.008F, 0.008F, Edge::keen);
    kit.slab({Finish::wood, 0xb84838}, {{0.2F, -0.06F}, {0.33F, -0.08F}, {0.35F, 0.06F}, {0.2F, 0.07F}}, 0.03F, 0.01F,
             Edge::soft);
}

void model_chest(Kit& kit, const PropColours& c) {
    const Paint boards(Finish::wood, c.main);
    const Paint iron(Finish::metal, c.trim);
    const Paint brass(Finish::metal, c.accent);
    const auto arch = [](float degrees, float proud) {
        return glm::vec3(0, 0.4F + dial(degrees).y * (0.18F + proud), dial(degrees).x * (0.275F + proud));
    };
    const auto vault = [&](const Paint& paint, glm::vec2 x, float proud) {
        std::vector<glm::vec3> left;
        std::vector<glm::vec3> right;
        for (const float angle : spread(7, 0.0F, 180.0F)) {
            left.push_back(arch(angle, proud) + kAcross * x.x);
            right.push_back(arch(angle, proud) + kAcross * x.y);
        }
        for (std::size_t i = 0; i + 1 < left.size(); ++i) {
            kit.polygon(paint * (i % 2 == 0 ? 1.0F : 0.93F), {left[i], right[i], right[i + 1], left[i + 1]});
        }
        kit.polygon(paint, left);
        kit.polygon(paint, {right.rbegin(), right.rend()});
    };
    for (const float y : {0.115F, 0.295F}) {
        kit.box(boards, kUp * y, {0.95F, 0.18F, 0.55F}, 0.012F);
    }
    vault(boards * 1.06F, {-0.475F, 0.475F}, 0.0F);
    kit.box(iron, kUp * 0.39F, {0.99F, 0.05F, 0.58F}, 0.008F);
    kit.box(iron, kUp * 0.03F, {1, 0.06F, 0.59F}, 0.008F);
    const auto fine = kit.details();
    for (const float side : kBothSides) {
        vault(iron, {side * 0.33F - 0.04F, side * 0.33F + 0.04F}, 0.016F);
        kit.box(iron, {side * 0.33F, 0.21F, 0}, {0.08F, 0.34F, 0.574F}, 0.0F);
        for (const float y : {0.13F, 0.29F}) {
            kit.ball(brass, {side * 0.33F, y, 0.287F}, glm::vec3(0.016F), 5);
        }
        const auto handle = kit.at({.at = {side * 0.484F, 0.25F, 0}, .roll = 90});
        kit.ring(brass, {}, 0.06F, 0.012F, 8);
    }
    const auto lock = kit.at({.at = {0, 0.36F, 0.28F}});
    kit.slab(brass, mirrored({{0.07F, 0.08F}, {0.07F, -0.04F}, {0, -0.1F}}), 0.04F, 0.012F, Edge::keen);
    kit.box(iron * 0.5F, {0, -0.005F, 0.016F}, {0.022F, 0.06F, 0.012F}, 0.0F);
    kit.shade_foot(0.2F);
}

void model_lamp(Kit& kit, const PropColours& c) {
    const Paint iron(Finish::metal, c.main);
    kit.box({Finish::plaster, 0xc8bcac}, kUp * 0.1F, {0.34F, 0.24F, 0.34F}, 0.04F);
    kit.beam({Finish::wood, c.trim}, kUp * 0.2F, kUp * 1.62F, {0.13F, 0.13F}, kFront, 0.02F);
    kit.box(iron, kUp * 1.62F, {0.17F, 0.07F, 0.17F}, 0.01F);
    {
        const auto fine = kit.details();
        for (const float angle : circle(4)) {
            kit.tube(iron,
                     {{around(angle) * 0.06F + kUp * 1.4F, 0.012F},
                      {around(angle) * 0.15F + kUp * 1.56F, 0.012F},
                      {around(angle) * 0.1F + kUp * 1.73F, 0.012F}},
                     {4, 2});
        }
    }
    const auto head = kit.at({.at = kUp * 1.9F, .scale = glm::vec3(1.1F)});
    add_lantern(kit, iron, c.accent);
}

void model_kiln(Kit& kit, const PropColours& c) {
    const Paint clay(Finish::plaster, c.main);
    const Paint stone(Finish::plaster, c.trim);
    const Paint fire = Paint(Finish::plain, c.accent).glowing(2.4F);
    const auto oval = kit.at({.at = kFront * -0.02F, .scale = {1, 1, 0.93F}});
    kit.lathe(stone.as(Finish::masonry), {}, {{0.65F, -0.1F}, {0.64F, 0.36F}, {0.56F, 0.38F}}, 14);
    kit.lathe(clay.fading(clay * 0.82F, kUp * 0.8F, kUp * 1.7F), {},
              {{0.59F, 0.36F}, {0.58F, 0.62F}, {0.49F, 0.9F}, {0.32F, 1.12F}, {0.2F, 1.24F}, {0.17F, 1.58F}}, 14);
    kit.lathe(stone, {}, {{0.16F, 1.56F}, {0.23F, 1.58F}, {0.23F, 1.7F}, {0.14F, 1.7F}}, 10);
    kit.lathe({Finish::plain, 0x30282c}, {}, {{0.14F, 1.7F}, {0, 1.6F}}, 10);
    kit.box(stone * 0.95F, {0, 0.31F, 0.52F}, {0.76F, 0.12F, 0.36F}, 0.025F);
    std::vector<glm::vec3> mouth{{0.25F, 0.37F, 0.6F}};
    for (const float angle : spread(7, 0.0F, 180.0F)) {
        mouth.push_back(glm::vec3(0, 0.5F, 0.6F) + dial(angle) * 0.25F);
    }
    mouth.emplace_back(-0.25F, 0.37F, 0.6F);
    kit.polygon(fire.fading({Finish::plain, 0x481410}, kUp * 0.38F, kUp * 0.72F), mouth);
    for (const float angle : spread(7, -8.0F, 188.0F)) {
        const auto voussoir = kit.at({.at = glm::vec3(0, 0.5F, 0.52F) + dial(angle) * 0.29F, .roll = angle});
        kit.box(stone * kit.rng.range(0.9F, 1.06F), {}, {0.14F, 0.175F, 0.28F}, 0.02F);
    }
    const auto fine = kit.details();
    for (const float x : spread(3, -0.12F, 0.12F)) {
        kit.rock(fire.tinted({0xffe080}, 0.6F), {x, 0.4F, 0.62F}, {0.065F, 0.055F, 0.04F}, 4);
    }
    kit.shade_foot(0.3F);
}

void model_table(Kit& kit, const PropColours& c) {
    const Paint wood(Finish::wood, c.trim);
    board_top(kit, {Finish::wood, c.main}, {1.5F, 0.76F, 0.9F}, 0.06F, 4);
    four_legs(kit, wood, {0.56F, 0.7F, 0.32F}, 0.09F, 0.07F);
    kit.box(wood * 0.9F, kUp * 0.65F, {1.14F, 0.1F, 0.66F}, 0.0F);
    kit.shade_foot(0.5F);
    const auto fine = kit.details();
    const Paint runner(Finish::cloth, c.accent);
    kit.polygon(runner,
                {{-0.2F, 0.763F, 0.453F}, {0.2F, 0.763F, 0.453F}, {0.2F, 0.763F, -0.453F}, {-0.2F, 0.763F, -0.453F}});
    for (const float side : kBothSides) {
        const float z = side * 0.453F;
        kit.polygon(runner,
                    {{-0.2F, 0.763F, z}, {-0.2F, 0.62F, z}, {0, 0.52F, z}, {0.2F, 0.62F, z}, {0.2F, 0.763F, z}});
    }
}

void model_stool(Kit& kit, const PropColours& c) {
    const Paint wood(Finish::wood, c.trim);
    kit.lathe({Finish::wood, c.main}, {},
              {{0, 0.39F}, {0.19F, 0.39F}, {0.21F, 0.41F}, {0.21F, 0.44F}, {0.19F, 0.46F}, {0, 0.46F}}, 12);
    for (const float angle : circle(3, 60.0F)) {
        kit.tube(wood, {{around(angle) * 0.2F, 0.024F}, {around(angle) * 0.12F + kUp * 0.4F, 0.032F}}, {6});
        const auto fine = kit.details();
        kit.rod(wood, around(angle) * 0.168F + kUp * 0.16F, around(angle + 120) * 0.168F + kUp * 0.16F, 0.014F, 5);
    }
    kit.shade_foot(0.3F);
}

}  // namespace

std::vector<Recipe> furniture_recipes() {
    using enum PropShape;
    constexpr Colour kPine{0xd0a068};
    constexpr Colour kOak{0x8c5c3c};
    constexpr Colour kFire{0xff8430};
    return {
        {campfire, "campfire", model_campfire, {{0xa8a8b4}, {0x94623c}, kFire}, {-32, 30}},
        {bed, "bed", model_bed, {{0xc85848}, kOak, kCream}, {-42, 30}},
        {workbench, "workbench", model_workbench, {kPine, kOak, {0xb8c4d4}}, {-28, 28}},
        {chest, "chest", model_chest, {{0xb87c48}, {0x565a70}, {0xf0c460}}, {-28, 20}},
        {lamp, "lamp", model_lamp, {kIron, kOak, {0xffb850}}, {-32, 10, 0, 1.6F}},
        {kiln, "kiln", model_kiln, {{0xd88c60}, {0xc8bcac}, kFire}, {-20, 14}},
        {table, "table", model_table, {kPine, kOak, {0x4a9a8c}}},
        {stool, "stool", model_stool, {kPine, kOak, kOak}},
    };
}

}  // namespace wildseed::props
