#include "gen/flora/tree_mesh.hpp"

#include <algorithm>

#include "gen/flora/frond_mesh.hpp"
#include "gen/flora/geometry.hpp"
#include "gen/flora/leaf_mesh.hpp"
#include "gen/flora/tube_mesh.hpp"

namespace wildseed::flora {
namespace {

constexpr MeshSize kCardSize{4, 2};
/// A card that grows by a metre retreats by this much. Its ragged edge adds little to the silhouette.
constexpr float kRetreat = 0.5F;
constexpr float kLargestCard = 2.55F;
constexpr float kLeafFold = 0.25F;

/// `base` to a power from 0 to 1, in steps of 1/64, by square roots alone.
float fractional_power(float base, float exponent) {
    float result = 1.0F;
    const auto steps = static_cast<unsigned>(exponent * 64.0F);
    for (unsigned bit = 32; bit > 0; bit /= 2) {
        base = std::sqrt(base);
        result *= (steps & bit) != 0 ? base : 1.0F;
    }
    return result;
}

MeshWriter write_cards(std::span<const Sprig> sprigs, float growth, MeshWriter writer) {
    const float breadth = ramp(1.0F, 2.4F, growth);
    for (const Sprig& sprig : sprigs) {
        const float size = std::min(sprig.size * growth, kLargestCard);
        const glm::vec3 position =
            sprig.corner.position + sprig.inward * std::min((size - sprig.size) * kRetreat, sprig.depth);
        const auto centimetres = static_cast<std::uint8_t>(std::max(size * 100.0F, 1.0F));

        const auto [x, y, z] = pack_direction(sprig.normal + (sprig.broad_normal - sprig.normal) * breadth);
        const auto occlusion = static_cast<std::uint8_t>(mix(sprig.occlusion, sprig.broad_occlusion, breadth) * 255.0F);
        const std::uint32_t first = writer.next();
        for (const glm::vec2 uv : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(1, 1)}) {
            Vertex& corner = writer.add(sprig.corner);
            corner.position = position;
            // Byte by byte: copying the array whole goes through the stack, and stalls.
            corner.normal[0] = x;
            corner.normal[1] = y;
            corner.normal[2] = z;
            corner.occlusion = occlusion;
            corner.uv = uv;
            corner.card_size = centimetres;
        }
        writer.triangle(first, first + 1, first + 2);
        writer.triangle(first + 1, first + 3, first + 2);
    }
    return writer;
}

MeshWriter write_leaves(const LeafProfile& profile, std::span<const Leaf> leaves, MeshWriter writer) {
    if (leaves.empty()) {
        return writer;
    }
    const LeafOutline outline = tessellate_leaf(profile.outline, profile.segments);
    const float fold = kLeafFold / profile.length;
    for (const Leaf& leaf : leaves) {
        write_leaf(leaf, outline, glm::cross(leaf.across, leaf.along) * fold, writer);
    }
    return writer;
}

}  // namespace

void mesh_tree(const TreeProfile& profile, const Skeleton& skeleton, int level, Mesh& mesh) {
    const int budget = profile.budget(level);
    const bool leafy = !skeleton.sprigs.empty() || !skeleton.fronds.empty();
    const TubePlan tubes =
        plan_tubes(skeleton, leafy ? static_cast<int>(static_cast<float>(budget) * profile.bark_share) : budget);
    int spare = budget - tubes.size.triangles;

    // Cards give the crown its mass, so loose leaves get at most half.
    const MeshSize leaf = leaf_size(profile.leaves.segments);
    const int leaves = level == 0 ? std::min(static_cast<int>(skeleton.leaves.size()), spare / 2 / leaf.triangles) : 0;
    spare -= leaves * leaf.triangles;
    const int cards = std::min(static_cast<int>(skeleton.sprigs.size()), spare / kCardSize.triangles);
    const float growth = fractional_power(ratio(skeleton.sprigs.size(), std::max(cards, 1)), profile.foliage.thinning);
    const FrondPlan fronds = plan_fronds(profile.leaves, skeleton, spare);

    MeshWriter writer(mesh, tubes.size + kCardSize * cards + leaf * leaves + fronds.size);
    writer = write_tubes(skeleton, tubes, writer);
    writer = write_cards(std::span{skeleton.sprigs}.first(cards), growth, writer);
    writer = write_leaves(profile.leaves, std::span{skeleton.leaves}.first(leaves), writer);
    write_fronds(profile.leaves, skeleton, fronds, writer);
}

}  // namespace wildseed::flora
