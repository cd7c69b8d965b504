#pragma once

#include "game/wilds/realm.hpp"
#include "gen/town/layout.hpp"

// Settlements, from the side of the rules.
namespace wildseed {

/// The player is talking, trading or reading the credits, and no time passes.
inline bool stands_still(const WildsState& state) {
    return state.story.conversation || !state.story.trader.empty() || state.story.credits;
}

constexpr bool has_streets(town::SettlementKind kind) {
    return kind <= town::SettlementKind::village;
}

/// The one that the player is in.
std::optional<town::Settlement> settlement_round(const Realm& realm);
bool is_in_hearth(const Realm& realm);

/// Whether a place is among the houses of a town or a village, or within `margin` of them.
bool is_in_town(const Realm& realm, glm::dvec2 place, double margin = 0.0);

/// The building that a point is inside, in metres from the centre; null in the open.
const town::Lot* room_at(const town::Layout& layout, glm::vec3 point);

/// The purpose of the building that a point of the world is inside; empty in the open.
std::string building_round(const Realm& realm, glm::dvec3 point);

/// Of a structure that stands at `origin`.
void add_solids(const town::Blueprint& blueprint, glm::dvec3 origin, float yaw, std::vector<Obstacle>& out);
void add_settlement_solids(const World& world, const Area& area, std::vector<Obstacle>& out);

/// A lot's spot, in the world.
struct PlacedSpot {
    std::string role;
    glm::dvec3 feet;
    glm::dvec3 thing;
    float thing_yaw;
    town::SettlementKind kind;
    std::string settlement;
};

/// Those whose thing is within reach.
std::vector<PlacedSpot> spots_near(const World& world, glm::dvec2 place, double reach, town::Spot::Kind kind);

/// The middle of each well or fountain within reach, and half its width.
std::vector<std::pair<glm::dvec3, double>> wells_near(const World& world, glm::dvec2 place, double reach);

/// Puts on the map any that the player can see well, greets them as they walk in, and in Hearth gives them a lodging.
void notice_settlements(Realm& realm);

}  // namespace wildseed
