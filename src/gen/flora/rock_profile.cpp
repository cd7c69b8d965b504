#include "gen/flora/rock_profile.hpp"

#include <algorithm>
#include <array>

#include "core/heredity.hpp"

namespace wildseed {

void RockProfile::declare(Fields& f) {
    static constexpr std::array<Fields::Text, 2> kForms{"stone", "isle"};
    constexpr Limits<int> kTriangles{12, 200000};
    f.choice("form", form, kForms, "A stone that sits in the ground, or a floating isle with a lawn");
    f.integer("triangle_budget", triangle_budget, kTriangles, "Most triangles in the finest level");
    f.integer("middle_budget", middle_budget, kTriangles, "Most triangles in the middle level");
    f.integer("far_budget", far_budget, kTriangles, "Most triangles in the far level");
    keep_fixed(f, {"triangle_budget", "middle_budget", "far_budget"});
    f.number("length", length, {0.05F, 50.0F}, "Radius along X in metres: of the uncut stone, or of an isle's lawn");
    f.number("height", height, {0.05F, 50.0F}, "Radius along Y; an isle's lawn rises by a quarter of it");
    f.number("width", width, {0.05F, 50.0F}, "Radius along Z");
    f.number("raise", raise, {-0.3F, 0.6F}, "Height of a stone's centre above the ground, as a share of height");
    f.number("variation", variation, {0.0F, 0.4F}, "How far a stone's proportions differ from seed to seed");
    f.integer("cuts", cuts, {0, 60}, "Planes that cut the sphere");
    f.number("deepest_cut", deepest_cut, {0.45F, 0.85F}, "Nearest that a plane comes to the centre, in radii");
    f.integer("sharpness", sharpness, {2, 6}, "2 is a worn pebble, 6 freshly split");
    f.number("squareness", squareness, {0.0F, 1.0F}, "How far the cuts favour a flat top and upright sides");
    f.number("taper", taper, {-0.5F, 0.7F}, "How much a stone narrows towards its top");
    f.number("lean", lean, {0.0F, 0.5F}, "Tilt of a stone, in radians");
    f.integer("strata", strata, {0, 12}, "Layers that stand out as ledges");
    f.number("strata_depth", strata_depth, {0.0F, 0.25F}, "Depth of the ledges, as a share of the radius");
    f.number("crags", crags, {0.0F, 1.5F}, "Roughness of a stone, or of an isle's underside");
    f.group("colours", "Colours and markings", [this](Fields& inner) {
        inner.colour("cool", material.stone_cool, "The darker layers and the sides");
        inner.colour("warm", material.stone_warm, "The lighter layers and the top");
        inner.number("moss", material.moss, {0.0F, 1.0F}, "Green on top; 1 is a full lawn");
    });
}

int RockProfile::budget(int level) const {
    const std::array budgets{triangle_budget, middle_budget, far_budget};
    return *std::min_element(budgets.begin(), budgets.begin() + level + 1);
}

}  // namespace wildseed
