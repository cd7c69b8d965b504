#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "core/seed.hpp"
#include "gen/dungeon/furniture.hpp"

// One floor of the Depths, as plain data. Places are (x, z) in metres from the corner of tile (0, 0); the floor is y =
// 0.
namespace wildseed {

constexpr float kTileSide = 2.0F;
constexpr float kRoomHeight = 4.2F;
constexpr float kHallHeight = 3.1F;
/// Of an arch or a door, in the middle of a tile's edge. The rest of that edge is a jamb, `kJambDepth` thick.
constexpr float kDoorwayWidth = 1.5F;
constexpr float kJambDepth = 0.3F;

enum class DungeonTile : std::uint8_t { wall, hall, room };

/// Panelled wood, glazed tile, riveted metal and stone.
enum class RoomTheme : std::uint8_t { parlour, washhouse, works, undercroft };
constexpr std::array<std::string_view, 4> kThemeNames{"parlour", "washhouse", "works", "undercroft"};

enum class RoomPurpose : std::uint8_t { lounge, store, dormitory, library, workshop, laundry, kitchen, chapel };
constexpr std::array<std::string_view, 8> kPurposeNames{"lounge",   "store",   "dormitory", "library",
                                                        "workshop", "laundry", "kitchen",   "chapel"};

struct Room {
    glm::ivec2 low{0};  ///< With `size`, its rectangle of tiles before shaping.
    glm::ivec2 size{0};
    RoomTheme theme = RoomTheme::parlour;
    RoomPurpose purpose = RoomPurpose::store;
    bool shaped = false;
    bool locked = false;  ///< It lies beyond the locked door.
};

/// Two rooms that a hallway joins.
struct RoomLink {
    int from = 0;
    int to = 0;
};

enum class Gate : std::uint8_t { arch, door, locked };
constexpr std::array<std::string_view, 3> kGateNames{"arch", "door", "locked"};

/// The edge at which a hallway meets a room.
struct Doorway {
    glm::ivec2 tile{0};    ///< The hallway's.
    glm::ivec2 inward{0};  ///< The step from there into the room.
    int room = 0;
    Gate gate = Gate::arch;

    [[nodiscard]] glm::vec2 middle() const { return (glm::vec2(tile) + 0.5F + 0.5F * glm::vec2(inward)) * kTileSide; }
};

struct Furnishing {
    Furniture kind = Furniture::crate;
    glm::vec2 min{0.0F};
    glm::vec2 max{0.0F};
    glm::ivec2 facing{0, 1};  ///< Away from its wall.
    int room = -1;            ///< -1 in a hallway.
};

struct Spawn {
    /// Treasure lies in a coffer, and its place is where one stands to open it. The rest are on clear floor.
    enum class Kind : std::uint8_t { sleeper, boss, key, treasure, supply };

    Kind kind = Kind::sleeper;
    glm::vec2 place{0.0F};
    int room = 0;
    int furnishing = -1;  ///< The coffer.
};
constexpr std::array<std::string_view, 5> kSpawnNames{"sleeper", "boss", "key", "treasure", "supply"};

/// A way in or out: a door that is set into the middle of one wall edge.
struct Portal {
    glm::vec2 place{0.0F};    ///< The middle of the tile before it, which is left clear.
    glm::ivec2 facing{0, 1};  ///< From the door into the room.
    int room = 0;

    [[nodiscard]] glm::vec2 door() const { return place - glm::vec2(facing) * (kTileSide / 2.0F); }
};

struct Dungeon {
    Seed seed;  ///< Varies its dressing.
    glm::ivec2 size{0};
    float agent_radius = 0.4F;
    RoomTheme hall_theme = RoomTheme::parlour;
    std::vector<DungeonTile> tiles;     ///< Row by row. The outermost are walls.
    std::vector<std::int16_t> room_of;  ///< For each tile; -1 unless it is a `DungeonTile::room`.
    std::vector<Room> rooms;
    std::vector<RoomLink> links;
    std::vector<Doorway> doorways;  ///< One for every edge between a hallway's tile and a room's.
    std::vector<Furnishing> furnishings;
    std::vector<Spawn> spawns;
    Portal start;
    Portal exit;
    int key_room = 0;

    [[nodiscard]] bool holds(glm::ivec2 tile) const {
        return tile.x >= 0 && tile.y >= 0 && tile.x < size.x && tile.y < size.y;
    }
    [[nodiscard]] std::size_t index(glm::ivec2 tile) const {
        return static_cast<std::size_t>(tile.y) * size.x + tile.x;
    }
    [[nodiscard]] DungeonTile at(glm::ivec2 tile) const { return holds(tile) ? tiles[index(tile)] : DungeonTile::wall; }
    [[nodiscard]] int room_at(glm::ivec2 tile) const { return holds(tile) ? room_of[index(tile)] : -1; }
};

}  // namespace wildseed
