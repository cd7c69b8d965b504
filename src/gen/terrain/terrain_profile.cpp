#include "gen/terrain/terrain_profile.hpp"

#include <algorithm>

#include "gen/terrain/layers.hpp"

namespace wildseed {
namespace {

constexpr Limits<float> kThreshold{-2.0F, 2.0F};
constexpr std::size_t kMaxBiomes = 64;

}  // namespace

void WaterShape::declare(Fields& fields) {
    fields.number("coast_inland", coast_inland, {-20000.0F, 20000.0F},
                  "Added to the coast noise; more means less sea.");
    fields.number("lake_inland", lake_inland, {-2000.0F, 5000.0F}, "Added to the lakes noise; more means fewer lakes.");
    fields.number("river_half_width", river_half_width, {0.0F, 200.0F}, "From the middle of a river to its bank.");
    fields.number("lake_depth", lake_depth, {0.0F, 40.0F}, "Depth of a wide lake.");
    fields.number("sea_depth", sea_depth, {0.0F, 50.0F}, "Further depth of the open sea.");
    fields.number("bank_height", bank_height, {0.0F, 100.0F}, "How far the land rises from a shore.");
    fields.number("bank_width", bank_width, {10.0F, 2000.0F}, "The distance over which it rises.");
    fields.number("valley_width", valley_width, {100.0F, 1200.0F},
                  "From a shore to where hills reach their full height.");
    fields.number("marsh_moisture", marsh_moisture, kThreshold, "Wetter lowland sinks into pools.");
}

void LandShape::declare(Fields& fields) {
    fields.number("swell_height", swell_height, {0.0F, 100.0F}, "Mean height of the meadow swell above the banks.");
    fields.number("hill_height", hill_height, {0.0F, 400.0F}, "Height of the tallest hills.");
    fields.number("plains_below", plains_below, kThreshold, "Where the uplands noise is lower, there are no hills.");
    fields.number("cliff_height", cliff_height, {0.0F, 100.0F}, "Height of each of the two steps of a plateau.");
    fields.number("cliffs_above", cliffs_above, kThreshold, "Where the crags noise is higher, plateaus rise.");
    fields.number("dune_height", dune_height, {0.0F, 60.0F}, "Height of desert dunes.");
    fields.number("dune_temperature", dune_temperature, kThreshold, "Dunes need a warmer climate than this.");
    fields.number("dune_moisture", dune_moisture, kThreshold, "Dunes need a drier climate than this.");
}

void MountainShape::declare(Fields& fields) {
    fields.number("ranges_above", ranges_above, kThreshold, "Where the ranges noise is higher, mountains rise.");
    fields.number("ridge_height", ridge_height, {0.0F, 800.0F}, "Height of a ridge's saddles.");
    fields.number("spur_height", spur_height, {0.0F, 800.0F}, "Further height where a spur crosses a ridge.");
    fields.number("gully_depth", gully_depth, {0.0F, 200.0F}, "Depth of the widest gullies.");
    fields.number("gully_wavelength", gully_wavelength, {50.0F, 3000.0F}, "Distance between the widest gullies.");
    fields.number("gully_gain", gully_gain, {0.0F, 0.7F}, "Depth of each octave of gullies, against the one before.");
    fields.integer("gully_octaves", gully_octaves, {0, 8}, "How many times gullies branch.");
}

void ValeShape::declare(Fields& fields) {
    fields.number("spacing", spacing, {7000.0F, 100000.0F}, "Distance between vales.");
    fields.number("chance", chance, {0.0F, 1.0F}, "Share of vales that exist. The one at the origin always does.");
    fields.number("lake_width", lake_width, {150.0F, 600.0F}, "Half the lake's width, as seen from the overlook.");
    fields.number("lake_length", lake_length, {150.0F, 400.0F}, "Half the lake's length, away from the overlook.");
    fields.number("overlook_height", overlook_height, {0.0F, 60.0F}, "Height of the knoll behind the overlook.");
    fields.number("peak_height", peak_height, {0.0F, 1500.0F}, "Height that the backdrop peak adds to its range.");
    fields.number("peak_distance", peak_distance, {3000.0F, 5000.0F}, "From the lake to the peak.");
    fields.number("sunset_yaw", sunset_yaw, {-360.0F, 360.0F},
                  "Vales keep a pass open this way, and the first faces it.");
}

void CoverShape::declare(Fields& fields) {
    constexpr Limits<float> kBlend{0.001F, 1.0F};
    fields.number("cooling", cooling, {0.0F, 5.0F}, "Temperature lost in a kilometre of height.");
    fields.number("tree_line", tree_line, {10.0F, 3000.0F}, "No trees grow above this height.");
    fields.number("steepest_woods", steepest_woods, {0.1F, 5.0F}, "No trees grow on steeper ground (rise over run).");
    fields.number("glade_spacing", glade_spacing, {200.0F, 10000.0F}, "Distance between clearings.");
    fields.number("glade_radius", glade_radius, {1.0F, 80.0F}, "Usual radius of a clearing.");
    fields.number("temperature_blend", blend.temperature, kBlend, "Biomes fade over this much temperature.");
    fields.number("moisture_blend", blend.moisture, kBlend, "Biomes fade over this much moisture.");
    fields.number("strangeness_blend", blend.strangeness, kBlend, "Biomes fade over this much strangeness.");
    fields.number("height_blend", blend.height, {0.01F, 500.0F}, "Biomes fade over this much height.");
}

void TerrainProfile::declare(Fields& fields) {
    fields.part("water", water, "Coasts, lakes, rivers and marsh. Lengths are metres.");
    fields.part("land", land, "Plains, hills, cliffs and dunes.");
    fields.part("mountains", mountains, "Ridges and the gullies that erode them.");
    fields.part("vales", vales, "Composed views: an overlook, a lake with an island, and a peak behind.");
    fields.part("cover", cover, "What grows where.");
    fields.part("noise", noise, "The graph that the land samples, by the names of its nodes.");
    for (const std::string_view layer : kLayerNames) {
        const auto named = [&](const auto& node) { return node.name == layer; };
        fields.require(std::ranges::any_of(noise.nodes, named), "noise", fmt::format("needs a node named {}", layer));
    }
    fields.list("biome", biomes, kMaxBiomes, "Painted in order; the first covers everything.");
    fields.require(!biomes.empty(), "biome", "needs at least one [[biome]]");
}

}  // namespace wildseed
