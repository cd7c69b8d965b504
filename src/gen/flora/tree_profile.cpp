#include "gen/flora/tree_profile.hpp"

#include <algorithm>
#include <array>

#include "core/heredity.hpp"

namespace wildseed {
namespace {

constexpr int kMostTriangles = 500000;

void declare_colours(Fields& f, Material& material) {
    f.colour("leaf_dark", material.leaf[0], "Leaves and flesh, at the dark end of their range");
    f.colour("leaf", material.leaf[1], "Leaves and flesh, in the middle of their range");
    f.colour("leaf_light", material.leaf[2], "Leaves and flesh, at the light end of their range");
    f.colour("bark", material.bark, "Trunk and branches");
    f.colour("glow", material.glow, "Light that leaves and flesh give off at night");
    f.number("petal", material.petal, {0.0F, 1.0F}, "0 shades blue, as leaves do; 1 shades rose, as blossom does");
    f.number("bark_bands", material.bark_bands, {0.0F, 1.0F}, "Dark marks across the bark");
    f.number("moss", material.moss, {0.0F, 1.0F}, "Green on the roots");
}

}  // namespace

void TrunkProfile::declare(Fields& f) {
    static constexpr std::array<Fields::Text, 3> kTips{"cone", "dome", "broken"};
    f.number("length", length, {0.02F, 80.0F},
             "Metres to its last branch. Branches grow with it, and thin the crown unless foliage.radius does too");
    f.number("radius", radius, {0.003F, 5.0F}, "Metres, above the roots");
    f.number("taper", taper, {0.0F, 0.97F}, "Share of the radius lost along the trunk");
    f.number("flare", flare, {0.0F, 2.0F}, "Swelling of the roots, as a share of the radius");
    f.integer("ribs", ribs, {3, 16}, "Buttress roots, and flutes");
    f.number("fluting", fluting, {0.0F, 0.3F}, "Depth of the ribs all along trunk and branches");
    f.number("curl", curl, {0.0F, 0.4F}, "Strength of the trunk's S-bend");
    f.number("lean", lean, {0.0F, 45.0F}, "Degrees from upright");
    f.number("spiral", spiral, {0.0F, 4.0F}, "Radius of a corkscrew that the trunk follows, in metres");
    f.number("spiral_turns", spiral_turns, {0.25F, 4.0F}, "Turns of that corkscrew");
    f.integer("stems", stems, {1, 12}, "Trunks; the others stand round the first");
    f.number("stem_spacing", stem_spacing, {0.0F, 10.0F}, "Metres from the first trunk to the others");
    f.number("stem_splay", stem_splay, {0.0F, 75.0F}, "Degrees that the others lean outwards");
    f.number("stem_size", stem_size, {0.1F, 1.0F}, "Size of the others, as a share of the first");
    f.choice("tip", tip, kTips, "How trunk and branches end");
    f.flag("fallen", fallen, "The trunk lies along X");
    f.flag("flesh", flesh, "Trunk and branches are soft and take the leaf colours");
    f.flag("solid", solid, "Bodies bump into the trunk");
    keep_fixed(f, {"fallen", "solid"});
}

void BranchProfile::declare(Fields& f) {
    static constexpr std::array<Fields::Text, 2> kPatterns{"fractal", "whorls"};
    f.choice("pattern", pattern, kPatterns, "Smaller copies of the trunk, or a conifer's rings of boughs");
    f.integer("depth", depth, {0, 7}, "Generations of branches; 0 is a bare trunk");
    f.integer("on_trunk", on_trunk, {0, 60}, "Branches on the trunk, or in the lowest whorl");
    f.integer("on_limb", on_limb, {1, 6}, "Branches on each branch");
    f.number("start", start, {0.05F, 1.0F}, "Where the lowest branch leaves the trunk, as a share of its length");
    f.number("end", end, {0.05F, 1.0F}, "Where the highest does");
    f.number("spread", spread, {5.0F, 110.0F}, "Degrees between a branch and its parent");
    f.number("reach", reach, {0.02F, 3.0F}, "Length of the trunk's branches, as a share of its own");
    f.number("leader", leader, {0.02F, 3.0F}, "Length of the shoot that continues the trunk, likewise");
    f.number("shrink", shrink, {0.2F, 1.0F}, "Length of each later generation, as a share of the one before");
    f.number("thickness", thickness, {0.05F, 0.9F}, "Radius of the trunk's branches, as a share of its own");
    f.number("twig_thickness", twig_thickness, {0.05F, 0.9F},
             "Radius of each later branch, as a share of its parent's");
    f.number("taper", taper, {0.0F, 0.8F}, "Share of the radius lost along a branch");
    f.number("curl", curl, {0.0F, 0.6F}, "Strength of a branch's S-bend");
    f.number("gnarl", gnarl, {0.0F, 0.6F}, "Strength of random kinks");
    f.number("lift", lift, {0.0F, 1.5F}, "Pull towards the sky");
    f.number("gravity", gravity, {0.0F, 1.0F}, "Sag, strongest in the outermost twigs");
    f.number("coil", coil, {0.0F, 2.0F}, "Turns that each twig rolls up by, like a young fern");
    f.number("least_rise", least_rise, {-1.0F, 1.0F}, "Least upward slope of a branch as it leaves the trunk");
    f.number("ceiling", ceiling, {0.0F, 100.0F}, "Height at which branches level out, in metres; 0 for none");
    f.number("whorl_gap", whorl_gap, {0.2F, 5.0F}, "Metres between the lowest whorls");
    f.points("crown", crown, {2, 8}, {0.0F, 2.0F}, "Crown shape: [height from start (0) to end (1), branch length]");
    f.require(std::ranges::is_sorted(crown, {}, [](glm::vec2 point) { return point.x; }), "crown",
              "the heights must rise from one point to the next");
}

void FoliageProfile::declare(Fields& f) {
    static constexpr std::array<Fields::Text, 6> kStyles{"none", "clumps", "sprays", "moss", "fronds", "caps"};
    f.choice("style", style, kStyles, "What grows on the twigs");
    f.number("radius", radius, {0.02F, 12.0F}, "Metres: radius of a clump, moss patch or cap; length of a frond");
    f.number("flatness", flatness, {0.1F, 2.5F}, "Height of a clump or cap over its radius");
    f.integer("count", count, {1, 400}, "Cards in a clump, patch or metre of spray; fronds on a tip; spots on a cap");
    f.number("card_size", card_size, {0.02F, 1.5F}, "Half the width of a card of leaves, in metres");
    f.number("thinning", thinning, {0.0F, 0.5F}, "Where one card stands for n, it grows by n to this power");
    f.number("tip_tone", tip_tone, {0.0F, 1.0F}, "How far tone follows exposure rather than chance, as frost does");
    f.integer("strands", strands, {0, 30}, "Strands of leaves that hang from each clump");
    f.number("strand_length", strand_length, {-20.0F, 20.0F}, "Metres; a negative length hangs upwards");
}

void LeafProfile::declare(Fields& f) {
    f.points("outline", outline, {1, 6}, {-0.5F, 1.5F},
             "Bezier control points [across, along] of half a leaf, between stalk [0, 0] and tip [0, 1]");
    f.require(std::ranges::all_of(outline, [](glm::vec2 point) { return point.x > 0.0F; }), "outline",
              "every point must lie to the right of the midrib");
    f.integer("count", count, {0, 50000}, "Leaves meshed one by one among the cards of the finest level");
    f.number("length", length, {0.01F, 2.0F}, "Of such a leaf, in metres");
    f.integer("segments", segments, {1, 8}, "Triangles in each half of such a leaf, or of a frond's leaflet");
    f.number("droop", droop, {0.0F, 2.0F}, "How strongly leaves and leaflets hang");
}

void CardProfile::declare(Fields& f) {
    static constexpr std::array<Fields::Text, 3> kPatterns{"cluster", "needles", "strands"};
    f.choice("pattern", pattern, kPatterns, "How leaves are laid out on a card");
    f.integer("count", count, {1, 120}, "Leaves in a cluster, or along each of a card's five twigs");
    f.number("leaf_size", leaf_size, {0.05F, 0.6F}, "Length of a leaf, as a share of half the card");
    f.integer("leaflets", leaflets, {1, 9}, "Lobes or petals in each leaf of a cluster");
    f.number("fan", fan, {20.0F, 360.0F}, "Degrees that they fan across; 360 is a flower");
}

void FrondProfile::declare(Fields& f) {
    f.number("width", width, {0.02F, 0.5F}, "Longest leaflet, as a share of the frond's length");
    f.integer("pairs", pairs, {4, 80}, "Pairs of leaflets");
    f.number("stalk", stalk, {0.0F, 0.6F}, "Share of the frond that is bare stalk");
    f.number("steepest", steepest, {-60.0F, 88.0F}, "Degrees above level at which the youngest frond starts");
    f.number("lowest", lowest, {-60.0F, 88.0F}, "The same for the oldest");
    f.number("arch", arch, {0.0F, 160.0F}, "Degrees that a frond bends down by");
}

void TreeProfile::declare(Fields& f) {
    f.integer("triangle_budget", triangle_budget, {40, kMostTriangles}, "Most triangles in the finest level");
    f.integer("middle_budget", middle_budget, {40, kMostTriangles}, "Most triangles in the middle level");
    f.integer("far_budget", far_budget, {40, kMostTriangles}, "Most triangles in the far level");
    keep_fixed(f, {"triangle_budget", "middle_budget", "far_budget"});
    f.number("bark_share", bark_share, {0.02F, 0.9F}, "Share of each budget that a leafy plant may spend on wood");
    f.number("variation", variation, {0.0F, 0.4F}, "How far size and spread differ from seed to seed");
    f.number("flexibility", flexibility, {0.0F, 1.0F}, "How much the wind moves it");
    f.part("trunk", trunk, "The trunk, or trunks");
    f.part("branches", branches, "How it branches");
    f.part("foliage", foliage, "Where the leaves grow");
    f.part("leaves", leaves, "One leaf");
    f.part("card", card, "The picture of many leaves on a card");
    f.part("fronds", fronds, "One frond of a fern or palm");
    f.group("colours", "Colours and markings", [this](Fields& inner) { declare_colours(inner, material); });
}

int TreeProfile::budget(int level) const {
    const std::array budgets{triangle_budget, middle_budget, far_budget};
    return *std::min_element(budgets.begin(), budgets.begin() + level + 1);
}

}  // namespace wildseed
