#include "client/prop_display.hpp"

#include "gen/props/props.hpp"

namespace wildseed {
namespace {

constexpr float kLeastGlowOfLamp = 2.0F;
constexpr float kLampSpacing = 1.2F;
constexpr float kLampReach = 2.6F;
constexpr glm::vec3 kLampLight{1.0F, 0.55F, 0.22F};
constexpr float kFoundationShown = 0.8F;

float lift_of(const PropProfile& profile, const Prop& prop) {
    const PropShape shape = profile.shape;
    if (shape == PropShape::foundation) {
        return kFoundationShown * profile.size;
    }
    const bool is_bedded = (shape >= PropShape::pack && shape <= PropShape::cottage) || shape == PropShape::lone_door;
    return !is_bedded || shape == PropShape::floor || shape == PropShape::roof ? -prop.low.y : 0.0F;
}

/// One in the middle of each knot of bright vertices.
std::vector<Lamp> lamps_of(const Fixture& fixture) {
    std::vector<glm::vec4> sums;
    for (const PropVertex& vertex : fixture.prop->coarse.vertices) {
        if (vertex.glow >= kLeastGlowOfLamp) {
            const auto knot = std::ranges::find_if(sums, [&](const glm::vec4& sum) {
                return glm::distance(glm::vec3(sum) / sum.w, vertex.position) < kLampSpacing;
            });
            (knot != sums.end() ? *knot : sums.emplace_back(0.0F)) += glm::vec4(vertex.position, 1.0F);
        }
    }
    std::vector<Lamp> lamps;
    lamps.reserve(sums.size());
    for (const glm::vec4& sum : sums) {
        lamps.push_back({fixture.position + glm::dvec3(sum / sum.w), kLampReach, kLampLight});
    }
    return lamps;
}

}  // namespace

PropDisplay display_prop(const PropProfile& profile, Seed seed) {
    const auto prop = std::make_shared<const Prop>(make_prop(profile, seed));
    const glm::vec3 lift = kUp * lift_of(profile, *prop);
    const Fixture fixture{prop, lift};
    glm::vec3 low = prop->low + lift;
    low.y = std::max(low.y, 0.0F);
    const glm::vec3 high = prop->high + lift;
    return {fixture, lamps_of(fixture), (low + high) / 2.0F, glm::distance(low, high) / 2.0F};
}

}  // namespace wildseed
