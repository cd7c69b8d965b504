#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace wildseed {

/// What a base is built from.
enum class Part : std::uint8_t {
    foundation,
    wall,
    door,
    window,
    roof,
    floor,
    stairs,
    fence,
    campfire,
    bed,
    workbench,
    chest,
    lamp,
    kiln,
    table,
    stool,
};

constexpr std::array<std::string_view, 16> kPartNames{"foundation", "wall",  "door",     "window", "roof",      "floor",
                                                      "stairs",     "fence", "campfire", "bed",    "workbench", "chest",
                                                      "lamp",       "kiln",  "table",    "stool"};

constexpr std::string_view name_of(Part part) {
    return kPartNames[static_cast<std::size_t>(part)];
}

constexpr bool is_deck(Part part) {
    return part == Part::foundation || part == Part::floor;
}

constexpr bool is_wall(Part part) {
    return part == Part::wall || part == Part::door || part == Part::window;
}

constexpr bool is_foundation(Part part) {
    return part == Part::foundation;
}

constexpr bool is_stairs(Part part) {
    return part == Part::stairs;
}

/// It lies flat across a bay.
constexpr bool is_span(Part part) {
    return is_deck(part) || part == Part::roof;
}

constexpr bool is_on_edge(Part part) {
    return is_wall(part) || part == Part::fence;
}

constexpr bool is_furniture(Part part) {
    return part >= Part::campfire;
}

}  // namespace wildseed
