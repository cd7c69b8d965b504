#include "game/towns/settlements.hpp"

#include "game/wilds/base/building.hpp"
#include "gen/world/atlas.hpp"

namespace wildseed {
namespace {

constexpr double kSettlementSeenWithin = 160.0;
constexpr double kOverhang = 2.0;  ///< Of solids, beyond the ground that their structure takes.

template <class Visit>
void for_each_lot(const World& world, glm::dvec2 place, double reach, const Visit& visit) {
    for (const town::Settlement& settlement : world.atlas().near(place, reach + kOverhang)) {
        const std::shared_ptr<const town::Layout> layout = world.atlas().layout(settlement);
        for (const town::Lot& lot : layout->lots) {
            const glm::dvec3 origin = settlement.centre + glm::dvec3(lot.at);
            if (glm::distance(flat(origin), place) < reach + glm::length(lot.blueprint.half) + kOverhang) {
                visit(settlement, lot, origin);
            }
        }
    }
}

void furnish_lodging(Realm& realm, const town::Settlement& hearth) {
    realm.state.story.settled = true;
    for (const auto& [kind, part] :
         {std::pair{town::Spot::Kind::bed, Part::bed}, std::pair{town::Spot::Kind::chest, Part::chest}}) {
        for (const PlacedSpot& spot : spots_near(*realm.world, flat(hearth.centre), hearth.radius, kind)) {
            if (spot.role == "lodging" && spot.kind == town::SettlementKind::hearth) {
                const Piece& piece = realm.state.pieces.emplace_back(
                    Piece{.id = realm.new_id(),
                          .part = part,
                          .position = spot.thing,
                          .yaw = spot.thing_yaw,
                          .contents = std::vector<Stack>(part == Part::chest ? kChestSlots : 0)});
                Player& player = realm.state.player;
                player.bed = part == Part::bed && player.bed == 0 ? piece.id : player.bed;
                keep_ground(realm, flat(spot.thing));
                realm.surroundings.refresh(flat(spot.thing));
            }
        }
    }
}

}  // namespace

std::optional<town::Settlement> settlement_round(const Realm& realm) {
    constexpr double kOutskirts = 5.0;
    if (realm.is_below()) {
        return std::nullopt;
    }
    std::vector<town::Settlement> near = realm.world->atlas().near(flat(realm.state.player.body.feet), kOutskirts);
    return near.empty() ? std::nullopt : std::optional(std::move(near.front()));
}

bool is_in_hearth(const Realm& realm) {
    const std::optional<town::Settlement> settlement = settlement_round(realm);
    return settlement && settlement->kind == town::SettlementKind::hearth;
}

bool is_in_town(const Realm& realm, glm::dvec2 place, double margin) {
    constexpr double kStreetWidth = 9.0;
    bool among = false;
    for_each_lot(*realm.world, place, kStreetWidth + margin,
                 [&](const town::Settlement& settlement, const town::Lot& /*lot*/, glm::dvec3 /*origin*/) {
                     among = among || has_streets(settlement.kind);
                 });
    return among;
}

const town::Lot* room_at(const town::Layout& layout, glm::vec3 point) {
    for (const town::Lot& lot : layout.lots) {
        if (lot.blueprint.rooms.empty() ||
            glm::distance(flat(lot.at), flat(point)) > glm::length(lot.blueprint.half) + 1.0F) {
            continue;
        }
        const glm::vec3 local = turned(point - lot.at, -lot.yaw);
        if (std::ranges::any_of(lot.blueprint.rooms, [&](const town::Room& room) {
                return glm::clamp(local, room.low, room.high) == local;
            })) {
            return &lot;
        }
    }
    return nullptr;
}

std::string building_round(const Realm& realm, glm::dvec3 point) {
    for (const town::Settlement& settlement : realm.world->atlas().near(flat(point), 0.0)) {
        const std::shared_ptr<const town::Layout> layout = realm.world->atlas().layout(settlement);
        if (const town::Lot* lot = room_at(*layout, glm::vec3(point - settlement.centre) + kUp * 0.5F)) {
            return lot->role;
        }
    }
    return {};
}

void add_solids(const town::Blueprint& blueprint, glm::dvec3 origin, float yaw, std::vector<Obstacle>& out) {
    for (const town::Solid& solid : blueprint.solids) {
        out.push_back({origin + glm::dvec3(turned(solid.from, yaw)), origin + glm::dvec3(turned(solid.to, yaw)),
                       solid.radius, solid.thickness});
    }
}

void add_settlement_solids(const World& world, const Area& area, std::vector<Obstacle>& out) {
    const glm::dvec2 middle = (area.low + area.high) / 2.0;
    for_each_lot(world, middle, glm::distance(middle, area.low),
                 [&](const town::Settlement& /*settlement*/, const town::Lot& lot, glm::dvec3 origin) {
                     add_solids(lot.blueprint, origin, lot.yaw, out);
                 });
}

std::vector<PlacedSpot> spots_near(const World& world, glm::dvec2 place, double reach, town::Spot::Kind kind) {
    std::vector<PlacedSpot> spots;
    for_each_lot(world, place, reach, [&](const town::Settlement& settlement, const town::Lot& lot, glm::dvec3 origin) {
        for (const town::Spot& spot : lot.blueprint.spots) {
            const glm::dvec3 thing = origin + glm::dvec3(turned(spot.thing, lot.yaw));
            if (spot.kind == kind && glm::distance(flat(thing), place) < reach) {
                spots.push_back({lot.role, origin + glm::dvec3(turned(spot.feet, lot.yaw)), thing,
                                 spot.thing_yaw + lot.yaw, settlement.kind, settlement.name});
            }
        }
    });
    return spots;
}

std::vector<std::pair<glm::dvec3, double>> wells_near(const World& world, glm::dvec2 place, double reach) {
    std::vector<std::pair<glm::dvec3, double>> wells;
    for_each_lot(world, place, reach,
                 [&](const town::Settlement& /*settlement*/, const town::Lot& lot, glm::dvec3 origin) {
                     if (lot.role == "well" || lot.role == "warden_fountain") {
                         wells.emplace_back(origin, 0.7 * lot.blueprint.half.x);
                     }
                 });
    return wells;
}

void notice_settlements(Realm& realm) {
    std::vector<KnownPlace>& places = realm.state.story.places;
    const glm::dvec2 here = flat(realm.state.player.body.feet);
    for (const town::Settlement& settlement : realm.world->atlas().near(here, kSettlementSeenWithin)) {
        const glm::dvec2 centre = flat(settlement.centre);
        if (std::ranges::find(places, centre, &KnownPlace::place) == places.end()) {
            places.push_back({settlement.name,
                              std::string(town::kSettlementKindNames[static_cast<std::size_t>(settlement.kind)]),
                              centre});
        }
        const std::string visited = fmt::format("visited {},{}", settlement.cell.x, settlement.cell.z);
        if (glm::distance(centre, here) < settlement.radius && realm.tally(visited) == 0) {
            realm.count(visited);
            realm.count("settlements");
            realm.tell({Event::Kind::discovered, settlement.centre, settlement.name});
            if (settlement.kind == town::SettlementKind::hearth && !realm.state.story.settled) {
                furnish_lodging(realm, settlement);
            }
        }
    }
}

}  // namespace wildseed
