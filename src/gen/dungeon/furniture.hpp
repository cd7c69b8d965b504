#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <string_view>

namespace wildseed {

/// What stands on a dungeon's floor and blocks walking.
// clang-format off
enum class Furniture : std::uint8_t {
    crate, crate_stack, barrel, sacks, rack, lockers, bookcase, desk, chair, armchair, sofa, clock, piano, globe,
    cot, bunk, wardrobe, nightstand, bench, lathe, anvil, boiler, valves, washstand, bathtub, mangle, stove, dresser,
    urn, statue, tomb, coffer,
};
// clang-format on

struct FurnitureBox {
    std::string_view name;  ///< Also that of its `PropShape`.
    glm::vec3 size;         ///< Along the wall, upwards, and out from the wall, in metres.
};

/// In the order of `Furniture`. Placing and walking use only these, and each mesh stays inside its own.
constexpr std::array<FurnitureBox, 32> kFurnitureBoxes{{
    {"crate", {0.7F, 0.7F, 0.7F}},      {"crate_stack", {1.3F, 1.5F, 0.75F}}, {"barrel", {0.66F, 0.95F, 0.66F}},
    {"sacks", {1.0F, 0.7F, 0.6F}},      {"rack", {1.5F, 2.1F, 0.45F}},        {"lockers", {1.4F, 2.3F, 0.5F}},
    {"bookcase", {1.55F, 2.5F, 0.42F}}, {"desk", {1.5F, 1.45F, 0.75F}},       {"chair", {0.5F, 1.1F, 0.5F}},
    {"armchair", {0.9F, 1.15F, 0.85F}}, {"sofa", {1.55F, 1.0F, 0.8F}},        {"clock", {0.8F, 2.9F, 0.45F}},
    {"piano", {1.5F, 1.65F, 0.7F}},     {"globe", {0.7F, 1.3F, 0.7F}},        {"cot", {1.6F, 1.0F, 0.85F}},
    {"bunk", {1.6F, 2.1F, 0.85F}},      {"wardrobe", {1.25F, 2.3F, 0.6F}},    {"nightstand", {0.5F, 1.15F, 0.45F}},
    {"bench", {1.5F, 0.9F, 0.45F}},     {"lathe", {1.55F, 1.9F, 0.75F}},      {"anvil", {0.8F, 0.9F, 0.55F}},
    {"boiler", {1.15F, 3.0F, 1.1F}},    {"valves", {1.1F, 3.0F, 0.35F}},      {"washstand", {0.9F, 2.0F, 0.55F}},
    {"bathtub", {1.55F, 1.2F, 0.8F}},   {"mangle", {1.0F, 1.4F, 0.65F}},      {"stove", {1.1F, 3.0F, 0.7F}},
    {"dresser", {1.45F, 2.2F, 0.5F}},   {"urn", {0.5F, 1.3F, 0.5F}},          {"statue", {0.8F, 2.5F, 0.8F}},
    {"tomb", {1.6F, 1.15F, 0.85F}},     {"coffer", {0.95F, 0.7F, 0.6F}},
}};

constexpr const FurnitureBox& box_of(Furniture kind) {
    return kFurnitureBoxes[static_cast<std::size_t>(kind)];
}

}  // namespace wildseed
