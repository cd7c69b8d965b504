#include <fmt/format.h>
#include <utility>

#include <algorithm>
#include <vector>

#include "exports/floor_plan/plan_canvas.hpp"
#include "exports/floor_plan/plan_files.hpp"
#include "exports/floor_plan/plan_ground.hpp"

namespace wildseed {
namespace {

// The tileset is one row: rock, wall, each theme's room floor, and each theme's hallway floor.
constexpr int kTmxTilePixels = 32;
constexpr int kRockTile = 0;
constexpr int kWallTile = 1;
constexpr int kFirstRoomTile = 2;
constexpr int kTmxThemes = kThemeNames.size();
constexpr int kFirstHallTile = kFirstRoomTile + kTmxThemes;
constexpr int kTmxTileCount = kFirstHallTile + kTmxThemes;
constexpr float kTmxPixelsPerMetre = kTmxTilePixels / kTileSide;

std::string xml_attribute_text(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        const bool plain = std::string_view("&<>\"\t\n\r").find(letter) == std::string_view::npos;
        escaped += plain ? std::string(1, letter) : fmt::format("&#{};", static_cast<int>(letter));
    }
    return escaped;
}

std::string tmx_property(std::string_view name, std::string_view type, const auto& value) {
    return fmt::format(R"(<property name="{}" type="{}" value="{}"/>)", name, type, value);
}

int tmx_tile_at(const Dungeon& dungeon, glm::ivec2 tile) {
    if (const int room = dungeon.room_at(tile); room >= 0) {
        return kFirstRoomTile + static_cast<int>(dungeon.rooms[room].theme);
    }
    if (dungeon.at(tile) == DungeonTile::hall) {
        return kFirstHallTile + static_cast<int>(dungeon.hall_theme);
    }
    for (int i = 0; i < 9; ++i) {
        if (dungeon.at(tile + glm::ivec2(i % 3 - 1, i / 3 - 1)) != DungeonTile::wall) {
            return kWallTile;
        }
    }
    return kRockTile;
}

std::string tmx_tileset(std::string_view image_name) {
    // Before a colon, the start of a bare name would be taken for the scheme of a URL.
    const std::string_view folder = image_name.find(':') == std::string_view::npos ? "" : "./";
    std::string text = fmt::format(
        R"( <tileset firstgid="1" name="depths" tilewidth="{0}" tileheight="{0}" tilecount="{1}" columns="{1}">
  <image source="{2}{3}" width="{4}" height="{0}"/>
)",
        kTmxTilePixels, kTmxTileCount, folder, xml_attribute_text(image_name), kTmxTilePixels * kTmxTileCount);
    for (int tile = 0; tile < kTmxTileCount; ++tile) {
        const bool solid = tile < kFirstRoomTile;
        std::string type = tile == kRockTile ? "rock" : "wall";
        if (!solid) {
            type = fmt::format("{}_{}", kThemeNames[(tile - kFirstRoomTile) % kTmxThemes],
                               tile < kFirstHallTile ? "room" : "hall");
        }
        text += fmt::format("  <tile id=\"{}\" type=\"{}\"><properties>{}</properties></tile>\n", tile, type,
                            tmx_property("solid", "bool", solid));
    }
    return text + " </tileset>\n";
}

/// Numbers layers and objects as it writes them.
class TmxLayers {
public:
    void add_tiles(const Dungeon& dungeon) {
        std::vector<std::string> rows(dungeon.size.y);
        std::vector<int> row(dungeon.size.x);
        for (int z = 0; z < dungeon.size.y; ++z) {
            for (int x = 0; x < dungeon.size.x; ++x) {
                row[x] = 1 + tmx_tile_at(dungeon, {x, z});
            }
            rows[z] = fmt::format("{}", fmt::join(row, ","));
        }
        text += fmt::format(
            " <layer id=\"{}\" name=\"tiles\" width=\"{}\" height=\"{}\">\n"
            "  <data encoding=\"csv\">\n{}\n</data>\n </layer>\n",
            next_layer++, dungeon.size.x, dungeon.size.y, fmt::join(rows, ",\n"));
    }

    /// A point, if it has no size. Tiled writes the name over an object that is `named`.
    void add_object(std::string_view type, glm::vec2 low, glm::vec2 size, const std::string& properties,
                    bool named = false) {
        const glm::vec4 box = glm::vec4(low, size) * kTmxPixelsPerMetre;
        const bool point = size.x == 0.0F;
        objects_ += fmt::format(
            R"(  <object id="{}"{} type="{}" x="{:.2f}" y="{:.2f}"{}><properties>{}</properties>{}</object>)"
            "\n",
            next_object++, named ? fmt::format(R"( name="{}")", type) : "", type, box.x, box.y,
            point ? "" : fmt::format(R"( width="{:.2f}" height="{:.2f}")", box.z, box.w), properties,
            point ? "<point/>" : "");
    }

