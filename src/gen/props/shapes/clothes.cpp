#include "gen/props/shapes/pieces.hpp"

// Clothes as they lie when dropped. The cloth is `main`, hems and linings `trim`, and fastenings `accent`.
namespace wildseed::props {
namespace {

constexpr float kFolded = 0.05F;  // The thickness of a garment that lies flat.

/// A panel that lies on the garment, `layer` deep.
void patch(Kit& kit, const Paint& paint, const std::vector<glm::vec2>& outline, float layer = 1.0F) {
    kit.slab(paint, outline, kFolded + layer * 0.012F, 0.008F, Edge::soft);
}

void patch_both_sides(Kit& kit, const Paint& paint, std::vector<glm::vec2> outline, float layer = 1.0F) {
    patch(kit, paint, outline, layer);
    for (glm::vec2& point : outline) {
        point.x = -point.x;
    }
    patch(kit, paint, outline, layer);
}

void belt(Kit& kit, const PropColours& c, float y, float half_width) {
    kit.box({Finish::plain, 0x74492f}, {0, y, 0}, {half_width * 2, 0.05F, kFolded + 0.024F}, 0.008F);
    kit.box({Finish::metal, c.accent}, {0, y, 0.02F}, {0.066F, 0.066F, kFolded}, 0.008F);
    kit.box({Finish::plain, 0x74492f}, {0, y, 0.023F}, {0.03F, 0.034F, kFolded}, 0.0F);
}

void model_hat(Kit& kit, const PropColours& c) {
    const Paint felt(Finish::cloth, c.main);
    kit.sheet(felt, {20, 2}, [](float u, float v) {
        return around(u * 360.0F) * mix(0.22F, 0.09F, v) +
               kUp * square(1 - v) * (0.014F - 0.018F * cosine(u * kTau * 2));
    });
    kit.lathe(felt, {}, {{0.108F, 0}, {0.1F, 0.07F}, {0.086F, 0.122F}, {0.055F, 0.142F}, {0, 0.136F}}, 16);
    kit.lathe({Finish::plain, c.trim}, {}, {{0.113F, 0.002F}, {0.107F, 0.046F}, {0.1F, 0.048F}}, 16);
    kit.leaf({Finish::leaf, c.accent}, {0.075F, 0.03F, 0.085F}, {0.19F, 0.2F, 0}, 0.066F, {0.4F, 0, 1});
    kit.ball({Finish::metal, 0xe0b050}, {0.072F, 0.028F, 0.088F}, glm::vec3(0.016F), 8);
}

void model_hood(Kit& kit, const PropColours& c) {
    const Paint cloth(Finish::cloth, c.main);
    kit.sheet(cloth * 0.92F, {24, 3}, [](float u, float v) {
        const float dags = cosine(u * kTau * 6) * (1 - v);
        return around(u * 360.0F) * glm::vec3(1, 0, 0.75F) * mix(0.19F + 0.012F * dags, 0.06F, v * v) +
               kUp * (v * 0.12F - 0.018F * dags);
    });
    // The opening is a pointed arch; the cloth is drawn back from it to a drooping tip.
    const auto opening = [](float u) {
        const glm::vec3 p = around(u * 360.0F);
        const float peak = power(std::abs(1 - 2 * u), 6.0F);
        return glm::vec3(p.x * 0.12F * (1 - 0.12F * p.z), 0.225F + p.z * 0.125F + peak * 0.05F, 0.085F + peak * 0.05F);
    };
    const auto cowl = [&](float u, float v) {
        const glm::vec3 tip{0, 0.27F, -0.2F};
        return glm::mix(opening(u), tip, v * v * v) * glm::vec3(1, 1, 0) + kFront * mix(opening(u).z, tip.z, v);
    };
    kit.sheet(cloth, {16, 5}, cowl);
    kit.sheet((cloth * 0.42F).shaded(0.6F), {16, 1},
              [&](float u, float v) { return glm::mix(opening(u), glm::vec3(0, 0.22F, 0), v); });
    std::vector<glm::vec4> hem;
    for (const float u : spread(13, 0.0F, 1.0F)) {
        hem.emplace_back(opening(u), 0.012F);
    }
    kit.tube({Finish::plain, c.trim}, hem, {5, 2, 1, kFront});
    kit.ball({Finish::metal, c.accent}, {0, 0.085F, 0.1F}, glm::vec3(0.024F), 8);
}

void model_tunic(Kit& kit, const PropColours& c) {
    const Paint cloth(Finish::plaster, c.main);
    const Paint hem(Finish::plain, c.trim);
    const auto flat = lying_flat(kit);
    kit.slab(cloth,
             mirrored({{0, 0.24F},
                       {0.07F, 0.29F},
                       {0.18F, 0.26F},
                       {0.32F, 0.13F},
                       {0.24F, 0.04F},
                       {0.165F, 0.1F},
                       {0.15F, -0.06F},
                       {0.2F, -0.29F},
                       {0, -0.3F}}),
             kFolded, 0.026F, Edge::soft);
    const auto fine = kit.details();
    patch_both_sides(kit, hem, {{0.325F, 0.13F}, {0.295F, 0.162F}, {0.212F, 0.064F}, {0.24F, 0.035F}});
    patch_both_sides(kit, hem, {{0, 0.14F}, {0.1F, 0.285F}, {0.06F, 0.297F}, {0, 0.2F}});
    patch(kit, hem, mirrored({{0, -0.26F}, {0.195F, -0.25F}, {0.205F, -0.295F}, {0, -0.305F}}));
    belt(kit, c, -0.06F, 0.158F);
}

void model_coat(Kit& kit, const PropColours& c) {
    const Paint cloth(Finish::plaster, c.main);
    const Paint fur(Finish::plain, c.trim);
    const auto flat = lying_flat(kit);
    kit.slab(cloth,
             mirrored({{0, 0.36F},
                       {0.1F, 0.36F},
                       {0.22F, 0.31F},
                       {0.31F, 0.14F},
                       {0.37F, -0.1F},
                       {0.26F, -0.13F},
                       {0.18F, 0.12F},
                       {0.165F, -0.04F},
                       {0.245F, -0.4F},
                       {0, -0.41F}}),
             kFolded, 0.026F, Edge::soft);
    const auto fine = kit.details();
    patch_both_sides(kit, fur, {{0.385F, -0.11F}, {0.368F, -0.04F}, {0.232F, -0.075F}, {0.255F, -0.15F}});
    patch_both_sides(kit, fur, {{0, 0.17F}, {0.17F, 0.29F}, {0.11F, 0.4F}, {0.05F, 0.39F}}, 2.0F);
    patch_both_sides(kit, cloth * 0.78F, {{0.07F, -0.16F}, {0.17F, -0.15F}, {0.18F, -0.25F}, {0.08F, -0.26F}});
    patch(kit, fur, mirrored({{0, -0.36F}, {0.24F, -0.35F}, {0.258F, -0.415F}, {0, -0.425F}}));
    patch(kit, cloth * 0.6F, mirrored({{0.011F, 0.2F}, {0.011F, -0.36F}}), 0.3F);
    for (const float y : spread(3, -0.09F, 0.11F)) {
        kit.ball({Finish::metal, c.accent}, {0, y, 0.03F}, {0.024F, 0.024F, 0.012F}, 8);
    }
}

void model_cloak(Kit& kit, const PropColours& c) {
    const Paint cloth(Finish::cloth, c.main);
    const auto flat = lying_flat(kit);
    const auto fall = [](float across, float v) {
        return glm::vec2(across * (0.36F - 0.24F * v * v), v * 0.62F - 0.36F + 0.05F * across * across * (1 - 2 * v));
    };
    kit.sheet(Paint(Finish::cloth, c.trim).shaded(0.8F), {4, 4},
              [&](float u, float v) { return glm::vec3(fall(u * 1.8F - 0.9F, v), 0); });
    for (const float side : kBothSides) {
        kit.sheet(cloth, {10, 6}, [&](float u, float v) {
            const float across = side * mix(0.34F * (1 - v), 1.0F, u);
            return glm::vec3(
                fall(across, v) - glm::vec2(0, 0.02F),
                0.006F + 0.04F * sine(std::min(u + 0.2F, 1.0F) * kPi) + 0.013F * (1 - v) * (1 + sine(u * 15.0F)));
        });
    }
    kit.ball(cloth.as(Finish::plain), {0, 0.3F, 0.02F}, {0.135F, 0.115F, 0.04F}, 12);
    kit.ball(Paint(Finish::plain, c.trim) * 0.6F, {0, 0.29F, 0.046F}, {0.082F, 0.068F, 0.02F}, 10);
    kit.ball({Finish::metal, c.accent}, {0, 0.19F, 0.055F}, {0.034F, 0.034F, 0.018F}, 8);
}

void model_trousers(Kit& kit, const PropColours& c) {
    const Paint cloth(Finish::plaster, c.main);
    const auto flat = lying_flat(kit);
    kit.slab(cloth,
             mirrored({{0, 0.33F}, {0.16F, 0.33F}, {0.205F, 0.12F}, {0.225F, -0.33F}, {0.07F, -0.34F}, {0, 0.08F}}),
             kFolded, 0.026F, Edge::soft);
    const auto fine = kit.details();
    patch_both_sides(kit, {Finish::plain, c.trim},
                     {{0.235F, -0.275F}, {0.237F, -0.34F}, {0.062F, -0.35F}, {0.054F, -0.285F}});
    patch(kit, cloth.tinted(c.trim, 0.45F), {{0.085F, -0.03F}, {0.17F, -0.02F}, {0.18F, -0.11F}, {0.095F, -0.12F}});
    belt(kit, c, 0.29F, 0.174F);
}

void model_boots(Kit& kit, const PropColours& c) {
    const Paint leather(Finish::plain, c.main);
    for (const float side : kBothSides) {
        const auto boot = kit.at({.at = {side * 0.075F, 0, side * -0.035F}, .yaw = side * 6});
        kit.lathe(leather, {}, {{0.052F, 0.02F}, {0.052F, 0.08F}, {0.047F, 0.13F}, {0.058F, 0.25F}}, 10);
        kit.ball(leather, {0, 0.048F, 0.07F}, {0.054F, 0.046F, 0.105F}, 12);
        kit.box(leather * 0.5F, {0, 0.012F, 0.056F}, {0.104F, 0.026F, 0.226F}, 0.012F);
        kit.lathe({Finish::plain, c.trim}, {}, {{0.055F, 0.21F}, {0.07F, 0.215F}, {0.072F, 0.275F}, {0.054F, 0.28F}},
                  10);
        kit.lathe((leather * 0.4F).shaded(0.5F), {}, {{0.054F, 0.28F}, {0, 0.25F}}, 10);
        const auto fine = kit.details();
        kit.lathe(leather * 0.62F, {}, {{0.054F, 0.1F}, {0.052F, 0.128F}}, 10);
        kit.box({Finish::metal, c.accent}, {-0.05F, 0.114F, 0.008F}, {0.014F, 0.036F, 0.032F}, 0.004F);
    }
}

void model_scarf(Kit& kit, const PropColours& c) {
    const Paint knit(Finish::plaster, c.main);
    const Paint stripe(Finish::plain, c.trim);
    {
        const auto loop = kit.at({.at = {0, 0.03F, -0.14F}, .scale = {1.3F, 0.7F, 0.85F}});
        kit.ring(knit, {}, 0.11F, 0.046F, 16);
    }
    for (const float side : kBothSides) {
        const auto flat = lying_flat(kit, 0.03F + side * 0.008F);
        const auto tail = kit.at({.at = {0.04F, 0.06F, 0}, .roll = side * 17 + 3});
        const float end = -0.28F + side * 0.035F;
        kit.slab(knit * (1 + side * 0.06F), mirrored({{0.042F, 0}, {0.06F, end}}), kFolded * 0.8F, 0.016F, Edge::soft);
        const auto fine = kit.details();
        for (const float y : {end + 0.04F, end + 0.1F}) {
            kit.box(stripe, {0, y, 0}, {0.114F, 0.026F, kFolded * 0.9F}, 0.01F);
        }
        for (const float x : spread(4, -0.044F, 0.044F)) {
            kit.rod({Finish::plain, c.accent}, {x, end + 0.005F, 0}, {x * 1.15F, end - 0.045F, 0}, 0.009F, 4);
        }
    }
    kit.ball(knit, {0.04F, 0.052F, -0.055F}, {0.058F, 0.034F, 0.05F}, 10);
}

}  // namespace

std::vector<Recipe> clothes_recipes() {
    using enum PropShape;
    constexpr Colour kGilt{0xf0c460};
    constexpr IconPose kLaidOut{0, 76};
    return {
        {hat, "hat", model_hat, {{0xe4c078}, {0xc85848}, {0x4a9a8c}}, {-10, 26, 8}},
        {hood, "hood", model_hood, {{0x5a9a60}, {0xb8d890}, kGilt}, {-34, 8}},
        {tunic, "tunic", model_tunic, {{0x4a9a8c}, kCream, kGilt}, kLaidOut},
        {coat, "coat", model_coat, {{0xa86c44}, kCream, kGilt}, kLaidOut},
        {cloak, "cloak", model_cloak, {{0x5a78c0}, {0xd8a860}, kGilt}, kLaidOut},
        {trousers, "trousers", model_trousers, {{0x6878a0}, {0xc8c8d0}, kGilt}, kLaidOut},
        {boots, "boots", model_boots, {{0xa0643c}, {0xe8d0a8}, kGilt}, {56, 16}},
        {scarf, "scarf", model_scarf, {{0xe05848}, kCream, kCream}, {0, 64}},
    };
}

}  // namespace wildseed::props
