#include "gen/town/buildings/building_profile.hpp"

#include <algorithm>

namespace wildseed {
namespace town {
namespace {

constexpr std::array<std::string_view, 4> kWallingNames{"masonry", "half_timber", "adobe", "logs"};
constexpr std::array<std::string_view, 4> kRoofingNames{"tiles", "thatch", "shingles", "terrace"};
constexpr Limits<float> kShareOfBuildings{0.0F, 1.0F};

void declare_range(Fields& fields, Fields::Text key, Range& range, Limits<float> limits, Fields::Text help) {
    fields.group(key, help, [&](Fields& inner) {
        inner.number("least", range.least, limits, "The least");
        inner.number("most", range.most, limits, "The most");
        inner.require(range.least <= range.most, "most", "must not be below least");
    });
}

}  // namespace

void Massing::declare(Fields& fields) {
    fields.integer("least_storeys", least_storeys, {1, 4}, "The fewest storeys");
    fields.integer("most_storeys", most_storeys, {1, 4}, "The most storeys");
    fields.require(least_storeys <= most_storeys, "most_storeys", "must not be below least_storeys");
    fields.number("ground_height", ground_height, {2.8F, 3.4F}, "Metres from the ground floor to the next");
    fields.number("upper_height", upper_height, {2.45F, 3.2F}, "Metres from each upper floor to the next");
    fields.number("jetty", jetty, {0.0F, 0.4F}, "Metres by which each storey overhangs the one below");
    fields.number("setback", setback, {0.0F, 4.0F}, "Metres by which the top storey stands back, behind a terrace");
    fields.number("wings", wings, kShareOfBuildings, "Share that have a wing, where the plot has room");
    fields.number("porches", porches, kShareOfBuildings, "Share that have a porch, where the plot has room");
    fields.number("balconies", balconies, kShareOfBuildings, "Share that have a balcony on the front");
    declare_range(fields, "width", width, {6.2F, 11.0F}, "Metres across the front of the main block");
    declare_range(fields, "depth", depth, {6.6F, 11.0F}, "Metres from its front to its back");
}

void WallStyle::declare(Fields& fields) {
    fields.choice("ground", ground, kWallingNames, "What the ground storey is built of");
    fields.choice("upper", upper, kWallingNames, "What upper storeys and gables are built of");
    fields.number("bay", bay, {1.0F, 2.0F}, "Least metres between posts; every second bay has a window");
    fields.flag("arched_doors", arched_doors, "Doors have round heads");
}

void RoofStyle::declare(Fields& fields) {
    fields.choice("covering", covering, kRoofingNames, "What it is made of; a terrace is flat, with a parapet");
    fields.number("overhang", overhang, {0.2F, 0.9F}, "Metres that the eaves stand out");
    fields.number("flare", flare, {0.0F, 1.2F}, "How far the eaves turn up, as a share of the overhang");
    fields.number("gable_fronts", gable_fronts, kShareOfBuildings, "Share that turn a gable to the street");
    fields.number("hips", hips, kShareOfBuildings, "Share whose ends slope too");
    fields.number("dormers", dormers, kShareOfBuildings, "Share that have dormers");
    fields.number("turrets", turrets, kShareOfBuildings, "Share that have a turret on the ridge, or a dome");
    declare_range(fields, "rise", rise, {0.35F, 1.0F}, "Height of the ridge, as a share of the span");
}

void Dressing::declare(Fields& fields) {
    fields.number("shutters", shutters, kShareOfBuildings, "Share of buildings with shutters");
    fields.number("flower_boxes", flower_boxes, kShareOfBuildings, "Share of front windows with a flower box");
    fields.number("ivy", ivy, kShareOfBuildings, "Share of buildings with a creeper");
    fields.number("lit_windows", lit_windows, kShareOfBuildings, "Share of windows that are lit at night");
}

void Scheme::declare(Fields& fields) {
    fields.colour("wall", wall, "Plaster, adobe or logs");
    fields.colour("stone", stone, "Masonry, plinths and chimneys");
    fields.colour("timber", timber, "Framing, rafters and window frames");
    fields.colour("roof", roof, "The covering, or a dome");
    fields.colour("shutter", shutter, "Shutters, the door and the sign");
    fields.colour("awning", awning, "Awnings, curtains and blankets");
}

}  // namespace town

void BuildingProfile::declare(Fields& fields) {
    static constexpr auto kChoices = [] {
        std::array<std::string_view, town::kPurposeNames.size() + 1> names{"any"};
        std::ranges::copy(town::kPurposeNames, names.begin() + 1);
        return names;
    }();
    int chosen = purpose ? static_cast<int>(*purpose) + 1 : 0;
    fields.choice_index("purpose", chosen, kChoices, "What one that stands alone is for; a town chooses for its own");
    purpose = chosen == 0 ? std::nullopt : std::optional(static_cast<town::Purpose>(chosen - 1));
    fields.part("massing", massing, "Footprint and storeys");
    fields.part("walls", walls, "Walls and framing");
    fields.part("roof", roof, "The roof");
    fields.part("dressing", dressing, "What hangs on the walls");
    fields.list("schemes", schemes, 32, "Sets of colours, of which each building takes one");
    fields.require(!schemes.empty(), "schemes", "must have at least one");
}

}  // namespace wildseed
