#include "gen/town/draft.hpp"

#include <utility>

namespace wildseed::town {
namespace {

/// Metres and degrees.
struct HouseRules {
    glm::vec2 row_plot{7.8F, 8.2F};
    glm::vec2 wide_plot{10.5F, 10.5F};
    float least_gap = 0.6F;
    float slide = 0.25F;
    float skew = 13.0F;  ///< Those on the square turn their fronts from the landmark, so that they funnel towards it.
    float highest_tie = 6.9F;
    float lowest_tie = 4.8F;
    float longest_line = 29.0F;
    glm::vec2 tie_in_roof{1.3F, 1.2F};  ///< Back from the front, and up from the ceiling.
    float straggle = 0.16F;             ///< Gaps widen by this share of the way along a street.
    float garden_depth = 3.4F;
    float garden_margin = 0.8F;
};
constexpr HouseRules kHouses;

struct Frontage {
    glm::vec2 place;
    glm::vec2 facing;
};

std::optional<Frontage> frontage_at(const Row& row, float metres) {
    for (std::size_t i = 1; i < row.points.size(); ++i) {
        const float length = glm::distance(row.points[i - 1], row.points[i]);
        if (metres <= length) {
            const glm::vec2 along = (row.points[i] - row.points[i - 1]) / length;
            const glm::vec2 facing = across_of(along) * row.side;
            return Frontage{row.points[i - 1] + along * metres - facing * row.setback, facing};
        }
        metres -= length;
    }
    return std::nullopt;
}

Plot plot_on(const Draft& draft, const Row& row, const Frontage& frontage, glm::vec2 half) {
    const float towards_landmark = glm::dot(frontage.place, flat(heading(draft.yaw)));
    const float skew = row.street ? 0.0F : -row.side * kHouses.skew * ramp(-6.0F, 0.0F, towards_landmark);
    const glm::vec2 front = turned_flat(frontage.facing, skew);
    const float recess = half.x * std::abs(sine(skew * kRadiansPerDegree));
    return {frontage.place - frontage.facing * recess - front * half.y, front, half};
}

/// Slides it along the row until it fits.
bool fit_into(Draft& draft, Row& row, const Dwelling& dwelling, Blueprint& blueprint) {
    for (;; row.filled += kHouses.slide) {
        const auto frontage = frontage_at(row, row.filled + blueprint.half.x);
        if (!frontage) {
            return false;
        }
        const Plot plot = plot_on(draft, row, *frontage, blueprint.half);
        if (!draft.plat.has_room_for(plot.grown(kHouses.least_gap)) || !draft.plat.is_off_the_doorsteps(plot) ||
            !draft.plat.is_off_the_streets(plot) || !draft.plat.leaves_walks_open(plot.fronted(kDoorstep))) {
            continue;
        }
        if (const auto approach = draft.plat.approach_to(plot, plot.from_own(flat(blueprint.entrance)))) {
            row.filled += 2.0F * blueprint.half.x;
            row.lots.push_back(draft.plots.size());
            draft.add(kPurposeNames[static_cast<std::size_t>(dwelling.commission.purpose)], plot, std::move(blueprint),
                      dwelling, approach);
            return true;
        }
    }
}

Dwelling commission_for(const Draft& draft, std::size_t number, std::size_t row) {
    const TownProfile& profile = draft.profile;
    const House asked = number < profile.houses.size() ? profile.houses[number] : House{};
    const auto place = static_cast<int>(draft.rows[row].lots.size() + 3 * row);
    const int first_colour = Rng(draft.seed.derive("colours")).below(64);
    Dwelling dwelling{draft.seed.derive("houses").at(static_cast<std::int64_t>(number)),
                      {.purpose = asked.purpose,
                       .plot = profile.housing.in_rows ? kHouses.row_plot : kHouses.wide_plot,
                       .colours = first_colour + place,
                       .in_row = profile.housing.in_rows}};
    if (asked.storeys > 0) {
        dwelling.commission.storeys = asked.storeys;
    }
    if (profile.housing.in_rows) {
        dwelling.commission.gable_to_street = place % 2 == 1;
    }
    return dwelling;
}

/// Where a line is tied to a house, with its height above the floor. None if the house is too low.
std::optional<glm::vec3> tie_on(const Draft& draft, std::size_t lot) {
    float ceiling = 0.0F;
    for (const Room& room : draft.town.layout.lots[lot].blueprint.rooms) {
        ceiling = std::max(ceiling, room.high.y);
    }
    const Plot& plot = draft.plots[lot];
    const bool in_roof = draft.style().roof.covering != Roofing::terrace && ceiling < kHouses.highest_tie;
    const glm::vec2 tie = in_roof ? kHouses.tie_in_roof : glm::vec2(0.3F, -0.4F);
    const glm::vec2 place = plot.from_own({0.0F, plot.half.y - tie.x});
    const float height = std::min(ceiling + tie.y, kHouses.highest_tie);
    return height >= kHouses.lowest_tie ? std::optional(glm::vec3(place.x, height, place.y)) : std::nullopt;
}

bool hang_between(Draft& draft, std::size_t one, std::size_t other, int number) {
    const auto from = tie_on(draft, one);
    const auto to = tie_on(draft, other);
    if (!from || !to) {
        return false;
    }
    const float length = glm::distance(flat(*from), flat(*to));
    const glm::vec2 along = (flat(*to) - flat(*from)) / length;
    if (length > kHouses.longest_line || glm::dot(along, draft.plots[one].front) < 0.5F ||
        glm::dot(along, draft.plots[other].front) > -0.5F) {
        return false;
    }
    const Lie& lie = draft.town.grounds.lie;
    Feature line = draft.feature(FeatureKind::bunting, number);
    line.length = length;
    line.height = (from->y + to->y) / 2.0F;
    line.rise = to->y + lie.height(flat(*to)) - from->y - lie.height(flat(*from));
    draft.add("bunting", {flat(*from + *to) / 2.0F, -across_of(along), {length / 2.0F, 0.0F}}, plan_feature(line), line,
              std::nullopt);
    return true;
}

/// `plot` gives its place and its front.
bool add_to_garden(Draft& draft, Feature feature, Plot plot) {
    if (feature.kind == FeatureKind::fence) {
        const glm::vec2 arm = across_of(plot.front) * (feature.length / 2.0F);
        feature.rise = draft.town.grounds.height(plot.centre + arm) - draft.town.grounds.height(plot.centre - arm);
    }
    Blueprint blueprint = plan_feature(feature);
    plot.half = blueprint.half;
    if (!draft.plat.has_room_for(plot) || !draft.plat.is_off_the_doorsteps(plot) ||
        !draft.plat.is_off_the_streets(plot) || !draft.plat.leaves_walks_open(plot)) {
        return false;
    }
    draft.add(kFeatureKindNames[static_cast<std::size_t>(feature.kind)], plot, std::move(blueprint), feature,
              std::nullopt);
    return true;
}

void dig_garden(Draft& draft, const Plot& house, int number) {
    const float margin = kHouses.garden_margin;
    const float depth = kHouses.garden_depth + 3.0F * margin;
    const Plot yard{
        house.from_own({0.0F, -house.half.y - depth / 2.0F - 0.2F}), -house.front, {house.half.x, depth / 2.0F}};
    Feature beds = draft.feature(FeatureKind::vegetables, number);
    beds.length = 2.0F * (yard.half.x - margin);
    beds.depth = kHouses.garden_depth;
    if (!add_to_garden(draft, beds, {yard.from_own({0.0F, margin / 2.0F}), yard.front})) {
        return;
    }
    Feature fence = draft.feature(FeatureKind::fence, 0);
    fence.length = 2.0F * yard.half.x - margin;
    add_to_garden(draft, fence, {yard.from_own({0.0F, yard.half.y}), yard.front});
    fence.length = depth - 2.5F * margin;
    for (const float side : {-1.0F, 1.0F}) {
        add_to_garden(draft, fence, {yard.from_own({side * yard.half.x, margin}), across_of(yard.front) * side});
    }
}

}  // namespace

void raise_houses(Draft& draft) {
    const Housing& housing = draft.profile.housing;
    Rng rng(draft.seed.derive("housing"));
    const int wanted = housing.least + rng.below(housing.most - housing.least + 1);
    std::vector<std::size_t> open{0, 1};
    bool on_square = true;
    std::size_t turn = 0;
    for (int number = 0; number < wanted && !open.empty();) {
        turn %= open.size();
        Row& row = draft.rows[open[turn]];
        const Dwelling dwelling = commission_for(draft, number, open[turn]);
        Blueprint blueprint = plan_building(draft.style(), dwelling.seed, dwelling.commission);
        if (fit_into(draft, row, dwelling, blueprint)) {
            if (row.street) {
                draft.streets[*row.street].built = std::max(draft.streets[*row.street].built, row.filled);
                row.filled *= 1.0F + kHouses.straggle * rng.unit();
            }
            row.filled += housing.gap * rng.range(0.4F, 1.0F) - 1.0F;
            ++number;
            ++turn;
        } else {
            open.erase(open.begin() + static_cast<std::ptrdiff_t>(turn));
        }
        if (open.empty() && std::exchange(on_square, false)) {
            for (std::size_t next = draft.rows.size() - 1; next >= 2; --next) {
                open.push_back(next);
            }
        }
    }
}

void hang_bunting(Draft& draft) {
    int lines = 0;
    for (std::size_t pair = 0; pair + 1 < draft.rows.size(); pair += 2) {
        const std::vector<std::size_t>& one = draft.rows[pair].lots;
        const std::vector<std::size_t>& other = draft.rows[pair + 1].lots;
        for (std::size_t i = 0; i < std::min(one.size(), other.size()) && lines < draft.profile.housing.bunting; ++i) {
            lines += hang_between(draft, one[i], other[i], lines) ? 1 : 0;
        }
    }
}

void dig_gardens(Draft& draft) {
    Rng rng(draft.seed.derive("gardens"));
    for (const Row& row : draft.rows) {
        for (const std::size_t lot : row.lots) {
            if (rng.chance(draft.profile.housing.gardens)) {
                const Plot house = draft.plots[lot];  // Adding lots moves the plots.
                dig_garden(draft, house, static_cast<int>(lot));
            }
        }
    }
}

}  // namespace wildseed::town
