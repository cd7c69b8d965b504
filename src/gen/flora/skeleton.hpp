#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "core/model.hpp"
#include "core/seed.hpp"
#include "gen/flora/tree_profile.hpp"

namespace wildseed::flora {

/// An importance that no tolerance reaches.
constexpr float kEssential = std::numeric_limits<float>::max();

/// A cross-section of a tube.
struct Ring {
    glm::vec3 centre{0.0F};
    float radius = 0.0F;  ///< 0 closes the tube.
    glm::vec3 direction{0.0F, 1.0F, 0.0F};
    float along = 0.0F;  ///< Metres from the ground, by way of the trunk.
    float ribs = 0.0F;   ///< Depth of the tube's ribs, as a share of the radius.
    float jag = 0.0F;    ///< Length of splinters, in metres.
    float occlusion = 1.0F;
    float paleness = 0.5F;
    float rib_paleness = 0.0F;  ///< Added on the crest of a rib, and taken off in its groove.

    // Derived by `add_tube`.
    glm::vec3 side{0.0F};     ///< Where the first vertex lies; it never twists along the tube.
    glm::vec2 normal{0.0F};   ///< Outwards, and along `direction`.
    float importance = 0.0F;  ///< Metres that the surface moves by if this ring is left out.

    Vertex vertex{};  ///< What all its vertices share; set by `pack_rings`.
};

/// A trunk, a branch with the shoots that continue it, or a mushroom's cap.
struct Tube {
    Surface surface = Surface::bark;
    int ribs = 0;
    float tone = 0.5F;
    float importance = kEssential;  ///< Never above its parent's, so nothing outlasts what carries it.

    // Derived by `add_tube`.
    std::uint32_t first_ring = 0;
    std::uint32_t ring_count = 0;
    float girth = 0.0F;  ///< The radius that decides how many sides it needs.
};

/// A run of rings that bears foliage.
struct Twig {
    std::uint32_t first_ring;
    std::uint32_t last_ring;
    float scale;       ///< Of the stem that it grows on.
    float importance;  ///< Of its tube.
};

/// The place of a card of leaves.
struct Sprig {
    Vertex corner;     ///< All but its normal, occlusion, uv and size.
    glm::vec3 inward;  ///< A card that grows to stand for its neighbours retreats this way, to keep the silhouette.
    float depth;       ///< How far it may retreat.
    float size;
    glm::vec3 normal;
    float occlusion;
    // Those of the crown round about. A large card blends towards them, or one under a clump would be a dark blot.
    glm::vec3 broad_normal;
    float broad_occlusion;
};

struct Leaf {
    Vertex stalk;
    glm::vec3 along;   ///< From stalk to tip.
    glm::vec3 across;  ///< Square to it, and as long.
};

struct Frond {
    static constexpr int kSegments = 8;

    std::array<Vertex, kSegments + 1> spine{};
    glm::vec3 side;  ///< Half the width of the stalk.
};

/// One grown plant, from which every level of detail is meshed.
struct Skeleton {
    std::vector<Ring> rings;
    std::vector<Tube> tubes;
    std::vector<Twig> twigs;
    std::vector<Sprig> sprigs;  ///< Ordered so that any prefix covers the whole crown evenly.
    std::vector<Leaf> leaves;
    std::vector<Frond> fronds;
    std::vector<Leaf> leaflets;  ///< Of each frond in turn, the same number each: right then left, from base to tip.
    float sway_per_square_metre = 0.0F;

    [[nodiscard]] std::span<const Ring> rings_of(const Tube& tube) const {
        return std::span{rings}.subspan(tube.first_ring, tube.ring_count);
    }

    /// Wind weight depends only on position, so parts that touch move together.
    [[nodiscard]] std::uint8_t sway_at(glm::vec3 point) const {
        const float height = point.y > 0.0F ? point.y : 0.0F;
        return to_byte((point.x * point.x + height * height + point.z * point.z) * sway_per_square_metre);
    }
};

/// Time and memory are bounded by the profile's `triangle_budget`.
Skeleton grow_skeleton(const TreeProfile& profile, Seed seed);

}  // namespace wildseed::flora
