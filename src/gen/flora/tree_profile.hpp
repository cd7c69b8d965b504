#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "core/model.hpp"

// Lengths are metres and angles degrees. Each field's help and limits are in tree_profile.cpp.
namespace wildseed {

struct TrunkProfile {
    enum class Tip : std::uint8_t { cone, dome, broken };

    float length = 4.5F;
    float radius = 0.4F;
    float taper = 0.36F;
    float flare = 0.5F;
    int ribs = 5;
    float fluting = 0.0F;
    float curl = 0.11F;
    float lean = 0.0F;
    float spiral = 0.0F;
    float spiral_turns = 1.5F;
    int stems = 1;
    float stem_spacing = 0.2F;
    float stem_splay = 25.0F;
    float stem_size = 0.8F;
    Tip tip = Tip::cone;
    bool fallen = false;
    bool flesh = false;
    bool solid = true;

    void declare(Fields& fields);
};

struct BranchProfile {
    enum class Pattern : std::uint8_t { fractal, whorls };

    Pattern pattern = Pattern::fractal;
    int depth = 3;
    int on_trunk = 4;
    int on_limb = 2;
    float start = 0.68F;
    float end = 1.0F;
    float spread = 48.0F;
    float reach = 0.72F;
    float leader = 0.72F;
    float shrink = 0.72F;
    float thickness = 0.64F;
    float twig_thickness = 0.64F;
    float taper = 0.36F;
    float curl = 0.2F;
    float gnarl = 0.07F;
    float lift = 0.03F;
    float gravity = 0.0F;
    float coil = 0.0F;
    float least_rise = 0.4F;
    float ceiling = 0.0F;
    float whorl_gap = 1.75F;
    std::vector<glm::vec2> crown{{0.0F, 1.0F}, {1.0F, 1.0F}};

    void declare(Fields& fields);
};

struct FoliageProfile {
    enum class Style : std::uint8_t { none, clumps, sprays, moss, fronds, caps };

    Style style = Style::clumps;
    float radius = 1.2F;
    float flatness = 0.62F;
    int count = 54;
    float card_size = 0.46F;
    float thinning = 0.375F;
    float tip_tone = 0.0F;
    int strands = 0;
    float strand_length = 3.0F;

    void declare(Fields& fields);
};

struct LeafProfile {
    std::vector<glm::vec2> outline{{0.42F, 0.12F}, {0.26F, 0.68F}};
    int count = 900;
    float length = 0.22F;
    int segments = 3;
    float droop = 0.45F;

    void declare(Fields& fields);
};

struct CardProfile {
    enum class Pattern : std::uint8_t { cluster, needles, strands };

    Pattern pattern = Pattern::cluster;
    int count = 46;
    float leaf_size = 0.3F;
    int leaflets = 1;
    float fan = 360.0F;

    void declare(Fields& fields);
};

struct FrondProfile {
    float width = 0.2F;
    int pairs = 18;
    float stalk = 0.15F;
    float steepest = 75.0F;
    float lowest = 35.0F;
    float arch = 80.0F;

    void declare(Fields& fields);
};

/// A kind of plant, from a toadstool to a giant tree. The defaults grow an oak.
struct TreeProfile {
    static constexpr std::string_view kKind = "tree";

    int triangle_budget = 14000;
    int middle_budget = 4000;
    int far_budget = 700;
    float bark_share = 0.24F;
    float variation = 0.12F;
    float flexibility = 1.0F;
    TrunkProfile trunk;
    BranchProfile branches;
    FoliageProfile foliage;
    LeafProfile leaves;
    CardProfile card;
    FrondProfile fronds;
    Material material;

    void declare(Fields& fields);

    /// The most triangles in a level of detail. No level has more than a finer one.
    [[nodiscard]] int budget(int level) const;
};

}  // namespace wildseed
