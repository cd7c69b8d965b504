#include "gen/town/town_profile.hpp"

#include <algorithm>

namespace wildseed {
namespace town {
namespace {

constexpr int kMostOfAPiece = 40;
constexpr int kMostHouses = 60;
constexpr std::array<std::string_view, 5> kZoneNames{"middle", "landmark", "square", "street", "yard"};

void declare_places(Fields& fields, std::vector<glm::vec2>& places) {
    fields.points("places", places, {0, kMostOfAPiece}, {-180.0F, 180.0F},
                  "Where the first ones stand, or as near as is free: degrees to the right of the landmark, and the "
                  "share of the way from the square's middle to its edge.");
}

}  // namespace

std::vector<std::string_view> words_in(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t first = text.find_first_not_of(' '); first != std::string_view::npos;) {
        const std::size_t end = text.find(' ', first);
        words.push_back(text.substr(first, end - first));
        first = text.find_first_not_of(' ', end);
    }
    return words;
}

bool names_biome(std::string_view biomes, std::string_view biome) {
    const std::vector<std::string_view> names = words_in(biomes);
    return names.empty() || std::ranges::find(names, biome) != names.end();
}

void Style::declare(Fields& fields) {
    fields.text("building", building, "A building profile. All else that is built takes its colours too.");
    fields.text("biomes", biomes, "Names of the biomes that it is used in, with spaces between; empty for all.");
}

void SquareShape::declare(Fields& fields) {
    fields.number("half_width", half_width, {5.0F, 25.0F}, "Metres from its middle to either side.");
    fields.number("half_length", half_length, {5.0F, 40.0F}, "The same along the way to the landmark.");
    fields.require(half_length >= half_width && half_length <= 2.0F * half_width, "half_length",
                   "must be from one to two times half_width");
    fields.flag("paved", paved, "Cobbles, rather than a green.");
}

void StreetShape::declare(Fields& fields) {
    fields.integer("lanes", lanes, {0, 2}, "Streets to the sides, besides the way in and the way to the landmark.");
    fields.number("width", width, {1.2F, 8.0F}, "Metres between the doorsteps of either side.");
    fields.number("approach", approach, {0.0F, 40.0F}, "Metres from the square to the landmark.");
    fields.number("bend", bend, {0.0F, 2.0F}, "Degrees in each metre that lanes turn towards the landmark.");
    fields.flag("paved", paved, "Cobbles as far as the last house, rather than tracks.");
}

void Housing::declare(Fields& fields) {
    fields.integer("least", least, {0, kMostHouses}, "Houses, if there is room.");
    fields.integer("most", most, {0, kMostHouses}, "The most.");
    fields.require(least <= most, "most", "must not be under least");
    fields.flag("in_rows", in_rows, "Narrow plots, with nothing at a house's sides.");
    fields.number("gap", gap, {0.0F, 20.0F}, "The most metres left between neighbours.");
    fields.number("gardens", gardens, {0.0F, 1.0F}, "Share of houses with a garden behind, where there is room.");
    fields.integer("bunting", bunting, {0, 20}, "The most lines of flags between houses that face each other.");
}

void House::declare(Fields& fields) {
    fields.choice("purpose", purpose, kPurposeNames, "What it is for.");
    fields.integer("storeys", storeys, {0, 4}, "0 leaves it to the style.");
}

std::vector<FeatureKind> Piece::kinds() const {
    std::vector<FeatureKind> known;
    for (const std::string_view word : words_in(features)) {
        if (const auto* name = std::ranges::find(kFeatureKindNames, word); name != kFeatureKindNames.end()) {
            known.push_back(static_cast<FeatureKind>(name - kFeatureKindNames.begin()));
        }
    }
    return known;
}

void Piece::declare(Fields& fields) {
    fields.text("features", features, "Kinds of feature to pick among, with spaces between.");
    const std::size_t known = kinds().size();
    fields.require(known > 0 && known == words_in(features).size(), "features",
                   "must name only kinds of feature, such as well, stall or tent; docs/towns.md lists them");
    fields.choice("zone", zone, kZoneNames, "Where it belongs. One that finds no room there goes in a yard.");
    fields.integer("least", least, {0, kMostOfAPiece}, "How many, if there is room.");
    fields.integer("most", most, {0, kMostOfAPiece}, "The most.");
    fields.require(least <= most, "most", "must not be under least");
    declare_places(fields, places);
}

void Plant::declare(Fields& fields) {
    fields.text("model", model, "KIND/NAME of a tree or rock profile; empty for what grows round about.");
    fields.flag("low", low, "Undergrowth, which is seen only from nearby.");
    fields.integer("count", count, {0, 80}, "How many, if there is room.");
    fields.number("scale", scale, {0.1F, 2.0F}, "Usual size, against the profile's own.");
    declare_places(fields, places);
}

}  // namespace town

void TownProfile::declare(Fields& fields) {
    fields.choice("sort", sort, town::kSettlementKindNames, "What it is to the game, and how it is named.");
    fields.number("radius", radius, {15.0F, 100.0F}, "Metres from the middle of its square within which all lies.");
    fields.number("steepest", steepest, {0.0F, 0.15F}, "Rise over run. Land that is steeper is graded to it.");
    fields.number("facing", facing, {-180.0F, 180.0F}, "Yaw from the square to the landmark; 90 is west.");
    fields.number("turn", turn, {0.0F, 180.0F}, "Degrees that this strays either way.");
    fields.flag("squared", squared, "What stands in its yards lines up with its axes.");
    fields.part("square", square, "The open place in its middle, which narrows towards the landmark.");
    fields.require(radius >= 1.3F * square.half_length + 4.0F, "radius", "is too small for the square");
    fields.part("streets", streets, "They leave the square, and keep to the contours where they can.");
    fields.part("housing", housing, "Houses line the square first, and then the streets.");
    fields.list("style", styles, 16, "One of those that suit its biome is picked, or else the first.");
    fields.require(!styles.empty(), "style", "there must be at least one");
    fields.list("house", houses, town::kMostHouses,
                "The first houses, right and left by turns from the square's far end. The rest are homes.");
    fields.list("piece", pieces, 40, "All else that is built. Earlier ones choose their ground first.");
    fields.list("plant", plants, 12, "Trees and bushes.");
}

}  // namespace wildseed
