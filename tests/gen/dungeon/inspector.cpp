#include "gen/dungeon/inspector.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/glm.hpp>
#include <vector>

namespace wildseed {
namespace {

constexpr float kCell = 0.25F;
constexpr int kCellsPerTile = 8;
constexpr float kPillar = 0.2F;
constexpr float kTrim = 0.08F;
constexpr float kMargin = 0.05F;
constexpr float kHair = 1e-3F;
constexpr std::array<glm::ivec2, 4> kWays{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

glm::ivec2 tile_under(glm::vec2 place) {
    return {glm::floor(place / kTileSide)};
}

bool is_floor(const Dungeon& dungeon, glm::ivec2 tile) {
    return dungeon.at(tile) != DungeonTile::wall;
}

std::vector<glm::ivec2> floor_tiles(const Dungeon& dungeon) {
    std::vector<glm::ivec2> tiles;
    for (int i = 0; i < dungeon.size.x * dungeon.size.y; ++i) {
        if (dungeon.tiles[i] != DungeonTile::wall) {
            tiles.emplace_back(i % dungeon.size.x, i / dungeon.size.x);
        }
    }
    return tiles;
}

/// Where the middle of a square that holds the agent's disc, and a margin, can go by steps along the axes.
class Footing {
public:
    explicit Footing(const Dungeon& dungeon)
        : row_(dungeon.size.x * kCellsPerTile),
          radius_(dungeon.agent_radius + kMargin),
          cells_(dungeon.tiles.size() * kCellsPerTile * kCellsPerTile, kSolid) {
        const std::vector<glm::ivec2> tiles = floor_tiles(dungeon);
        for (const glm::ivec2 tile : tiles) {
            paint(glm::vec2(tile) * kTileSide, glm::vec2(tile + 1) * kTileSide, kOpen);
        }
        for (const glm::ivec2 tile : tiles) {
            for (const glm::ivec2 way : kWays) {
                if (!is_floor(dungeon, tile + way)) {
                    block_wall((glm::vec2(tile) + 0.5F + 0.5F * glm::vec2(way)) * kTileSide, way);
                }
            }
        }
        for (const Doorway& doorway : dungeon.doorways) {
            const glm::vec2 along = glm::abs(glm::vec2(doorway.inward.y, doorway.inward.x));
            const glm::vec2 thick = glm::abs(glm::vec2(doorway.inward)) * kJambDepth;
            block(doorway.middle() + along * kDoorwayWidth / 2.0F - thick, doorway.middle() + along + thick);
            block(doorway.middle() - along - thick, doorway.middle() - along * kDoorwayWidth / 2.0F + thick);
        }
        for (const Furnishing& prop : dungeon.furnishings) {
            block(prop.min, prop.max);
        }
    }

    void block(glm::vec2 low, glm::vec2 high) { paint(low - radius_, high + radius_, kSolid); }

    void flood(glm::vec2 from) {
        std::vector<int> next{cell_at(from)};
        while (!next.empty()) {
            const int cell = next.back();
            next.pop_back();
            for (const int beside : {cell - 1, cell + 1, cell - row_, cell + row_}) {
                if (cells_[beside] == kOpen) {
                    cells_[beside] = kReached;
                    next.push_back(beside);
                }
            }
        }
    }

    [[nodiscard]] bool reached(glm::vec2 place) const { return cells_[cell_at(place)] == kReached; }

private:
    static constexpr std::uint8_t kSolid = 0;
    static constexpr std::uint8_t kOpen = 1;
    static constexpr std::uint8_t kReached = 2;

    void block_wall(glm::vec2 middle, glm::ivec2 way) {
        const glm::vec2 along = glm::abs(glm::vec2(way.y, way.x));
        block(middle - along - kTrim, middle + along + kTrim);
        for (const glm::vec2 end : {middle - along, middle + along}) {
            block(end - kPillar, end + kPillar);
        }
    }

    [[nodiscard]] int cell_at(glm::vec2 place) const {
        return static_cast<int>(place.y / kCell) * row_ + static_cast<int>(place.x / kCell);
    }

    /// The cells whose middles lie in a box.
    void paint(glm::vec2 low, glm::vec2 high, std::uint8_t value) {
        const glm::ivec2 first(glm::ceil(low / kCell - 0.5F));
        const glm::ivec2 last(glm::floor(high / kCell - 0.5F));
        for (int z = first.y; z <= last.y; ++z) {
            std::fill_n(&cells_[z * row_ + first.x], last.x - first.x + 1, value);
        }
    }

    int row_;
    float radius_;
    std::vector<std::uint8_t> cells_;
};

glm::vec2 room_middle(const Room& room) {
    return (glm::vec2(room.low) + glm::vec2(room.size) / 2.0F) * kTileSide;
}

bool overlap(glm::vec2 low, glm::vec2 high, const Furnishing& prop) {
    return glm::all(glm::lessThan(low + kHair, prop.max)) && glm::all(glm::lessThan(prop.min + kHair, high));
}

bool has_bad_corner(const Dungeon& dungeon, glm::ivec2 tile, glm::ivec2 way) {
    const glm::ivec2 aside(-way.y, way.x);
    const int sides = (is_floor(dungeon, tile + way) ? 1 : 0) + (is_floor(dungeon, tile + aside) ? 1 : 0);
    return is_floor(dungeon, tile + way + aside) &&
           (sides == 0 || (dungeon.at(tile) == DungeonTile::hall && sides == 2));
}

std::string tile_fault(const Dungeon& dungeon) {
    std::size_t meetings = 0;
    for (const glm::ivec2 tile : floor_tiles(dungeon)) {
        if (!dungeon.holds(tile - 1) || !dungeon.holds(tile + 1)) {
            return "floor in the outer wall";
        }
        const bool hall = dungeon.at(tile) == DungeonTile::hall;
        int ways = 0;
        for (const glm::ivec2 way : kWays) {
            if (has_bad_corner(dungeon, tile, way)) {
                return "a crack between two walls, or a wide hallway";
            }
            ways += is_floor(dungeon, tile + way) ? 1 : 0;
            meetings += hall && dungeon.room_at(tile + way) >= 0 ? 1 : 0;
        }
        if (hall && ways < 2) {
            return "a hallway to nowhere";
        }
    }
    const bool true_doorways = std::ranges::all_of(dungeon.doorways, [&](const Doorway& doorway) {
        return dungeon.at(doorway.tile) == DungeonTile::hall &&
               dungeon.room_at(doorway.tile + doorway.inward) == doorway.room;
    });
    return true_doorways && meetings == dungeon.doorways.size() ? "" : "doorways do not match the tiles";
}

std::string place_fault(const Dungeon& dungeon, const Furnishing& prop) {
    const glm::ivec2 tile = tile_under((prop.min + prop.max) / 2.0F);
    const glm::vec2 middle = (glm::vec2(tile) + 0.5F) * kTileSide;
    const glm::vec2 facing(prop.facing);
    const glm::vec2 along = glm::abs(glm::vec2(facing.y, facing.x));
    const glm::vec3 size = box_of(prop.kind).size;
    const float back = std::min(glm::dot(prop.min - middle, facing), glm::dot(prop.max - middle, facing)) + 1.0F;
    const float end = std::max(glm::dot(middle - prop.min, along), glm::dot(prop.max - middle, along));
    if (glm::distance(prop.max - prop.min, along * size.x + glm::abs(facing) * size.z) > kHair) {
        return "is not its stored size";
    }
    if (!is_floor(dungeon, tile) || dungeon.room_at(tile) != prop.room || is_floor(dungeon, tile - prop.facing) ||
        std::abs(back - kTrim) > kHair || end > 1.0F - kPillar + kHair) {
        return "is not flush with a wall, between its pillars";
    }
    const glm::vec2 heart = prop.room < 0 ? middle : room_middle(dungeon.rooms[prop.room]);
    const glm::vec2 half = prop.room < 0 ? glm::vec2(0.25F) : glm::vec2(dungeon.rooms[prop.room].size) / 2.0F;
    if (overlap(heart - half, heart + half, prop)) {
        return "stands in the middle";
    }
    const auto at_doorway = [&](const Doorway& way) { return way.tile == tile || way.tile + way.inward == tile; };
    const bool at_portal = tile == tile_under(dungeon.start.place) || tile == tile_under(dungeon.exit.place);
    return at_portal || std::ranges::any_of(dungeon.doorways, at_doorway) ? "stands in a doorway" : "";
}

std::string prop_fault(const Dungeon& dungeon, const DungeonProfile::Props& limits) {
    std::vector<glm::vec2> loads(dungeon.tiles.size(), glm::vec2(0.0F));  // Area, and depth.
    std::vector<Furnishing> props = dungeon.furnishings;
    std::ranges::sort(props, {}, [](const Furnishing& prop) { return prop.min.x; });
    for (auto prop = props.begin(); prop != props.end(); ++prop) {
        std::string fault = place_fault(dungeon, *prop);
        for (auto other = prop + 1; other != props.end() && other->min.x < prop->max.x; ++other) {
            fault = overlap(prop->min, prop->max, *other) ? "overlaps another" : fault;
        }
        const glm::vec2 size = prop->max - prop->min;
        glm::vec2& load = loads[dungeon.index(tile_under(prop->min))];
        load += glm::vec2(size.x * size.y, glm::dot(size, glm::abs(glm::vec2(prop->facing))) + kTrim);
        float share = limits.hall_share;
        if (prop->room >= 0) {
            share = dungeon.rooms[prop->room].purpose == RoomPurpose::store ? limits.store_share : limits.room_share;
        }
        if (load.x > share * kTileSide * kTileSide + kHair || (prop->room < 0 && load.y > kTileSide / 2.0F + kHair)) {
            fault = "overfills its tile";
        }
        if (!fault.empty()) {
            return fmt::format("the {} at {}, {} {}", box_of(prop->kind).name, prop->min.x, prop->min.y, fault);
        }
    }
    return "";
}

std::string count_fault(const Dungeon& dungeon, const DungeonProfile& profile) {
    std::array<int, kSpawnNames.size()> counts{};
    for (const Spawn& spawn : dungeon.spawns) {
        ++counts[static_cast<std::size_t>(spawn.kind)];
    }
    const std::array wanted{profile.sleepers, profile.boss ? 1 : 0, 1, profile.treasure, profile.supplies};
    const bool one_lock = std::ranges::count(dungeon.doorways, Gate::locked, &Doorway::gate) == 1;
    return counts == wanted && std::ssize(dungeon.rooms) == profile.rooms && one_lock ? "" : "a count is wrong";
}

std::string spawn_fault(const Dungeon& dungeon, const Spawn& spawn) {
    const auto crowds = [&](const Spawn& other) { return glm::distance(spawn.place, other.place) < 0.8F; };
    if (dungeon.room_at(tile_under(spawn.place)) != spawn.room || std::ranges::count_if(dungeon.spawns, crowds) > 1) {
        return "is outside its room, or on another";
    }
    const auto leads_to_start = [&](RoomLink link) {
        return std::minmax(link.from, link.to) == std::minmax(spawn.room, dungeon.start.room);
    };
    const bool by_start = spawn.room == dungeon.start.room || std::ranges::any_of(dungeon.links, leads_to_start);
    switch (spawn.kind) {
        case Spawn::Kind::sleeper:
            return by_start ? "is by the start" : "";
        case Spawn::Kind::boss:
            return by_start || spawn.room != dungeon.exit.room ? "is not at the exit" : "";
        case Spawn::Kind::key:
            return spawn.room == dungeon.start.room || dungeon.rooms[spawn.room].locked ? "is misplaced" : "";
        case Spawn::Kind::treasure: {
            const Furnishing& coffer = dungeon.furnishings.at(spawn.furnishing);
            const bool near = glm::distance(glm::clamp(spawn.place, coffer.min, coffer.max), spawn.place) < 0.8F;
            return coffer.kind == Furniture::coffer && near ? "" : "has no coffer";
        }
        case Spawn::Kind::supply:
            break;
    }
    return "";
}

/// With the locked door shut, each side of it is walked from its own portal.
std::string walking_fault(const Dungeon& dungeon) {
    Footing footing(dungeon);
    const Doorway& lock = *std::ranges::find(dungeon.doorways, Gate::locked, &Doorway::gate);
    const glm::vec2 along = glm::abs(glm::vec2(lock.inward.y, lock.inward.x));
    footing.block(lock.middle() - along, lock.middle() + along);
    for (const bool unlocked : {false, true}) {
        const Portal& portal = unlocked ? dungeon.exit : dungeon.start;
        footing.flood(portal.place);
        if (!footing.reached(portal.place) || is_floor(dungeon, tile_under(portal.place) - portal.facing) ||
            !footing.reached(lock.middle() + glm::vec2(unlocked ? lock.inward : -lock.inward))) {
            return "a portal has no wall, or no way to the lock";
        }
        const auto amiss = [&](glm::vec2 place, const Room& room) {
            return footing.reached(place) != (unlocked || !room.locked);
        };
        if (std::ranges::any_of(dungeon.rooms, [&](const Room& room) { return amiss(room_middle(room), room); }) ||
            amiss(dungeon.exit.place, Room{.locked = true})) {
            return "a room is cut off, or the lock can be passed by";
        }
        const auto lost = [&](const Spawn& spawn) { return amiss(spawn.place, dungeon.rooms[spawn.room]); };
        const auto blocked = [&](const Doorway& way) {
            return way.gate != Gate::locked && amiss(way.middle(), dungeon.rooms[way.room]);
        };
        if (std::ranges::any_of(dungeon.spawns, lost) || std::ranges::any_of(dungeon.doorways, blocked)) {
            return "a spawn or a doorway is out of reach";
        }
    }
    return "";
}

}  // namespace

std::string fault_of(const Dungeon& dungeon, const DungeonProfile& profile) {
    for (const std::string& fault :
         {count_fault(dungeon, profile), tile_fault(dungeon), prop_fault(dungeon, profile.props)}) {
        if (!fault.empty()) {
            return fault;
        }
    }
    for (const Spawn& spawn : dungeon.spawns) {
        if (const std::string fault = spawn_fault(dungeon, spawn); !fault.empty()) {
            return fmt::format("a {} {}", kSpawnNames[static_cast<std::size_t>(spawn.kind)], fault);
        }
    }
    return walking_fault(dungeon);
}

}  // namespace wildseed
