#include "gen/town/town.hpp"

#include "core/profile.hpp"
#include "gen/town/draft.hpp"

namespace wildseed::town {
namespace {

/// Metres.
struct GradingRules {
    float doorstep_rise = 0.15F;
    float least_padded = 0.9F;  ///< Half the width of a piece that gets a level of its own.
    float largest_bare = 3.6F;  ///< Grass grows round anything larger.
    float footpath = 0.55F;
    float track = 1.0F;
    float paved_beyond_houses = 3.0F;
};
constexpr GradingRules kGrading;
constexpr int kSeedsOfSmallThings = 3;

std::size_t pick_style(const TownProfile& profile, Seed seed, std::string_view biome) {
    std::vector<std::size_t> suited;
    for (std::size_t i = 0; i < profile.styles.size(); ++i) {
        if (biome.empty() || names_biome(profile.styles[i].biomes, biome)) {
            suited.push_back(i);
        }
    }
    return suited.empty() ? 0 : suited[Rng(seed.derive("style")).below(static_cast<int>(suited.size()))];
}

bool is_bunting(const Design& design) {
    const auto* feature = std::get_if<Feature>(&design);
    return feature != nullptr && feature->kind == FeatureKind::bunting;
}

void surface_streets(Draft& draft) {
    const StreetShape& shape = draft.profile.streets;
    for (const Street& street : draft.streets) {
        float along = 0.0F;
        for (std::size_t i = 1; i < street.points.size(); ++i) {
            const bool built = street.built > 0.0F && along < street.built - kGrading.paved_beyond_houses;
            const float half_width = shape.width / 2.0F;
            draft.town.grounds.ways.push_back({{street.points[i - 1], street.points[i]},
                                               built && shape.paved ? half_width : std::min(half_width, kGrading.track),
                                               built && shape.paved});
            along += glm::distance(street.points[i - 1], street.points[i]);
        }
    }
}

/// Houses keep their floors, and bunting its height. All else stands on the finished ground.
void settle_heights(Draft& draft) {
    constexpr float kPlotStep = 0.35F;
    Town& town = draft.town;
    const auto grounded = [&](glm::vec2 place) { return glm::vec3(place.x, town.grounds.height(place), place.y); };
    for (std::size_t i = 0; i < town.layout.lots.size(); ++i) {
        if (std::holds_alternative<Feature>(town.designs[i]) && !is_bunting(town.designs[i])) {
            Lot& lot = town.layout.lots[i];
            lot.at = grounded(flat(lot.at));
            // A garden that a neighbour's cutting has undermined is left to itself.
            const float step = grounded(flat(lot.at + turned(lot.blueprint.entrance, lot.yaw))).y - lot.at.y;
            if (lot.role == "vegetables" && std::abs(step) > kPlotStep) {
                lot.blueprint.spots.clear();
                lot.junction = -1;
            }
        }
    }
    for (Planting& planting : town.plantings) {
        planting.at = grounded(flat(planting.at));
    }
    for (const glm::vec2 place : draft.plat.junctions()) {
        town.layout.junctions.push_back({grounded(place)});
    }
    for (const Plat::Link& link : draft.plat.links()) {
        town.layout.junctions[link.from].neighbours.push_back(link.to);
        town.layout.junctions[link.to].neighbours.push_back(link.from);
    }
    town.layout.arrival = grounded(flat(town.layout.arrival));
}

}  // namespace

Feature Draft::feature(FeatureKind kind, int number) const {
    const std::vector<Scheme>& schemes = style().schemes;
    const int variant = number % kSeedsOfSmallThings;
    const int first = profile.sort == SettlementKind::hearth ? 0 : Rng(seed.derive("palette")).below(64);
    const Scheme& scheme = schemes[(first + variant) % schemes.size()];
    Feature made{.kind = kind,
                 .seed = seed.derive(kFeatureKindNames[static_cast<std::size_t>(kind)]).at(variant),
                 .shape = (first + number) % shape_count(kind),
                 .palette = {scheme.timber, scheme.stone, scheme.wall, scheme.roof, scheme.shutter, scheme.awning}};
    if (profile.sort == SettlementKind::hearth && variant == 0) {
        made.palette = {};
    }
    return made;
}

void Draft::add(std::string_view role, const Plot& plot, Blueprint blueprint, const Design& design,
                const std::optional<Plat::Approach>& approach) {
    Grounds& grounds = town.grounds;
    const bool is_house = std::holds_alternative<Dwelling>(design);
    Lot lot{std::string(role), {plot.centre.x, grounds.lie.height(plot.centre), plot.centre.y}, plot.yaw()};
    if (is_house) {
        const float level = grounds.lie.height(plot.from_own(flat(blueprint.entrance)));
        lot.at.y = level + kGrading.doorstep_rise;
        grounds.pads.push_back({plot.fronted(kDoorstep / 2.0F), level, true});
        grounds.floors.push_back({plot, lot.at.y});
    } else if (std::min(plot.half.x, plot.half.y) >= kGrading.least_padded) {
        grounds.pads.push_back({plot, lot.at.y, std::max(plot.half.x, plot.half.y) <= kGrading.largest_bare});
    }
    if (!is_bunting(design)) {
        plat.take(plot, is_house ? kDoorstep : 0.0F);
    }
    if (approach) {
        lot.junction = plat.open(*approach);
        grounds.ways.push_back({approach->walk, kGrading.footpath});
    } else {
        blueprint.spots.clear();
    }
    lot.blueprint = std::move(blueprint);
    plots.push_back(plot);
    town.designs.push_back(design);
    town.layout.lots.push_back(std::move(lot));
}

StructureModel Town::model(std::size_t lot) const {
    const auto* dwelling = std::get_if<Dwelling>(&designs[lot]);
    return dwelling != nullptr ? model_building(charter->styles[style], dwelling->seed, dwelling->commission)
                               : model_feature(std::get<Feature>(designs[lot]));
}

PropMesh Town::far_model(std::size_t lot) const {
    const auto* dwelling = std::get_if<Dwelling>(&designs[lot]);
    return dwelling != nullptr ? far_building(charter->styles[style], dwelling->seed, dwelling->commission)
                               : far_feature(std::get<Feature>(designs[lot]));
}

Result<std::shared_ptr<const Charter>> draw_up(const TownProfile& profile) {
    Charter charter{profile};
    for (const Style& style : profile.styles) {
        auto building = load_profile<BuildingProfile>(style.building);
        if (!building) {
            return fail(building);
        }
        charter.styles.push_back(std::move(*building));
    }
    return std::make_shared<const Charter>(std::move(charter));
}

Town lay_out(const std::shared_ptr<const Charter>& charter, Seed seed, const Lie& lie, std::string_view biome) {
    const TownProfile& profile = charter->profile;
    Draft draft{.town = {.charter = charter, .style = pick_style(profile, seed, biome), .grounds = {lie}},
                .profile = profile,
                .seed = seed,
                .plat = Plat(profile.radius - kRimMargin),
                .yaw = profile.facing + Rng(seed.derive("facing")).range(-profile.turn, profile.turn)};
    draw_streets(draft);
    raise_houses(draft);
    hang_bunting(draft);
    plant(draft, true);
    place_pieces(draft);
    dig_gardens(draft);
    plant(draft, false);
    surface_streets(draft);
    settle_heights(draft);
    return std::move(draft.town);
}

Town lay_out_alone(const std::shared_ptr<const Charter>& charter, Seed seed) {
    const TownProfile& profile = charter->profile;
    Rng rng(seed.derive("hillside"));
    const glm::vec2 uphill = flat(heading(rng.range(0.0F, 360.0F)));
    const glm::vec3 bend{rng.range(-1.0F, 1.0F), rng.range(-1.0F, 1.0F), rng.range(-1.0F, 1.0F)};
    const float slope = profile.steepest * rng.range(0.3F, 1.0F);
    return lay_out(charter, seed, {uphill * slope, bend * (0.15F * profile.steepest / profile.radius)}, {});
}

}  // namespace wildseed::town
