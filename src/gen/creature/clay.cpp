#include "gen/creature/clay.hpp"

#include "gen/character/mesh/weights.hpp"

namespace wildseed::beast {

float Lump::distance(glm::vec3 point) const {
    const glm::vec3 along = to - from;
    glm::vec3 apart = point - from;
    apart.x /= slim;
    const float length_squared = glm::dot(along, along) + 1e-9F;
    float t = glm::dot(apart, along) / length_squared;
    // The nearest of the spheres that sweep out the cone lies towards its thick end.
    const float flare = to_radius - from_radius;
    t += glm::length(apart - along * t) * flare /
         std::sqrt(length_squared * std::max(length_squared - flare * flare, 1e-9F));
    t = saturate(t);
    return glm::length(apart - along * t) - mix(from_radius, to_radius, t);
}

Bounds Lump::bounds() const {
    const glm::vec3 stretch(std::max(slim, 1.0F), 1.0F, 1.0F);
    return {glm::min(from - stretch * from_radius, to - stretch * to_radius) - stretch * blend,
            glm::max(from + stretch * from_radius, to + stretch * to_radius) + stretch * blend};
}

float Clay::distance(glm::vec3 point) const {
    point.x = std::abs(point.x);
    float least = 1e3F;
    for (const Lump& lump : lumps) {
        least = melt(least, lump.distance(point), lump.blend);
    }
    return least;
}

glm::vec3 Clay::normal(glm::vec3 point, float reach) const {
    glm::vec3 slope(0.0F, 1e-9F, 0.0F);
    for (int axis = 0; axis < 3; ++axis) {
        glm::vec3 step(0.0F);
        step[axis] = reach;
        slope[axis] += distance(point + step) - distance(point - step);
    }
    return glm::normalize(slope);
}

const Lump& Clay::nearest(glm::vec3 point) const {
    const Lump* best = &lumps.front();
    float least = 1e3F;
    for (const Lump& lump : lumps) {
        if (const float away = lump.distance(point); away < least) {
            least = away;
            best = &lump;
        }
    }
    return *best;
}

void Clay::bind(FigureVertex& vertex) const {
    constexpr float kSoftness = 0.2F;  // In radii of the nearest lump.
    const Lump& under = nearest(vertex.position);
    const float least = under.distance(vertex.position);
    const float soft = kSoftness * std::min(under.from_radius, under.to_radius);
    std::array<float, kJoints> pulls{1e-4F};
    for (const Lump& lump : lumps) {
        // The seam between the halves must not follow either side's legs.
        const float share = lump.limb >= Limb::ear ? ramp(0.0F, lump.from.x * 0.6F + 1e-4F, vertex.position.x) : 1.0F;
        float& pull = pulls[joint_of(lump.limb)];
        pull = std::max(pull, share * exponential((least - lump.distance(vertex.position)) / soft));
    }
    const float faint = *std::ranges::max_element(pulls) * 0.03F;
    person::Weights weights;
    for (int joint = 0; joint < kJoints; ++joint) {
        weights.add(joint, pulls[joint] - faint);
    }
    weights.bind(vertex);
}

}  // namespace wildseed::beast
