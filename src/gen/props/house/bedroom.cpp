#include "gen/props/house/wares.hpp"

namespace wildseed::props::house {
namespace {

/// Squares of two or three cloths, laid over a mattress along X and hanging down its front.
void add_quilt(Kit& kit, const PropColours& c, glm::vec2 span, float top, float half_depth) {
    constexpr int kColumns = 6;
    constexpr int kRows = 6;
    {
        const auto far = kit.stand_in();
        kit.box({Finish::cloth, c.main}, {(span.x + span.y) / 2, top - 0.08F, 0},
                {span.y - span.x, 0.2F, half_depth * 2});
    }
    const auto fine = kit.details();
    const float sleeper = kit.rng.chance(0.4F) ? 0.12F : 0.025F;  // Is someone under it?
    const auto surface = [&](float u, float v) {
        const float run = v * (half_depth * 2 + 0.2F) - 0.24F;  // From where it turns over the edge.
        const float over = ramp(0.1F, -0.12F, run);
        const float hump = sleeper * ramp(0.3F, 0.0F, std::abs(run - half_depth)) * (0.75F + 0.25F * sine(u * 9.0F)) *
                           ramp(1.0F, 0.8F, u) * ramp(0.0F, 0.2F, u);
        return glm::vec3(
            mix(span.x, span.y, u), top + hump + std::min(run, 0.0F) * over - 0.015F * over,
            half_depth - 0.012F - std::max(run, 0.0F) - 0.035F * (1 - over) + 0.01F * sine(u * 23.0F) * over);
    };
    const Paint other = Paint(Finish::cloth, one_of(kit, kDyes)).tinted(kIvory, 0.25F);
    for (int cell = 0; cell < kColumns * kRows; ++cell) {
        const glm::ivec2 at{cell % kColumns, cell / kColumns};
        const Paint light = at.y % 2 == 0 ? Paint(Finish::cloth, c.accent) : other;
        const Paint square = (at.x + at.y) % 2 == 0 ? Paint(Finish::cloth, c.main) : light;
        kit.sheet(square * kit.rng.range(0.92F, 1.06F), {1, at.y < 2 ? 3 : 2},
                  [&](float u, float v) {
                      return surface((static_cast<float>(at.x) + u) / kColumns, (static_cast<float>(at.y) + v) / kRows);
                  },
                  {0.2F, 0.2F});
    }
    kit.sheet(kLinen, {1, 14},
              [&](float u, float v) { return surface(u * 0.02F, v) + glm::vec3(u * 0.13F - 0.11F, 0.01F, 0.004F); });
}

/// 1.48 long, with its pillow at -X.
void add_bedding(Kit& kit, const PropColours& c, float top) {
    kit.box(kLinen * 0.94F, kUp * (top - 0.075F), {1.46F, 0.15F, 0.74F}, 0.04F);
    add_quilt(kit, c, {-0.27F, 0.73F}, top + 0.025F, 0.4F);
    const auto pillow = kit.at({.at = {-0.54F, top + 0.06F, 0}, .yaw = kit.rng.range(-7.0F, 7.0F), .roll = -12});
    add_cushion(kit, kLinen, {}, {0.32F, 0.14F, 0.54F}, 0.6F);
}

void model_cot(Kit& kit, const PropColours& c) {
    const Paint iron(Finish::metal, c.trim);
    const auto either_way = kit.at({.scale = {kit.rng.sign(), 1, 1}});
    kit.box(iron * 0.8F, kUp * 0.3F, {1.5F, 0.05F, 0.76F}, 0.0F);
    add_bedding(kit, c, 0.47F);
    for (const auto& [x, height] : {std::pair(-0.765F, 0.9F), std::pair(0.765F, 0.7F)}) {
        for (const float side : kBothSides) {
            kit.rod(iron, {x, 0, side * 0.39F}, {x, height, side * 0.39F}, 0.022F);
            const auto fine = kit.details();
            kit.ball(kBrass, {x, height + 0.025F, side * 0.39F}, glm::vec3(0.034F), 8);
        }
        const glm::vec3 crown(x, height + 0.06F, 0.0F);
        const auto rail = [&](float z) { return crown + glm::vec3(0.0F, -z * z * 0.9F, z); };
        add_bent_bar(kit, iron, {rail(-0.39F), rail(-0.2F), rail(0), rail(0.2F), rail(0.39F)}, 0.016F, 5);
        const auto fine = kit.details();
        for (const float z : spread(5, -0.26F, 0.26F)) {
            kit.rod(iron, {x, 0.3F, z}, rail(z), 0.009F, 4);
            kit.ball(kBrass, {x, rail(z).y - 0.13F, z}, {0.018F, 0.026F, 0.018F}, 5);
        }
    }
    {
        const auto fine = kit.details();
        const Colour leather = one_of(kit, kDyes);
        add_suitcase(kit, {.at = {kit.rng.range(-0.3F, 0.3F), 0, 0.14F}, .yaw = 10}, leather);
    }
    kit.shade_foot(0.3F);
}

void model_bunk(Kit& kit, const PropColours& c) {
    const Paint wood(Finish::wood, c.trim);
    const auto either_way = kit.at({.scale = {kit.rng.sign(), 1, 1}});
    for (const float x : {-0.76F, 0.76F}) {
        for (const float z : {-0.385F, 0.385F}) {
            kit.beam(wood, {x, 0, z}, {x, 2.02F, z}, {0.075F, 0.075F});
            const auto fine = kit.details();
            kit.ball(wood * 1.15F, {x, 2.05F, z}, glm::vec3(0.038F), 6);
        }
        for (const float y : {0.72F, 1.9F}) {
            kit.box(wood * 1.1F, {x, y, 0}, {0.03F, 0.14F, 0.72F}, 0.0F);
        }
    }
    PropColours bedclothes = c;
    for (const float top : {0.45F, 1.55F}) {
        kit.box(wood * 0.9F, kUp * (top - 0.19F), {1.5F, 0.12F, 0.73F}, 0.0F);
        add_bedding(kit, bedclothes, top);
        bedclothes.main = one_of(kit, kDyes);
    }
    kit.box(wood * 1.1F, {0, 1.9F, -0.385F}, {1.46F, 0.1F, 0.03F}, 0.0F);
    kit.box(wood * 1.1F, {-0.25F, 1.8F, 0.395F}, {0.98F, 0.07F, 0.03F}, 0.0F);
    kit.beam(wood, {0.26F, 0, 0.405F}, {0.26F, 1.9F, 0.405F}, {0.055F, 0.038F});
    for (const float y : spread(5, 0.2F, 1.4F)) {
        const auto fine = kit.details();
        kit.rod(wood * 1.15F, {0.26F, y, 0.405F}, {0.76F, y, 0.405F}, 0.018F, 5);
    }
    kit.shade_foot(0.3F);
}

/// A seedling, as folk paint it on a door.
void add_painted_sprig(Kit& kit, glm::vec3 foot, Colour bloom) {
    const auto fine = kit.details();
    const Paint green(Finish::plain, 0x4c8c5c);
    add_stroke(kit, green, foot, foot + kUp * 0.52F, 0.014F);
    for (const float y : {0.08F, 0.21F, 0.34F}) {
        for (const float side : kBothSides) {
            const auto leaf =
                kit.at({.at = foot + glm::vec3(0, y, 0.001F), .roll = side * 48, .scale = glm::vec3(1.1F - y)});
            add_disc(kit, green * 1.15F, kUp * 0.08F, {0.03F, 0.08F}, 6);
        }
    }
    for (const float angle : circle(6, 30.0F)) {
        add_disc(kit, {Finish::plain, bloom}, foot + glm::vec3(0, 0.57F, 0.002F) + dial(angle) * 0.06F,
                 {0.034F, 0.034F}, 7);
    }
    add_disc(kit, {Finish::plain, kGilt}, foot + glm::vec3(0, 0.57F, 0.004F), {0.036F, 0.036F}, 7);
}

void model_wardrobe(Kit& kit, const PropColours& c) {
    const Paint painted(Finish::wood, c.main);
    const Paint wood(Finish::wood, c.trim);
    kit.box(painted * 0.85F, {0, 1.06F, -0.025F}, {1.15F, 1.86F, 0.53F});
    kit.box(wood, {0, 0.14F, -0.005F}, {1.22F, 0.08F, 0.58F}, 0.02F);
    kit.box(wood, {0, 0.47F, -0.01F}, {1.19F, 0.04F, 0.56F});
    kit.box(wood, kUp * 2.02F, {1.25F, 0.09F, 0.6F}, 0.03F);
    {
        const auto crest = kit.at({.at = {0, 2.06F, 0.24F}});
        kit.slab(wood * 1.1F, mirrored({{0, 0.23F}, {0.14F, 0.2F}, {0.3F, 0.09F}, {0.58F, 0.05F}, {0.58F, 0}}), 0.05F,
                 0.015F, Edge::keen);
        add_knob(kit, kBrass, {0, 0.11F, 0.02F}, 0.022F);
    }
    for (const float side : kBothSides) {
        const float x = side * 0.275F;
        kit.box(painted, {x, 1.23F, 0.25F}, {0.535F, 1.42F, 0.03F}, 0.01F);
        add_shape(kit, wood * 0.8F, arched(0.205F, 0.935F, 1.66F), {x, 0, 0.267F});
        add_shape(kit, kPaper, arched(0.18F, 0.96F, 1.66F), {x, 0, 0.27F});
        add_painted_sprig(kit, {x, 1.07F, 0.273F}, c.accent);
        add_raised_panel(kit, painted * 1.1F, {x, 0.72F, 0.265F}, {0.41F, 0.28F});
        add_drawer(kit, painted * 1.05F, {x, 0.315F, 0.24F}, {0.5F, 0.21F});
        add_knob(kit, kBrass, {side * 0.038F, 1.15F, 0.265F}, 0.02F);
        for (const float z : {-0.21F, 0.21F}) {
            kit.lathe(wood * 0.9F, {side * 0.52F, 0, z}, {{0.04F, 0}, {0.07F, 0.055F}, {0.05F, 0.11F}}, 7);
        }
        const auto flank = kit.at({.at = {side * 0.575F, 1.23F, -0.025F}, .yaw = side * 90});
        add_raised_panel(kit, painted * 0.95F, {}, {0.38F, 1.3F});
    }
    const auto fine = kit.details();
    // A scarf is caught between its doors.
    const float caught = kit.rng.range(0.8F, 1.0F);
    kit.sheet({Finish::cloth, one_of(kit, kDyes)}, {2, 5}, [&](float u, float v) {
        return glm::vec3(u * (0.1F - 0.08F * v * v) + 0.015F * sine(v * 6.0F), caught - 0.45F * (1 - v),
                         0.288F + 0.008F * sine(u * 5.0F));
    });
    kit.shade_foot(0.4F);
}

void model_nightstand(Kit& kit, const PropColours& c) {
    constexpr float kTop = 0.66F;
    const Paint wood(Finish::wood, c.main);
    const Paint dark(Finish::wood, c.trim);
    kit.box(wood, kUp * (kTop - 0.02F), {0.5F, 0.04F, 0.45F});
    kit.box(dark, {0, 0.52F, -0.01F}, {0.44F, 0.2F, 0.39F}, 0.0F);
    kit.box(wood, {0, 0.16F, -0.01F}, {0.42F, 0.025F, 0.37F}, 0.0F);
    add_drawer(kit, wood, {0, 0.52F, 0.185F}, {0.36F, 0.15F});
    for (const float angle : circle(4, 45.0F)) {
        add_turned_leg(kit, dark, around(angle) * glm::vec3(0.265F, 0, 0.235F) - kFront * 0.01F, 0.43F, 0.034F);
    }
    add_book_pile(kit, {0, 0.172F, 0.02F}, 1 + kit.rng.below(3));
    add_table_lamp(kit, {-0.05F, kTop, -0.04F}, 0.78F, c.accent);
    kit.shade_foot(0.3F);
    const auto fine = kit.details();
    const auto alarm = kit.at({.at = {0.16F, kTop + 0.07F, 0.13F}, .yaw = kit.rng.range(-30.0F, 0.0F)});
    kit.rod({Finish::metal, kCrimson}, kFront * -0.03F, kFront * 0.02F, 0.062F, 10);
    add_clock_face(kit, kFront * 0.022F, 0.052F);
    for (const float side : kBothSides) {
        kit.ball(kBrass, {side * 0.04F, 0.065F, -0.005F}, {0.027F, 0.02F, 0.027F}, 6);
        kit.rod(kBrass, {side * 0.03F, -0.04F, 0}, {side * 0.048F, -0.068F, 0}, 0.006F, 4);
    }
}

/// A pew, with a long cushion and whatever the last sitter left.
void model_bench(Kit& kit, const PropColours& c) {
    const Paint wood(Finish::wood, c.trim);
    for (const float side : kBothSides) {
        const auto end = side_view(kit, kAcross * side * 0.715F);
        kit.slab(wood * 0.9F,
                 {{-0.225F, 0},
                  {-0.1F, 0},
                  {0, 0.14F},
                  {0.1F, 0},
                  {0.225F, 0},
                  {0.19F, 0.4F},
                  {0.225F, 0.58F},
                  {0.14F, 0.64F},
                  {-0.06F, 0.64F},
                  {-0.11F, 0.84F},
                  {-0.165F, 0.9F},
                  {-0.225F, 0.84F}},
                 0.068F, 0.014F, Edge::keen);
    }
    kit.box(wood, {0, 0.41F, 0.01F}, {1.38F, 0.05F, 0.4F});
    kit.box(wood * 0.8F, {0, 0.63F, -0.185F}, {1.38F, 0.4F, 0.03F}, 0.0F);
    kit.box(wood * 1.1F, {0, 0.83F, -0.175F}, {1.38F, 0.055F, 0.07F});
    kit.box(wood * 0.8F, {0, 0.22F, 0}, {1.38F, 0.07F, 0.035F}, 0.0F);
    add_cushion(kit, {Finish::cloth, c.main}, {0, 0.465F, 0.03F}, {1.32F, 0.08F, 0.34F}, 0.25F);
    const auto fine = kit.details();
    for (const float x : spread(7, -0.57F, 0.57F)) {
        add_shape(kit, wood * 1.2F, arched(0.078F, 0.5F, 0.7F, 4), {x, 0, -0.168F});
        add_shape(kit, wood * 0.55F, arched(0.06F, 0.52F, 0.7F, 4), {x, 0, -0.165F});
        add_stud(kit, {Finish::metal, c.accent}, {x, 0.83F, -0.14F}, 0.014F);
    }
    const int books = 1 + kit.rng.below(2);
    add_book_pile(kit, {kit.rng.range(-0.5F, 0.5F), 0.5F, 0.04F}, books);
    kit.shade_foot(0.3F);
}

}  // namespace

std::vector<Recipe> bedroom_recipes() {
    using enum PropShape;
    return {
        {cot, "cot", model_cot, {kCrimson, {0xd8dcd4}, kIvory}},
        {bunk, "bunk", model_bunk, {{0x4870a8}, kOak, kIvory}, {-28, 14}},
        {wardrobe, "wardrobe", model_wardrobe, {kTeal, kOak, {0xe06868}}, {-24, 10}},
        {nightstand, "nightstand", model_nightstand, {kOak, kWalnut, {0xff9870}}, {-24, 14}},
        {bench, "bench", model_bench, {kCrimson, kOak, kGilt}},
    };
}

}  // namespace wildseed::props::house
