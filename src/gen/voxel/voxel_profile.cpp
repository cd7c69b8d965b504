#include "gen/voxel/voxel_profile.hpp"

#include <array>

#include "core/heredity.hpp"
#include "gen/voxel/catalogue.hpp"

namespace wildseed {

std::span<const std::string_view> voxel_shape_names() {
    static const auto kNames = [] {
        std::array<std::string_view, kVoxelShapeCount> names;
        for (std::size_t shape = 0; shape < names.size(); ++shape) {
            names[shape] = toybox::toy_recipes()[shape].name;
        }
        return names;
    }();
    return kNames;
}

void VoxelProfile::declare(Fields& fields) {
    static constexpr std::array<std::string_view, 2> kTeams{"blue", "red"};
    static constexpr std::array<std::string_view, 3> kStances{"march", "aim", "banner"};
    fields.choice("shape", shape, voxel_shape_names(), "What it is");
    fields.choice("team", team, kTeams, "Of a unit or headquarters: blue is round and red is pointed");
    fields.choice("stance", stance, kStances, "Of a soldier");
    const toybox::ToyColours usual = toybox::usual_colours(*this);
    const auto colour = [&](Fields::Text key, std::optional<Colour>& given, Colour own, Fields::Text help) {
        Colour value = given.value_or(own);
        fields.colour(key, value, help);
        given = value == own ? std::nullopt : std::optional(value);
    };
    colour("main", main, usual[0], "Paint, walls or shaded leaves; each shape and team has its own three defaults");
    colour("light", light, usual[1], "Highlights, roofs or sunlit leaves");
    colour("dark", dark, usual[2], "Bases, shutters or trunks");
    fields.integer("length", length, {0, 120},
                   "Voxels, of a house, barn, hedge, fence, sandbags or wire; 0 is usual, and each shape has a least");
    fields.integer("height", height, {0, 80},
                   "Voxels, of a tree or the walls of a house or barn; 0 is usual, and each shape has a least");
    fields.number("size", size, {0.1F, 10.0F}, "Times the usual size of a voxel");
    keep_fixed(fields, {"size"});
}

}  // namespace wildseed
