#include "gen/props/shapes/pieces.hpp"

// The origin is the middle of the grip, +Y runs towards the head, and the blade faces +Z. The head is `main`, the
// handle `trim`, and the grip or the lashing `accent`.
namespace wildseed::props {
namespace {

constexpr Colour kBrass{0xe0b050};

/// A frame in which a slab's +X is the way that the blade faces.
Kit::Scope blade_frame(Kit& kit, float height) {
    return kit.at({.at = kUp * height, .yaw = -90});
}

/// A branch, as it was found.
void rough_haft(Kit& kit, const PropColours& c, float top) {
    kit.tube({Finish::wood, c.trim},
             {{0, -0.13F, 0.006F, 0.021F},
              {0, 0.05F, -0.002F, 0.018F},
              {0, top * 0.6F, -0.012F, 0.019F},
              {0, top, 0, 0.023F}},
             {7, 2});
}

/// Shaped, with a swell at the butt and a leather grip.
void carved_haft(Kit& kit, const PropColours& c, float top) {
    kit.lathe({Finish::wood, c.trim}, {},
              {{0, -0.14F},
               {0.024F, -0.135F},
               {0.026F, -0.115F},
               {0.017F, -0.09F},
               {0.017F, top * 0.6F},
               {0.021F, top},
               {0, top + 0.006F}},
              8);
    add_binding(kit, {Finish::plain, c.accent}, kUp * -0.08F, kUp * 0.09F, 0.022F, 5);
}

/// Cord crossed over a stone head.
void lash_head(Kit& kit, const PropColours& c, float height) {
    const auto fine = kit.details();
    for (const float side : kBothSides) {
        const auto cross = kit.at({.at = kUp * height, .pitch = side * 54, .scale = {0.62F, 1, 1}});
        for (const float y : {-0.006F, 0.006F}) {
            kit.ring({Finish::plain, c.accent}, kUp * y, 0.056F, 0.008F, 10);
        }
    }
    add_binding(kit, {Finish::plain, c.accent}, {0, height - 0.1F, -0.006F}, {0, height - 0.06F, -0.004F}, 0.027F, 2);
}

void model_stone_axe(Kit& kit, const PropColours& c) {
    rough_haft(kit, c, 0.47F);
    lash_head(kit, c, 0.38F);
    const auto head = blade_frame(kit, 0.38F);
    kit.slab({Finish::rock, c.main},
             {{-0.085F, -0.02F},
              {-0.04F, -0.042F},
              {0.06F, -0.052F},
              {0.135F, -0.085F},
              {0.175F, -0.03F},
              {0.175F, 0.035F},
              {0.14F, 0.082F},
              {0.05F, 0.05F},
              {-0.06F, 0.04F}},
             0.056F, 0.028F, Edge::keen);
}

void model_axe(Kit& kit, const PropColours& c) {
    const Paint steel(Finish::metal, c.main);
    carved_haft(kit, c, 0.52F);
    kit.box(steel * 0.72F, {0, 0.44F, -0.012F}, {0.052F, 0.088F, 0.09F}, 0.008F);
    const auto head = blade_frame(kit, 0.44F);
    kit.slab((steel * 0.74F).fading(steel * 1.06F, kAcross * 0.06F, kAcross * 0.16F),
             {{0, -0.04F},
              {0.06F, -0.04F},
              {0.1F, -0.07F},
              {0.122F, -0.13F},
              {0.172F, -0.075F},
              {0.19F, 0},
              {0.172F, 0.09F},
              {0.09F, 0.05F},
              {0, 0.042F}},
             0.032F, 0.02F, Edge::keen);
}

void model_stone_pick(Kit& kit, const PropColours& c) {
    rough_haft(kit, c, 0.49F);
    lash_head(kit, c, 0.41F);
    const auto head = blade_frame(kit, 0.41F);
    kit.slab({Finish::rock, c.main},
             {{-0.17F, -0.04F},
              {-0.07F, -0.036F},
              {0.03F, -0.036F},
              {0.12F, -0.042F},
              {0.225F, -0.075F},
              {0.15F, 0.014F},
              {0.04F, 0.046F},
              {-0.06F, 0.042F},
              {-0.13F, 0.014F}},
             0.056F, 0.024F, Edge::keen);
}

void model_pickaxe(Kit& kit, const PropColours& c) {
    const Paint steel(Finish::metal, c.main);
    carved_haft(kit, c, 0.56F);
    kit.box(steel * 0.72F, {0, 0.5F, 0}, {0.056F, 0.086F, 0.066F}, 0.008F);
    const auto head = blade_frame(kit, 0.5F);
    kit.slab(steel * 0.92F,
             mirrored({{0, 0.036F},
                       {0.1F, 0.024F},
                       {0.19F, -0.018F},
                       {0.265F, -0.1F},
                       {0.17F, -0.056F},
                       {0.09F, -0.033F},
                       {0, -0.028F}}),
             0.04F, 0.018F, Edge::keen);
}

void model_spear(Kit& kit, const PropColours& c) {
    kit.rod({Finish::wood, c.trim}, kUp * -0.6F, kUp * 0.85F, 0.016F, 7);
    const Paint cord(Finish::plain, c.accent);
    add_binding(kit, cord, kUp * -0.08F, kUp * 0.08F, 0.02F, 4);
    add_binding(kit, cord, kUp * 0.76F, kUp * 0.86F, 0.024F, 3);
    const auto head = blade_frame(kit, 0.84F);
    kit.slab({Finish::metal, c.main}, mirrored({{0, 0.44F}, {0.04F, 0.26F}, {0.058F, 0.11F}, {0.018F, 0}}), 0.03F,
             0.024F, Edge::keen);
    kit.leaf(cord, {0.015F, -0.04F, 0}, {0.075F, -0.22F, 0}, 0.042F, kFront, 0.04F);
}

void model_knife(Kit& kit, const PropColours& c) {
    kit.tube({Finish::wood, c.trim},
             {{0, -0.066F, 0.006F, 0.019F}, {0, -0.03F, 0, 0.016F}, {0, 0.02F, 0, 0.018F}, {0, 0.058F, 0, 0.015F}},
             {8, 2, 0.75F});
    kit.box({Finish::metal, c.accent}, {0, 0.062F, 0.005F}, {0.026F, 0.014F, 0.058F}, 0.004F);
    for (const float y : {-0.03F, 0.02F}) {
        kit.rod({Finish::metal, c.accent}, {-0.0145F, y, 0}, {0.0145F, y, 0}, 0.0045F, 6);
    }
    const auto blade = blade_frame(kit, 0.064F);
    kit.slab({Finish::metal, c.main},
             {{-0.015F, 0}, {0.026F, 0}, {0.03F, 0.08F}, {0.017F, 0.14F}, {-0.018F, 0.195F}, {-0.016F, 0.1F}}, 0.008F,
             0.01F, Edge::keen);
}

void model_sword(Kit& kit, const PropColours& c) {
    const Paint brass(Finish::metal, c.accent);
    kit.rod({Finish::plain, c.trim}, kUp * -0.08F, kUp * 0.08F, 0.015F, 6);
    add_binding(kit, {Finish::plain, c.trim}, kUp * -0.075F, kUp * 0.07F, 0.019F, 5);
    kit.ball(brass, kUp * -0.098F, {0.02F, 0.028F, 0.028F}, 8);
    const auto blade = blade_frame(kit, 0.085F);
    kit.slab(brass,
             mirrored({{0, 0.04F},
                       {0.03F, 0.018F},
                       {0.075F, 0.018F},
                       {0.108F, 0.04F},
                       {0.102F, 0},
                       {0.06F, -0.016F},
                       {0, -0.022F}}),
             0.04F, 0.011F, Edge::soft);
    kit.ball({Finish::glass, 0x38b0a8}, kUp * 0.006F, {0.014F, 0.016F, 0.026F}, 8);
    kit.slab({Finish::metal, c.main}, mirrored({{0, 0.72F}, {0.04F, 0.62F}, {0.034F, 0.3F}, {0.036F, 0.01F}}), 0.016F,
             0.026F, Edge::keen);
}

void model_club(Kit& kit, const PropColours& c) {
    const Paint wood(Finish::wood, c.main);
    kit.lathe(wood, {},
              {{0, -0.13F},
               {0.027F, -0.12F},
               {0.019F, -0.09F},
               {0.022F, 0.12F},
               {0.042F, 0.28F},
               {0.066F, 0.43F},
               {0.06F, 0.5F},
               {0.034F, 0.54F},
               {0, 0.55F}},
              10);
    add_binding(kit, {Finish::plain, c.accent}, kUp * -0.08F, kUp * 0.08F, 0.026F, 4);
    const auto fine = kit.details();
    for (const float t : spread(9, 0.0F, 1.0F)) {
        const glm::vec3 out = around(t * 1100.0F);
        const glm::vec3 root = out * (0.034F + 0.02F * ramp(0.0F, 0.7F, t)) + kUp * mix(0.28F, 0.49F, t);
        kit.tube({Finish::plain, c.trim}, {{root, 0.02F}, {root + out * 0.034F + kUp * 0.008F, 0.007F}}, {5});
    }
}

void model_torch(Kit& kit, const PropColours& c) {
    kit.tube({Finish::wood, c.trim}, {{0, -0.14F, 0, 0.014F}, {0, 0.34F, 0, 0.024F}}, {7});
    add_binding(kit, {Finish::plain, c.main}, kUp * 0.25F, kUp * 0.37F, 0.042F, 3);
    const Paint fire = Paint(Finish::plain, c.accent).glowing(2.6F);
    const Paint flame = fire.tinted({0xfff0a0}, 0.8F).fading(fire, kUp * 0.37F, kUp * 0.49F);
    kit.tube(flame,
             {{0, 0.35F, 0, 0.026F}, {0, 0.405F, 0, 0.046F}, {0, 0.465F, 0.008F, 0.028F}, {0, 0.54F, -0.012F, 0}},
             {8, 2});
    const auto fine = kit.details();
    for (const float side : kBothSides) {
        kit.tube(flame,
                 {{0, 0.38F, side * 0.02F, 0.018F},
                  {0, 0.43F, side * 0.04F, 0.016F},
                  {0, 0.48F + side * 0.012F, side * 0.046F, 0}},
                 {5, 2});
    }
}

/// It hangs from the hand by its bail.
void model_lantern(Kit& kit, const PropColours& c) {
    kit.tube({Finish::metal, c.trim},
             {{0, -0.115F, -0.058F, 0.005F},
              {0, -0.04F, -0.055F, 0.005F},
              {0, 0, 0, 0.008F},
              {0, -0.04F, 0.055F, 0.005F},
              {0, -0.115F, 0.058F, 0.005F}},
             {5, 3, 1, kAcross});
    const auto body = kit.at({.at = kUp * -0.2F, .scale = glm::vec3(0.48F)});
    add_lantern(kit, {Finish::metal, c.main}, c.accent);
}

void model_hammer(Kit& kit, const PropColours& c) {
    const Paint steel(Finish::metal, c.main);
    carved_haft(kit, c, 0.33F);
    kit.box(steel * 0.85F, {0, 0.27F, 0}, {0.062F, 0.072F, 0.13F}, 0.008F);
    for (const float side : kBothSides) {
        kit.box(steel, {0, 0.27F, side * 0.072F}, {0.08F, 0.09F, 0.046F}, 0.012F);
    }
    kit.box({Finish::metal, kBrass}, {0, 0.27F, 0}, {0.068F, 0.078F, 0.026F}, 0.004F);
}

/// It is held by the neck.
void model_flask(Kit& kit, const PropColours& c) {
    const Paint glass(Finish::glass, c.trim);
    kit.lathe(Paint(Finish::glass, c.main).glowing(0.15F), {},
              {{0, -0.165F}, {0.035F, -0.162F}, {0.06F, -0.14F}, {0.07F, -0.108F}, {0.066F, -0.08F}}, 14);
    kit.lathe(glass, {},
              {{0.066F, -0.08F},
               {0.05F, -0.054F},
               {0.022F, -0.034F},
               {0.02F, 0.012F},
               {0.028F, 0.016F},
               {0.028F, 0.026F},
               {0, 0.026F}},
              14);
    kit.lathe({Finish::plaster, c.accent}, {}, {{0.016F, 0.026F}, {0.02F, 0.054F}, {0, 0.056F}}, 8);
    const auto fine = kit.details();
    kit.ring({Finish::plain, c.accent}, kUp * -0.018F, 0.022F, 0.005F, 10);
}

}  // namespace

std::vector<Recipe> tool_recipes() {
    using enum PropShape;
    constexpr Colour kSteel{0xd0e0f4};
    constexpr Colour kHaft{0xd4a064};
    constexpr Colour kBranch{0xbc8854};
    constexpr Colour kGrip{0xd05040};
    constexpr Colour kKnapped{0xa4a4ac};
    const auto aslant = [](float girth) { return IconPose{-76, 8, -42, girth}; };
    return {
        {stone_axe, "stone_axe", model_stone_axe, {kKnapped, kBranch, {0xecd498}}, aslant(1.45F)},
        {axe, "axe", model_axe, {kSteel, kHaft, kGrip}, aslant(1.6F)},
        {stone_pick, "stone_pick", model_stone_pick, {kKnapped, kBranch, {0xecd498}}, aslant(1.45F)},
        {pickaxe, "pickaxe", model_pickaxe, {kSteel, kHaft, kGrip}, aslant(1.45F)},
        {spear, "spear", model_spear, {kSteel, kHaft, kGrip}, aslant(2.9F)},
        {knife, "knife", model_knife, {kSteel, kBranch, kBrass}, aslant(1.2F)},
        {sword, "sword", model_sword, {kSteel, {0x7c4434}, kBrass}, aslant(1.6F)},
        {club, "club", model_club, {kHaft, kHeartwood, {0x7c4434}}, aslant(1.35F)},
        {torch, "torch", model_torch, {{0xc8a878}, kBranch, {0xff7c28}}, {-76, 8, -30, 1.7F}},
        {lantern, "lantern", model_lantern, {{0x5c6078}, kBrass, {0xffb850}}, {-76, 10, 0, 1.15F}},
        {hammer, "hammer", model_hammer, {{0xa8b4c8}, kHaft, kGrip}, aslant(1.2F)},
        {flask, "flask", model_flask, {{0x48a8e8}, {0xd8ecf4}, {0xc08c58}}, {0, 10, -14}},
    };
}

}  // namespace wildseed::props
