#include "gen/world/world_profile.hpp"

namespace wildseed {
namespace {

constexpr Limits<float> kChance{0.0F, 1.0F};
constexpr std::size_t kLongestList = 64;

}  // namespace

void Growth::declare(Fields& fields) {
    fields.text("model", model, "KIND/NAME of a tree or rock profile.");
    fields.number("scale", scale, {0.02F, 2.0F}, "Usual size, against the profile's own.");
    fields.number("variety", variety, {0.0F, 0.8F}, "Sizes stray this share to either side.");
    fields.number("woods", woods, kChance, "Chance that it takes a spot deep in the woods.");
    fields.number("open", open, kChance, "The same in the open.");
    fields.number("edge", edge, kChance, "Further chance where woods and open meet.");
    fields.number("shore", shore, kChance, "Further chance at the waterline.");
}

void BiomeGrowth::declare(Fields& fields) {
    fields.text("name", name, "A biome of the terrain profile.");
    fields.list("trees", trees, kLongestList, "Seen to the horizon.");
    fields.list("undergrowth", undergrowth, kLongestList, "Small things, seen from nearby.");
    fields.number("drifting_isles", drifting_isles, kChance, "Chance of a small floating isle in each 90 m square.");
}

void LandmarkProfile::declare(Fields& fields) {
    fields.text("giant", giant, "The usual giant tree.");
    fields.text("other_giant", other_giant, "The rarer giant tree.");
    fields.text("isle", isle, "The floating isle.");
    fields.text("standing_stone", standing_stone, "What stone rings are made of.");
    fields.text("accent_tree", accent_tree, "A bright tree that sets off a vale's view.");
    fields.number("giant_scale", giant_scale, {1.0F, 10.0F}, "Size of a vale's giant, against its profile's own.");
    fields.number("giant_chance", giant_chance, kChance, "Share of clearings that hold a giant tree.");
    fields.number("stone_ring_chance", stone_ring_chance, kChance, "Share of clearings that hold a ring of stones.");
    fields.number("isle_spacing", isle_spacing, {2000.0F, 100000.0F}, "Metres between places where isles may float.");
    fields.number("isle_chance", isle_chance, kChance, "Share of those places that have them.");
}

void Settling::declare(Fields& fields) {
    fields.text("town", town, "A town profile.");
    fields.text("biomes", biomes, "Names of the biomes that it is found in, with spaces between; empty for all.");
    fields.number("weight", weight, {0.0F, 100.0F}, "How often, against the others of a biome.");
}

void SettlementProfile::declare(Fields& fields) {
    fields.text("hearth", hearth, "The town profile of the place where a game begins.");
    fields.number("spacing", spacing, {300.0F, 10000.0F}, "Metres between places where a settlement may stand.");
    fields.number("chance", chance, kChance, "Share of those places that have one, if the ground allows.");
    fields.list("kind", kinds, kLongestList, "What is founded there.");
}

void WorldProfile::declare(Fields& fields) {
    fields.text("terrain", terrain, "The terrain profile that it grows on.");
    fields.integer("tree_variants", tree_variants, {1, 4}, "Individuals grown of each model, then repeated.");
    fields.number("tree_spacing", tree_spacing, {6.0F, 50.0F}, "Metres between spots for trees.");
    fields.number("undergrowth_spacing", undergrowth_spacing, {1.5F, 50.0F}, "Metres between spots for undergrowth.");
    fields.number("stand_size", stand_size, {1.0F, 1000.0F}, "Metres across a stand of one species.");
    fields.part("landmarks", landmarks, "Rare things worth walking to.");
    fields.part("settlements", settlements, "Towns, villages, camps, bases and ruins.");
    fields.list("biome", biomes, kLongestList, "What grows in each biome.");
}

}  // namespace wildseed
