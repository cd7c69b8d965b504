#include "gen/flora/fronds.hpp"

#include <algorithm>

#include "gen/flora/geometry.hpp"

namespace wildseed::flora {
namespace {

/// No more fronds are grown than the budget could draw at this many triangles each.
constexpr int kTrianglesPerFrond = 16;

struct Arch {
    std::array<glm::vec3, Frond::kSegments + 1> spine{};
    glm::vec3 side;
    float length;
    float tone;
    float occlusion;
};

/// A place on a frond's spine.
struct Node {
    Vertex vertex;
    glm::vec3 forward;
};

Node node_at(const Skeleton& skeleton, const Arch& arch, float t) {
    const float place = t * Frond::kSegments;
    const int i = std::min(static_cast<int>(place), Frond::kSegments - 1);
    const glm::vec3 step = arch.spine[i + 1] - arch.spine[i];
    const glm::vec3 position = arch.spine[i] + step * (place - static_cast<float>(i));
    const glm::vec3 forward = step * (Frond::kSegments / arch.length);
    // Bent up and outwards, so that the rosette is lit as one dome.
    const glm::vec3 outward = (position - arch.spine[0]) / arch.length;
    return {{.position = position,
             .normal = pack_direction(unit(glm::cross(arch.side, forward) * 0.3F + outward * 0.9F + kUp * 0.25F)),
             .occlusion = to_byte(arch.occlusion * mix(0.1F, 1.0F, ramp(0.1F, 0.85F, t))),
             .axis = {0, 127, 0},
             .surface = Surface::leaf,
             .uv = {0.0F, 0.0F},
             .tone = to_byte(arch.tone * 0.6F + t * 0.4F),
             .leaf_tone = 128,
             .sway = skeleton.sway_at(position)},
            forward};
}

void add_frond(const TreeProfile& profile, const Arch& arch, int pairs, Rng& rng, Skeleton& skeleton) {
    Frond frond{.side = arch.side * (arch.length * 0.009F)};
    for (int i = 0; i <= Frond::kSegments; ++i) {
        frond.spine[i] = node_at(skeleton, arch, ratio(i, Frond::kSegments)).vertex;
    }
    skeleton.fronds.push_back(frond);

    const float longest = arch.length * profile.fronds.width;
    for (int i = 0; i < pairs; ++i) {
        const float u = ratio(i, pairs - 1);
        const Node node = node_at(skeleton, arch, mix(profile.fronds.stalk, 1.0F, u));
        const float length = longest * (2.2F * std::sqrt(u + 0.04F) * (1.0F - u) + 0.12F);
        // Short leaflets are stubbier, so that the frond has no gaps at its tip.
        const float breadth = mix(length, longest, 0.45F) * ratio(profile.fronds.pairs, pairs);
        for (const float hand : {1.0F, -1.0F}) {
            const float hang = profile.leaves.droop * rng.range(0.75F, 1.25F);
            const glm::vec3 along = unit(arch.side * hand + node.forward * mix(0.2F, 0.9F, u * u) - kUp * hang);
            const glm::vec3 side = unit(node.forward - along * glm::dot(node.forward, along));
            Leaf leaflet{node.vertex, along * length, side * (hand * breadth)};
            // The two rows face a little apart, so that one catches more light than the other.
            leaflet.stalk.normal = pack_direction(unit(unpack_direction(node.vertex.normal) + along * 0.4F));
            leaflet.stalk.leaf_tone = to_byte(rng.range(0.15F, 0.85F));
            skeleton.leaflets.push_back(leaflet);
        }
    }
}

}  // namespace

void grow_fronds(const TreeProfile& profile, Rng& rng, Skeleton& skeleton) {
    const FrondProfile& shape = profile.fronds;
    const auto twigs = static_cast<int>(skeleton.twigs.size());
    const int count = std::clamp(profile.triangle_budget / kTrianglesPerFrond / twigs, 1, profile.foliage.count);
    const int pairs = std::clamp(profile.triangle_budget / (2 * count * twigs), 4, shape.pairs);
    skeleton.leaflets.reserve(static_cast<std::size_t>(count) * twigs * pairs * 2);
    const float phase = rng.range(0.0F, kTau);
    for (int i = 0; i < count; ++i) {
        for (const Twig& twig : skeleton.twigs) {
            const float age = (static_cast<float>(i) + rng.unit()) / static_cast<float>(count);
            const glm::vec3 outward = level_direction(phase + golden_turn(i) + rng.range(-0.25F, 0.25F));
            const float start = mix(shape.steepest, shape.lowest, age);
            const float bend = shape.arch * rng.range(0.8F, 1.2F);
            Arch arch{.side = glm::cross(outward, kUp),
                      .length = profile.foliage.radius * twig.scale * rng.range(0.8F, 1.1F),
                      .tone = mix(1.0F - age, rng.unit(), 0.4F),
                      .occlusion = mix(1.0F, 0.7F, age)};
            arch.spine[0] = skeleton.rings[twig.last_ring].centre;
            for (int k = 0; k < Frond::kSegments; ++k) {
                const float t = ratio(k, Frond::kSegments - 1);
                const float pitch = (start - bend * t * mix(0.6F, 1.0F, t)) * kRadiansPerDegree;
                const glm::vec3 direction = outward * cosine(pitch) + kUp * sine(pitch);
                arch.spine[k + 1] = arch.spine[k] + direction * (arch.length / Frond::kSegments);
            }
            add_frond(profile, arch, pairs, rng, skeleton);
        }
    }
}

}  // namespace wildseed::flora
