#include "gen/props/house/wares.hpp"

namespace wildseed::props::house {
namespace {

// A leaf for the doorways of the Depths. Its origin is the foot of its hinge.
constexpr float kLeafHalf = 0.75F;
constexpr float kLeafSpring = 2.0F;

/// The leaf's edging, and then `dress()` on each face, in a frame whose +X is towards the latch from its middle.
template <class Dress>
void add_arched_leaf(Kit& kit, const Paint& core, const Paint& edging, Dress dress) {
    const auto middle = kit.at({.at = kAcross * kLeafHalf});
    kit.slab(core, arched(kLeafHalf, 0, kLeafSpring, 12), 0.08F, 0.004F, Edge::keen);
    for (const float side : kBothSides) {
        const auto face = kit.at({.at = kFront * side * 0.04F, .scale = {1, 1, side}});
        dress();
        const auto fine = kit.details();
        const auto on_arch = [](float angle, float radius, float z) {
            return dial(angle) * radius + glm::vec3(0, kLeafSpring, z);
        };
        for (const float angle : spread(12, 0.0F, 165.0F)) {
            const float next = angle + 15;
            kit.polygon(edging, {on_arch(angle, 0.64F, 0.02F), on_arch(angle, 0.745F, 0.02F),
                                 on_arch(next, 0.745F, 0.02F), on_arch(next, 0.64F, 0.02F)});
            kit.polygon(edging * 0.7F, {on_arch(angle, 0.62F, 0), on_arch(angle, 0.64F, 0.02F),
                                        on_arch(next, 0.64F, 0.02F), on_arch(next, 0.62F, 0)});
            kit.polygon(edging, {on_arch(angle, 0.745F, 0.02F), on_arch(angle, 0.75F, -0.04F),
                                 on_arch(next, 0.75F, -0.04F), on_arch(next, 0.745F, 0.02F)});
        }
        for (const float x : {-0.69F, 0.69F}) {
            kit.beam(edging, {x, 0, -0.01F}, {x, kLeafSpring, -0.01F}, {0.12F, 0.06F});
        }
    }
}

void model_hall_door(Kit& kit, const PropColours& c) {
    const Paint wood(Finish::wood, c.main);
    const Paint dark(Finish::wood, c.trim);
    add_arched_leaf(kit, wood * 0.88F, dark, [&] {
        for (const float x : {-0.305F, 0.305F}) {
            add_raised_panel(kit, wood * 1.08F, {x, 0.6F, 0}, {0.48F, 0.56F}, 0.022F);
            add_raised_panel(kit, wood * 1.08F, {x, 1.52F, 0}, {0.48F, 0.7F}, 0.022F);
        }
        // A fanlight of stained glass.
        const glm::vec3 hub{0, kLeafSpring + 0.06F, 0.004F};
        int pane = 0;
        for (const float angle : spread(5, 0.0F, 144.0F)) {
            const Paint stained = Paint(Finish::glass, pane++ % 2 == 0 ? c.accent : Colour{0x60c0c8}).glowing(0.9F);
            kit.polygon(stained,
                        {hub, hub + dial(angle) * 0.5F, hub + dial(angle + 18) * 0.5F, hub + dial(angle + 36) * 0.5F});
        }
        add_patch(kit, kBrass, {0, 0.12F, 0.003F}, {1.26F, 0.22F});
        const auto fine = kit.details();
        for (const float angle : spread(4, 36.0F, 144.0F)) {
            add_stroke(kit, dark * 0.7F, hub + kFront * 0.003F, hub + dial(angle) * 0.5F + kFront * 0.003F, 0.028F);
        }
        add_arc(kit, kBrass, hub, 0.5F, 0.018F, {0, 180}, 10);
        add_disc(kit, kBrass, hub + glm::vec3(0, 0.02F, 0.008F), {0.1F, 0.1F});
        for (const float y : {1.02F, kLeafSpring}) {
            kit.beam(dark, {-0.63F, y, 0}, {0.63F, y, 0}, {0.14F, 0.036F});
        }
        add_raised_panel(kit, kBrass, {0.68F, 1.05F, 0.02F}, {0.085F, 0.28F}, 0.006F);
        add_knob(kit, kBrass * 1.1F, {0.68F, 1.09F, 0.025F}, 0.042F);
        add_patch(kit, kGloom, {0.68F, 0.97F, 0.028F}, {0.014F, 0.04F});
    });
}

void add_great_lock(Kit& kit, const Paint& brass, Colour light) {
    const auto frame = kit.at({.at = {0.3F, 1.2F, 0.05F}});
    kit.slab(brass, mirrored({{0.17F, 0.17F}, {0.22F, 0.1F}, {0.21F, -0.1F}, {0.12F, -0.22F}, {0, -0.27F}}), 0.1F,
             0.025F, Edge::keen);
    add_disc(kit, glow(light, 1.9F), {0, 0.02F, 0.055F}, {0.042F, 0.042F}, 10);
    add_shape(kit, glow(light, 1.9F), {{-0.036F, -0.13F}, {0.036F, -0.13F}, {0, 0.04F}}, kFront * 0.055F);
    const auto fine = kit.details();
    add_disc(kit, kGloom, {0, -0.035F, 0.052F}, {0.085F, 0.135F});
    add_arc(kit, kSteel, {0, 0.17F, 0}, 0.125F, 0.03F, {-5, 185});
    for (const glm::vec2 at : {glm::vec2(0.145F, 0.09F), {-0.145F, 0.09F}, {0.13F, -0.11F}, {-0.13F, -0.11F}}) {
        add_stud(kit, brass * 1.15F, {at, 0.05F}, 0.022F);
    }
}

void model_iron_door(Kit& kit, const PropColours& c) {
    const Paint plate(Finish::riveted, c.main);
    const Paint iron = Paint(Finish::metal, c.main) * 0.62F;
    const Paint brass(Finish::metal, c.trim);
    add_arched_leaf(kit, plate, iron, [&] {
        add_great_lock(kit, brass, c.accent);
        add_disc(kit, glow(c.accent, 0.8F) * 0.8F, {0, 2.2F, 0.004F}, {0.24F, 0.24F});
        const auto fine = kit.details();
        add_hoop(kit, brass, {0, 2.2F, 0.01F}, 0.26F, 0.03F);
        for (const float x : {-0.11F, 0.0F, 0.11F}) {
            add_patch(kit, iron * 0.6F, {x, 2.2F, 0.012F}, {0.04F, 0.48F});
        }
        for (const float y : {0.35F, 1.45F, 1.8F}) {
            kit.beam(iron, {-0.64F, y, 0}, {0.64F, y, 0}, {0.13F, 0.036F});
            for (const float x : spread(5, -0.5F, 0.5F)) {
                add_stud(kit, brass, {x, y, 0.018F}, 0.026F);
            }
        }
        for (const float x : {-0.69F, 0.69F}) {
            for (const float y : spread(6, 0.15F, 1.9F)) {
                add_stud(kit, brass, {x, y, 0.02F}, 0.024F);
            }
        }
        for (const float angle : spread(7, 15.0F, 165.0F)) {
            add_stud(kit, brass, dial(angle) * 0.69F + glm::vec3(0, kLeafSpring, 0.02F), 0.024F);
        }
    });
}

constexpr Paint kDressedStone{Finish::plaster, 0xf0e4cc};
constexpr float kSill = 0.16F;
constexpr float kOpeningHalf = 0.56F;
constexpr float kTransom = 2.36F;

/// One face of the lone door. Each has a leaf of its own, so that it stands ajar towards whoever comes.
void add_lone_door_face(Kit& kit, const PropColours& c, float hinge_side) {
    const Paint painted(Finish::wood, c.main);
    const Paint frame(Finish::plaster, c.trim);
    const Paint light = glow(c.accent, 2.4F);
    const auto mirror = kit.at({.scale = {hinge_side, 1, 1}});
    add_shape(kit, light.tinted({0xc0ffff}, 0.4F).fading(light.tinted({0x4060ff}, 0.35F), kUp * 0.3F, kUp * 2.9F),
              arched(kOpeningHalf + 0.02F, kSill, kTransom + 0.05F), kFront * 0.002F);
    kit.polygon(light.tinted({0xc0ffff}, 0.6F).glowing(1.6F).fading({Finish::plain, 0x90b0c0}, {}, kFront * 0.5F),
                {{0.3F, kSill + 0.004F, 0},
                 {0.2F, kSill + 0.004F, 0.47F},
                 {0.74F, kSill + 0.004F, 0.47F},
                 {kOpeningHalf, kSill + 0.004F, 0}});
    {
        const auto fine = kit.details();
        const glm::vec3 hub{0, kTransom + 0.05F, 0.02F};
        for (const float angle : spread(5, 30.0F, 150.0F)) {
            kit.beam(frame * 0.6F, hub, hub + dial(angle) * kOpeningHalf, {0.03F, 0.03F}, kFront, 0.0F);
        }
        add_arc(kit, kBrass, hub, 0.17F, 0.024F, {0, 180}, 5);
        add_arc(kit, kBrass, hub + kFront * 0.125F, 0.58F, 0.024F, {0, 180}, 9);
        for (const float side : kBothSides) {
            add_raised_panel(kit, kBrass, {side * 0.67F, 1.38F, 0.15F}, {0.07F, 1.6F});
        }
        for (const float y : spread(5, 0.5F, 2.2F)) {
            kit.ball(glow(c.accent, 1.9F).tinted({0xffffff}, 0.5F),
                     {kit.rng.range(0.35F, 0.85F), y, kit.rng.range(0.18F, 0.23F)}, glm::vec3(0.012F), 4);
        }
    }
    const auto hinge = kit.at({.at = {-kOpeningHalf, kSill, 0.035F}, .yaw = -9.5F});
    kit.box(painted, {0.43F, 1.08F, 0}, {0.86F, 2.14F, 0.05F}, 0.012F);
    const auto fine = kit.details();
    for (const float x : {0.24F, 0.6F}) {
        add_raised_panel(kit, painted * 1.1F, {x, 0.5F, 0.025F}, {0.27F, 0.62F});
        add_raised_panel(kit, painted * 1.1F, {x, 1.52F, 0.025F}, {0.27F, 0.92F});
    }
    add_raised_panel(kit, kBrass, {0.42F, 0.94F, 0.025F}, {0.26F, 0.07F}, 0.008F);
    add_knob(kit, kBrass * 1.1F, {0.77F, 1.0F, 0.025F}, 0.036F);
    add_hoop(kit, kBrass, {0.42F, 1.56F, 0.05F}, 0.06F, 0.012F, 10);
    add_stud(kit, kBrass, {0.42F, 1.63F, 0.04F}, 0.034F);
}

/// Up one post and over part of the arch, in flower.
void add_door_ivy(Kit& kit, float side) {
    const auto clump = [&](glm::vec3 at, float radius) {
        for (const float face : kBothSides) {
            const auto against = kit.at({.at = at + kFront * face * 0.185F, .scale = {1, 1, 0.42F}});
            kit.foliage(kIvy * 1.15F, {}, {radius, radius * 1.4F, 0.05F}, 13, 0.085F);
            if (kit.rng.chance(0.5F)) {
                add_blossom(kit, glow({0xffa0d0}, 1.2F), {kit.rng.range(-0.07F, 0.07F), 0, face * 0.12F}, kFront * face,
                            0.045F);
            }
        }
    };
    {
        const auto far = kit.stand_in();
        kit.foliage(kIvy, {side * 0.68F, 1.5F, 0}, {0.06F, 1.2F, 0.1F}, 12, 0.13F);
    }
    const auto fine = kit.details();
    for (const float y : spread(9, 0.32F, 2.3F)) {
        clump({side * (0.68F + 0.04F * sine(y * 5.0F)), y, 0}, 0.085F);
    }
    for (const float angle : spread(4, 12.0F, 66.0F)) {
        clump(dial(angle) * glm::vec3(side * 0.7F, 0.74F, 0) + kUp * (kTransom + 0.05F), 0.11F);
    }
    clump({-side * 0.7F, 0.32F, 0}, 0.1F);
}

void model_lone_door(Kit& kit, const PropColours& c) {
    const Paint frame(Finish::plaster, c.trim);
    const Paint stone(Finish::plaster, 0xa8a8b0);
    kit.box(stone.as(Finish::masonry), kUp * -0.29F, {1.78F, 0.62F, 1.3F}, 0.03F);
    kit.box(stone * 1.1F, kUp * kSill / 2.0F, {1.7F, kSill, 1.0F}, 0.025F);
    for (const float side : kBothSides) {
        kit.box(frame, {side * 0.67F, 1.27F, 0}, {0.22F, 2.22F, 0.3F}, 0.02F);
        const auto fine = kit.details();
        kit.box(kDressedStone, {side * 0.69F, 0.32F, 0}, {0.28F, 0.32F, 0.38F}, 0.03F);
        kit.box(kDressedStone, {side * 0.69F, kTransom, 0}, {0.32F, 0.12F, 0.4F}, 0.03F);
    }
    kit.box(kDressedStone, kUp * kTransom, {1.2F, 0.1F, 0.22F});
    const glm::vec3 hub = kUp * (kTransom + 0.05F);
    for (const float angle : spread(9, 0.0F, 160.0F)) {
        kit.beam(frame * kit.rng.range(0.94F, 1.04F), hub + dial(angle - 3) * 0.675F, hub + dial(angle + 23) * 0.675F,
                 {0.22F, 0.29F + angle * 0.0001F}, kFront, 0.02F);
    }
    kit.box(kBrass, kUp * 3.12F, {0.2F, 0.32F, 0.38F}, 0.03F);
    {
        const auto lamp = kit.at({.at = kUp * 3.56F, .scale = glm::vec3(1.2F)});
        add_lantern(kit, kCastIron, {0xffb850});
    }
    for (const float yaw : {0.0F, 180.0F}) {
        const auto face = kit.at({.yaw = yaw});
        add_lone_door_face(kit, c, yaw == 0.0F ? 1.0F : -1.0F);
    }
    add_door_ivy(kit, -1.0F);
}

}  // namespace

std::vector<Recipe> door_recipes() {
    using enum PropShape;
    return {
        {hall_door, "hall_door", model_hall_door, {kOak, kWalnut, {0xffb860}}, {-20, 8}},
        {iron_door, "iron_door", model_iron_door, {{0x8098ac}, kGilt, {0xffc050}}, {-20, 8}},
        {lone_door, "lone_door", model_lone_door, {{0xc83c48}, {0x505c94}, {0x40c0ff}}, {-18, 8, 0, 1.15F}},
    };
}

}  // namespace wildseed::props::house
