#include "client/towns/town_air.hpp"

#include "core/random.hpp"
#include "render/settings.hpp"

namespace wildseed {
namespace {

struct Plume {
    int puffs;
    float seconds;
    float rise;       ///< Metres.
    glm::vec2 width;  ///< The radius of a puff, at the foot and at the top.
    float opacity;
    float sight;
};
constexpr Plume kChimneyPlume{14, 11.0F, 7.0F, {0.36F, 1.9F}, 0.2F, 240.0F};
constexpr Plume kBonfirePlume{40, 34.0F, 44.0F, {0.45F, 6.5F}, 0.3F, 1400.0F};
constexpr float kHighestBonfire = 2.0F;
constexpr float kChimneysAlight = 0.55F;
constexpr glm::vec3 kSmokeDrift{0.8F, 0.0F, 0.6F};  // The shaders' wind.
constexpr glm::vec3 kSmokeColour{0.86F, 0.84F, 0.84F};

constexpr float kStreetLampSight = 170.0F;
constexpr float kStreetLampStrength = 0.8F;
constexpr float kStreetLampSpread = 1.12F;
constexpr float kWidestLamp = 12.0F;
constexpr float kHaloRadius = 0.75F;
constexpr float kRoomInset = 0.1F;  // A footprint's texels overshoot it, and should not come out through the wall.
constexpr float kRoomLampsByDay = 0.45F;

void add_plume(const Plume& plume, glm::dvec3 foot, Rng rng, Scene& scene) {
    const auto range = static_cast<float>(glm::distance(foot, scene.camera.position));
    const float shown = ramp(plume.sight, plume.sight * 0.7F, range);
    const double lives = scene.seconds / plume.seconds + rng.unit();
    for (int i = 0; i < plume.puffs && shown > 0.0F; ++i) {
        const double life = lives + static_cast<double>(i) / plume.puffs;
        const auto age = static_cast<float>(life - std::floor(life));
        const float climbed = age * (0.35F + 0.65F * age);
        const float variety = rng.unit();
        const float radius = mix(plume.width.x, plume.width.y, climbed);
        const glm::vec3 drift = kSmokeDrift * (plume.rise * climbed * climbed * (0.4F + scene.atmosphere.gale));
        const glm::vec3 curl = heading(variety * 360.0F + age * 200.0F) * (radius * 0.4F);
        const float opacity = plume.opacity * shown * ramp(0.0F, 0.1F, age) * ramp(1.0F, 0.3F, age);
        scene.sprites.push_back({.position = foot + glm::dvec3(kUp * (plume.rise * climbed) + drift + curl),
                                 .colour = {kSmokeColour, opacity},
                                 .radius = radius,
                                 .turn = variety * kTau + age,
                                 .variety = variety});
    }
}

float range_of(const Skyline& skyline, const Scene& scene) {
    const town::Settlement& settlement = skyline.settlement;
    return static_cast<float>(glm::distance(flat(settlement.centre), flat(scene.camera.position))) - settlement.radius;
}

}  // namespace

glm::dvec3 place_in(const town::Settlement& settlement, const town::Lot& lot, glm::vec3 point) {
    return settlement.centre + glm::dvec3(lot.at + turned(point, lot.yaw));
}

float lamps_lit(const Atmosphere& atmosphere) {
    constexpr float kSteps = 48.0F;  // The map of street lamps is redrawn at each.
    return std::round(ramp(0.13F, -0.04F, atmosphere.sun_direction.y) * kSteps) / kSteps;
}

void add_smoke(const Skyline& skyline, Scene& scene) {
    if (range_of(skyline, scene) > kBonfirePlume.sight) {
        return;
    }
    Rng rng(skyline.settlement.seed.derive("smoke"));
    for (const town::Lot& lot : skyline.town->layout.lots) {
        for (const glm::vec3& smoke : lot.blueprint.smokes) {
            const bool is_bonfire = smoke.y < kHighestBonfire && lot.role == "campfire";
            const Rng own(Seed{rng.bits()});
            if (rng.chance(kChimneysAlight) || lot.role != "home") {
                add_plume(is_bonfire ? kBonfirePlume : kChimneyPlume, place_in(skyline.settlement, lot, smoke), own,
                          scene);
            }
        }
    }
}

void add_street_lamps(const Skyline& skyline, Scene& scene) {
    const float lit = lamps_lit(scene.atmosphere);
    if (lit <= 0.0F || range_of(skyline, scene) > kStreetLampSight) {
        return;
    }
    for (const town::Lot& lot : skyline.town->layout.lots) {
        for (const town::Light& light : lot.blueprint.lights) {
            if (!light.indoors) {
                const glm::dvec3 place = place_in(skyline.settlement, lot, light.at);
                scene.lamps.push_back({place, std::min(light.radius * kStreetLampSpread, kWidestLamp),
                                       light.colour * (lit * kStreetLampStrength), Lamp::Side::outdoors});
                scene.sprites.push_back({.position = place,
                                         .colour = {light.colour, 0.3F * lit},
                                         .radius = kHaloRadius,
                                         .shape = Sprite::Shape::glow});
            }
        }
    }
}

void add_roofs(const Skyline& skyline, Scene& scene) {
    if (range_of(skyline, scene) > kFootprintSpan / 2.0F) {
        return;
    }
    for (const town::Lot& lot : skyline.town->layout.lots) {
        for (const town::Room& room : lot.blueprint.rooms) {
            const glm::vec3 half = (room.high - room.low) / 2.0F;
            const glm::dvec3 middle = place_in(skyline.settlement, lot, room.low + half);
            scene.footprints.push_back({.centre = flat(middle),
                                        .half_size = half.x - kRoomInset,
                                        .roof = static_cast<float>(middle.y) + half.y,
                                        .bare = room.low.y < 1.0F,
                                        .longer = half.z - half.x,
                                        .yaw = lot.yaw});
        }
    }
}

void add_room_lamps(const town::Settlement& settlement, const town::Lot& lot, float strength, Scene& scene) {
    strength *= mix(kRoomLampsByDay, 1.0F, lamps_lit(scene.atmosphere));
    for (const town::Light& light : lot.blueprint.lights) {
        if (light.indoors && strength > 0.0F) {
            scene.lamps.push_back({place_in(settlement, lot, light.at), std::min(light.radius, kWidestLamp),
                                   light.colour * strength, Lamp::Side::indoors});
        }
    }
}

}  // namespace wildseed
