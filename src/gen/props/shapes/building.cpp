#include "gen/props/roof.hpp"
#include "gen/props/shapes/pieces.hpp"

// Parts on a grid of 3 m. Faces of neighbours may touch back to back, but never lie in one plane facing one way:
// where parts overlap, one ends a few millimetres inside the other.
namespace wildseed::props {
namespace {

constexpr float kHalf = 1.5F;
constexpr float kWallFoot = -0.004F;
constexpr float kWallHead = 2.996F;  // Just under the floor above.
constexpr float kSillTop = 0.26F;
constexpr float kPlateFoot = 2.78F;
constexpr float kRail = 0.94F;
constexpr float kPlasterFace = 0.05F;
constexpr float kDeckDepth = 0.07F;
constexpr Colour kDressed{0xdccfba};

/// Plaster on both faces, shaded where it meets the timbers.
void plaster_panel(Kit& kit, const PropColours& c, glm::vec2 low, glm::vec2 high) {
    const glm::vec2 margin = glm::min(glm::vec2(0.3F), (high - low) * 0.45F);
    const Paint plaster(Finish::plaster, c.main);
    for (const float side : kBothSides) {
        const auto corner = [&](int i, float inset) {
            const glm::vec2 pick{i % 4 == 1 || i % 4 == 2 ? 1 : 0, i % 4 >= 2 ? 1 : 0};
            const glm::vec2 p = glm::mix(low + margin * inset, high - margin * inset, pick);
            return Kit::Corner{{p, side * kPlasterFace}, kFront * side, p, mix(0.66F - pick.y * 0.14F, 1.0F, inset)};
        };
        {
            const auto coarse = kit.stand_in();
            kit.face(plaster.shaded(1.4F), {corner(0, 0), corner(1, 0), corner(2, 0), corner(3, 0)});
        }
        const auto fine = kit.details();
        kit.face(plaster, {corner(0, 1), corner(1, 1), corner(2, 1), corner(3, 1)});
        for (int i = 0; i < 4; ++i) {
            kit.face(plaster, {corner(i, 0), corner(i + 1, 0), corner(i + 1, 1), corner(i, 1)});
        }
    }
}

/// A timber in the plane of the wall, right through it.
void timber(Kit& kit, const PropColours& c, glm::vec2 from, glm::vec2 to, float width, float depth) {
    kit.beam({Finish::wood, c.trim}, {from, 0}, {to, 0}, {width, depth}, kFront, width > 0.1F ? 0.018F : 0.0F);
}

void sill(Kit& kit, const PropColours& c, float from, float to) {
    constexpr float kMiddle = (kWallFoot + kSillTop) / 2;
    timber(kit, c, {from, kMiddle}, {to, kMiddle}, kSillTop - kWallFoot, 0.2F);
}

/// The top plate and the studs at both ends.
void wall_frame(Kit& kit, const PropColours& c) {
    constexpr float kMiddle = (kPlateFoot + kWallHead) / 2;
    timber(kit, c, {-kHalf, kMiddle}, {kHalf, kMiddle}, kWallHead - kPlateFoot, 0.2F);
    for (const float side : kBothSides) {
        timber(kit, c, {side * (kHalf - 0.051F), kSillTop - 0.02F}, {side * (kHalf - 0.051F), kPlateFoot + 0.02F}, 0.1F,
               0.16F);
    }
}

/// Three bays between sill and plate, with a rail. Under the rail is nothing, a cross or a V in each.
void framed_bays(Kit& kit, const PropColours& c, float stud) {
    const int bracing = kit.rng.below(3);
    const bool leaning_in = kit.rng.chance(0.6F);
    wall_frame(kit, c);
    sill(kit, c, -kHalf, kHalf);
    timber(kit, c, {-kHalf + 0.02F, kRail}, {kHalf - 0.02F, kRail}, 0.12F, 0.17F);
    for (const float side : kBothSides) {
        timber(kit, c, {side * stud, kSillTop - 0.02F}, {side * stud, kPlateFoot + 0.02F}, 0.13F, 0.186F);
        const glm::vec2 ends =
            leaning_in ? glm::vec2(kHalf - 0.12F, stud + 0.04F) : glm::vec2(stud + 0.04F, kHalf - 0.12F);
        timber(kit, c, {side * ends.x, kRail}, {side * ends.y, kPlateFoot + 0.04F}, 0.12F, 0.15F);
        plaster_panel(kit, c, {std::min(side * stud, side * kHalf), kRail},
                      {std::max(side * stud, side * kHalf), kPlateFoot + 0.03F});
    }
    const std::array edges{-kHalf + 0.08F, -stud, stud, kHalf - 0.08F};
    for (std::size_t bay = 0; bay < 3; ++bay) {
        plaster_panel(kit, c, {edges[bay], kSillTop - 0.03F}, {edges[bay + 1], kRail});
        const float middle = (edges[bay] + edges[bay + 1]) / 2;
        const float half = edges[bay + 1] - middle;
        for (const float side : kBothSides) {
            if (bracing > 0) {
                timber(kit, c, {middle + side * half, kSillTop - 0.04F},
                       {bracing == 1 ? middle - side * half : middle, kRail}, 0.09F, 0.14F + side * 0.005F);
            }
        }
    }
}

void model_wall(Kit& kit, const PropColours& c) {
    constexpr float kStud = 0.5F;
    framed_bays(kit, c, kStud);
    plaster_panel(kit, c, {-kStud, kRail}, {kStud, kPlateFoot + 0.03F});
}

void flower_box(Kit& kit, const PropColours& c) {
    constexpr std::array<Colour, 4> kBlooms{{{0xf04c58}, {0xf880a8}, {0xffcc44}, {0xe84870}}};
    const Paint bloom(Finish::leaf, kBlooms[kit.rng.below(kBlooms.size())]);
    const Paint green(Finish::leaf, 0x5c9c48);
    kit.box(Paint(Finish::wood, c.trim).tinted({0xc8945c}, 0.65F), {0, 0.8F, 0.235F}, {1.25F, 0.2F, 0.27F});
    kit.ball(green * 0.72F, {0, 0.92F, 0.24F}, {0.62F, 0.1F, 0.13F}, 7);
    const auto fine = kit.details();
    kit.foliage(green, {0, 0.95F, 0.25F}, {0.66F, 0.14F, 0.19F}, 90, 0.075F);
    kit.foliage(green, {kit.rng.range(-0.4F, 0.4F), 0.68F, 0.39F}, {0.16F, 0.28F, 0.04F}, 22, 0.065F);
    for (const float x : spread(22, -0.58F, 0.58F)) {
        const glm::vec3 out = dial(kit.rng.range(5.0F, 125.0F));
        const Paint petals = bloom.tinted({0xfff2e6}, kit.rng.range(0.0F, 0.35F));
        kit.lathe(petals, {x, 0.96F + out.y * 0.16F, 0.25F + out.x * 0.2F}, {{0, -0.04F}, {0.058F, 0}, {0, 0.045F}}, 5);
    }
}

void model_window(Kit& kit, const PropColours& c) {
    constexpr float kStud = 0.615F;
    constexpr float kFoot = 1.0F;
    constexpr float kHead = 2.15F;
    constexpr float kMiddle = (kFoot + kHead) / 2;
    framed_bays(kit, c, kStud);
    plaster_panel(kit, c, {-kStud, kHead + 0.06F}, {kStud, kPlateFoot + 0.03F});
    timber(kit, c, {-0.76F, kHead + 0.06F}, {0.76F, kHead + 0.06F}, 0.12F, 0.25F);
    timber(kit, c, {-0.74F, kFoot - 0.038F}, {0.74F, kFoot - 0.038F}, 0.084F, 0.3F);
    const Paint sash(Finish::plain, 0xf4ecdc);
    const Paint shutter(Finish::wood, c.accent);
    kit.box(sash, {0, kMiddle, 0}, {0.045F, kHead - kFoot, 0.045F}, 0.0F);
    for (const float side : kBothSides) {
        kit.box(sash, {0, kMiddle + side * 0.19F, 0}, {1.1F, 0.028F, 0.03F}, 0.0F);
        const auto hinge = kit.at({.at = {side * 0.6F, kMiddle, 0.125F}, .yaw = -side * kit.rng.range(4.0F, 24.0F)});
        kit.box(shutter, {side * 0.26F, 0, 0}, {0.52F, 1.1F, 0.04F}, 0.01F);
        const auto fine = kit.details();
        for (const float y : {-0.36F, 0.36F}) {
            kit.box(shutter * 0.78F, {side * 0.26F, y, 0.025F}, {0.5F, 0.08F, 0.03F}, 0.0F);
        }
    }
    flower_box(kit, c);
}

void model_doorway(Kit& kit, const PropColours& c) {
    constexpr float kJamb = 0.65F;
    constexpr float kHead = 2.3F;
    constexpr int kStones = 5;
    constexpr float kStoneHeight = (kHead - kWallFoot) / kStones;
    const Paint dressed(Finish::plaster, kDressed);
    wall_frame(kit, c);
    plaster_panel(kit, c, {-0.9F, kHead + 0.1F}, {0.9F, kPlateFoot + 0.03F});
    for (const float side : kBothSides) {
        sill(kit, c, side * 0.8F, side * kHalf);
        plaster_panel(kit, c, {std::min(side * 0.9F, side * kHalf), kSillTop - 0.03F},
                      {std::max(side * 0.9F, side * kHalf), kPlateFoot + 0.03F});
        timber(kit, c, {side * 0.85F, kRail}, {side * (kHalf - 0.02F), kRail}, 0.12F, 0.17F);
        for (int stone = 0; stone < kStones; ++stone) {
            const float width = stone % 2 == 0 ? 0.38F : 0.29F;
            const float y = kWallFoot + (static_cast<float>(stone) + 0.5F) * kStoneHeight;
            kit.box(dressed * kit.rng.range(0.88F, 1.03F), {side * (kJamb + width / 2), y, 0},
                    {width, kStoneHeight, 0.26F}, 0.025F);
        }
        kit.box(dressed * kit.rng.range(0.9F, 1.0F), {side * 0.53F, kHead + 0.14F, 0}, {0.8F, 0.28F, 0.28F}, 0.025F);
    }
    kit.box(dressed * 1.03F, {0, kHead + 0.19F, 0}, {0.3F, 0.376F, 0.33F}, 0.025F);
}

void model_door(Kit& kit, const PropColours& c) {
    const Paint boards(Finish::wood, c.main);
    const Paint iron(Finish::metal, c.trim);
    for (const float x : spread(5, 0.134F, 1.166F)) {
        kit.beam(boards * kit.rng.range(0.94F, 1.04F), {x, 0.015F, 0}, {x, 2.29F, 0}, {0.258F, 0.06F}, kFront, 0.012F);
    }
    const auto fine = kit.details();
    for (const float y : {0.45F, 1.85F}) {
        const auto strap = kit.at({.at = {0.01F, y, 0}});
        kit.slab(iron,
                 {{0, -0.04F}, {0.74F, -0.03F}, {0.8F, -0.07F}, {0.92F, 0}, {0.8F, 0.07F}, {0.74F, 0.03F}, {0, 0.04F}},
                 0.1F, 0.01F, Edge::keen);
    }
    for (const float side : kBothSides) {
        const auto face = kit.at({.at = {1.1F, 1.08F, side * 0.03F}, .pitch = side * 90});
        const Paint brass(Finish::metal, c.accent);
        kit.lathe(brass, {}, {{0.055F, 0}, {0, 0.035F}}, 6);
        kit.ring(brass, {0, 0.025F, side * 0.07F}, 0.07F, 0.013F, 10);
    }
}

void model_deck(Kit& kit, const PropColours& c) {
    kit.box({Finish::planks, c.main}, {0, -kDeckDepth / 2, 0}, {2 * kHalf, kDeckDepth, 2 * kHalf}, 0.0F);
}

void model_floor(Kit& kit, const PropColours& c) {
    const Paint joist(Finish::wood, c.trim);
    model_deck(kit, c);
    for (const float side : kBothSides) {
        kit.box(joist, {side * (kHalf - 0.04F), -0.135F, 0}, {0.08F, 0.13F, 2 * kHalf}, 0.0F);
    }
    for (const float z : spread(4, -1.125F, 1.125F)) {
        kit.beam(joist, {-kHalf + 0.04F, -0.128F, z}, {kHalf - 0.04F, -0.128F, z}, {0.14F, 0.13F}, kUp);
    }
}

void model_foundation(Kit& kit, const PropColours& c) {
    const Paint masonry(Finish::masonry, c.accent);
    const Paint dressed(Finish::plaster, c.accent);
    model_deck(kit, c);
    for (const float yaw : circle(4)) {
        const auto side = kit.at({.yaw = yaw});
        kit.beam({Finish::wood, c.trim}, {-1.38F, -0.125F, kHalf + 0.07F}, {1.38F, -0.125F, kHalf + 0.07F},
                 {0.21F, 0.14F}, kFront, 0.025F);
        const float z = kHalf + 0.07F;
        const auto corner = [&](float x, float y, float open) { return Kit::Corner{{x, y, z}, kFront, {x, y}, open}; };
        kit.face(masonry, {corner(-kHalf, -0.6F, 1), corner(kHalf, -0.6F, 1), corner(kHalf, -0.2F, 0.55F),
                           corner(-kHalf, -0.2F, 0.55F)});
        kit.face(masonry,
                 {corner(-kHalf, -3, 1), corner(kHalf, -3, 1), corner(kHalf, -0.6F, 1), corner(-kHalf, -0.6F, 1)});
        // Up to four piers share a corner of the grid. Each is off centre and tilted, so no two have a face
        // in common.
        const auto pier = kit.at({.at = {kHalf - 0.012F, 0, kHalf - 0.004F}});
        kit.beam(masonry * 0.95F, {0.03F, -3, 0}, {0, -0.3F, 0}, {0.42F, 0.42F}, kFront, 0.03F);
        const auto cap = kit.at({.at = {0, -0.18F, 0}, .pitch = 0.8F});
        kit.box(dressed * 1.06F, {}, {0.5F, 0.33F, 0.5F}, 0.035F);
    }
}

void model_post(Kit& kit, const PropColours& c) {
    const Paint wood(Finish::wood, c.trim);
    kit.beam(wood, kUp * -0.008F, kUp * 2.998F, {0.244F, 0.244F}, kFront, 0.025F);
    const auto fine = kit.details();
    for (const float y : {0.16F, 2.72F}) {
        kit.box(wood * 0.86F, kUp * y, {0.26F, 0.3F, 0.26F}, 0.012F);
    }
}

void model_fence(Kit& kit, const PropColours& c) {
    const Paint pale(Finish::wood, c.main);
    const Paint wood(Finish::wood, c.trim);
    for (const float y : {0.3F, 0.76F}) {
        kit.beam(wood, {-kHalf + 0.02F, y, 0}, {kHalf - 0.02F, y, 0}, {0.09F, 0.08F});
    }
    for (const float x : spread(8, -1.16F, 1.16F)) {
        const auto picket = kit.at({.at = {x, 0, 0}, .roll = kit.rng.range(-1.5F, 1.5F)});
        const float top = kit.rng.range(0.95F, 1.02F);
        {
            const auto coarse = kit.stand_in();
            kit.polygon(pale.as(Finish::cloth) * 0.9F,
                        {{-0.085F, 0.04F, 0}, {0.085F, 0.04F, 0}, {0.085F, top - 0.05F, 0}, {-0.085F, top - 0.05F, 0}});
        }
        const auto fine = kit.details();
        kit.slab(pale * kit.rng.range(0.92F, 1.06F),
                 {{-0.085F, 0.04F}, {0.085F, 0.04F}, {0.085F, top - 0.11F}, {0, top}, {-0.085F, top - 0.11F}}, 0.05F,
                 0.012F, Edge::keen);
    }
    // Neighbours' end posts overlap at any right angle, so each is off centre and leans a little.
    for (const float yaw : {0.0F, 180.0F}) {
        const auto end = kit.at({.yaw = yaw});
        const auto lean = kit.at({.at = {kHalf - 0.009F, 0, 0.003F}, .roll = 0.2F});
        kit.beam(wood, kUp * -0.3F, kUp * 1.04F, {0.15F, 0.15F}, kFront, 0.02F);
        const auto cap = kit.at({.at = kUp * 1.04F, .yaw = 45});
        kit.lathe(wood * 1.15F, {}, {{0.1F, 0}, {0, 0.06F}}, 4);
    }
}

void model_stairs(Kit& kit, const PropColours& c) {
    constexpr int kSteps = 12;
    constexpr float kStep = 2 * kHalf / kSteps;
    const Paint wood(Finish::wood, c.trim);
    for (const float top : spread(kSteps, kStep, 3.0F)) {
        const float back = kHalf - top;
        kit.beam({Finish::wood, c.main}, {-0.82F, top - 0.03F, back + kStep / 2},
                 {0.82F, top - 0.03F, back + kStep / 2}, {kStep, 0.06F}, kUp);
    }
    for (const float side : kBothSides) {
        const auto plane = kit.at({.at = {side * 0.85F, 0, 0}, .yaw = -90});
        kit.slab(
            wood,
            {{kHalf, 0}, {kHalf, 0.33F}, {-kHalf + 0.31F, 3.02F}, {-kHalf, 3.02F}, {-kHalf, 2.78F}, {kHalf - 0.22F, 0}},
            0.1F, 0.015F, Edge::keen);
        kit.beam(wood * 1.1F, {1.42F, 1.08F, 0}, {-1.42F, 3.92F, 0}, {0.08F, 0.09F});
        for (const float x : {-1.42F, 1.42F}) {
            kit.beam(wood, {x, kHalf - x - 0.06F, 0}, {x, kHalf - x + 1.1F, 0}, {0.11F, 0.11F});
        }
        const auto fine = kit.details();
        for (const float x : spread(5, -0.95F, 0.95F)) {
            kit.beam({Finish::wood, c.main}, {x, kHalf - x + 0.2F, 0}, {x, kHalf - x + 1, 0}, {0.05F, 0.05F}, kFront,
                     0.0F);
        }
    }
}

void model_roof(Kit& kit, const PropColours& c) {
    build_roof(kit, {{0, 0, 0, 0, 1, 0, 0, 0, 0}}, c);
}

}  // namespace

std::vector<Recipe> building_recipes() {
    using enum PropShape;
    constexpr Colour kTimber{0x7a5238};
    constexpr Colour kBoards{0xc8a070};
    constexpr PropColours kFramed{{0xfcecc8}, kTimber, {0x4a9a8c}};
    constexpr IconPose kFace{-24, 12};
    return {
        {foundation, "foundation", model_foundation, {kBoards, kTimber, {0xc8bcac}}, {-38, 30}},
        {floor, "floor", model_floor, {kBoards, kTimber, kTimber}, {-38, 36}},
        {post, "post", model_post, {kTimber, kTimber, kTimber}, {-38, 16, 0, 2}},
        {wall, "wall", model_wall, kFramed, kFace},
        {window, "window", model_window, kFramed, kFace},
        {doorway, "doorway", model_doorway, kFramed, kFace},
        {door, "door", model_door, {{0x4a9a8c}, kIron, {0xe0b050}}, kFace},
        {fence, "fence", model_fence, {{0xe0c090}, kTimber, kTimber}, {-44, 20}},
        {stairs, "stairs", model_stairs, {kBoards, kTimber, kTimber}, {-48, 20}},
        {roof, "roof", model_roof, {{0xe87848}, kTimber, {0xc09c70}}, {-32, 26}},
    };
}

}  // namespace wildseed::props
