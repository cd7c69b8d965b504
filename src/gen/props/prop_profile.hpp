#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/fields.hpp"

namespace wildseed {

// clang-format off
enum class PropShape : std::uint8_t {
    // Materials
    log, stick, plank, stone, flint, ore, ingot, coal, clay, brick, fibre, rope, cloth, hide, wool, feather, bone,
    fang, crystal, resin,
    // What grows
    berries, apple, cherries, nut, acorn, pinecone, coconut, cactus_fruit, pod, starfruit, mushroom, herb, root,
    seed,
    // Meals and remedies
    meat, roast, egg, skewer, stew, pie, tea, jam, bandage, salve,
    // Tools
    stone_axe, axe, stone_pick, pickaxe, spear, knife, sword, club, torch, lantern, hammer, flask,
    // Clothes
    hat, hood, tunic, coat, cloak, trousers, boots, scarf,
    // Things in the world
    pack, berry_bush, bare_bush, reeds, herb_plant, root_plant, mushrooms, twigs, pebbles, flints, clay_bank,
    ore_rock, crystal_rock, nest, mound,
    // Building parts
    foundation, floor, post, wall, window, doorway, door, fence, stairs, roof,
    // Furniture
    campfire, bed, workbench, chest, lamp, kiln, table, stool,
    // Put together from the rest
    cottage,
    // The furniture of the Depths, in the order of `Furniture`
    crate, crate_stack, barrel, sacks, rack, lockers, bookcase, desk, chair, armchair, sofa, clock, piano, globe,
    cot, bunk, wardrobe, nightstand, bench, lathe, anvil, boiler, valves, washstand, bathtub, mangle, stove, dresser,
    urn, statue, tomb, coffer, open_coffer,
    // Its dressing and doors
    pendant, sconce, picture, drapes, rug, vines, toadstools, page, hall_door, iron_door, lone_door,
    // Its weapons
    pipe, pan, sledge, poker, pistol, shotgun,
    // Its loot
    bullets, shells, key, tonic, bread, coins, trinket,
    // The things of the story
    button, watering_can, bell, slipper, letter, lens, cog, glider,
};
// clang-format on

/// The name of each shape, in order.
std::span<const std::string_view> prop_shape_names();

struct PropColours {
    Colour main;    ///< The bulk of it.
    Colour trim;    ///< Handles, stalks, timbers and hems.
    Colour accent;  ///< Fruit, veins, bindings, shutters and light.
};

/// A made thing. A colour that is not given is the shape's own.
struct PropProfile {
    static constexpr std::string_view kKind = "prop";

    PropShape shape = PropShape::chest;
    std::optional<Colour> main;
    std::optional<Colour> trim;
    std::optional<Colour> accent;
    float size = 1.0F;

    void declare(Fields& fields);

    [[nodiscard]] PropColours colours() const;
};

}  // namespace wildseed
