#include "gen/terrain/kept_ground.hpp"

#include "core/math.hpp"

namespace wildseed {
namespace {

constexpr float kRepairFade = 32.0F;

float lift_nearest(const GroundRepair& repair, glm::dvec2 place) {
    const glm::vec2 local = glm::clamp(place, repair.area.low, repair.area.high) - repair.area.low;
    const glm::ivec2 whole = glm::min(glm::ivec2(local), kKeptChunkMetres - 1);
    const glm::vec2 share = local - glm::vec2(whole);
    const auto along_row = [&](int first) { return mix(repair.lifts[first], repair.lifts[first + 1], share.x); };
    const int first = whole.y * kKeptChunkSide + whole.x;
    return mix(along_row(first), along_row(first + kKeptChunkSide), share.y);
}

float repaired(std::span<const GroundRepair* const> repairs, glm::dvec2 place, float height) {
    float lifts = 0.0F;
    float weights = 0.0F;
    float strongest = 0.0F;
    for (const GroundRepair* repair : repairs) {
        const auto distance = static_cast<float>(repair->area.distance_to(place));
        if (distance == 0.0F) {
            const glm::ivec2 whole = place - repair->area.low;
            return place == glm::floor(place) ? repair->kept[whole.y * kKeptChunkSide + whole.x]
                                              : height + lift_nearest(*repair, place);
        }
        const float fade = ramp(kRepairFade, 0.0F, distance);
        const float weight = fade / (square(distance) + 1e-6F);
        lifts += lift_nearest(*repair, place) * weight;
        weights += weight;
        strongest = std::max(strongest, fade);
    }
    return weights > 0.0F ? height + lifts / weights * strongest : height;
}

}  // namespace

void repair_heights(std::span<const GroundRepair> repairs, const Samples& samples, std::span<float> heights) {
    const Area reach = samples.bounds().grown(kRepairFade + kKeptChunkMetres + 1.0);
    std::vector<const GroundRepair*> near;
    for (const GroundRepair& repair : repairs) {
        if (reach.contains(repair.area.low)) {
            near.push_back(&repair);
        }
    }
    for (std::size_t i = 0; !near.empty() && i < samples.size(); ++i) {
        heights[i] = repaired(near, samples[i], heights[i]);
    }
}

}  // namespace wildseed
