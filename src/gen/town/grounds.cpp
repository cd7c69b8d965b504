#include "gen/town/grounds.hpp"

namespace wildseed::town {
namespace {

constexpr float kUnderFloor = 0.05F;
// The ground is drawn and walked between whole metres, so those just outside a wall must keep under its floor too.
constexpr float kFloorMargin = 1.3F;
constexpr float kCutSlope = 0.8F;

constexpr float kUntrodden = 8.0F;
constexpr float kTrodden = 0.2F;
constexpr float kTrackEdge = 0.8F;  // The trail at which grass begins.
constexpr float kPavedVerge = 1.6F;
constexpr float kPavedAtWalls = -0.7F;

/// Negative inside.
float distance_to_outline(const std::vector<glm::vec2>& outline, glm::vec2 place) {
    float furthest = -kUntrodden;
    glm::vec2 last = outline.back();
    for (const glm::vec2 corner : outline) {
        const glm::vec2 normal = glm::normalize(across_of(corner - last));
        furthest = std::max(furthest, glm::dot(place - corner, glm::dot(normal, corner) > 0.0F ? normal : -normal));
        last = corner;
    }
    return furthest;
}

bool is_within(const Plot& plot, glm::vec2 place, float reach) {
    const glm::vec2 offset = glm::abs(place - plot.centre);
    return std::max(offset.x, offset.y) < plot.half.x + plot.half.y + reach;
}

}  // namespace

float Grounds::height(glm::vec2 place) const {
    float sum = lie.height(place);
    float weights = 1.0F;
    for (const Pad& pad : pads) {
        if (is_within(pad.plot, place, kPadFade)) {
            const float nearness = ramp(kPadFade, 0.0F, pad.plot.distance(place));
            const float weight = square(nearness) / (1.001F - nearness);
            sum += pad.level * weight;
            weights += weight;
        }
    }
    float ground = sum / weights;
    for (const Floor& floor : floors) {
        if (is_within(floor.plot, place, kPadFade)) {
            const float beyond = std::max(floor.plot.distance(place) - kFloorMargin, 0.0F);
            ground = std::min(ground, floor.height - kUnderFloor + kCutSlope * beyond);
        }
    }
    return ground;
}

float Grounds::trail(glm::vec2 place) const {
    float paving = paved_square.empty() ? kUntrodden : distance_to_outline(paved_square, place) - kPavedVerge;
    float earth = kUntrodden;
    for (const Way& way : ways) {
        const float outside = way.stretch.distance(place) - way.half_width;
        if (way.paved) {
            paving = std::min(paving, outside - kPavedVerge);
        } else {
            earth = std::min(earth, outside + kTrackEdge);
        }
    }
    for (const Pad& pad : pads) {
        if (pad.bare && is_within(pad.plot, place, kUntrodden)) {
            earth = std::min(earth, pad.plot.distance(place) + kTrackEdge / 2.0F);
        }
    }
    for (const Floor& floor : floors) {
        if (is_within(floor.plot, place, kUntrodden)) {
            paving = std::max(paving, kPavedAtWalls - floor.plot.distance(place));
        }
    }
    return std::min(paving, std::max(earth, kTrodden));
}

}  // namespace wildseed::town