    /// Makes a layer of the objects added since the last.
    void close_group(std::string_view name, std::string_view colour) {
        text += fmt::format(" <objectgroup id=\"{}\" name=\"{}\" color=\"{}\">\n{} </objectgroup>\n", next_layer++,
                            name, colour, std::exchange(objects_, {}));
    }

    std::string text;
    int next_layer = 1;
    int next_object = 1;

private:
    std::string objects_;
};

std::string tmx_room(int room) {
    return tmx_property("room", "int", room);
}

std::string tmx_facing(glm::ivec2 facing) {
    return tmx_property("facing_x", "int", facing.x) + tmx_property("facing_y", "int", facing.y);
}

void add_tmx_rooms(TmxLayers& layers, const Dungeon& dungeon) {
    std::vector<std::vector<int>> neighbours(dungeon.rooms.size());
    for (const RoomLink link : dungeon.links) {
        neighbours[link.from].push_back(link.to);
        neighbours[link.to].push_back(link.from);
    }
    for (int index = 0; index < std::ssize(dungeon.rooms); ++index) {
        const Room& room = dungeon.rooms[index];
        layers.add_object(kPurposeNames[static_cast<std::size_t>(room.purpose)], glm::vec2(room.low) * kTileSide,
                          glm::vec2(room.size) * kTileSide,
                          tmx_room(index) +
                              tmx_property("theme", "string", kThemeNames[static_cast<std::size_t>(room.theme)]) +
                              tmx_property("locked", "bool", room.locked) +
                              tmx_property("links", "string", fmt::format("{}", fmt::join(neighbours[index], ","))));
    }
    layers.close_group("rooms", "#70d8ff");
}

}  // namespace

std::string dungeon_tmx(const Dungeon& dungeon, std::string_view image_name) {
    TmxLayers layers;
    layers.add_tiles(dungeon);
    add_tmx_rooms(layers, dungeon);
    for (const Furnishing& prop : dungeon.furnishings) {
        layers.add_object(box_of(prop.kind).name, prop.min, prop.max - prop.min,
                          tmx_room(prop.room) + tmx_facing(prop.facing));
    }
    layers.close_group("props", "#5c3824");
    for (const Doorway& doorway : dungeon.doorways) {
        const glm::vec2 size =
            doorway.inward.x == 0 ? glm::vec2(kDoorwayWidth, kJambDepth) : glm::vec2(kJambDepth, kDoorwayWidth);
        layers.add_object(kGateNames[static_cast<std::size_t>(doorway.gate)], doorway.middle() - size / 2.0F, size,
                          tmx_room(doorway.room) + tmx_facing(doorway.inward), doorway.gate == Gate::locked);
    }
    layers.close_group("doors", "#ffd27c");
    for (const auto& [name, portal] : {std::pair{"start", dungeon.start}, {"exit", dungeon.exit}}) {
        layers.add_object(name, portal.place, {}, tmx_room(portal.room) + tmx_facing(portal.facing), true);
    }
    layers.close_group("portals", "#8fe0b4");
    for (const Spawn& spawn : dungeon.spawns) {
        layers.add_object(kSpawnNames[static_cast<std::size_t>(spawn.kind)], spawn.place, {}, tmx_room(spawn.room),
                          spawn.kind != Spawn::Kind::sleeper && spawn.kind != Spawn::Kind::supply);
    }
    layers.close_group("spawns", "#f0705e");
    return fmt::format(
        R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{0}" height="{1}" tilewidth="{2}" )"
        R"(tileheight="{2}" infinite="0" nextlayerid="{3}" nextobjectid="{4}">
 <properties>{5}{6}</properties>
{7}{8}</map>
)",
        dungeon.size.x, dungeon.size.y, kTmxTilePixels, layers.next_layer, layers.next_object,
        tmx_property("tile_size", "float", kTileSide), tmx_property("agent_radius", "float", dungeon.agent_radius),
        tmx_tileset(image_name), layers.text);
}

Image dungeon_tileset() {
    PlanCanvas canvas({.spacing = 1.0F / kTmxPixelsPerMetre, .size = glm::ivec2(kTmxTileCount, 1) * kTmxTilePixels});
    canvas.flood([&](glm::vec2 place) {
        const auto tile = static_cast<int>(place.x / kTileSide);
        if (tile < kFirstRoomTile) {
            return (tile == kRockTile ? plan_rock_colour : plan_masonry_colour)(place, canvas.spacing());
        }
        const auto theme = static_cast<RoomTheme>((tile - kFirstRoomTile) % kTmxThemes);
        return plan_floor_colour(theme, tile >= kFirstHallTile, place, canvas.spacing());
    });
    return canvas.take();
}

}  // namespace wildseed
