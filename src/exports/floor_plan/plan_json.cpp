#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "exports/floor_plan/plan_files.hpp"

// Written by hand, for a line to each row and record. No text in it comes from the user.
namespace wildseed {
namespace {

/// To the millimetre, and always with a point.
std::string json_metres(float value) {
    std::string text = fmt::format("{:.3f}", value);
    text.resize(std::max(text.find_last_not_of('0'), text.find('.') + 1) + 1);
    return text;
}

std::string json_place(glm::vec2 place) {
    return fmt::format("[{}, {}]", json_metres(place.x), json_metres(place.y));
}

std::string json_step(glm::ivec2 step) {
    return fmt::format("[{}, {}]", step.x, step.y);
}

std::string json_room(const Room& room) {
    return fmt::format(R"({{"rect": [{}, {}, {}, {}], "theme": "{}", "purpose": "{}", "shaped": {}, "locked": {}}})",
                       room.low.x, room.low.y, room.size.x, room.size.y,
                       kThemeNames[static_cast<std::size_t>(room.theme)],
                       kPurposeNames[static_cast<std::size_t>(room.purpose)], room.shaped, room.locked);
}

std::string json_door(const Doorway& doorway) {
    return fmt::format(R"({{"kind": "{}", "at": {}, "tile": {}, "inward": {}, "room": {}}})",
                       kGateNames[static_cast<std::size_t>(doorway.gate)], json_place(doorway.middle()),
                       json_step(doorway.tile), json_step(doorway.inward), doorway.room);
}

std::string json_link(RoomLink link) {
    return json_step({link.from, link.to});
}

std::string json_prop(const Furnishing& prop) {
    return fmt::format(R"({{"kind": "{}", "min": {}, "max": {}, "height": {}, "facing": {}, "room": {}}})",
                       box_of(prop.kind).name, json_place(prop.min), json_place(prop.max),
                       json_metres(box_of(prop.kind).size.y), json_step(prop.facing),
                       prop.room < 0 ? "null" : std::to_string(prop.room));
}

std::string json_spawn(const Spawn& spawn) {
    return fmt::format(R"({{"kind": "{}", "at": {}, "room": {}{}}})", kSpawnNames[static_cast<std::size_t>(spawn.kind)],
                       json_place(spawn.place), spawn.room,
                       spawn.furnishing < 0 ? "" : fmt::format(R"(, "prop": {})", spawn.furnishing));
}

std::string json_lines(const std::vector<std::string>& lines) {
    return lines.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(lines, ",\n    "));
}

template <class Record, class Write>
std::string json_list(const std::vector<Record>& records, Write write) {
    std::vector<std::string> lines(records.size());
    std::ranges::transform(records, lines.begin(), write);
    return json_lines(lines);
}

std::string json_tiles(const Dungeon& dungeon) {
    constexpr std::string_view kLetters = "#,.";  // In the order of `DungeonTile`.
    std::vector<std::string> rows(dungeon.size.y, "\"");
    for (int z = 0; z < dungeon.size.y; ++z) {
        for (int x = 0; x < dungeon.size.x; ++x) {
            rows[z] += kLetters[static_cast<std::size_t>(dungeon.at({x, z}))];
        }
        rows[z] += '"';
    }
    return json_lines(rows);
}

}  // namespace

std::string dungeon_json(const Dungeon& dungeon) {
    std::vector<std::string> members;
    const auto add = [&](std::string_view key, const std::string& value) {
        members.push_back(fmt::format(R"(  "{}": {})", key, value));
    };
    add("seed", fmt::format(R"("{}")", dungeon.seed.value));
    add("tile_size", json_metres(kTileSide));
    add("agent_radius", json_metres(dungeon.agent_radius));
    add("doorway_width", json_metres(kDoorwayWidth));
    add("hall_theme", fmt::format(R"("{}")", kThemeNames[static_cast<std::size_t>(dungeon.hall_theme)]));
    for (const auto& [name, portal] : {std::pair{"start", dungeon.start}, {"exit", dungeon.exit}}) {
        add(name, json_place(portal.place));
        add(fmt::format("{}_facing", name), json_step(portal.facing));
        add(fmt::format("{}_room", name), std::to_string(portal.room));
    }
    add("tiles", json_tiles(dungeon));
    add("rooms", json_list(dungeon.rooms, json_room));
    add("graph", json_list(dungeon.links, json_link));
    add("doors", json_list(dungeon.doorways, json_door));
    add("spawns", json_list(dungeon.spawns, json_spawn));
    add("props", json_list(dungeon.furnishings, json_prop));
    return fmt::format("{{\n{}\n}}\n", fmt::join(members, ",\n"));
}

}  // namespace wildseed
