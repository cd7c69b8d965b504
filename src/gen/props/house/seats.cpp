#include "gen/props/house/wares.hpp"

// The cloth is `main`, and the frame `trim`.
namespace wildseed::props::house {
namespace {

void model_chair(Kit& kit, const PropColours& c) {
    const Paint wood(Finish::wood, c.trim);
    kit.box(wood, {0, 0.44F, 0.015F}, {0.48F, 0.055F, 0.46F});
    add_cushion(kit, {Finish::cloth, c.main}, {0, 0.49F, 0.03F}, {0.42F, 0.085F, 0.4F});
    for (const float side : kBothSides) {
        const float x = side * 0.205F;
        add_turned_leg(kit, wood, {x, 0, 0.205F}, 0.42F, 0.032F);
        kit.beam(wood, {x, 0.003F, -0.215F}, {x, 0.45F, -0.17F}, {0.045F, 0.045F});
        kit.beam(wood, {x, 0.44F, -0.17F}, {x, 1.03F, -0.22F}, {0.045F, 0.045F});
        const auto fine = kit.details();
        kit.ball(wood * 1.15F, {x, 1.052F, -0.22F}, glm::vec3(0.028F), 7);
        kit.rod(wood * 0.9F, {x, 0.18F, -0.19F}, {x, 0.18F, 0.2F}, 0.013F, 5);
    }
    const auto back = kit.at({.at = {0, 0.44F, -0.17F}, .pitch = -4.8F});
    kit.slab(wood * 1.1F, mirrored({{0, 0.61F}, {0.09F, 0.595F}, {0.19F, 0.55F}, {0.19F, 0.48F}, {0, 0.5F}}), 0.028F,
             0.008F, Edge::keen);
    kit.box(wood, kUp * 0.2F, {0.38F, 0.06F, 0.024F}, 0.0F);
    if (kit.rng.chance(0.5F)) {
        kit.box(wood, kUp * 0.355F, {0.38F, 0.07F, 0.024F}, 0.0F);
    } else {
        for (const float x : spread(4, -0.12F, 0.12F)) {
            kit.rod(wood, {x * 0.8F, 0.2F, 0}, {x, 0.5F, 0}, 0.012F, 5);
        }
    }
    kit.shade_foot(0.3F);
}

/// The stuffed base, rolled arms and bun feet of a seat of that half width and half depth.
void add_upholstered_base(Kit& kit, const PropColours& c, glm::vec2 half) {
    const Paint velvet(Finish::cloth, c.main);
    const Paint wood(Finish::wood, c.trim);
    const float front = half.y - 0.035F;
    kit.box(velvet * 0.85F, {0, 0.25F, -0.02F}, {half.x * 2 - 0.1F, 0.22F, half.y * 2 - 0.06F}, 0.03F);
    kit.box(wood, {0, 0.135F, -0.01F}, {half.x * 2 - 0.07F, 0.05F, half.y * 2 - 0.04F});
    for (const float x : spread(static_cast<int>(half.x * 24), 0.1F - half.x, half.x - 0.1F)) {
        add_stud(kit, kBrass, {x, 0.19F, half.y - 0.05F}, 0.012F);
    }
    for (const float side : kBothSides) {
        const float x = side * (half.x - 0.105F);
        kit.box(velvet * 0.92F, {x - side * 0.01F, 0.44F, -0.02F}, {0.14F, 0.3F, half.y * 2 - 0.08F}, 0.03F);
        for (const float z : kBothSides) {
            const auto fine = kit.details();
            kit.lathe(wood, {x, 0, z * (half.y - 0.1F)}, {{0.03F, 0}, {0.058F, 0.06F}, {0.04F, 0.12F}}, 7);
        }
        const auto roll = axis_forwards(kit, {x, 0.6F, 0});
        kit.lathe(velvet, {}, {{0, 0.04F - half.y}, {0.088F, 0.05F - half.y}, {0.1F, front - 0.025F}, {0.08F, front}},
                  12);
        kit.lathe(wood * 1.1F, kUp * front, {{0.08F, 0}, {0.06F, 0.012F}, {0, 0.004F}}, 12);
        add_stud(kit, kBrass, kUp * (front + 0.006F), 0.028F, kUp);
    }
}

void add_scatter_cushion(Kit& kit, const Place& place) {
    const auto fine = kit.details();
    const auto frame = kit.at(place);
    add_cushion(kit, Paint(Finish::cloth, one_of(kit, kDyes)).tinted(kIvory, 0.3F), {}, {0.32F, 0.11F, 0.32F}, 0.55F);
    add_stud(kit, kBrass, kUp * 0.053F, 0.02F, kUp);
}

void model_armchair(Kit& kit, const PropColours& c) {
    const Paint velvet(Finish::cloth, c.main);
    add_upholstered_base(kit, c, {0.45F, 0.425F});
    add_cushion(kit, velvet * 1.1F, {0, 0.43F, 0.09F}, {0.55F, 0.18F, 0.64F}, 0.35F);
    add_scatter_cushion(kit, {.at = {kit.rng.range(-0.08F, 0.08F), 0.65F, -0.03F}, .yaw = 12, .pitch = 62});
    const auto back = kit.at({.at = {0, 0.4F, -0.245F}, .pitch = -6});
    add_cushion(kit, velvet, kUp * 0.37F, {0.7F, 0.74F, 0.2F});
    for (const float side : kBothSides) {
        add_cushion(kit, velvet * 0.92F, {side * 0.335F, 0.45F, 0.08F}, {0.11F, 0.5F, 0.33F}, 0.65F);
    }
    const auto fine = kit.details();
    for (const glm::vec2 at : {glm::vec2(-0.16F, 0.42F), {0, 0.42F}, {0.16F, 0.42F}, {-0.08F, 0.31F}, {0.08F, 0.31F}}) {
        add_stud(kit, velvet * 0.55F, {at, 0.098F}, 0.018F);
    }
    const Paint lace(Finish::cloth, c.accent);
    add_shape(kit, lace, {{-0.15F, 0.66F}, {-0.15F, 0.58F}, {0, 0.49F}, {0.15F, 0.58F}, {0.15F, 0.66F}},
              kFront * 0.104F);
    kit.polygon(lace,
                {{-0.15F, 0.66F, 0.104F}, {0.15F, 0.66F, 0.104F}, {0.15F, 0.735F, 0.055F}, {-0.15F, 0.735F, 0.055F}});
    kit.shade_foot(0.3F);
}

void model_sofa(Kit& kit, const PropColours& c) {
    const Paint velvet(Finish::cloth, c.main);
    const Paint wood(Finish::wood, c.trim);
    add_upholstered_base(kit, c, {0.775F, 0.4F});
    for (const float side : kBothSides) {
        add_cushion(kit, velvet * 1.1F, {side * 0.3F, 0.425F, 0.085F}, {0.61F, 0.17F, 0.6F}, 0.35F);
        add_scatter_cushion(
            kit, {.at = {side * 0.44F, 0.64F, -0.03F}, .yaw = side * -kit.rng.range(15.0F, 40.0F), .pitch = 62});
    }
    // A camel back, deeply buttoned.
    const auto crest = [](float x) { return 0.83F + 0.12F * ramp(0.62F, 0.0F, std::abs(x)); };
    std::vector<glm::vec3> rail;
    std::vector<glm::vec2> outline{{0.68F, 0.3F}, {-0.68F, 0.3F}};
    for (const float x : spread(9, -0.68F, 0.68F)) {
        rail.emplace_back(x, crest(x), -0.3F);
        outline.emplace_back(x, crest(x));
    }
    {
        const auto back = kit.at({.at = kFront * -0.29F});
        kit.slab(velvet, outline, 0.2F, 0.07F, Edge::soft);
    }
    const auto fine = kit.details();
    rail.insert(rail.begin(), {-0.71F, 0.64F, -0.3F});
    rail.emplace_back(0.71F, 0.64F, -0.3F);
    add_bent_bar(kit, wood, rail, 0.03F, 6, 1);
    kit.ball({Finish::metal, c.accent}, {0, 0.95F, -0.275F}, {0.08F, 0.045F, 0.03F}, 8);
    for (const float x : spread(9, -0.48F, 0.48F)) {
        const bool high = static_cast<int>(x * 8.4F + 4.2F) % 2 == 0;
        add_stud(kit, velvet * 0.55F, {x, crest(x) - (high ? 0.14F : 0.26F), -0.19F}, 0.018F);
    }
    kit.shade_foot(0.3F);
}

}  // namespace

std::vector<Recipe> seat_recipes() {
    using enum PropShape;
    return {
        {chair, "chair", model_chair, {kCrimson, kOak, kGilt}},
        {armchair, "armchair", model_armchair, {kCrimson, kWalnut, kIvory}},
        {sofa, "sofa", model_sofa, {{0x3c8c84}, kWalnut, kGilt}},
    };
}

}  // namespace wildseed::props::house
