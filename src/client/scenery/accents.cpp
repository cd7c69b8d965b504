#include "client/scenery/accents.hpp"

namespace wildseed {
namespace {

constexpr float kSmallestLamp = 25.0F;              // Radius of a glowing tree, in metres.
constexpr glm::vec3 kCapLight{0.01F, 0.15F, 0.1F};  // Shed by glowing plants.
constexpr float kWoodsAdaptation = 0.5F;            // So that a wood at night can still be walked.
constexpr float kSmallestWaterfall = 50.0F;         // Scale of an isle.
constexpr float kFallLength = 2.7F;                 // In the isle's own units.

/// Two points on opposite rims, so that one is nearly always in sight.
std::vector<glm::vec3> rim_spouts(const Model& isle) {
    const auto outward = [](const Vertex& vertex) { return vertex.position.y > -0.02F ? vertex.position.x : 0.0F; };
    const auto [west, east] = std::ranges::minmax(isle.levels[0].vertices, {}, outward);
    return {west.position * 1.02F, east.position * 1.02F};
}

}  // namespace

Accents::Accents(const World& world, std::span<const Model> models) : terrain_(world.terrain()) {
    for (std::uint32_t i = 0; i < models.size(); ++i) {
        const Model& model = models[i];
        traits_.push_back({model.centre, model.radius, model.material.glow.linear(),
                           world.is_isle(i) ? rim_spouts(model) : std::vector<glm::vec3>{}});
    }
}

void Accents::add_weather(Scene& scene) const {
    constexpr double kSpread = 22.0;
    const Samples around = Samples::square(flat(scene.camera.position) - kSpread, kSpread, 3);
    const auto heights = terrain_.heights(around);
    const auto covers = terrain_.cover(around, heights);
    const Sward& sward = covers[4].sward;
    scene.altitude = std::max(static_cast<float>(scene.camera.position.y) - heights[4], 0.0F);

    float forest = 0.0F;
    for (const Cover& cover : covers) {
        forest += cover.forest / static_cast<float>(covers.size());
    }
    const float near_ground = ramp(40.0F, 15.0F, scene.altitude);
    Atmosphere& air = scene.atmosphere;
    air.woods = ramp(0.45F, 1.0F, forest) * near_ground;
    air.petals =
        (ramp(0.8F, 0.95F, sward.flowers) + 0.2F * sward.flowers * air.dusk) * (1.0F - air.night) * near_ground;
    air.ambient += (kCapLight * sward.glow + kWoodsAdaptation * air.woods * air.ambient) * air.night * near_ground;
    air.fireflies = air.night * (0.7F * ramp(0.1F, 0.4F, sward.grass) + 0.3F * sward.glow) * near_ground;
    const float dry = ramp(0.3F, 0.0F, air.rain + air.snow);
    air.petals *= dry;
    air.fireflies *= dry;
}

void Accents::add_landmarks(std::span<const Instance> landmarks, Scene& scene) const {
    for (const Instance& landmark : landmarks) {
        const Traits& traits = traits_[landmark.model];
        const float radius = traits.radius * landmark.scale;
        if (radius > kSmallestLamp && traits.glow != glm::vec3(0.0F) && scene.atmosphere.night > 0.0F) {
            const glm::dvec3 heart = landmark.position + glm::dvec3(traits.centre * landmark.scale * 0.6F);
            scene.lamps.push_back({heart, radius * 0.65F, traits.glow * 1.3F * scene.atmosphere.night});
        }
        if (landmark.scale > kSmallestWaterfall) {
            for (const glm::vec3& spout : traits.spouts) {
                scene.waterfalls.push_back(
                    {landmark.position + glm::dvec3(turned(spout, landmark.yaw) * landmark.scale),
                     kFallLength * landmark.scale});
            }
        }
    }
}

}  // namespace wildseed
