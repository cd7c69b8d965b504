#include "gen/flora/fronds.hpp"

#include <algorithm>

#include "gen/flora/geometry.hpp"
#include "gen/flora/leaf_mesh.hpp"

namespace wildseed::flora {
namespace {

constexpr MeshSize kRibbonSize{2 * (Frond::kSegments + 1), 2 * Frond::kSegments};
constexpr int kFewestTeeth = 5;
constexpr int kSmallestBlade = 4;

/// A place on a frond's spine.
struct Node {
    Vertex vertex;
    glm::vec3 forward;
};

Node node_at(const Skeleton& skeleton, const Frond& frond, float t) {
    const float place = t * Frond::kSegments;
    const int i = std::min(static_cast<int>(place), Frond::kSegments - 1);
    const glm::vec3 step = frond.spine[i + 1] - frond.spine[i];
    const glm::vec3 position = frond.spine[i] + step * (place - static_cast<float>(i));
    const glm::vec3 forward = step * (Frond::kSegments / frond.length);
    // Bent up and outwards, so that the rosette is lit as one dome.
    const glm::vec3 outward = (position - frond.spine[0]) / frond.length;
    return {{.position = position,
             .normal = pack_direction(unit(glm::cross(frond.side, forward) * 0.35F + outward * 0.7F + kUp * 0.6F)),
             .occlusion = to_byte(frond.occlusion * mix(0.3F, 1.0F, ramp(0.0F, 0.7F, t))),
             .axis = {0, 127, 0},
             .surface = Surface::leaf,
             .uv = {0.0F, 0.0F},
             .tone = to_byte(frond.tone * 0.6F + t * 0.4F),
             .leaf_tone = 128,
             .sway = skeleton.sway_at(position)},
            forward};
}

/// From stalk to tip of the leaflet at `u`, 0 to 1 along the leafy part, on the `hand` side (1 or -1).
glm::vec3 leaflet(const TreeProfile& profile, const Frond& frond, const Node& node, float u, float hand) {
    const float envelope = 2.2F * std::sqrt(u + 0.04F) * (1.0F - u) + 0.12F;
    const glm::vec3 direction = frond.side * hand + node.forward * mix(0.2F, 0.9F, u * u) - kUp * profile.leaves.droop;
    return unit(direction) * (frond.length * profile.fronds.width * envelope);
}

void write_ribbon(const Skeleton& skeleton, const Frond& frond, MeshWriter& writer) {
    for (int i = 0; i <= Frond::kSegments; ++i) {
        const float t = ratio(i, Frond::kSegments);
        const Node node = node_at(skeleton, frond, t);
        const std::uint32_t at = writer.next();
        for (const float hand : {1.0F, -1.0F}) {
            Vertex& vertex = writer.add(node.vertex);
            vertex.position += frond.side * (hand * frond.length * mix(0.009F, 0.002F, t));
            vertex.uv = {0.0F, t};
        }
        if (i > 0) {
            writer.triangle(at - 2, at, at - 1);
            writer.triangle(at - 1, at, at + 1);
        }
    }
}

void write_leaflets(const TreeProfile& profile, const Skeleton& skeleton, const Frond& frond, const FrondPlan& plan,
                    const LeafOutline& outline, MeshWriter& writer) {
    write_ribbon(skeleton, frond, writer);
    const float widening = ratio(profile.fronds.pairs, plan.pairs);
    for (int i = 0; i < plan.pairs; ++i) {
        const float u = ratio(i, plan.pairs - 1);
        const Node node = node_at(skeleton, frond, mix(profile.fronds.stalk, 1.0F, u));
        for (const float hand : {1.0F, -1.0F}) {
            Leaf leaf{node.vertex, leaflet(profile, frond, node, u, hand)};
            // Short leaflets are stubbier, so that the frond has no gaps at its tip.
            const float breadth = mix(glm::length(leaf.along), frond.length * profile.fronds.width, 0.45F);
            leaf.across = unit(node.forward -
                               leaf.along * (glm::dot(node.forward, leaf.along) / glm::dot(leaf.along, leaf.along))) *
                          (hand * breadth * widening);
            leaf.stalk.leaf_tone = to_byte(0.3F + 0.4F * fraction(static_cast<float>(i) * 0.618F + hand * 0.2F + 1.0F));
            write_leaf(leaf, outline, glm::vec3(0.0F), writer);
        }
    }
}

/// Teeth and blades share their vertices: a point on the spine, then a leaflet's tip on each side, and so on.
void write_outline(const TreeProfile& profile, const Skeleton& skeleton, const Frond& frond, const FrondPlan& plan,
                   MeshWriter& writer) {
    const bool blade = plan.shape == FrondPlan::Shape::blade;
    writer.add(node_at(skeleton, frond, 0.0F).vertex);
    std::uint32_t before = writer.next() - 1;
    for (int i = 0; i < plan.pairs; ++i) {
        const float u = blade ? ratio(i + 1, plan.pairs + 1) * 0.85F : ratio(i + 1, plan.pairs);
        const Node node = node_at(skeleton, frond, mix(profile.fronds.stalk, 1.0F, u));
        const std::uint32_t at = writer.next();
        writer.add(node.vertex).uv = {0.0F, u};
        for (const float hand : {1.0F, -1.0F}) {
            Vertex& tip = writer.add(node.vertex);
            // A blade has no gaps, so it is narrower.
            tip.position += leaflet(profile, frond, node, blade ? u : u - 0.5F / static_cast<float>(plan.pairs), hand) *
                            (blade ? 0.8F : 1.0F);
            tip.uv = {1.0F, u};
        }
        writer.triangle(before, at + 1, at);
        writer.triangle(before, at, at + 2);
        if (blade && i > 0) {
            writer.triangle(before, before + 1, at + 1);
            writer.triangle(before, at + 2, before + 2);
        }
        before = at;
    }
    if (blade) {
        const std::uint32_t tip = writer.next();
        writer.add(node_at(skeleton, frond, 1.0F).vertex).uv = {0.0F, 1.0F};
        writer.triangle(before, before + 1, tip);
        writer.triangle(before, tip, before + 2);
    }
}

}  // namespace

void grow_fronds(const TreeProfile& profile, Rng& rng, Skeleton& skeleton) {
    const FrondProfile& shape = profile.fronds;
    const auto twigs = static_cast<int>(skeleton.twigs.size());
    const int count = std::clamp(profile.triangle_budget / kSmallestBlade / twigs, 1, profile.foliage.count);
    const float phase = rng.range(0.0F, kTau);
    for (int i = 0; i < count; ++i) {
        for (const Twig& twig : skeleton.twigs) {
            const float age = (static_cast<float>(i) + rng.unit()) / static_cast<float>(count);
            const float turn = fraction(static_cast<float>(i) * kGoldenAngle / kTau) * kTau;
            const glm::vec3 outward = level_direction(phase + turn + rng.range(-0.25F, 0.25F));
            const float arch = shape.arch * kRadiansPerDegree * rng.range(0.8F, 1.2F);
            Frond frond{.side = glm::cross(outward, kUp),
                        .length = profile.foliage.radius * twig.scale * rng.range(0.8F, 1.1F),
                        .tone = mix(1.0F - age, rng.unit(), 0.4F),
                        .occlusion = mix(1.0F, 0.7F, age)};
            frond.spine[0] = skeleton.rings[twig.last_ring].centre;
            for (int k = 0; k < Frond::kSegments; ++k) {
                const float t = ratio(k, Frond::kSegments - 1);
                const float pitch =
                    mix(shape.steepest, shape.lowest, age) * kRadiansPerDegree - arch * t * mix(0.6F, 1.0F, t);
                const glm::vec3 direction = outward * cosine(pitch) + kUp * sine(pitch);
                frond.spine[k + 1] = frond.spine[k] + direction * (frond.length / Frond::kSegments);
            }
            skeleton.fronds.push_back(frond);
        }
    }
}

FrondPlan plan_fronds(const TreeProfile& profile, const Skeleton& skeleton, int triangles) {
    const int fronds = std::min(static_cast<int>(skeleton.fronds.size()), triangles / kSmallestBlade);
    if (fronds == 0) {
        return {};
    }
    const int each = triangles / fronds;
    const int pairs = profile.fronds.pairs;
    const int diamond_pairs = (each - kRibbonSize.triangles) / 4;
    if (diamond_pairs >= std::max(pairs * 3 / 4, 2)) {
        const int kept = std::min(pairs, diamond_pairs);
        const int segments = std::min(diamond_pairs / kept, profile.leaves.segments);
        return {FrondPlan::Shape::leaflets, fronds, kept, segments,
                (kRibbonSize + leaf_size(segments) * 2 * kept) * fronds};
    }
    if (each >= 2 * kFewestTeeth) {
        const int teeth = std::min(pairs, each / 2);
        return {FrondPlan::Shape::teeth, fronds, teeth, 0, MeshSize{1 + 3 * teeth, 2 * teeth} * fronds};
    }
    const int rows = each / kSmallestBlade;
    return {FrondPlan::Shape::blade, fronds, rows, 0, MeshSize{2 + 3 * rows, 4 * rows} * fronds};
}

MeshWriter write_fronds(const TreeProfile& profile, const Skeleton& skeleton, const FrondPlan& plan,
                        MeshWriter writer) {
    const LeafOutline outline = tessellate_leaf(profile.leaves.outline, plan.segments);
    for (const Frond& frond : std::span{skeleton.fronds}.first(plan.fronds)) {
        if (plan.shape == FrondPlan::Shape::leaflets) {
            write_leaflets(profile, skeleton, frond, plan, outline, writer);
        } else {
            write_outline(profile, skeleton, frond, plan, writer);
        }
    }
    return writer;
}

}  // namespace wildseed::flora
