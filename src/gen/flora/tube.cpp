#include "gen/flora/tube.hpp"

#include <algorithm>
#include <utility>

#include "gen/flora/geometry.hpp"

namespace wildseed::flora {
namespace {

void orient(std::span<Ring> rings) {
    glm::vec3 side = across(rings.front().direction);
    for (std::size_t i = 0; i < rings.size(); ++i) {
        Ring& ring = rings[i];
        side = unit(side - ring.direction * glm::dot(side, ring.direction), across(ring.direction));
        ring.side = side;

        const Ring& before = rings[i > 0 ? i - 1 : 0];
        const Ring& after = rings[std::min(i + 1, rings.size() - 1)];
        const glm::vec3 normal{glm::dot(after.centre - before.centre, ring.direction), before.radius - after.radius, 0};
        ring.normal = unit(normal, {1.0F, 0.0F, 0.0F});
    }
}

/// How far `ring` lies from the straight tube between two others.
float deviation(const Ring& ring, const Ring& from, const Ring& to) {
    const glm::vec4 start{from.centre, from.radius};
    const glm::vec4 chord = glm::vec4(to.centre, to.radius) - start;
    const glm::vec4 offset = glm::vec4(ring.centre, ring.radius) - start;
    const float t = saturate(glm::dot(offset, chord) / std::max(glm::dot(chord, chord), 1e-12F));
    return glm::length(offset - chord * t);
}

/// Douglas and Peucker's simplification, run to the end: each ring records the tolerance at which it would go.
void rank(std::span<Ring> rings) {
    rings.front().importance = kEssential;
    rings.back().importance = kEssential;
    const bool closed = rings.front().radius == 0.0F && rings.back().radius == 0.0F;
    // The ranked rings split the rest into gaps, which are filled from the left.
    for (std::size_t from = 0; from + 1 < rings.size();) {
        std::size_t to = from + 1;
        while (rings[to].importance == 0.0F) {
            ++to;
        }
        if (to == from + 1) {
            from = to;
            continue;
        }
        std::pair worst{1e-9F, from + 1};
        for (std::size_t i = from + 1; i < to; ++i) {
            worst = std::max(worst, {deviation(rings[i], rings[from], rings[to]), i});
        }
        // A tube closed at both ends would vanish without a ring between them.
        const bool needed = closed && to - from + 1 == rings.size();
        rings[worst.second].importance =
            needed ? kEssential : std::min({worst.first, rings[from].importance, rings[to].importance});
    }
}

}  // namespace

void add_tube(Skeleton& skeleton, Tube tube, std::span<const Ring> rings) {
    tube.first_ring = static_cast<std::uint32_t>(skeleton.rings.size());
    tube.ring_count = static_cast<std::uint32_t>(rings.size());
    tube.girth = std::ranges::max(rings, {}, &Ring::radius).radius;
    skeleton.rings.insert(skeleton.rings.end(), rings.begin(), rings.end());
    skeleton.tubes.push_back(tube);

    const auto added = std::span{skeleton.rings}.subspan(tube.first_ring);
    for (Ring& ring : added) {
        ring.importance = 0.0F;
    }
    orient(added);
    rank(added);
}

void pack_rings(Skeleton& skeleton) {
    for (const Tube& tube : skeleton.tubes) {
        for (Ring& ring : std::span{skeleton.rings}.subspan(tube.first_ring, tube.ring_count)) {
            ring.vertex = {.position = ring.centre,
                           .occlusion = to_byte(ring.occlusion),
                           .axis = {0, 127, 0},
                           .surface = tube.surface,
                           .uv = {0.0F, ring.along},
                           .tone = to_byte(tube.tone),
                           .leaf_tone = to_byte(ring.paleness),
                           .sway = skeleton.sway_at(ring.centre)};
        }
    }
}

Ring ring_at(std::span<const Ring> rings, float t) {
    const float along = mix(rings.front().along, rings.back().along, t);
    std::size_t next = 1;
    while (next + 1 < rings.size() && rings[next].along < along) {
        ++next;
    }
    const Ring& to = rings[next];
    Ring ring = rings[next - 1];
    const float amount = saturate((along - ring.along) / std::max(to.along - ring.along, 1e-9F));
    ring.centre += (to.centre - ring.centre) * amount;
    ring.direction = unit(ring.direction + (to.direction - ring.direction) * amount);
    ring.radius = mix(ring.radius, to.radius, amount);
    ring.along = along;
    return ring;
}

}  // namespace wildseed::flora
