#include "gen/dungeon/dungeon_profile.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/heredity.hpp"
#include "gen/dungeon/dungeon.hpp"

namespace wildseed {
namespace {

constexpr Limits<int> kFloorSides{10, 256};
constexpr Limits<int> kRoomSides{3, 24};
constexpr Limits<float> kAnyShare{0.0F, 1.0F};

constexpr std::array<Fields::Text, 5> themes_and(Fields::Text last) {
    return {kThemeNames[0], kThemeNames[1], kThemeNames[2], kThemeNames[3], last};
}

void require_at_most(Fields& fields, Fields::Text key, int value, int most, int rooms) {
    if (value > most) {
        fields.require(
            false, key,
            fmt::format("is {}, but {} rooms hold at most {}; lower it, or raise rooms", value, rooms, most));
    }
}

void require_space(Fields& fields, const DungeonProfile& profile) {
    const glm::ivec2 tiles = profile.tiles();
    fields.require(tiles.x >= kFloorSides.min, "width", "must be 0, or 10 or more");
    fields.require(tiles.y >= kFloorSides.min, "depth", "must be 0, or 10 or more");
    fields.require(profile.smallest_room <= profile.largest_room, "smallest_room", "must not exceed largest_room");
    if (const int most = profile.most_rooms(); most < kFewestRooms) {
        fields.require(false, "smallest_room",
                       fmt::format("is {}, but {}x{} tiles cannot hold {} such rooms; lower it, or raise size",
                                   profile.smallest_room, tiles.x, tiles.y, kFewestRooms));
    } else if (profile.rooms > most) {
        fields.require(
            false, "rooms",
            fmt::format("is {}, but {}x{} tiles hold at most {} with smallest_room = {}; lower it, or raise size",
                        profile.rooms, tiles.x, tiles.y, most, profile.smallest_room));
    }
}

void require_contents(Fields& fields, const DungeonProfile& profile) {
    require_at_most(fields, "sleepers", profile.sleepers, profile.most_sleepers(), profile.rooms);
    require_at_most(fields, "treasure", profile.treasure, profile.most_treasure(), profile.rooms);
    require_at_most(fields, "supplies", profile.supplies, profile.most_supplies(), profile.rooms);
    const glm::vec3 coffer = box_of(Furniture::coffer).size;
    const float allowed = std::min(profile.props.room_share, profile.props.store_share) * kTileSide * kTileSide;
    fields.require(profile.treasure == 0 || coffer.x * coffer.z <= allowed, "treasure",
                   "a coffer needs props.room_share and props.store_share of 0.15 or more");
}

}  // namespace

void DungeonProfile::Props::declare(Fields& fields) {
    fields.number("density", density, kAnyShare, "Share of a room's wall edges that are furnished");
    fields.number("hall_density", hall_density, kAnyShare, "The same for hallways");
    fields.number("room_share", room_share, {0.0F, 0.6F}, "Most of a room's tile that props may cover");
    fields.number("store_share", store_share, {0.0F, 0.6F}, "The same in a store");
    fields.number("hall_share", hall_share, {0.0F, 0.5F}, "The same in a hallway");
}

void DungeonProfile::declare(Fields& fields) {
    static constexpr auto kThemes = themes_and("mixed");
    static constexpr auto kLeads = themes_and("any");
    fields.integer("size", size, kFloorSides, "Tiles along each side; a tile is 2 metres");
    fields.integer("width", width, {0, kFloorSides.max}, "Tiles along X; 0 takes size");
    fields.integer("depth", depth, {0, kFloorSides.max}, "Tiles along Z; 0 takes size");
    fields.integer("rooms", rooms, {kFewestRooms, 1000}, "How many rooms");
    fields.integer("smallest_room", smallest_room, kRoomSides, "Fewest tiles along a room's side");
    fields.integer("largest_room", largest_room, kRoomSides, "Most tiles along it; crowded floors stay below this");
    fields.integer("longest_hall", longest_hall, {kShortestHall, kLongestHall}, "Most tiles from room to room");
    fields.number("shaped", shaped, kAnyShare, "Share of rooms that get bays, cut corners or pillars");
    fields.number("loops", loops, kAnyShare, "Extra hallways for each room, where they fit");
    fields.number("doors", doors, kAnyShare, "Share of doorways that have a door; the rest are arches");
    fields.choice("theme", theme, kThemes, "Wood, tile, metal, stone, or all four");
    fields.choice("lead", lead, kLeads, "The theme of a mixed floor's hallways and most of its rooms");
    fields.number("lead_share", lead_share, kAnyShare, "Share of a mixed floor's rooms that take the lead theme");
    fields.number("agent_radius", agent_radius, {0.35F, 0.5F}, "Metres; a disc of this radius reaches everything");
    keep_fixed(fields, {"agent_radius"});
    fields.integer("sleepers", sleepers, {0, 4000}, "Zombies; none is in or beside the first room");
    fields.flag("boss", boss, "A boss waits in the exit's room");
    fields.integer("treasure", treasure, {0, 2000}, "Coffers, in dead ends first");
    fields.integer("supplies", supplies, {0, 3000}, "Things to pick up from the floor");
    fields.part("props", props, "Furniture");
    require_space(fields, *this);
    require_contents(fields, *this);
}

int DungeonProfile::most_rooms() const {
    // The outer wall takes as many tiles as the last room of a row saves by needing no hallway.
    const glm::ivec2 lattice = tiles() / std::max(smallest_room + kShortestHall, 1);
    return lattice.x * lattice.y;
}

}  // namespace wildseed
