#include "game/towns/waystones.hpp"

#include <ranges>

#include "core/bearing.hpp"
#include "game/wilds/exploring.hpp"
#include "game/wilds/vitals.hpp"
#include "gen/world/atlas.hpp"

namespace wildseed {
namespace {

constexpr double kStoneWakesWithin = 7.0;
constexpr std::string_view kDoorKind = "door";

void arrive(Realm& realm, glm::dvec2 place, glm::dvec2 facing) {
    Player& player = realm.state.player;
    player.body = place_character(place, realm.surroundings, kPlayerTuning);
    player.yaw = yaw_towards(place, facing);
    player.pitch = 0.0F;
    player.flying = false;
    player.gliding = false;
    player.building.reset();
    survey_exposure(realm);
    explore(realm.state);
    notice_settlements(realm);
    realm.tell({Event::Kind::travelled, player.body.feet});
}

}  // namespace

PlacedSpot home_stone(const World& world) {
    const town::Settlement& hearth = world.atlas().hearth();
    for (PlacedSpot& stone : spots_near(world, flat(hearth.centre), hearth.radius, town::Spot::Kind::waystone)) {
        if (stone.kind == town::SettlementKind::hearth) {
            return std::move(stone);
        }
    }
    const glm::dvec3 arrival = hearth.centre + glm::dvec3(world.atlas().layout(hearth)->arrival);
    return {"waystone", arrival, arrival, 0.0F, hearth.kind, hearth.name};
}

void notice_waystones(Realm& realm) {
    std::vector<KnownPlace>& places = realm.state.story.places;
    const glm::dvec2 here = flat(realm.state.player.body.feet);
    for (const PlacedSpot& stone : spots_near(*realm.world, here, kStoneWakesWithin, town::Spot::Kind::waystone)) {
        const std::optional<town::Settlement> settlement = settlement_round(realm);
        const auto known =
            settlement ? std::ranges::find(places, flat(settlement->centre), &KnownPlace::place) : places.end();
        if (known == places.end() || known->waystone) {
            continue;
        }
        known->waystone = flat(stone.feet);
        std::rotate(known, known + 1, places.end());
        if (stone.kind != town::SettlementKind::hearth) {
            realm.count("waystones");
            realm.tell({Event::Kind::notice, stone.thing, "The waystone knows you now. It leads to Hearth, and back"});
        }
    }
}

void remember_door(Realm& realm, glm::dvec2 before_it) {
    std::vector<KnownPlace>& places = realm.state.story.places;
    std::erase_if(places, [](const KnownPlace& place) { return place.kind == kDoorKind; });
    places.push_back({"The last door", std::string(kDoorKind), before_it, before_it});
}

std::vector<const KnownPlace*> waystone_destinations(const WildsState& state) {
    std::vector<const KnownPlace*> destinations;
    for (const KnownPlace& place : std::views::reverse(state.story.places)) {
        if (place.waystone && place.kind != "hearth") {
            destinations.insert(place.kind == kDoorKind ? destinations.begin() : destinations.end(), &place);
        }
    }
    return destinations;
}

void come_home(Realm& realm) {
    arrive(realm, flat(home_stone(*realm.world).feet), flat(realm.world->atlas().hearth().centre));
}

void travel_by_waystone(Realm& realm, int destination) {
    const std::vector<const KnownPlace*> destinations = waystone_destinations(realm.state);
    if (destination < 1 || destination > std::ssize(destinations)) {
        return;
    }
    const KnownPlace there = *destinations[destination - 1];
    const std::vector<LoneDoor> doors = realm.doors_near(there.place, kStoneWakesWithin);
    arrive(realm, there.waystone.value_or(there.place), doors.empty() ? there.place : doors.front().place());
}

}  // namespace wildseed
