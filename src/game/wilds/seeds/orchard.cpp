#include "game/wilds/seeds/orchard.hpp"

#include "game/wilds/aim.hpp"
#include "game/wilds/base/building.hpp"
#include "game/wilds/items/inventory.hpp"
#include "game/wilds/seeds/strains.hpp"

namespace wildseed {
namespace {

constexpr double kPlantingReach = 3.0;
constexpr double kRoomFromTrees = 2.5;
constexpr double kRoomFromSolids = 1.1;
constexpr int kPlantingTicks = 40;

}  // namespace

TreeStage stage_of(const Planting& planting, const DayClock& clock) {
    const float age = -clock.hours_until(planting.planted);
    return static_cast<TreeStage>(
        std::ranges::count_if(std::span{kStageHours}.subspan(1), [&](float hours) { return age >= hours; }));
}

float stage_scale(TreeStage stage) {
    constexpr std::array kScales{0.0F, 0.2F, 0.45F, 0.8F};
    return kScales[static_cast<std::size_t>(stage)];
}

TreeProfile at_stage(TreeProfile profile, TreeStage stage) {
    if (stage != TreeStage::grown) {
        const bool young = stage == TreeStage::young;
        profile.branches.depth = std::min(profile.branches.depth, young ? 2 : 1);
        profile.trunk.radius *= young ? 0.7F : 0.5F;
        profile.trunk.flare *= 0.4F;
        profile.foliage.card_size = std::min(profile.foliage.card_size * (young ? 1.4F : 2.0F), 1.5F);
        profile.leaves.length = std::min(profile.leaves.length * (young ? 1.6F : 3.0F), 2.0F);
        profile.leaves.count /= young ? 2 : 6;
    }
    return profile;
}

std::vector<Obstacle> solids_of(const Planting& planting, const WildsState& state) {
    const TreeStage stage = stage_of(planting, state.clock);
    std::vector<Obstacle> solids;
    if (stage >= TreeStage::young) {
        const Strain& strain = state.strains[planting.strain];
        for (const Capsule& solid : grow_solids(at_stage(profile_of(strain), stage), strain.seed)) {
            solids.push_back(place_solid(solid, {planting.position, stage_scale(stage), planting.yaw, 0.0F, 0}));
        }
    }
    return solids;
}

Obstacle trunk_room(const Planting& planting) {
    return {planting.position, planting.position + glm::dvec3(0.0, 1.6, 0.0), 0.45};
}

Result<glm::dvec3> planting_spot(const Realm& realm) {
    const glm::dvec2 place = flat(gaze_of(realm, kPlantingReach).end());
    const glm::dvec3 spot(place.x, realm.surroundings.ground_height(place), place.y);
    if (spot.y < kWaterLevel + 0.1) {
        return fail(ErrorCode::bad_value, "A seed would wash away here");
    }
    const bool crowded = std::abs(spot.y - realm.state.player.body.feet.y) > kPlantingReach ||
                         std::ranges::any_of(realm.surroundings.obstacles_near(place),
                                             [&](const Obstacle& solid) {
                                                 return distance_on_ground(solid, place) < kRoomFromSolids &&
                                                        solid.from.y < spot.y + 8.0;
                                             }) ||
                         std::ranges::any_of(realm.state.plantings, [&](const Planting& other) {
                             return glm::distance(other.position, spot) < kRoomFromTrees;
                         });
    if (crowded) {
        return fail(ErrorCode::bad_value, "It needs open ground, with room to grow");
    }
    return spot;
}

void plant(Realm& realm) {
    const Result<glm::dvec3> spot = planting_spot(realm);
    WildsState& state = realm.state;
    if (!spot || state.player.held().strain == kNoStrain) {
        realm.refuse(spot ? "This seed is hollow" : spot.error().message);
        return;
    }
    const int strain = split_off(state.player.slots[state.player.selected], 1).strain;
    state.plantings.push_back({realm.new_id(), *spot, realm.dice("planting").range(0.0F, 360.0F), strain,
                               state.clock.seconds, state.clock.after(kStageHours.back())});
    keep_ground(realm, flat(*spot));
    realm.count("planted");
    realm.perform(Gesture::gather, kPlantingTicks);
    realm.tell({Event::Kind::planted, *spot});
}

void harvest_fruit(Realm& realm, EntityId id) {
    Planting& planting = *find_entity(realm.state.plantings, id);
    planting.ripe = realm.state.clock.after(kRipeningHours);
    for (const Stack& fruit : realm.state.strains[planting.strain].bears) {
        give(realm, fruit);
    }
    give(realm, seed_of(planting.strain));
    realm.count("harvested");
    realm.perform(Gesture::craft, kPlantingTicks);
    realm.tell({.kind = Event::Kind::picked,
                .place = planting.position + glm::dvec3(0.0, 2.5, 0.0),
                .colour = profile_of(realm.state.strains[planting.strain]).material.leaf[1]});
}

void tend_orchard(Realm& realm, const DayClock& before) {
    for (const Planting& planting : realm.state.plantings) {
        const TreeStage stage = stage_of(planting, realm.state.clock);
        if (stage == stage_of(planting, before)) {
            continue;
        }
        realm.surroundings.refresh(flat(planting.position));
        realm.tell({Event::Kind::planted, planting.position + glm::dvec3(0.0, 1.0, 0.0)});
        if (stage == TreeStage::grown) {
            realm.tell({Event::Kind::notice,
                        {},
                        fmt::format("Your {} is full grown", realm.state.strains[planting.strain].name)});
        }
    }
}

}  // namespace wildseed
