#include "gen/flora/caps.hpp"

#include <algorithm>

#include "gen/flora/geometry.hpp"
#include "gen/flora/tube.hpp"

namespace wildseed::flora {
namespace {

constexpr int kGills = 16;
constexpr int kDomeRings = 9;
/// The top of the cap stands this far above the end of its stem, as a share of its height.
constexpr float kFlesh = 0.45F;
constexpr int kTrianglesPerSpot = 12;

struct Cap {
    Ring stem;
    float radius;
    float height;

    /// (outwards, upwards) from the end of the stem, for `t` from 0 at the rim to 1 at the top.
    [[nodiscard]] glm::vec2 dome(float t) const {
        const float angle = t * kPi / 2.0F;
        const float bell = mix(sine(angle), t, 0.3F);
        return {t < 1.0F ? radius * cosine(angle) : 0.0F, height * (bell - 1.0F + kFlesh)};
    }

    [[nodiscard]] Ring ring(glm::vec2 point, float occlusion, float paleness) const {
        return {.centre = stem.centre + stem.direction * point.y,
                .radius = point.x,
                .direction = stem.direction,
                .occlusion = occlusion,
                .paleness = paleness};
    }
};

void add_cap(const Cap& cap, const Tube& tube, Skeleton& skeleton) {
    const glm::vec2 rim = cap.dome(0.0F);
    std::vector<Ring> rings{cap.ring({0.0F, -0.1F * cap.height}, 0.4F, 0.7F)};
    for (const glm::vec2 gill : {glm::vec2(0.3F, 0.72F), glm::vec2(0.62F, 0.5F), glm::vec2(0.9F, 0.0F)}) {
        rings.push_back(cap.ring({rim.x * gill.x, rim.y * (1.0F - gill.y)}, mix(0.5F, 1.0F, gill.x), 0.7F));
        rings.back().rib_paleness = 0.45F;
        rings.back().jag = cap.height * 0.04F;
        rings.back().ribs = 0.012F;
    }
    rings.push_back(cap.ring({rim.x * 0.96F, rim.y - cap.height * 0.07F}, 1.0F, 0.9F));
    rings.back().ribs = 0.012F;
    for (int i = 0; i <= kDomeRings; ++i) {
        const float t = ratio(i, kDomeRings);
        rings.push_back(cap.ring(cap.dome(t), 1.0F, 0.45F * square(1.0F - t) * (1.0F - t)));
        rings.back().ribs = 0.012F * square(1.0F - t);
    }
    add_tube(skeleton, tube, rings);
}

/// A spot is a low pale dome, sunk into the cap.
void add_spot(const Cap& cap, float t, float azimuth, float size, Tube tube, Skeleton& skeleton) {
    const glm::vec2 point = cap.dome(t);
    const glm::vec2 tangent = cap.dome(t + 0.01F) - point;
    const glm::vec3 outward = tilted(cap.stem.direction, kPi / 2.0F, azimuth);
    const glm::vec3 normal = unit(outward * tangent.y - cap.stem.direction * tangent.x);
    const glm::vec3 centre = cap.stem.centre + outward * point.x + cap.stem.direction * point.y;
    const auto ring = [&](float radius, float height) {
        return Ring{.centre = centre + normal * (size * height),
                    .radius = size * radius,
                    .direction = normal,
                    .paleness = 1.0F};
    };
    tube.ribs = 0;
    tube.tone = 1.0F;
    tube.importance = std::min(tube.importance, size * 0.5F);
    add_tube(skeleton, tube, std::array{ring(1.15F, -0.3F), ring(0.75F, 0.14F), ring(0.0F, 0.3F)});
}

}  // namespace

void grow_caps(const TreeProfile& profile, Rng& rng, Skeleton& skeleton) {
    const FoliageProfile& foliage = profile.foliage;
    const auto caps = static_cast<int>(skeleton.twigs.size());
    const int most_spots = std::min(foliage.count, profile.triangle_budget / kTrianglesPerSpot / caps);
    const float thickest = skeleton.rings[skeleton.twigs.front().last_ring].radius;
    for (const Twig& twig : skeleton.twigs) {
        Cap cap{skeleton.rings[twig.last_ring]};
        const float scale = thickest > 0.0F ? std::clamp(cap.stem.radius / thickest, 0.1F, 1.0F) : twig.scale;
        cap.stem.direction = unit(cap.stem.direction + kUp * 0.6F);
        cap.radius = foliage.radius * scale * rng.range(0.88F, 1.12F);
        // Young caps are still closed, and so taller.
        cap.height = cap.radius * foliage.flatness * mix(1.45F, 1.0F, scale) * rng.range(0.8F, 1.2F);
        const Tube tube{Surface::flesh, kGills, rng.unit(), std::min(twig.importance, cap.radius)};
        add_cap(cap, tube, skeleton);

        const auto spots = static_cast<int>(static_cast<float>(most_spots) * scale);
        for (int i = 0; i < spots; ++i) {
            const float t = mix(0.9F, 0.1F, std::sqrt((static_cast<float>(i) + 0.3F) / static_cast<float>(spots)));
            const float azimuth = golden_turn(i) + rng.range(-0.2F, 0.2F);
            const float size = cap.radius * rng.range(0.2F, 0.5F) / std::sqrt(static_cast<float>(spots + 4));
            add_spot(cap, t, azimuth, size, tube, skeleton);
        }
    }
}

}  // namespace wildseed::flora
