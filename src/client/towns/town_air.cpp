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
    float nearest = 0.0F;  ///< From closer it is not seen.
};
constexpr Plume kChimneyPlume{14, 11.0F, 7.0F, {0.36F, 1.9F}, 0.2F, 240.0F};
// These two clear the treetops, and tell of a settlement from far off.
constexpr Plume kBonfirePlume{44, 44.0F, 70.0F, {0.4F, 9.5F}, 0.3F, 1900.0F};
constexpr Plume kTownPlume{28, 44.0F, 70.0F, {2.0F, 12.0F}, 0.34F, 1900.0F, 110.0F};
constexpr float kChimneysAlight = 0.55F;
constexpr glm::vec3 kSmokeDrift{0.8F, 0.0F, 0.6F};  // The shaders' wind.
constexpr glm::vec3 kSmokeColour{0.86F, 0.84F, 0.84F};

struct Flock {
    int birds;
    float above;  ///< Metres over what they wheel round.
    float radius;
    float wing;
    glm::vec3 colour;
};
constexpr Flock kRooks{16, 16.0F, 15.0F, 0.8F, {0.02F, 0.02F, 0.04F}};
constexpr Flock kSwifts{8, -4.0F, 21.0F, 0.4F, {1.0F, 1.0F, 1.0F}};
constexpr float kFlockSight = 800.0F;

constexpr float kBeamHeight = 150.0F;
constexpr glm::vec3 kBeamColour{0.25F, 1.1F, 1.5F};
constexpr glm::vec3 kFlameColour{1.7F, 0.42F, 0.03F};
constexpr float kFlameSight = 150.0F;

constexpr float kStreetLampSight = 170.0F;
constexpr float kStreetLampStrength = 0.8F;
constexpr float kStreetLampSpread = 1.12F;
constexpr float kWidestLamp = 12.0F;
constexpr float kHaloRadius = 0.75F;
constexpr float kRoomInset = 0.1F;  // A footprint's texels overshoot it, and should not come out through the wall.
constexpr float kRoomLampsByDay = 0.45F;

void add_plume(const Plume& plume, glm::dvec3 foot, Rng rng, Scene& scene) {
    const auto range = static_cast<float>(glm::distance(foot, scene.camera.position));
    const float shown =
        ramp(plume.sight, plume.sight * 0.7F, range) * ramp(plume.nearest, plume.nearest * 2.0F + 0.1F, range);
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

void add_flames(glm::dvec3 foot, Scene& scene) {
    constexpr int kTongues = 5;
    for (int i = 0; i < kTongues; ++i) {
        const float share = static_cast<float>(i) / kTongues;
        scene.sprites.push_back({.position = foot + glm::dvec3(heading(720.0F * share) * (0.3F * share) + kUp * 0.3F),
                                 .colour = {kFlameColour, 1.0F},
                                 .radius = mix(0.46F, 0.24F, share),
                                 .shape = Sprite::Shape::flame,
                                 .variety = share});
    }
}

void add_flock(const Flock& flock, glm::dvec3 top, Rng rng, Scene& scene) {
    const auto range = static_cast<float>(glm::distance(top, scene.camera.position));
    const float shown = ramp(kFlockSight, kFlockSight * 0.7F, range) * (1.0F - lamps_lit(scene.atmosphere));
    for (int i = 0; i < flock.birds && shown > 0.0F; ++i) {
        const float own = rng.unit();
        const auto round =
            static_cast<float>(std::fmod(scene.seconds * mix(26.0F, 14.0F, own), 360.0)) + rng.range(0.0F, 200.0F);
        const float lift = flock.above + rng.range(-4.0F, 4.0F) + 2.0F * sine(round * kRadiansPerDegree + own * kTau);
        scene.sprites.push_back(
            {.position = top + glm::dvec3(heading(round) * (flock.radius * mix(0.6F, 1.2F, own)) + kUp * lift),
             .colour = {flock.colour, shown},
             .radius = flock.wing,
             .shape = Sprite::Shape::moth,
             .variety = own});
    }
}

/// A mast that still calls to nobody.
void add_beam(glm::dvec3 top, Scene& scene) {
    const auto range = static_cast<float>(glm::distance(top, scene.camera.position));
    const float pulse = 0.75F + 0.25F * sine(static_cast<float>(std::fmod(scene.seconds * 1.3, double{kTau})));
    scene.sprites.push_back({.position = top + glm::dvec3(kUp * (kBeamHeight * 0.46F)),
                             .colour = {kBeamColour, pulse * ramp(kTownPlume.sight, kTownPlume.sight * 0.7F, range)},
                             .radius = 0.35F + range * 0.0025F,
                             .shape = Sprite::Shape::streak,
                             .stretch = -kUp * (kBeamHeight / 2.0F)});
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
    const float range = range_of(skyline, scene);
    Rng rng(skyline.settlement.seed.derive("smoke"));
    for (const town::Lot& lot : skyline.town->layout.lots) {
        for (const glm::vec3& smoke : lot.blueprint.smokes) {
            const Rng own(Seed{rng.bits()});
            const bool alight = rng.chance(kChimneysAlight) || lot.role != "home";
            const bool is_bonfire = lot.role == "campfire";
            if (is_bonfire || lot.role == "inn") {
                add_plume(is_bonfire ? kBonfirePlume : kTownPlume, place_in(skyline.settlement, lot, smoke), own,
                          scene);
            }
            if (is_bonfire && range < kFlameSight) {
                add_flames(place_in(skyline.settlement, lot, glm::vec3(0.0F)), scene);
            } else if (!is_bonfire && alight && range < kChimneyPlume.sight) {
                add_plume(kChimneyPlume, place_in(skyline.settlement, lot, smoke), own, scene);
            }
        }
    }
}

void add_signs_overhead(const Skyline& skyline, Scene& scene) {
    const town::Settlement& settlement = skyline.settlement;
    const std::vector<town::Lot>& lots = skyline.town->layout.lots;
    const auto tallest = std::ranges::max_element(lots, {}, [](const town::Lot& lot) { return lot.blueprint.height; });
    if (tallest == lots.end()) {
        return;
    }
    const glm::dvec3 top = place_in(settlement, *tallest, kUp * tallest->blueprint.height);
    if (settlement.kind == town::SettlementKind::base) {
        add_beam(top, scene);
    } else if (settlement.kind != town::SettlementKind::camp) {
        add_flock(settlement.kind == town::SettlementKind::ruin ? kRooks : kSwifts, top, Rng(settlement.seed), scene);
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
